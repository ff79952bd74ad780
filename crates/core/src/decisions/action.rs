//! What an agent will run once it is approved, and how that went.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::{Refusal, Timestamp, limits, phrase, text};

pub type Arguments = Map<String, Value>;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewAction {
    /// The tool or command, in at most 100 characters
    #[cfg_attr(feature = "schema", schema(example = "deploy"))]
    pub name: String,
    /// Exactly what it will be given
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(value_type = Object))]
    pub arguments: Arguments,
    /// Whether an approver may change the arguments. Then run those in the answer
    pub editable: Option<bool>,
}

impl NewAction {
    pub fn checked(&self) -> Result<Self, Refusal> {
        check_arguments("action.arguments", &self.arguments)?;
        Ok(Self { name: text::required("action.name", &self.name, limits::NAME)?, ..self.clone() })
    }
}

pub(super) fn check_arguments(field: &str, arguments: &Arguments) -> Result<(), Refusal> {
    let whole = json!(arguments);
    text::required(field, &whole.to_string(), limits::DECISION_CONTEXT)?;
    if has_rounded_number(&whole) {
        return Err(Refusal::invalid(field, phrase!("action-number-too-large")));
    }
    match depth(&whole) <= limits::ACTION_DEPTH {
        true => Ok(()),
        false => Err(Refusal::invalid(field, phrase!("action-too-deep", limit = limits::ACTION_DEPTH))),
    }
}

/// A whole number of more than 64 bits has been read as the nearest float.
fn has_rounded_number(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(has_rounded_number),
        Value::Object(fields) => fields.values().any(has_rounded_number),
        number => number.is_f64() && number.as_f64().is_some_and(|float| float.abs() >= i64::MAX as f64),
    }
}

fn depth(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        Value::Object(fields) => 1 + fields.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Action {
    pub name: String,
    #[cfg_attr(feature = "schema", schema(value_type = Object))]
    pub arguments: Arguments,
    pub editable: bool,
    /// The SHA-256, in hex, of `{"arguments":…,"name":…}` as UTF-8 JSON with sorted keys and no spaces.
    pub digest: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Execution {
    pub started_at: Timestamp,
    pub finished_at: Option<Timestamp>,
    /// Null until it has finished. 0 is success.
    pub exit_status: Option<i32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ActionResult {
    /// 0 is success.
    pub exit_status: i32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ActionStart {
    /// That of what is about to run. Any but the approved one is 409 `NOT_APPROVED`.
    pub action_digest: String,
}
