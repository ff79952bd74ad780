//! What agents can do, by name. Hosted agents and MCP call the same tools, and those call the routes' services.
//!
//! To add one, implement [`Call`] for the struct of its arguments, and list it in [`all`].

mod conversations;
mod decisions;
mod log;
pub mod polls;
mod research;
mod rooms;

use futures_util::{FutureExt, future::BoxFuture};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use waggle_people::accounts::Caller;
use waggle_platform::{
    App, Result,
    http::{IdempotencyKey, Schema, parse_by},
};

pub fn all() -> Vec<Tool> {
    [
        decisions::tools(),
        rooms::tools(),
        polls::tools(),
        log::tools(),
        conversations::tools(),
        research::tools(),
    ]
    .concat()
}

/// One call of a tool: its arguments, which are a route's fields in snake_case.
pub trait Call: DeserializeOwned + Send + 'static {
    const NAME: &'static str;
    /// It is all that a model knows of the tool.
    const DESCRIPTION: &'static str;
    /// Whether it changes anything, and so takes an idempotency key.
    const WRITES: bool;

    /// The JSON schema of the arguments; see [`object`]. One that it does not name is refused.
    fn schema() -> Value;

    /// It can do only what `caller` may.
    fn run(
        self,
        app: &App,
        caller: &Caller,
        idempotency: IdempotencyKey,
    ) -> impl Future<Output = Result<Value>> + Send;
}

/// A [`Call`] type, as those who offer it see it.
#[derive(Clone, Copy)]
pub struct Tool {
    pub name: &'static str,
    pub description: &'static str,
    pub writes: bool,
    pub schema: fn() -> Value,
    pub call: for<'a> fn(&'a App, &'a Caller, IdempotencyKey, Value) -> BoxFuture<'a, Result<Value>>,
}

impl Tool {
    pub fn of<C: Call>() -> Self {
        Self {
            name: C::NAME,
            description: C::DESCRIPTION,
            writes: C::WRITES,
            schema: C::schema,
            call: |app, caller, idempotency, arguments| {
                async move { parse_by::<C>(&Schema(C::schema()), arguments)?.run(app, caller, idempotency).await }
                    .boxed()
            },
        }
    }
}

/// The schema of an object. A property whose name ends in `?` is optional.
pub fn object<const N: usize>(properties: [(&str, Value); N]) -> Value {
    let required: Vec<_> =
        properties.iter().map(|(name, _)| *name).filter(|name| !name.ends_with('?')).collect();
    let properties: Map<_, _> = properties
        .into_iter()
        .map(|(name, schema)| (name.trim_end_matches('?').to_owned(), schema))
        .collect();
    json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false })
}

/// The schema of a value of a plain `kind`, such as "string" or "boolean".
pub fn field(kind: &str, description: &str) -> Value {
    json!({ "type": kind, "description": description })
}
