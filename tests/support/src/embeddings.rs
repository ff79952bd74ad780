//! Stand-ins, on loopback, for an OpenAI-compatible embedding service and for the model hub.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard},
};

use axum::{
    Json, Router,
    extract::{Path, State},
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Redirect, Response},
    routing::{get, post},
};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use waggle_api::Model;
use waggle_providers::{embeddings::EmbeddingService, model_hub::Hub, model_releases::ENGLISH};

/// What a double has been asked, and how it is to fail.
#[derive(Default)]
pub struct Conduct {
    /// The texts, or for the hub the files, that were served.
    pub served: Vec<String>,
    /// Every request gets this status.
    pub refuse: Option<u16>,
    /// Once it has served this many, requests hang.
    pub stall_after: Option<usize>,
    pub stalled: bool,
    /// The hub changes a byte of each file.
    pub alters: bool,
}

#[derive(Clone)]
pub struct Double {
    pub url: String,
    conduct: Arc<Mutex<Conduct>>,
}

impl Double {
    pub const KEY: &str = "sk-embedding-key";

    /// To this service, texts mean the same when their first words start with the same letter.
    pub async fn service() -> Self {
        Self::start(Router::new().route("/embeddings", post(embed))).await
    }

    /// It serves the real English model, and redirects to its files as the hub does.
    pub async fn hub() -> Self {
        let real = Hub::from_environment(None).fetch(&ENGLISH, |_, _| {}).await.unwrap();
        let redirect = async |Path(file): Path<String>| Redirect::temporary(&format!("/storage/{file}"));
        let routes = Router::new()
            .route(&format!("/{}/resolve/{}/{{*file}}", ENGLISH.repository, ENGLISH.commit), get(redirect))
            .route("/storage/{*file}", get(move |double, file| download(double, file, real.clone())));
        Self::start(routes).await
    }

    async fn start(routes: Router<Self>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let double =
            Self { url: format!("http://{}", listener.local_addr().unwrap()), conduct: Arc::default() };
        tokio::spawn(axum::serve(listener, routes.with_state(double.clone())).into_future());
        double
    }

    pub fn conduct(&self) -> MutexGuard<'_, Conduct> {
        self.conduct.lock().unwrap()
    }

    pub fn as_service(&self) -> Model {
        Model::service(
            EmbeddingService::new(&self.url, Some(Self::KEY.into()), "first-letters".into()).unwrap(),
        )
    }

    pub fn as_hub(&self, cache: PathBuf) -> Model {
        let usual = Hub::from_environment(Some(cache));
        Model::english(Hub {
            endpoint: self.url.clone(),
            token: None,
            offline: false,
            their_cache: None,
            ..usual
        })
    }

    async fn admit(&self, items: &[String]) -> Result<(), Response> {
        let stalled = {
            let mut conduct = self.conduct();
            if let Some(status) = conduct.refuse {
                let body = json!({ "error": { "message": "A detail for the operator alone" } });
                return Err((StatusCode::from_u16(status).unwrap(), Json(body)).into_response());
            }
            conduct.stalled = conduct.stall_after.is_some_and(|count| conduct.served.len() >= count);
            conduct.stalled
        };
        if stalled {
            std::future::pending::<()>().await;
        }
        self.conduct().served.extend_from_slice(items);
        Ok(())
    }
}

async fn embed(
    State(double): State<Double>,
    headers: HeaderMap,
    Json(request): Json<Value>,
) -> Result<Json<Value>, Response> {
    if headers.get("authorization").is_none_or(|key| *key != format!("Bearer {}", Double::KEY)) {
        return Err(StatusCode::UNAUTHORIZED.into_response());
    }
    let texts: Vec<String> = serde_json::from_value(request["input"].clone()).unwrap();
    double.admit(&texts).await?;
    let item = |(index, text): (usize, &String)| {
        let embedding: Vec<_> =
            (b'a'..=b'z').map(|letter| u8::from(text.to_lowercase().as_bytes()[0] == letter)).collect();
        json!({ "object": "embedding", "index": index, "embedding": embedding })
    };
    // Only `index` says which text a vector belongs to.
    Ok(Json(
        json!({ "object": "list", "data": texts.iter().enumerate().rev().map(item).collect::<Vec<_>>() }),
    ))
}

async fn download(
    State(double): State<Double>,
    Path(file): Path<String>,
    folder: PathBuf,
) -> Result<Vec<u8>, Response> {
    double.admit(std::slice::from_ref(&file)).await?;
    let mut bytes = tokio::fs::read(folder.join(file)).await.unwrap();
    bytes[0] ^= u8::from(double.conduct().alters);
    Ok(bytes)
}
