//! Calls the API, and tries again while the server is restarting or out of reach.

use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use reqwest::{RequestBuilder, StatusCode};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::time::{Instant, sleep};
use uuid::Uuid;
use waggle_core::{WordedRefusal, limits};

use crate::address;

const REQUEST_DEADLINE: Duration = Duration::from_secs(limits::WAIT_SECONDS as u64 + 15);
/// Longer than a restart takes, and short enough to notice a wrong address.
const PATIENCE: Duration = Duration::from_secs(15);
const LONGEST_PAUSE: Duration = Duration::from_secs(3);

pub struct Client {
    http: reqwest::Client,
    url: String,
    token: String,
    /// Whether to keep trying for as long as it takes.
    pub tireless: bool,
}

impl Client {
    pub fn new(url: &str, token: &str) -> Result<Self> {
        let http = waggle_providers::http::client(REQUEST_DEADLINE);
        let http = if address::is_local(url) { http.no_proxy() } else { http };
        Ok(Self { http: http.build()?, url: url.into(), token: token.trim().into(), tireless: false })
    }

    pub async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T> {
        self.send(|| self.http.get(format!("{}{path}", self.url))).await
    }

    /// Every try carries the same idempotency key, so a lost reply causes nothing twice.
    pub async fn post<T: DeserializeOwned>(&self, path: &str, body: &Value, key: Option<&str>) -> Result<T> {
        let key = key.map_or_else(|| Uuid::new_v4().to_string(), String::from);
        self.send(|| self.http.post(format!("{}{path}", self.url)).header("idempotency-key", &key).json(body))
            .await
    }

    async fn send<T: DeserializeOwned>(&self, request: impl Fn() -> RequestBuilder) -> Result<T> {
        let (started, mut pause) = (Instant::now(), Duration::ZERO);
        loop {
            let trouble = match fetch(request().bearer_auth(&self.token)).await {
                Ok((status, _)) if status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS => {
                    format!("{} answered {status}", self.url)
                }
                Ok((status, body)) => return self.read(status, &body),
                Err(error) if error.is_builder() => {
                    return Err(error).context("the token or the key cannot be sent");
                }
                Err(_) => format!("{} cannot be reached", self.url),
            };
            if !self.tireless && started.elapsed() > PATIENCE {
                return Err(anyhow!("{trouble}. Is that the right --url or WAGGLE_URL?"));
            }
            if pause.is_zero() {
                eprintln!("{trouble}. Trying again…");
            }
            pause = (pause * 2).clamp(Duration::from_millis(100), LONGEST_PAUSE);
            sleep(pause).await;
        }
    }

    fn read<T: DeserializeOwned>(&self, status: StatusCode, body: &str) -> Result<T> {
        let foreign = || format!("{} answered {status}, but not as Waggle does", self.url);
        if status.is_success() {
            return serde_json::from_str(body).with_context(foreign);
        }
        let WordedRefusal { error, code, .. } = serde_json::from_str(body).with_context(foreign)?;
        Err(anyhow!("{error} ({code})"))
    }
}

async fn fetch(request: RequestBuilder) -> reqwest::Result<(StatusCode, String)> {
    let response = request.send().await?;
    Ok((response.status(), response.text().await?))
}
