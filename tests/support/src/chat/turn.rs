//! One scripted answer of the chat double, good or bad, and its form on the wire.

use std::{convert::Infallible, sync::Arc};

use axum::{
    Json,
    body::Body,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};
use tokio::sync::Notify;

use super::{ChatDouble, Quirks, Reasoning};

#[derive(Debug, Clone, Default)]
pub struct Turn {
    text: Option<String>,
    refusal: Option<String>,
    /// Names and arguments.
    calls: Vec<(String, String)>,
    cut_short: bool,
    breaks_off: bool,
    /// A status and body in place of a completion.
    raw: Option<(u16, Value)>,
    retry_after: Option<u64>,
    gate: Option<Arc<Notify>>,
}

impl Turn {
    pub fn text(text: impl Into<String>) -> Self {
        Self { text: Some(text.into()), ..Self::default() }
    }

    pub fn json(value: Value) -> Self {
        Self::text(value.to_string())
    }

    /// A tool call with null `content`. Give a `&str` as `arguments` to send broken JSON.
    pub fn call(name: &str, arguments: impl ToString) -> Self {
        Self::default().and_call(name, arguments)
    }

    pub fn and_call(mut self, name: &str, arguments: impl ToString) -> Self {
        self.calls.push((name.into(), arguments.to_string()));
        self
    }

    pub fn refusal() -> Self {
        Self { refusal: Some("I can't help with that.".into()), ..Self::default() }
    }

    /// It finishes with `length`.
    pub fn cut_short(self) -> Self {
        Self { cut_short: true, ..self }
    }

    /// Its stream ends before the finish.
    pub fn breaking_off(self) -> Self {
        Self { breaks_off: true, ..self }
    }

    /// It is not sent until `gate.notify_one()`. Never open the gate, and the server hangs.
    pub fn held_by(self, gate: Arc<Notify>) -> Self {
        Self { gate: Some(gate), ..self }
    }

    pub fn raw(status: u16, body: Value) -> Self {
        Self { raw: Some((status, body)), ..Self::default() }
    }

    pub fn error(status: u16, code: &str, message: &str) -> Self {
        Self::raw(
            status,
            json!({ "error": { "message": message, "type": code, "param": null, "code": code } }),
        )
    }

    pub fn rate_limited(retry_after_seconds: u64) -> Self {
        let turn = Self::error(429, "rate_limit_exceeded", "Rate limit reached for requests.");
        Self { retry_after: Some(retry_after_seconds), ..turn }
    }

    pub fn out_of_quota() -> Self {
        Self::error(429, "insufficient_quota", "The quota of org-private is used up.")
    }

    pub fn overloaded() -> Self {
        Self { retry_after: Some(0), ..Self::error(503, "server_error", "The engine is overloaded.") }
    }

    pub(super) async fn respond(self, stream: bool, quirks: Quirks, number: usize) -> Response {
        if let Some(gate) = &self.gate {
            gate.notified().await;
        }
        if let Some((status, body)) = self.raw {
            let status = StatusCode::from_u16(status).expect("an HTTP status");
            let wait = self.retry_after.map(|seconds| [(header::RETRY_AFTER, seconds.to_string())]);
            return (status, wait, Json(body)).into_response();
        }
        let envelope = |object: &str, choice: Value| json!({ "id": format!("chatcmpl-{number}"), "object": object, "model": ChatDouble::MODEL, "choices": [choice] });
        let finish = match () {
            () if self.cut_short => "length",
            () if self.calls.is_empty() => "stop",
            () => "tool_calls",
        };
        let mut message = json!({ "role": "assistant", "content": self.text, "refusal": self.refusal });
        if !stream {
            message = with_thought(message, quirks, true, self.cut_short);
            if !self.calls.is_empty() {
                message["tool_calls"] = self.whole_calls(quirks, number).collect();
            }
            let choice = json!({ "index": 0, "message": message, "finish_reason": finish });
            return Json(envelope("chat.completion", choice)).into_response();
        }
        let event = |delta: Value, finish: Option<&str>| {
            let choice = json!({ "index": 0, "delta": delta, "finish_reason": finish });
            format!("data: {}\n\n", envelope("chat.completion.chunk", choice))
        };
        message["content"] = Value::Null;
        let first = with_thought(message, quirks, true, self.cut_short);
        let rest =
            self.deltas(quirks, number).into_iter().map(|delta| with_thought(delta, quirks, false, false));
        let deltas = std::iter::once(first).chain(rest);
        let mut events: Vec<_> = deltas.map(|delta| event(delta, None)).collect();
        if !self.breaks_off {
            events.extend([event(json!({}), Some(finish)), "data: [DONE]\n\n".into()]);
        }
        let body = Body::from_stream(futures_util::stream::iter(events.into_iter().map(Ok::<_, Infallible>)));
        ([(header::CONTENT_TYPE, "text/event-stream")], body).into_response()
    }

    fn whole_calls(&self, quirks: Quirks, number: usize) -> impl Iterator<Item = Value> {
        self.calls.iter().enumerate().map(move |(index, (name, arguments))| {
            let object = serde_json::from_str(arguments).ok().filter(|_| quirks.object_arguments);
            let function = json!({ "name": name, "arguments": object.unwrap_or_else(|| json!(arguments)) });
            let mut call =
                json!({ "id": format!("call_{number}_{index}"), "type": "function", "function": function });
            if quirks.reasoning == Some(Reasoning::Gemini) && index == 0 {
                call["extra_content"] = json!({ "google": { "thought_signature": Reasoning::SIGNATURE } });
            }
            call
        })
    }

    /// The text word by word, then each call's head, then the calls' arguments in pieces that name only an index.
    fn deltas(&self, quirks: Quirks, number: usize) -> Vec<Value> {
        let words = self.text.iter().flat_map(|text| text.split_inclusive(' '));
        let mut deltas: Vec<_> = words.map(|word| json!({ "content": word })).collect();
        let mut pieces = Vec::new();
        for (index, mut call) in self.whole_calls(quirks, number).enumerate() {
            call["index"] = json!(index);
            if let Value::String(arguments) = &mut call["function"]["arguments"] {
                let characters: Vec<_> = std::mem::take(arguments).chars().collect();
                pieces.extend(characters.chunks(7).map(|piece| {
                    json!({ "tool_calls": [{ "index": index, "function": { "arguments": String::from_iter(piece) } }] })
                }));
            }
            deltas.push(json!({ "tool_calls": [call] }));
        }
        deltas.extend(pieces);
        deltas
    }
}

/// A message or a delta as a reasoning model sends it. The thought is in the `first`.
fn with_thought(mut piece: Value, quirks: Quirks, first: bool, cut_short: bool) -> Value {
    let (text, thought) = (piece["content"].as_str().unwrap_or_default().to_owned(), Reasoning::THOUGHT);
    let part = |text: &str| json!({ "type": "text", "text": text });
    match quirks.reasoning {
        Some(Reasoning::Mistral) => {
            let thinking = first.then(|| json!({ "type": "thinking", "thinking": [part(thought)] }));
            piece["content"] = thinking.into_iter().chain([part(&text)]).collect();
        }
        Some(Reasoning::DeepSeek) => piece["reasoning_content"] = json!(first.then_some(thought)),
        Some(Reasoning::Ollama) if first => piece["reasoning"] = json!(thought),
        Some(Reasoning::Inline) if first => {
            piece["content"] =
                json!(format!("<think>{thought}{}{text}", if cut_short { "" } else { "</think>\n\n" }));
        }
        _ => {}
    }
    piece
}
