//! One request: its credentials, its idempotency key and its retries.

use std::pin::Pin;
use std::time::Duration;

use gloo_net::http::{Method, RequestBuilder, Response};
use leptos::task::spawn_local;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use waggle_core::{Page, limits};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::{ApiError, parse, session};
use crate::ui::toast;
use crate::{browser, language};

/// The waits before each further try, in milliseconds.
const RETRIES: &[u64] = &[300, 1_200, 3_000];
/// Asked to wait longer than this many seconds, the app tells the user instead.
const LONGEST_WAIT: u64 = 5;

const PATIENCE: u32 = 30_000;

#[wasm_bindgen]
extern "C" {
    /// A read that `start.js` made for a new guest while the app was on its way.
    #[wasm_bindgen(js_name = takeEarlyAnswer)]
    fn take_early_answer(path: &str) -> Option<js_sys::Promise>;
}

type Pending<T> = Pin<Box<dyn Future<Output = Result<T, ApiError>>>>;

#[derive(Clone, PartialEq)]
enum Body {
    None,
    Json(String),
    Upload(JsValue),
}

#[derive(Clone, PartialEq)]
enum Bearer {
    Session,
    Given(Option<String>),
}

#[derive(Clone, PartialEq)]
#[must_use]
pub struct Request {
    method: Method,
    path: String,
    body: Body,
    bearer: Bearer,
    /// How many pages of a list to read.
    pages: usize,
    /// How long one try may stay silent, in milliseconds.
    patience: Option<u32>,
    changes: bool,
    retries: &'static [u64],
}

pub fn get(path: impl Into<String>) -> Request {
    Request::new(Method::GET, path.into())
}

pub fn post(path: impl Into<String>) -> Request {
    Request::new(Method::POST, path.into()).json(&serde_json::Map::new())
}

pub fn put(path: impl Into<String>) -> Request {
    Request::new(Method::PUT, path.into())
}

pub fn patch(path: impl Into<String>) -> Request {
    Request::new(Method::PATCH, path.into())
}

pub fn delete(path: impl Into<String>) -> Request {
    Request::new(Method::DELETE, path.into())
}

impl Request {
    fn new(method: Method, path: String) -> Self {
        Self {
            method,
            path,
            body: Body::None,
            bearer: Bearer::Session,
            pages: 1,
            patience: Some(PATIENCE),
            changes: true,
            retries: RETRIES,
        }
    }

    pub fn json(self, body: &impl Serialize) -> Self {
        Self { body: Body::Json(serde_json::to_string(body).unwrap_or_default()), ..self }
    }

    /// A form, or one file as it is.
    pub fn upload(self, form: impl Into<JsValue>) -> Self {
        Self { body: Body::Upload(form.into()), patience: None, ..self }
    }

    /// For an answer that may take minutes.
    pub fn patient(self) -> Self {
        Self { patience: None, ..self }
    }

    /// Adds a query parameter, unless its value is empty.
    pub fn query(mut self, name: &str, value: &str) -> Self {
        if !value.is_empty() {
            let joint = if self.path.contains('?') { "&" } else { "?" };
            self.path.extend([joint, name, "=", &browser::encode(value)]);
        }
        self
    }

    /// Sends it with this token, or with none, whoever is signed in.
    pub fn bearer(self, token: Option<String>) -> Self {
        Self { bearer: Bearer::Given(token), ..self }
    }

    /// For a `POST` that only reads, and so needs no idempotency key.
    pub fn read_only(self) -> Self {
        Self { changes: false, ..self }
    }

    /// For a caller that tries again by itself.
    pub fn once(self) -> Self {
        Self { retries: &[], ..self }
    }

    /// Follows a list's cursors to its end, and answers with one page.
    pub fn all_pages(self) -> Self {
        Self { pages: usize::MAX, ..self.query("limit", &limits::PAGE_MAX.to_string()) }
    }

    pub(super) fn is_get(&self) -> bool {
        self.method == Method::GET
    }

    pub(super) fn at_least(self, pages: usize) -> Self {
        Self { pages: self.pages.max(pages), ..self }
    }

    /// Its method, path and JSON, for the outbox to store.
    pub(super) fn into_parts(self) -> [String; 3] {
        let json = if let Body::Json(json) = self.body { json } else { String::new() };
        [self.method.to_string(), self.path, json]
    }

    /// One try at a request that the outbox stored.
    pub(super) fn from_parts([method, path, json]: [String; 3], patience: u32) -> Self {
        let request = Self::new(method.parse().unwrap_or(Method::POST), path).once();
        Self { body: Body::Json(json), patience: Some(patience), ..request }
    }

    /// For a sequence of requests. The caller's signals may be gone by the time it ends.
    pub async fn send<T: DeserializeOwned>(self) -> Result<T, ApiError> {
        parse(&self.text(browser::random_key()).await?)
    }

    /// Sends it whether or not the screen stays, as an undo must. Only a failure is reported.
    pub fn fire(self) {
        spawn_local(
            async move { _ = self.text(browser::random_key()).await.map_err(|e| toast::fail(e.message)) },
        );
    }

    /// Saves the answer as a file.
    pub fn download(self, name: impl Into<String>) {
        let name = name.into();
        spawn_local(async move {
            let request = self.patient();
            let bytes =
                async { request.respond("").await?.binary().await.map_err(|_| ApiError::unreachable()) };
            match bytes.await {
                Ok(bytes) => browser::save(&name, &bytes),
                Err(error) => toast::fail(error.message),
            }
        });
    }

    /// The answer's text. Every try carries the same idempotency `key`, so a change is made once at most.
    pub(crate) fn text(self, key: String) -> Pending<String> {
        Box::pin(async move {
            let text = self.body_of(&key).await?;
            if self.pages > 1 { self.with_later_pages(text).await } else { Ok(text) }
        })
    }

    async fn body_of(&self, key: &str) -> Result<String, ApiError> {
        self.respond(key).await?.text().await.map_err(|_| ApiError::unreachable())
    }

    async fn with_later_pages(&self, first: String) -> Result<String, ApiError> {
        let mut whole: Page<Value> = parse(&first)?;
        for _ in 1..self.pages {
            let Some(cursor) = whole.next_cursor.take() else { break };
            let page: Page<Value> = parse(&self.clone().query("cursor", &cursor).body_of("").await?)?;
            whole.items.extend(page.items);
            whole.next_cursor = page.next_cursor;
        }
        serde_json::to_string(&whole).map_err(|_| ApiError::unreadable())
    }

    async fn respond(&self, key: &str) -> Result<Response, ApiError> {
        let (mut waits, mut renewed) = (self.retries.iter().copied(), false);
        loop {
            let token = match &self.bearer {
                Bearer::Session => session::token().await,
                Bearer::Given(token) => token.clone(),
            };
            let (error, asked) = match self.attempt(token.as_deref(), key).await {
                Some(response) if response.ok() => return Ok(response),
                Some(response) => (
                    ApiError::from_reply(response.status(), &response.text().await.unwrap_or_default()),
                    response
                        .headers()
                        .get("retry-after")
                        .and_then(|seconds| seconds.parse().ok())
                        .unwrap_or(0),
                ),
                None => (ApiError::unreachable(), 0),
            };
            if error.status == 401 && self.bearer == Bearer::Session && !renewed && session::renew().await {
                renewed = true;
                continue;
            }
            // Without an answer it is unknown whether the change was made. Only a key makes a second try safe.
            let keyed = token.is_some() && !matches!(self.body, Body::Upload(_));
            let lost = matches!(error.status, 0 | 502..=504) && (keyed || self.method != Method::POST);
            match waits.next().filter(|_| (lost || error.status == 429) && asked <= LONGEST_WAIT) {
                Some(wait) => browser::sleep(Duration::from_millis(wait.max(asked * 1_000))).await,
                None if token.is_some() && token == session::guest_token() => return Err(error.for_guest()),
                None => return Err(error),
            }
        }
    }

    async fn attempt(&self, token: Option<&str>, key: &str) -> Option<Response> {
        if (self.is_get() || !self.changes)
            && let Some(answer) = take_early_answer(&self.path)
        {
            return Some(JsFuture::from(answer).await.ok()?.unchecked_into::<web_sys::Response>().into());
        }
        let deadline = self.patience.and_then(browser::deadline);
        let mut builder =
            RequestBuilder::new(&self.path).method(self.method.clone()).abort_signal(deadline.as_ref());
        builder = builder.header("accept-language", &language::tag());
        if let Some(token) = token {
            builder = builder.header("authorization", &["Bearer ", token].concat());
            if self.method != Method::GET && self.changes && matches!(self.body, Body::Json(_)) {
                builder = builder.header("idempotency-key", key);
            }
        }
        let request = match &self.body {
            Body::None => builder.build(),
            Body::Json(json) => builder.header("content-type", "application/json").body(JsValue::from(json)),
            Body::Upload(form) => builder.body(form.clone()),
        };
        request.ok()?.send().await.ok()
    }
}
