//! Stands in for whatever takes a webhook: it keeps each request, and answers with the status that it is told to.

use std::sync::{Arc, Mutex};

use axum::{
    Router,
    http::{HeaderMap, StatusCode},
};
use serde_json::Value;
use tokio::net::TcpListener;

#[derive(Clone)]
pub struct Received {
    headers: HeaderMap,
    pub body: String,
}

impl Received {
    pub fn header(&self, name: &str) -> &str {
        self.headers[name].to_str().unwrap()
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }
}

pub struct Receiver {
    pub url: String,
    state: Arc<Mutex<(StatusCode, Vec<Received>)>>,
}

impl Receiver {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}/hook", listener.local_addr().unwrap());
        let state = Arc::new(Mutex::new((StatusCode::OK, Vec::new())));
        let (shared, itself) = (state.clone(), url.clone());
        let take = move |headers: HeaderMap, body: String| async move {
            let mut state = shared.lock().unwrap();
            state.1.push(Received { headers, body });
            (state.0, [("location", itself)])
        };
        tokio::spawn(axum::serve(listener, Router::new().fallback(take)).into_future());
        Self { url, state }
    }

    pub fn answer_with(&self, status: u16) {
        self.state.lock().unwrap().0 = StatusCode::from_u16(status).unwrap();
    }

    pub fn received(&self) -> Vec<Received> {
        self.state.lock().unwrap().1.clone()
    }
}
