//! What real chat servers demand of a request, and where they differ.

use serde_json::Value;

use super::{ChatDouble, Turn};

#[derive(Debug, Clone, Copy, Default)]
pub struct Quirks {
    /// Like OpenAI's newer models.
    pub refuses_max_tokens: bool,
    pub refuses_schemas: bool,
    /// A call's `arguments` is an object, not a string of JSON.
    pub object_arguments: bool,
    pub never_streams: bool,
    /// Like Ollama, for a model whose template has none.
    pub refuses_tools: bool,
    pub reasoning: Option<Reasoning>,
}

/// Where a model puts the reasoning that comes before each answer, and counts towards the cap on tokens.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Reasoning {
    /// Nowhere. It takes tools only with `reasoning_effort` set to `none`.
    OpenAi,
    /// Nowhere, but a call has a signature in `extra_content`, which must come back.
    Gemini,
    /// In `reasoning_content`, which must come back with a call.
    DeepSeek,
    /// In a part of `content`, which is a list.
    Mistral,
    /// In `reasoning`.
    Ollama,
    /// In the text, between tags.
    Inline,
}

impl Reasoning {
    pub const ALL: [Self; 6] =
        [Self::OpenAi, Self::Gemini, Self::DeepSeek, Self::Mistral, Self::Ollama, Self::Inline];
    pub const THOUGHT: &str = "Let me ponder that.";
    pub(super) const SIGNATURE: &str = "c2lnbmVk";
    const TOKENS: u64 = 3_000;

    /// Whether the request's cap ends before the reasoning does.
    pub(super) fn passes_cap(request: &Value) -> bool {
        let cap = request["max_tokens"].as_u64().or(request["max_completion_tokens"].as_u64());
        request["reasoning_effort"] != "none" && cap.is_some_and(|cap| cap <= Self::TOKENS)
    }
}

impl Quirks {
    /// Only the double's own model reasons. Any other that a request names is a plain one.
    pub(super) fn of_model(self, request: &Value) -> Self {
        Self { reasoning: self.reasoning.filter(|_| request["model"] == ChatDouble::MODEL), ..self }
    }
}

/// What is demanded for the sake of reasoning and tools.
fn demands_of_model(request: &Value, quirks: Quirks) -> [(bool, &'static str); 5] {
    let (is, has_tools) = (|kind| quirks.reasoning == Some(kind), request.get("tools").is_some());
    let mut callers = list(&request["messages"]).iter().filter(|message| message.get("tool_calls").is_some());
    let signed = |message: &Value| {
        message["tool_calls"][0]["extra_content"]["google"]["thought_signature"] == Reasoning::SIGNATURE
    };
    let reasoned = callers.clone().all(|message| match is(Reasoning::DeepSeek) {
        true => message["reasoning_content"] == Reasoning::THOUGHT,
        false => message.get("reasoning_content").is_none(),
    });
    [
        (!(quirks.refuses_tools && has_tools), "double-1 does not support tools"),
        (
            !(is(Reasoning::OpenAi) && has_tools) || request["reasoning_effort"] == "none",
            "Function tools with reasoning_effort are not supported. Set reasoning_effort to 'none'.",
        ),
        (
            is(Reasoning::OpenAi) || request.get("reasoning_effort").is_none(),
            "Unrecognized request argument supplied: reasoning_effort",
        ),
        (!is(Reasoning::Gemini) || callers.all(signed), "Function call is missing a thought_signature."),
        (reasoned, "A message with tool calls must have the reasoning_content that it came with."),
    ]
}

pub fn objection(key: Option<&str>, request: &Value, quirks: Quirks) -> Option<Turn> {
    if key != Some(ChatDouble::KEY) {
        let message = format!("Incorrect API key provided: {}.", key.unwrap_or_default());
        return Some(Turn::error(401, "invalid_api_key", &message));
    }
    let format = &request["response_format"];
    let demands = [
        (request["model"].is_string(), "You must provide a model parameter."),
        (!list(&request["messages"]).is_empty(), "'messages' must hold at least one message."),
        (
            calls_are_answered(list(&request["messages"])),
            "Each tool call needs one message with its 'tool_call_id'.",
        ),
        (request.get("tools").is_none_or(|tools| !list(tools).is_empty()), "'tools' must not be empty."),
        (
            request.get("tool_choice").is_none_or(|choice| choice == "auto"),
            "A forced 'tool_choice' is not supported.",
        ),
        (request.get("logprobs").is_none(), "'logprobs' is not supported with this model."),
        (
            !quirks.refuses_max_tokens || request.get("max_tokens").is_none(),
            "'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
        ),
        (!quirks.refuses_schemas || format.is_null(), "'response_format' is not supported with this model."),
        (
            is_strict(&format["json_schema"]["schema"]),
            "In a strict schema every property must be required, and 'additionalProperties' false.",
        ),
    ];
    let (_, message) = demands.into_iter().chain(demands_of_model(request, quirks)).find(|(met, _)| !met)?;
    Some(Turn::error(400, "invalid_request_error", message))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn calls_are_answered(messages: &[Value]) -> bool {
    let mut open: Vec<&Value> = Vec::new();
    for message in messages {
        let answered = open.iter().position(|&id| *id == message["tool_call_id"]);
        match (message["role"] == "tool", answered) {
            (true, Some(place)) => drop(open.remove(place)),
            (false, _) if open.is_empty() => {
                open.extend(list(&message["tool_calls"]).iter().map(|call| &call["id"]))
            }
            _ => return false,
        }
    }
    open.is_empty()
}

fn is_strict(schema: &Value) -> bool {
    let Some(properties) = schema["properties"].as_object() else {
        return schema.get("items").is_none_or(is_strict);
    };
    let required = |name: &String| list(&schema["required"]).iter().any(|listed| listed == name);
    schema["additionalProperties"] == false
        && properties.iter().all(|(name, property)| required(name) && is_strict(property))
}
