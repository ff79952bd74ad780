//! What is said to a chat model and what it answers, and the request's form on the wire.

use reqwest::Url;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::error::Rejection;

#[derive(Debug, Clone, Default)]
pub struct ChatRequest {
    /// The configured model unless given.
    pub model: Option<String>,
    pub messages: Vec<Message>,
    /// Offered, never forced: not every server can force a call.
    pub tools: Vec<Tool>,
    /// For the answer. A model that spends it on reasoning is asked again without it.
    pub max_tokens: Option<u32>,
    /// A strict JSON schema for the reply; see [`super::ChatModel::json`].
    pub schema: Option<Value>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Message {
    System(String),
    User(String),
    /// Each of its calls needs a [`Message::Tool`] right after it.
    Assistant(Reply),
    Tool {
        call_id: String,
        content: String,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Tool {
    pub name: String,
    pub description: String,
    /// A JSON schema.
    pub parameters: Value,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    /// Empty when the model only calls tools.
    pub text: String,
    pub tool_calls: Vec<ToolCall>,
    /// The model ran into the token limit.
    pub cut_short: bool,
    /// DeepSeek's `reasoning_content`, which must go back with the calls. It is never shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reasoning: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ToolCall {
    pub id: String,
    pub name: String,
    /// As the model wrote them, which need not be JSON.
    pub arguments: String,
    /// Gemini's `extra_content`, which must go back with the call.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub extra: Option<Value>,
}

impl ToolCall {
    /// The arguments as a `T`. The error is worth sending back as the tool's result, so that the model can try again.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, serde_json::Error> {
        serde_json::from_str(if self.arguments.trim().is_empty() { "{}" } else { &self.arguments })
    }

    fn wire(&self) -> Value {
        // Some servers parse the calls in the history, and reject the whole request over one that is broken.
        let arguments = self.parse::<Value>().unwrap_or_else(|_| json!({})).to_string();
        let function = json!({ "name": self.name, "arguments": arguments });
        let mut call = json!({ "id": self.id, "type": "function", "function": function });
        if let Some(extra) = &self.extra {
            call["extra_content"] = extra.clone();
        }
        call
    }
}

impl Message {
    /// Its words, any of which may be people's.
    pub(super) fn texts(&self) -> Vec<&str> {
        match self {
            Self::System(text) | Self::User(text) | Self::Tool { content: text, .. } => vec![text],
            Self::Assistant(reply) => {
                let arguments = reply.tool_calls.iter().map(|call| &call.arguments);
                arguments.chain([&reply.text]).chain(&reply.reasoning).map(String::as_str).collect()
            }
        }
    }

    fn wire(&self) -> Value {
        match self {
            Self::System(text) => json!({ "role": "system", "content": text }),
            Self::User(text) => json!({ "role": "user", "content": text }),
            Self::Assistant(reply) if reply.tool_calls.is_empty() => {
                json!({ "role": "assistant", "content": reply.text })
            }
            Self::Assistant(reply) => {
                let calls: Vec<_> = reply.tool_calls.iter().map(ToolCall::wire).collect();
                let mut message = json!({ "role": "assistant", "content": reply.text, "tool_calls": calls });
                if let Some(reasoning) = &reply.reasoning {
                    message["reasoning_content"] = json!(reasoning);
                }
                message
            }
            Self::Tool { call_id, content } => {
                json!({ "role": "tool", "tool_call_id": call_id, "content": content })
            }
        }
    }
}

impl ChatRequest {
    /// Keep what people wrote in `material`, never in `instructions`.
    pub fn new(instructions: impl Into<String>, material: impl Into<String>) -> Self {
        let messages = vec![Message::System(instructions.into()), Message::User(material.into())];
        Self { messages, ..Self::default() }
    }

    pub(super) fn body(&self, default_model: Option<&str>, dialect: Dialect, stream: bool) -> Value {
        let messages: Vec<_> = self.messages.iter().map(Message::wire).collect();
        let mut body = json!({ "messages": messages, "stream": stream });
        if let Some(model) = self.model.as_deref().or(default_model) {
            body["model"] = json!(model);
        }
        if !self.tools.is_empty() {
            body["tools"] =
                self.tools.iter().map(|tool| json!({ "type": "function", "function": tool })).collect();
            if dialect.tools_need_no_reasoning {
                body["reasoning_effort"] = json!("none");
            }
        }
        if let Some(limit) = self.max_tokens.filter(|_| !dialect.reasons) {
            body[if dialect.completion_tokens { "max_completion_tokens" } else { "max_tokens" }] =
                json!(limit);
        }
        if let Some(schema) = self.schema.as_ref().filter(|_| !dialect.no_schema) {
            let format = json!({ "name": "answer", "strict": true, "schema": schema });
            body["response_format"] = json!({ "type": "json_schema", "json_schema": format });
        }
        body
    }
}

/// Where one model departs from the common form.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Dialect {
    /// It wants `max_completion_tokens` for `max_tokens`.
    completion_tokens: bool,
    no_schema: bool,
    tools_need_no_reasoning: bool,
    /// Its reasoning counts towards a cap on tokens, so it gets none. The deadline still holds.
    pub reasons: bool,
    /// Its address was given without the `/v1` that it needs.
    under_v1: bool,
}

impl Dialect {
    /// The next form to try, if the rejection is about the form. Each departure is taken once, so the tries end.
    pub fn adapted(self, rejection: &Rejection, base: &Url) -> Option<Self> {
        let adapted = Self {
            completion_tokens: self.completion_tokens || rejection.blames("max_completion_tokens"),
            no_schema: self.no_schema || rejection.blames("response_format"),
            tools_need_no_reasoning: self.tools_need_no_reasoning || rejection.blames("reasoning_effort"),
            under_v1: self.under_v1 || (rejection.status == 404 && base.path() == "/"),
            ..self
        };
        (adapted != self).then_some(adapted)
    }

    pub fn endpoint(self, base: &Url) -> Url {
        let path = base.path().trim_end_matches('/').trim_end_matches("/chat/completions");
        let mut url = base.clone();
        url.set_path(&format!("{path}{}/chat/completions", if self.under_v1 { "/v1" } else { "" }));
        url
    }
}
