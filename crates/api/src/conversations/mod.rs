//! Conversations: responses and feedback, proposals and votes, and everything that is made from them.

mod access;
pub mod analysis;
mod closing;
mod event;
mod exports;
pub mod fixed;
pub mod guests;
mod imports;
pub mod leads;
mod moderation;
mod participants;
pub mod personal;
mod pulse;
pub mod removal;
pub mod reports;
pub mod responses;
mod routes;
pub mod settings;
mod store;
pub mod votes;

use waggle_core::{
    Page,
    conversations::Conversation,
    ids::{ConversationId, HiveId},
    live::Scope,
};
use waggle_db::Conn;

pub use self::{
    access::{Access, Facilitator},
    event::Event,
    pulse::Pulse,
    store::Stored,
};
use crate::{
    App, Result,
    error::Found,
    hives,
    http::{Newest, Paging, Routes, openapi::tagged},
    jobs::Handler,
    live,
};

pub fn routes() -> Routes {
    Routes::new()
        .merge(tagged("Conversations", routes::routes()))
        .merge(tagged("Responses", responses::routes()))
        .merge(tagged("Analysis", analysis::routes()))
        .merge(tagged("Votes", votes::routes()))
        .merge(tagged("Moderation", moderation::routes()))
        .merge(tagged("Guests", guests::routes()))
        .merge(tagged("Imports", imports::routes()))
        .merge(tagged("Reports", reports::routes()))
        .merge(tagged("Exports", exports::routes()))
}

pub fn jobs() -> Vec<Handler> {
    vec![
        Handler::of::<analysis::Analyse>(),
        Handler::of::<analysis::undoing::ForgetNames>(),
        Handler::of::<closing::Deadline>(),
        Handler::of::<imports::Discard>(),
        Handler::of::<reports::Write>(),
        Handler::of::<reports::Redact>(),
        Handler::of::<removal::Purge>(),
    ]
}

pub async fn load(conn: &mut Conn, id: ConversationId) -> Result<Stored> {
    store::conversation(conn, id).await?.found("conversation")
}

/// The conversation as its caller sees it.
async fn get(app: &App, access: &Access) -> Result<Conversation> {
    let conn = &mut app.db.snapshot().await?;
    let access = Access { conversation: load(conn, access.id()).await?, ..access.clone() };
    Ok(Conversation { viewer: Some(access.viewer()), ..view(conn, access.conversation).await? })
}

pub async fn list(
    app: &App,
    hive: HiveId,
    archived: bool,
    paging: Paging<Newest>,
) -> Result<Page<Conversation>> {
    let conn = &mut app.db.snapshot().await?;
    let stored = store::conversations(conn, hive, archived, &paging).await?;
    let stored = paging.page(stored, |conversation| Newest(conversation.created_at, conversation.id.0));
    let mut items = Vec::new();
    for conversation in stored.items {
        items.push(view(conn, conversation).await?);
    }
    Ok(Page { items, next_cursor: stored.next_cursor, seq: Some(live::seq(conn, Scope::Hive(hive)).await?) })
}

/// The conversation as everyone sees it.
pub async fn view(conn: &mut Conn, stored: Stored) -> Result<Conversation> {
    let phase = stored.phase.at(stored.closes_at, conn.now());
    Ok(Conversation {
        id: stored.id,
        hive_id: stored.hive_id,
        hive_slug: hives::slug(conn, stored.hive_id).await?.found("hive")?,
        kind: stored.kind,
        phase,
        source_conversation_id: stored.source_conversation_id,
        source_report_version: stored.source_report_version,
        results_visibility: stored.results_visibility,
        rules: stored.rules(),
        rules_locked: votes::any_ballot(conn, stored.id).await?,
        requires_approval: stored.requires_approval,
        archived: stored.archived,
        closes_at: stored.closes_at,
        closed_at: stored.closed_at.or(stored.closes_at.filter(|_| phase != stored.phase)),
        created_by: stored.created_by,
        created_at: stored.created_at,
        response_count: responses::count(conn, stored.id).await?,
        participant_count: participants::count(conn, stored.id).await?,
        voter_count: votes::voter_count(conn, stored.id).await?,
        viewer: None,
        seq: live::seq(conn, Scope::Conversation(stored.id)).await?,
        slug: stored.slug,
        title: stored.title,
        description: stored.description,
    })
}
