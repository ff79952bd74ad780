//! Asks for events over HTTP, while there is no socket.

use serde::Deserialize;
use serde_json::Value;
use waggle_core::live::{Header, Scope};

use crate::api::{self, ApiError};

/// An [`EventPage`](waggle_core::live::EventPage) whose events stay JSON, as they are on the socket.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Events {
    items: Vec<Value>,
    next_cursor: Option<String>,
    seq: i64,
}

/// Catches up on every scope that is not `refused`, and adds to those. Returns whether the server was reached.
pub(super) async fn poll(refused: &mut Vec<Scope>) -> bool {
    for scope in super::scopes() {
        if refused.contains(&scope) {
            continue;
        }
        match catch_up(scope).await {
            Ok(()) => {}
            Err(error) if error.is_passing() => return false,
            Err(_) => {
                refused.push(scope);
                super::deliver(scope, &Header { kind: "error".to_owned(), scope: None, seq: None }, "");
            }
        }
    }
    true
}

async fn catch_up(scope: Scope) -> Result<(), ApiError> {
    loop {
        let after = super::after(scope);
        let request = api::get("/api/events")
            .query("scope", &scope.to_string())
            .query("after", &after.map(|seq| seq.to_string()).unwrap_or_default());
        let events: Events = request.once().send().await?;
        if after.is_none() {
            super::begin(scope, events.seq);
            return Ok(());
        }
        // A listener that fell further behind meanwhile must not skip ahead.
        if super::after(scope) < after {
            continue;
        }
        for event in &events.items {
            let json = serde_json::to_string(event).unwrap_or_default();
            super::deliver(scope, &api::parse::<Header>(&json)?, &json);
        }
        if events.next_cursor.is_none() {
            return Ok(());
        }
    }
}
