//! The one list of features: their routes, jobs, events, scopes and socket commands.

use serde_json::Value;
use waggle_core::{Refusal, live::Scope};
use waggle_db::Conn;

use crate::{
    App, Result,
    accounts::{self, Caller},
    agents, conversations, hives,
    http::{Once, Routes, openapi::tagged},
    jobs::Handler,
    live::{self, Reader},
    onboarding, personal_data,
};

pub fn routes() -> Routes {
    Routes::new()
        .merge(tagged(
            "Accounts",
            onboarding::routes().merge(accounts::routes()).merge(personal_data::routes()),
        ))
        .merge(tagged("Hives", hives::routes()))
        .merge(conversations::routes())
        .merge(tagged("Agents", agents::routes()))
        .merge(tagged("Live events", live::routes()))
}

pub fn jobs() -> Vec<Handler> {
    [conversations::jobs()].concat()
}

pub const EVENTS: &[Reader] = &[Reader::of::<hives::Event>(), Reader::of::<conversations::Event>()];

/// Refuses a caller who may not follow `scope`.
pub async fn check_scope(conn: &mut Conn, caller: &Caller, scope: Scope) -> Result<()> {
    match scope {
        Scope::Conversation(id) => conversations::Access::load(conn, caller.clone(), id).await.map(drop),
        Scope::Moderation(id) => {
            conversations::Access::load(conn, caller.clone(), id).await?.check_facilitator()
        }
        Scope::Hive(id) => hives::Membership::load(conn, caller.clone(), id).await.map(drop),
        Scope::User(id) if id == caller.id() => Ok(()),
        Scope::User(_) => Err(Refusal::forbidden("Only that user can follow this scope.").into()),
    }
}

/// Carries out a socket command, and gives the `result` of its `ack`.
pub async fn command(_app: &App, _caller: &Caller, _once: Once, kind: &str, _frame: Value) -> Result<Value> {
    Err(Refusal::invalid("type", format!("`{kind}` is not a type of frame that this server knows.")).into())
}
