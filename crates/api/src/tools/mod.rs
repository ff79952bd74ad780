//! What agents can do, by name. Hosted agents and MCP call the same tools, and those call the routes' services.
//!
//! To add one, implement [`Call`] for the struct of its arguments, and list it in [`all`].

mod approvals;
mod conversations;
mod decisions;
mod log;
pub mod polls;
mod research;
mod rooms;

use futures_util::{FutureExt, future::BoxFuture};
use schemars::{JsonSchema, generate::SchemaSettings, transform::RecursiveTransform};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use waggle_core::ids::HiveId;
use waggle_people::{accounts::Caller, agents::Seat};
use waggle_platform::{
    App, Result,
    http::{IdempotencyKey, Schema, parse_by},
};

pub fn all() -> Vec<Tool> {
    [
        decisions::tools(),
        approvals::tools(),
        rooms::tools(),
        polls::tools(),
        log::tools(),
        conversations::tools(),
        research::tools(),
    ]
    .concat()
}

/// One call of a tool: its arguments, which are a route's fields in snake_case. A field's doc comment is what a
/// model is told of it.
pub trait Call: DeserializeOwned + JsonSchema + Send + 'static {
    const NAME: &'static str;
    /// It is all that a model knows of the tool.
    const DESCRIPTION: &'static str;
    /// Whether it changes anything, and so takes an idempotency key.
    const WRITES: bool;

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
            schema: schema_of::<C>,
            call: |app, caller, idempotency, arguments| {
                async move {
                    parse_by::<C>(&Schema(schema_of::<C>()), arguments)?.run(app, caller, idempotency).await
                }
                .boxed()
            },
        }
    }
}

async fn seat(app: &App, caller: &Caller) -> Result<Seat> {
    Seat::load(&mut app.db.read().await?, caller.clone()).await
}

async fn own_hive(app: &App, caller: &Caller) -> Result<HiveId> {
    Ok(seat(app, caller).await?.agent.hive_id)
}

/// The schema of `C`, in the plainest form, since models' servers differ in how much of JSON Schema they take.
fn schema_of<C: JsonSchema>() -> Value {
    let settings = SchemaSettings::draft2020_12().with(|settings| {
        settings.inline_subschemas = true;
        settings.meta_schema = None;
    });
    let generator = settings.with_transform(RecursiveTransform(simplify)).into_generator();
    generator.into_root_schema_for::<C>().to_value()
}

/// What is optional is left out, and not null. An object takes no other properties than those named.
fn simplify(schema: &mut schemars::Schema) {
    let Some(schema) = schema.as_object_mut() else { return };
    schema.retain(|keyword, _| !["title", "format", "default", "minimum"].contains(&keyword.as_str()));
    if let Some(kind) = schema.get("type").and_then(|kinds| kinds.get(0)).cloned() {
        schema.insert("type".into(), kind);
    }
    if let Some(Value::Array(words)) = schema.get_mut("enum") {
        words.retain(|word| !word.is_null());
    }
    if schema.contains_key("properties") {
        schema.entry("required").or_insert(json!([]));
        schema.insert("additionalProperties".into(), false.into());
    }
}
