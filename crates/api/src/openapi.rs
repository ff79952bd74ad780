//! The OpenAPI document. A route declares what is its own; what the conventions imply is added here.

use std::{collections::BTreeSet, sync::LazyLock};

use axum::{Router, http::header::CONTENT_TYPE, routing::get};
use serde_json::{Map, Value, json};
use utoipa::OpenApi;
use utoipa_swagger_ui::{Config, SwaggerUi};
use waggle_core::WordedRefusal;

use crate::{event_schemas, features};

const DESCRIPTION: &str = "From what a group thinks to a decision on record.\n\n\
    Every failure is `{error, code}`, and an unknown field is one. Enums and events may gain values, so ignore those that you do not know. \
    `GET /api/ws` is a WebSocket for live events, which the schema `Frame` describes.";

/// Status, name, example code and example sentence.
const FAILURES: [(&str, &str, &str, &str); 7] = [
    ("400", "Invalid", "INVALID_INPUT", "`title` is missing."),
    ("401", "Unauthenticated", "UNAUTHENTICATED", "Sign in first."),
    ("403", "Forbidden", "NOT_HIVE_MEMBER", "You are not a member of this hive."),
    ("404", "NotFound", "NOT_FOUND", "That conversation was not found."),
    ("409", "Conflict", "CONVERSATION_CLOSED", "This conversation is closed."),
    ("413", "TooLarge", "TOO_LARGE", "A JSON body may be at most 1 MiB."),
    ("429", "RateLimited", "RATE_LIMITED", "Too many requests. Try again in 1 s."),
];

#[derive(OpenApi)]
#[openapi(components(schemas(WordedRefusal)))]
struct Base;

/// `/api/openapi.json`, and the browsable page at `/api/docs`.
pub fn pages() -> Router {
    let config = Config::from("/api/openapi.json").validator_url("none");
    // Most servers are never asked for it.
    static JSON: LazyLock<String> = LazyLock::new(|| document().to_string());
    Router::from(SwaggerUi::new("/api/docs").config(config))
        .route("/api/openapi.json", get(async || ([(CONTENT_TYPE, "application/json")], JSON.as_str())))
}

pub fn document() -> Value {
    let mut declared = Base::openapi().merge_from(event_schemas::Schemas::openapi());
    features::routes().describe_in(&mut declared);
    let mut document = json!(declared);
    document["info"] = json!({
        "title": "Waggle",
        "version": env!("CARGO_PKG_VERSION"),
        "description": DESCRIPTION,
        "license": { "name": env!("CARGO_PKG_LICENSE"), "identifier": env!("CARGO_PKG_LICENSE") },
    });
    document["security"] = json!([{ "bearer": [] }]);
    document["components"]["securitySchemes"]["bearer"] = json!({ "type": "http", "scheme": "bearer", "description": "A JWT, an API token or a guest's token." });
    for (_, name, code, error) in FAILURES {
        document["components"]["responses"][name] = json!({
            "description": format!("A refusal, such as `{code}`."),
            "content": { "application/json": {
                "schema": { "$ref": "#/components/schemas/Refusal" },
                "example": { "error": error, "code": code },
            }},
        });
    }
    for (path, operations) in entries(&mut document["paths"]) {
        entries(operations).for_each(|(method, operation)| complete(path, method, operation));
    }
    event_schemas::describe(&mut document);
    close_inputs(&mut document);
    document
}

/// Says of each object that only requests hold that it takes no other field. Replies may gain fields.
fn close_inputs(document: &mut Value) {
    let operations = entries(&mut document["paths"]).flat_map(|(_, methods)| entries(methods));
    let mut open: Vec<Value> = operations.map(|(_, operation)| operation["responses"].clone()).collect();
    open.push(document["webhooks"].clone());
    let schemas = &mut document["components"]["schemas"];
    // One part of a flattened object would refuse the fields of the others.
    open.extend(entries(schemas).filter_map(|(_, schema)| schema.get("allOf").cloned()));
    let mut kept_open = BTreeSet::from(["Refusal".to_owned()]);
    while let Some(schema) = open.pop() {
        for rest in schema.to_string().split("\"#/components/schemas/").skip(1) {
            let name = rest.split('"').next().unwrap_or_default();
            if kept_open.insert(name.to_owned()) {
                open.push(schemas[name].clone());
            }
        }
    }
    for (name, schema) in entries(schemas) {
        if !kept_open.contains(name) && schema.get("properties").is_some() {
            schema["additionalProperties"] = false.into();
        }
    }
}

fn entries(object: &mut Value) -> impl Iterator<Item = (&String, &mut Value)> {
    object.as_object_mut().into_iter().flat_map(Map::iter_mut)
}

fn complete(path: &str, method: &str, operation: &mut Value) {
    let signed_in = operation.get("security").is_none();
    let declared = operation["parameters"].as_array().cloned().unwrap_or_default();
    let mut parameters: Vec<Value> = path_parameters(path).collect();
    parameters.extend(declared.into_iter().filter(|parameter| parameter["in"] != "path"));
    if signed_in && method == "post" {
        parameters.push(json!({
            "name": "Idempotency-Key", "in": "header", "schema": { "type": "string", "maxLength": 255 },
            "description": "For 24 hours, a repeat with the same key causes nothing new and gets the same object.",
        }));
    }
    operation["parameters"] = parameters.into();

    let has_body = operation.get("requestBody").is_some();
    for (status, name, ..) in FAILURES {
        let possible = match status {
            "401" | "403" => signed_in || method != "get",
            "409" => signed_in || has_body,
            "413" => has_body,
            _ => true,
        };
        if possible && operation["responses"].get(status).is_none() {
            operation["responses"][status] = json!({ "$ref": format!("#/components/responses/{name}") });
        }
    }
    for (status, response) in entries(&mut operation["responses"]) {
        if response.get("$ref").is_none() && response["description"].as_str().is_none_or(str::is_empty) {
            response["description"] = success(status).into();
        }
    }
}

fn success(status: &str) -> &'static str {
    match status {
        "201" => "Created.",
        "202" => "Accepted. The work goes on in the background.",
        _ => "Done.",
    }
}

fn path_parameters(path: &str) -> impl Iterator<Item = Value> {
    path.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}')).map(|name| {
        let schema = match name {
            "version" => json!({ "type": "integer" }),
            id if id == "id" || id.ends_with("Id") => json!({ "type": "string", "format": "uuid" }),
            _ => json!({ "type": "string" }),
        };
        json!({ "name": name, "in": "path", "required": true, "schema": schema })
    })
}
