//! The client of a chat model: any server that speaks OpenAI's chat completions.
//!
//! Servers differ in what they accept, and so do one server's models. The client starts with the common form, adapts when a server names what it
//! dislikes, and remembers what worked.

mod error;
mod reply;
mod request;
mod thoughts;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use futures_util::StreamExt;
use reqwest::{Client, Response, Url, header};
use serde::de::DeserializeOwned;
use serde_json::Value;

use self::{error::Rejection, reply::Assembly, request::Dialect};
pub use self::{
    error::{ChatError, Failure, SettingsError},
    request::{ChatRequest, Message, Reply, Tool, ToolCall},
};
use crate::http;

/// A streamed reply spends a few hundred bytes on each token.
const MAX_REPLY_BYTES: usize = 8 << 20;
const MAX_RETRIES: u32 = 2;
/// A longer `Retry-After` goes back to the caller, whose job can wait without holding a worker.
const LONGEST_WAIT: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct ChatSettings {
    /// The base address, such as `http://localhost:11434/v1`.
    pub url: String,
    pub key: Option<String>,
    /// The model of a request that names none.
    pub model: Option<String>,
    /// How many tokens the server reads of a prompt. Ollama silently drops the rest.
    pub context_tokens: usize,
    /// For one request, its reply included.
    pub deadline: Duration,
}

impl ChatSettings {
    pub const CONTEXT_TOKENS: usize = 4_096;
    pub const DEADLINE: Duration = Duration::from_secs(120);

    pub fn new(url: impl Into<String>) -> Self {
        Self {
            url: url.into(),
            key: None,
            model: None,
            context_tokens: Self::CONTEXT_TOKENS,
            deadline: Self::DEADLINE,
        }
    }
}

/// Cheap to clone.
#[derive(Clone)]
pub struct ChatModel {
    http: Client,
    base: Url,
    settings: Arc<ChatSettings>,
    /// By the model that a request names.
    dialects: Arc<Mutex<HashMap<Option<String>, Dialect>>>,
}

/// It leaves out the address and the key, which may be secret.
impl std::fmt::Debug for ChatModel {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("ChatModel").field(&self.name()).finish()
    }
}

impl ChatModel {
    pub fn new(settings: ChatSettings) -> Result<Self, SettingsError> {
        let base = http::web_address(settings.url.trim()).ok_or(SettingsError::Url)?;
        if settings.key.as_deref().is_some_and(|key| header::HeaderValue::from_str(key.trim()).is_err()) {
            return Err(SettingsError::Key);
        }
        let http = http::client(settings.deadline).build()?;
        Ok(Self { http, base, settings: Arc::new(settings), dialects: Arc::default() })
    }

    /// The model of a request that names none.
    pub fn name(&self) -> Option<&str> {
        self.settings.model.as_deref()
    }

    /// How many bytes of prompt fit, with a quarter of the context left for the reply.
    ///
    /// A token is taken as three bytes of UTF-8, which is cautious for English and about right for Chinese.
    pub fn prompt_budget(&self) -> usize {
        self.settings.context_tokens / 4 * 3 * 3
    }

    pub async fn complete(&self, request: &ChatRequest) -> Result<Reply, ChatError> {
        self.ask(request, false, |_| {}).await.map_err(logged)
    }

    /// Like [`Self::complete`], and hands each piece of text to `on_text` as it arrives.
    pub async fn stream(
        &self,
        request: &ChatRequest,
        on_text: impl FnMut(&str) + Send,
    ) -> Result<Reply, ChatError> {
        self.ask(request, true, on_text).await.map_err(logged)
    }

    /// Like [`Self::stream`], for the operator: a failure comes with its cause, and is not logged.
    pub async fn try_out(&self, request: &ChatRequest) -> Result<Reply, Failure> {
        self.ask(request, true, |_| {}).await
    }

    /// Asks for an object that fits `schema`, in which every property is required and no other is allowed.
    ///
    /// Some servers ignore the schema, so the prompt should describe the object too.
    pub async fn json<T: DeserializeOwned>(
        &self,
        request: ChatRequest,
        schema: Value,
    ) -> Result<T, ChatError> {
        let reply = self.complete(&ChatRequest { schema: Some(schema), ..request }).await?;
        if reply.cut_short {
            return Err(ChatError::CutShort);
        }
        reply::object_in(&reply.text).ok_or(ChatError::Malformed)
    }

    async fn ask(
        &self,
        request: &ChatRequest,
        stream: bool,
        mut on_text: impl FnMut(&str),
    ) -> Result<Reply, Failure> {
        let dialects = || self.dialects.lock().unwrap_or_else(PoisonError::into_inner);
        let mut dialect = dialects().get(&request.model).copied().unwrap_or_default();
        loop {
            let assembly = read(self.send(request, &mut dialect, stream).await?, &mut on_text).await?;
            let (reasoned, reply) = (assembly.has_reasoned(), assembly.finish()?);
            // OpenAI shows no reasoning: all that tells of it is a reply that was cut short before it began.
            let mute = reply.text.trim().is_empty() && (reasoned || reply.tool_calls.is_empty());
            let was_capped = request.max_tokens.is_some() && !dialect.reasons;
            dialect.reasons |= reasoned || (reply.cut_short && mute);
            dialects().insert(request.model.clone(), dialect);
            match () {
                // Words that were handed on cannot be taken back.
                () if reply.cut_short && was_capped && dialect.reasons && (mute || !stream) => {}
                () if reply.cut_short && mute => return Err(ChatError::CutShort.into()),
                () => return Ok(reply),
            }
        }
    }

    async fn send(
        &self,
        request: &ChatRequest,
        dialect: &mut Dialect,
        stream: bool,
    ) -> Result<Response, Failure> {
        let (key, mut retries) = (self.settings.key.as_deref().map(str::trim), 0);
        loop {
            let body = request.body(self.name(), *dialect, stream);
            let mut call = self.http.post(dialect.endpoint(&self.base)).json(&body);
            if let Some(key) = key {
                call = call.bearer_auth(key);
            }
            let response = call.send().await.map_err(ChatError::from)?;
            if response.status().is_success() {
                return Ok(response);
            }
            let rejection = Rejection::read(response).await;
            if let Some(adapted) = dialect.adapted(&rejection, &self.base) {
                *dialect = adapted;
                continue;
            }
            let error = rejection.error();
            let Some(wait) =
                error.wait(retries).filter(|&wait| retries < MAX_RETRIES && wait <= LONGEST_WAIT)
            else {
                let prompt: Vec<_> = request.messages.iter().flat_map(Message::texts).collect();
                return Err(Failure { error, cause: rejection.cause(key, &prompt) });
            };
            tokio::time::sleep(wait).await;
            retries += 1;
        }
    }
}

fn logged(Failure { error, cause }: Failure) -> ChatError {
    tracing::warn!(%error, cause, "a call to the chat model failed");
    error
}

/// Goes by what the server sent and not by what was asked for: some gateways never stream.
async fn read(response: Response, mut on_text: impl FnMut(&str)) -> Result<Assembly, ChatError> {
    let kind = response.headers().get(header::CONTENT_TYPE);
    let mut assembly = Assembly::default();
    if !kind.is_some_and(|kind| kind.as_bytes().starts_with(b"text/event-stream")) {
        assembly.whole(&http::read_body(response, MAX_REPLY_BYTES).await?, &mut on_text)?;
        return Ok(assembly);
    }
    let mut received = 0;
    let body = response.bytes_stream().map(move |bytes| {
        let bytes = bytes?;
        received += bytes.len();
        if received > MAX_REPLY_BYTES { Err(ChatError::TooLarge) } else { Ok(bytes.into()) }
    });
    assembly.events(body, &mut on_text).await?;
    Ok(assembly)
}
