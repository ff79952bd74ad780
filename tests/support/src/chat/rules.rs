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
    let (_, message) = demands.into_iter().find(|(met, _)| !met)?;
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
