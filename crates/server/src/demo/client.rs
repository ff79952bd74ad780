//! One sample person's requests to the API.

use std::{net::SocketAddr, time::Duration};

use anyhow::{Context, Result, ensure};
use reqwest::{Method, RequestBuilder};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;

const DEADLINE: Duration = Duration::from_secs(120);

/// An answer that is of no interest.
pub type Done = IgnoredAny;

#[derive(Clone)]
pub struct Client {
    http: reqwest::Client,
    address: SocketAddr,
    token: Option<String>,
}

impl Client {
    /// Nobody is signed in.
    pub fn new(address: SocketAddr) -> Result<Self> {
        Ok(Self { http: waggle_providers::http::client(DEADLINE).no_proxy().build()?, address, token: None })
    }

    pub fn signed_in(&self, token: String) -> Self {
        Self { token: Some(token), ..self.clone() }
    }

    /// Paths start after `/api`.
    pub async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T> {
        answer(self.request(Method::GET, path)).await
    }

    pub async fn post<T: DeserializeOwned>(&self, path: &str, body: Value) -> Result<T> {
        answer(self.request(Method::POST, path).json(&body)).await
    }

    pub async fn put(&self, path: &str, body: Value) -> Result<Done> {
        answer(self.request(Method::PUT, path).json(&body)).await
    }

    pub async fn patch(&self, path: &str, body: Value) -> Result<Done> {
        answer(self.request(Method::PATCH, path).json(&body)).await
    }

    pub async fn upload(
        &self,
        path: &str,
        query: &[(&str, &str)],
        name: &'static str,
        content: &'static str,
    ) -> Result<Done> {
        let file = reqwest::multipart::Part::text(content).file_name(name);
        let form = reqwest::multipart::Form::new().part("file", file);
        answer(self.request(Method::POST, path).query(query).multipart(form)).await
    }

    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self.http.request(method, format!("http://{}/api{path}", self.address));
        self.token.iter().fold(request, RequestBuilder::bearer_auth)
    }
}

async fn answer<T: DeserializeOwned>(request: RequestBuilder) -> Result<T> {
    let response = request.send().await?;
    let (status, path) = (response.status(), response.url().path().to_owned());
    let body = response.text().await?;
    ensure!(status.is_success(), "{path} answered {status}: {body}");
    serde_json::from_str(if body.is_empty() { "null" } else { &body })
        .with_context(|| format!("the answer of {path}"))
}
