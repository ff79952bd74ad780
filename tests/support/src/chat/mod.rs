//! A stand-in for an OpenAI-compatible chat server, on loopback. It is as strict about requests as OpenAI is.
//!
//! ```text
//! let double = ChatDouble::start().await;
//! double.script([Turn::call("create_poll", json!({ … })), Turn::text("Done.")]);
//! // Give the app `double.model()`, act, then look at `double.requests()`.
//! ```

mod rules;
mod turn;

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use axum::{
    Json, Router,
    extract::State,
    http::{HeaderMap, header},
    response::Response,
    routing::post,
};
use serde_json::Value;
use tokio::{net::TcpListener, task::JoinHandle};
use waggle_providers::chat::{ChatModel, ChatSettings};

pub use self::{
    rules::{Quirks, Reasoning},
    turn::Turn,
};

type Answer = Box<dyn Fn(&Value) -> Turn + Send>;

#[derive(Default)]
struct Script {
    quirks: Quirks,
    turns: VecDeque<Turn>,
    otherwise: Option<Answer>,
    requests: Vec<Value>,
}

/// It stops when dropped.
pub struct ChatDouble {
    origin: String,
    script: Arc<Mutex<Script>>,
    server: JoinHandle<std::io::Result<()>>,
}

impl ChatDouble {
    pub const KEY: &str = "sk-double-key";
    pub const MODEL: &str = "double-1";

    pub async fn start() -> Self {
        Self::with(Quirks::default()).await
    }

    pub async fn with(quirks: Quirks) -> Self {
        let script = Arc::new(Mutex::new(Script { quirks, ..Script::default() }));
        let routes = Router::new().route("/v1/chat/completions", post(complete)).with_state(script.clone());
        let listener = TcpListener::bind("127.0.0.1:0").await.expect("a free loopback port");
        let origin = format!("http://{}", listener.local_addr().expect("the listener's address"));
        Self { origin, script, server: tokio::spawn(axum::serve(listener, routes).into_future()) }
    }

    pub fn settings(&self) -> ChatSettings {
        let url = format!("{}/v1", self.origin);
        ChatSettings {
            key: Some(Self::KEY.into()),
            model: Some(Self::MODEL.into()),
            ..ChatSettings::new(url)
        }
    }

    /// A client that talks to this double.
    pub fn model(&self) -> ChatModel {
        ChatModel::new(self.settings()).expect("valid settings")
    }

    /// Queues the answers to the next valid requests, one each.
    pub fn script(&self, turns: impl IntoIterator<Item = Turn>) {
        lock(&self.script).turns.extend(turns);
    }

    /// Answers whatever the script does not, from the request's body. Without this, such a request gets 400.
    pub fn answer(&self, answer: impl Fn(&Value) -> Turn + Send + 'static) {
        lock(&self.script).otherwise = Some(Box::new(answer));
    }

    /// The body of every request so far, the refused ones included.
    pub fn requests(&self) -> Vec<Value> {
        lock(&self.script).requests.clone()
    }
}

impl Drop for ChatDouble {
    fn drop(&mut self) {
        self.server.abort();
    }
}

fn lock(script: &Mutex<Script>) -> MutexGuard<'_, Script> {
    script.lock().unwrap_or_else(PoisonError::into_inner)
}

async fn complete(
    State(script): State<Arc<Mutex<Script>>>,
    headers: HeaderMap,
    Json(request): Json<Value>,
) -> Response {
    let key =
        headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.strip_prefix("Bearer "));
    let (turn, quirks, number) = {
        let mut script = lock(&script);
        script.requests.push(request.clone());
        let quirks = script.quirks.of_model(&request);
        let turn = rules::objection(key, &request, quirks)
            .or_else(|| {
                (quirks.reasoning.is_some() && Reasoning::passes_cap(&request))
                    .then(|| Turn::default().cut_short())
            })
            .or_else(|| script.turns.pop_front())
            .or_else(|| script.otherwise.as_ref().map(|answer| answer(&request)))
            .unwrap_or_else(|| Turn::error(400, "unscripted", "The double has no answer left."));
        (turn, quirks, script.requests.len())
    };
    turn.respond(request["stream"] == true && !quirks.never_streams, quirks, number).await
}
