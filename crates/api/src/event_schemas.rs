//! What the server sends unasked, for the OpenAPI document: the socket's frames, and webhooks' bodies.

use heck::{ToLowerCamelCase, ToUpperCamelCase};
use serde_json::{Value, json};
use utoipa::OpenApi;
use waggle_core::{
    Timestamp,
    conversations::{ConversationEvent, OwnEvent},
    decisions::DecisionEvent,
    hives::HiveEvent,
    live::ServerFrame,
    log::LogEvent,
    moderation::ModerationEvent,
    notices::NoticeEvent,
    research::ResearchEvent,
    rooms::RoomEvent,
    tally::TallyEvent,
    webhooks::{WebhookDecision, WebhookEvent, WebhookTest},
};

macro_rules! events {
    ($($event:ident),+) => {
        const EVENTS: &[&str] = &[$(stringify!($event)),+];

        #[derive(OpenApi)]
        #[openapi(components(schemas(ServerFrame, Timestamp, WebhookDecision, WebhookTest, $($event),+)))]
        pub struct Schemas;
    };
}

events!(
    ConversationEvent,
    OwnEvent,
    TallyEvent,
    ModerationEvent,
    RoomEvent,
    ResearchEvent,
    HiveEvent,
    DecisionEvent,
    LogEvent,
    NoticeEvent
);

/// Completes a document that holds [`Schemas`].
pub fn describe(document: &mut Value) {
    let schemas = &mut document["components"]["schemas"];
    let place = json!({
        "scope": { "type": "string", "description": "Such as `conversation:ID`." },
        "seq": { "type": "integer", "format": "int64", "description": "It rises by one per scope. A passing frame has none." },
    });
    let mut frames = Vec::new();
    for name in EVENTS.iter().copied().chain(["ServerFrame"]) {
        let mut variants = schemas[name]["oneOf"].take();
        for variant in variants.as_array_mut().into_iter().flatten() {
            camel_case_fields(variant);
            let fields = tagged_part(variant);
            if EVENTS.contains(&name) {
                fields["properties"]["scope"] = place["scope"].clone();
                fields["properties"]["seq"] = place["seq"].clone();
                fields["required"].as_array_mut().into_iter().for_each(|names| names.push("scope".into()));
            }
            // Each kind is a schema of its own, so that a generated client has a named type for it.
            let kind = fields["properties"]["type"]["enum"][0].as_str().unwrap_or_default();
            let own_name = format!("{}Frame", kind.to_upper_camel_case());
            schemas[&own_name] = std::mem::replace(variant, reference(&own_name));
        }
        schemas[name]["oneOf"] = variants;
        frames.push(reference(name));
    }
    schemas["Frame"] = json!({
        "description": "What the socket sends, told apart by `type`. Ignore a type that you do not know.",
        "oneOf": frames,
    });
    schemas["EventPage"]["properties"]["items"]["items"] = reference("Frame");
    document["webhooks"] = WebhookEvent::ALL.iter().map(|&event| (event.as_str(), webhook(event))).collect();
}

fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/components/schemas/{name}") })
}

/// The part of a variant that has its `type`. It comes last in the `allOf` of one that holds a struct.
fn tagged_part(variant: &mut Value) -> &mut Value {
    match variant.get("allOf").and_then(Value::as_array).map(Vec::len) {
        Some(parts) => &mut variant["allOf"][parts - 1],
        None => variant,
    }
}

/// utoipa overlooks serde's `rename_all_fields`.
fn camel_case_fields(object: &mut Value) {
    let renamed = |name: &str| name.to_lower_camel_case();
    object.get_mut("allOf").and_then(Value::as_array_mut).into_iter().flatten().for_each(camel_case_fields);
    if let Some(Value::Object(fields)) = object.get_mut("properties") {
        *fields = std::mem::take(fields).into_iter().map(|(name, field)| (renamed(&name), field)).collect();
    }
    for name in object.get_mut("required").and_then(Value::as_array_mut).into_iter().flatten() {
        *name = name.as_str().map(renamed).into();
    }
}

fn webhook(event: WebhookEvent) -> Value {
    let (summary, data) = match event {
        WebhookEvent::DecisionCreated => ("An agent asked", "WebhookDecision"),
        WebhookEvent::DecisionDiscussed => ("An agent replied, and it is a person's turn", "WebhookDecision"),
        WebhookEvent::DecisionWake => ("Something waits for a role", "WebhookDecision"),
        WebhookEvent::Test => ("An admin asked for a test", "WebhookTest"),
    };
    let header = |name, description| json!({ "name": name, "in": "header", "required": true, "description": description, "schema": { "type": "string" } });
    json!({ "post": {
        "operationId": format!("webhook_{event}"),
        "summary": summary,
        "description": "The body of a webhook whose format is `json`. It is signed as Standard Webhooks lays down.",
        "tags": ["Webhooks"],
        "security": [],
        "parameters": [
            header("webhook-id", "The same on every attempt."),
            header("webhook-timestamp", "The attempt's time, in seconds since 1970."),
            header("webhook-signature", "`v1,` and the HMAC-SHA256 of `ID.TIMESTAMP.BODY`, in base64."),
        ],
        "requestBody": { "required": true, "content": { "application/json": { "schema": {
            "type": "object",
            "required": ["type", "timestamp", "data"],
            "properties": {
                "type": { "type": "string", "enum": [event] },
                "timestamp": reference("Timestamp"),
                "data": reference(data),
            },
        }}}},
        "responses": { "2XX": { "description": "Delivered. Most other answers cause a retry." } },
    }})
}
