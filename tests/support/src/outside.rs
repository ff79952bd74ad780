//! Stand-ins for the three search services and a decision-model server, on one loopback port.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use axum::{
    Json, Router,
    extract::{Query, State},
    http::{HeaderMap, StatusCode, Uri},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use serde_json::{Map, Value, json};
use tokio::net::TcpListener;
use tokio_util::task::AbortOnDropHandle;
use waggle_providers::{
    judge::Judge,
    search::{Engine, Search},
};

type Reply = (StatusCode, Json<Value>);
type Shared = Arc<Mutex<Script>>;

#[derive(Default)]
pub struct Script {
    /// The address, title and text of what every search finds.
    pub pages: Vec<[String; 3]>,
    /// What a search gets instead of results.
    pub search_fault: Option<(u16, Value)>,
    /// The next search comes too soon after another.
    pub limited_once: bool,
    /// The `Retry-After` of a 429, in seconds.
    pub retry_after: Option<u64>,
    /// SearXNG's limiter is on, and Waggle is not in `pass_ip`.
    pub limiter: bool,
    /// Searches never answer.
    pub stalls: bool,
    pub queries: Vec<String>,
    /// By question: the probability of yes, or of each option. Others get 0, "new" or "none".
    pub answers: Value,
    /// A request with this question gets 503.
    pub fails_on: Option<&'static str>,
    /// The next requests to the decision model get these statuses.
    pub busy: VecDeque<u16>,
    pub judged: Vec<Value>,
}

/// It stops when dropped.
pub struct Outside {
    pub url: String,
    script: Shared,
    _server: AbortOnDropHandle<std::io::Result<()>>,
}

impl Outside {
    pub const KEY: &str = "double-key";
    pub const PAGE: &str = "https://coops.example/fees";

    pub async fn start() -> Self {
        let pages = vec![
            [Self::PAGE, "Sample fee survey", "Most co-ops charge a fee of 25 a month. Parking is free."],
            [
                "https://news.example/dues",
                "Sample news",
                "Some co-ops charge by income <script>alert(1)</script>.",
            ],
        ];
        let pages = pages.into_iter().map(|page| page.map(str::to_owned)).collect();
        let script = Arc::new(Mutex::new(Script { pages, ..Script::default() }));
        let searches = ["/search", "/res/v1/web/search", "/w/api.php"];
        let routes = searches.iter().fold(Router::new(), |routes, path| routes.route(path, get(search)));
        let routes = routes.route("/v1/systemone", post(judge)).with_state(script.clone());
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        Self {
            url,
            script,
            _server: AbortOnDropHandle::new(tokio::spawn(axum::serve(listener, routes).into_future())),
        }
    }

    pub fn script(&self) -> MutexGuard<'_, Script> {
        self.script.lock().unwrap()
    }

    pub fn search(&self, engine: Engine, deadline: Duration) -> Search {
        Search::new(engine, Some(&self.url), Some(Self::KEY), "https://waggle.example.org", deadline).unwrap()
    }

    pub fn judge(&self) -> Judge {
        Judge::system_one("double", Some(&self.url), Some(Self::KEY), Duration::from_secs(60)).unwrap()
    }
}

async fn search(
    State(script): State<Shared>,
    uri: Uri,
    headers: HeaderMap,
    Query(query): Query<HashMap<String, String>>,
) -> Response {
    let agent = headers["user-agent"].to_str().unwrap();
    let (limiter, retry_after) = script.lock().map(|script| (script.limiter, script.retry_after)).unwrap();
    if uri.path() == "/search" && limiter && !agent.starts_with("Mozilla/") {
        return (StatusCode::TOO_MANY_REQUESTS, "Too Many Requests").into_response();
    }
    // Wikipedia's lowest tier, here with its allowance used up.
    if uri.path() == "/w/api.php" && !agent.contains("http") && !agent.contains('@') {
        return (StatusCode::TOO_MANY_REQUESTS, [("retry-after", "39")]).into_response();
    }
    let asked = query.get("q").or(query.get("gsrsearch")).cloned().unwrap_or_default();
    let (pages, fault, stalls) = {
        let mut script = script.lock().unwrap();
        script.queries.push(asked.clone());
        let too_soon = (429, json!({ "error": { "code": "RATE_LIMITED" } }));
        let limited = std::mem::take(&mut script.limited_once).then_some(too_soon);
        (script.pages.clone(), limited.or(script.search_fault.clone()), script.stalls)
    };
    if stalls {
        std::future::pending::<()>().await;
    }
    let list = |url: &str, text: &str| -> Vec<Value> {
        pages.iter().map(|page| json!({ url: page[0], "title": page[1], text: page[2] })).collect()
    };
    let wants_json = query.get("format").is_some_and(|format| format == "json");
    let has_key = headers.get("x-subscription-token").is_some_and(|key| key == Outside::KEY);
    let (status, body) = fault.unwrap_or_else(|| match uri.path() {
        "/search" if wants_json => {
            let results =
                [vec![json!({ "url": null, "title": "An infobox" })], list("url", "content")].concat();
            (200, json!({ "results": results, "unresponsive_engines": [] }))
        }
        "/w/api.php" if wants_json && pages.is_empty() => (200, json!({ "batchcomplete": true })),
        "/w/api.php" if wants_json => (200, json!({ "query": { "pages": list("fullurl", "extract") } })),
        _ if !has_key || asked.chars().count() > 400 || asked.split(' ').count() > 50 => (422, json!({})),
        _ if pages.is_empty() => (200, json!({ "type": "search" })),
        _ => (200, json!({ "web": { "results": list("url", "description") } })),
    });
    let wait = retry_after.filter(|_| status == 429).map(|seconds| [("retry-after", seconds.to_string())]);
    (StatusCode::from_u16(status).unwrap(), wait, Json(body)).into_response()
}

async fn judge(State(script): State<Shared>, headers: HeaderMap, Json(request): Json<Value>) -> Reply {
    let mut script = script.lock().unwrap();
    script.judged.push(request.clone());
    let questions = request["questions"].as_object().unwrap();
    let too_wide =
        |question: &Value| question["criteria"].as_object().is_some_and(|options| options.len() > 26);
    if headers.get("authorization").is_none_or(|key| *key != format!("Bearer {}", Outside::KEY)) {
        return (StatusCode::UNAUTHORIZED, Json(json!({})));
    }
    if questions.len() > 10
        || questions.values().any(too_wide)
        || request["state"].to_string().chars().count() > 24_000
    {
        return (StatusCode::UNPROCESSABLE_ENTITY, Json(json!({})));
    }
    if let Some(status) = script.busy.pop_front() {
        return (StatusCode::from_u16(status).unwrap(), Json(json!({})));
    }
    if script.fails_on.is_some_and(|id| questions.contains_key(id)) {
        return (StatusCode::SERVICE_UNAVAILABLE, Json(json!({ "error": "secret detail" })));
    }
    let answers = questions.iter().map(|(id, question)| (id.clone(), answer(question, &script.answers[id])));
    (
        StatusCode::OK,
        Json(json!({ "model": request["model"], "answers": Map::from_iter(answers), "usage": {} })),
    )
}

fn answer(question: &Value, scripted: &Value) -> Value {
    let Some(options) = question["criteria"].as_object().filter(|_| question["type"] == "choice") else {
        return json!({ "type": "noul", "noul": scripted.as_f64().unwrap_or(0.0) });
    };
    let usual = ["new", "none"].into_iter().find(|key| options.contains_key(*key));
    let usual = json!({ usual.or(options.keys().next_back().map(String::as_str)).unwrap(): 1.0 });
    let given = if scripted.is_object() { scripted } else { &usual };
    let chance = |key: &String| given[key].as_f64().unwrap_or(0.0);
    let best = options.keys().max_by(|a, b| chance(a).total_cmp(&chance(b))).unwrap();
    let probabilities: Map<_, _> = options.keys().map(|key| (key.clone(), json!(chance(key)))).collect();
    json!({ "type": "choice", "choice": best, "confidence": chance(best), "probabilities": probabilities })
}
