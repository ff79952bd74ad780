//! Someone who calls the API, and what they get back.

use std::time::Duration;

use reqwest::{Method, RequestBuilder, header::HeaderMap};
use serde_json::{Value, json};

use crate::Socket;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(300);
pub const PASSWORD: &str = "a sample password";

#[derive(Clone)]
pub struct Client {
    http: reqwest::Client,
    pub base: String,
    pub token: Option<String>,
    /// The signed-in user, or null.
    pub user: Value,
    headers: Vec<(&'static str, String)>,
}

impl Client {
    pub fn new(base: &str) -> Self {
        // Loading the system's certificates is slow, and loopback needs none.
        let http = waggle_providers::http::client(PATIENCE).no_proxy().tls_certs_only([]).build().unwrap();
        Self { http, base: base.into(), token: None, user: Value::Null, headers: vec![] }
    }

    /// The holder of the `token` in a reply, on a connection of their own.
    pub fn signed_in(&self, reply: &Value) -> Self {
        let user = reply.get("user").unwrap_or(&self.user).clone();
        Self { token: Some(text(&reply["token"]).into()), user, ..Self::new(&self.base) }
    }

    /// Registers NAME@example.org.
    pub async fn register(&self, name: &str) -> Reply {
        let email = format!("{}@example.org", name.to_lowercase());
        self.post("/api/auth/register", json!({ "email": email, "password": PASSWORD, "name": name })).await
    }

    /// A new account. It holds an API token, so that it stays signed in when a test moves the clock.
    pub async fn person(&self, name: &str) -> Self {
        let session = self.session(name).await;
        session.signed_in(&session.post("/api/tokens", json!({ "name": "tests" })).await.created())
    }

    /// A new person with the JWT of their sign-in, which a sign-out ends.
    pub async fn session(&self, name: &str) -> Self {
        self.signed_in(&self.register(name).await.created())
    }

    /// The same caller, at another server.
    pub fn at(&self, base: &str) -> Self {
        Self { base: base.into(), ..self.clone() }
    }

    pub fn with_header(&self, name: &'static str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.push((name, value.into()));
        client
    }

    pub fn id(&self) -> &str {
        id(&self.user)
    }

    /// For a body that is not JSON. Finish it with [`Reply::to`].
    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self.http.request(method, format!("{}{path}", self.base));
        let request = self.token.iter().fold(request, RequestBuilder::bearer_auth);
        self.headers.iter().fold(request, |request, (name, value)| request.header(*name, value))
    }

    pub async fn get(&self, path: impl AsRef<str>) -> Reply {
        Reply::to(self.request(Method::GET, path.as_ref())).await
    }

    pub async fn delete(&self, path: impl AsRef<str>) -> Reply {
        Reply::to(self.request(Method::DELETE, path.as_ref())).await
    }

    pub async fn post(&self, path: impl AsRef<str>, body: Value) -> Reply {
        Reply::to(self.request(Method::POST, path.as_ref()).json(&body)).await
    }

    pub async fn put(&self, path: impl AsRef<str>, body: Value) -> Reply {
        Reply::to(self.request(Method::PUT, path.as_ref()).json(&body)).await
    }

    pub async fn patch(&self, path: impl AsRef<str>, body: Value) -> Reply {
        Reply::to(self.request(Method::PATCH, path.as_ref()).json(&body)).await
    }

    /// The items of a list's first page.
    pub async fn items(&self, path: impl AsRef<str>) -> Vec<Value> {
        self.get(path).await.ok()["items"].as_array().expect("a list").clone()
    }

    /// Every event of `scope`, as a replay gives them now.
    pub async fn events(&self, scope: &str) -> Vec<Value> {
        let events = self.items(format!("/api/events?scope={scope}&after=0")).await;
        events.iter().for_each(|event| crate::schemas::FRAME.assert_fits(event));
        events
    }

    /// A socket that has sent its `auth` frame, if this client is signed in.
    pub async fn socket(&self) -> Socket {
        Socket::open(&self.base, self.token.as_deref()).await
    }
}

#[derive(Debug)]
#[must_use = "check the reply"]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Reply {
    pub async fn to(request: RequestBuilder) -> Self {
        Self::try_to(request).await.unwrap()
    }

    /// For a server that may be down.
    pub async fn try_to(request: RequestBuilder) -> reqwest::Result<Self> {
        let response = request.send().await?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        Ok(Self { status, headers, text: response.text().await? })
    }

    /// The body, or null if it is not JSON.
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_default()
    }

    #[track_caller]
    pub fn expect(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        self.json()
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        self.expect(200)
    }

    #[track_caller]
    pub fn created(&self) -> Value {
        self.expect(201)
    }

    /// Asserts the status and the code, and gives the sentence.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> String {
        let refusal = self.expect(status);
        assert_eq!(refusal["code"], code, "{}", self.text);
        text(&refusal["error"]).into()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}

#[track_caller]
pub fn text(value: &Value) -> &str {
    match value.as_str() {
        Some(text) => text,
        None => panic!("expected a string, not {value}"),
    }
}

#[track_caller]
pub fn id(object: &Value) -> &str {
    text(&object["id"])
}

/// One field of each item, as a JSON array.
pub fn column(items: &[Value], field: &str) -> Value {
    items.iter().map(|item| item[field].clone()).collect()
}
