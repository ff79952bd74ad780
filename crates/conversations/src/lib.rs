//! Gathering: conversations, their responses and feedback, guests, moderation and imports.
//!
//! Ballots and findings lie above, and are reached through [`hooks`].

pub mod access;
pub mod closing;
mod comments;
pub mod context;
pub mod decision_options;
mod event;
pub mod guests;
pub mod home_and_search;
pub mod hooks;
mod imports;
mod moderation;
pub mod participants;
pub mod personal_data;
pub mod proposals;
pub mod pulse;
pub mod removal;
pub mod responses;
pub mod rounds;
mod routes;
mod rules;
pub mod settings;
pub mod store;
pub mod translations;

use waggle_core::{
    Page,
    conversations::Conversation,
    ids::{ConversationId, HiveId},
    live::Scope,
    phrase,
};
use waggle_db::Conn;
use waggle_people::hives;
use waggle_platform::{
    App, Result,
    error::Found,
    feature::Feature,
    http::{Newest, Paging},
    jobs::Handler,
    live,
};

use self::hooks::ballots;
pub use self::{
    access::{Access, Facilitator},
    event::Event,
    imports::upload::Upload,
    store::ConversationRow,
};

pub fn feature() -> Feature {
    Feature::default()
        .routes("Conversations", routes::routes)
        .routes("Responses", responses::routes)
        .routes("Responses", comments::routes)
        .routes("Responses", proposals::routes)
        .routes("Moderation", moderation::routes)
        .routes("Guests", guests::routes)
        .routes("Imports", imports::routes)
        .jobs([
            Handler::of::<closing::Deadline>(),
            Handler::of::<guests::BallotMail>(),
            Handler::of::<imports::Discard>(),
            Handler::of::<removal::Purge>(),
        ])
        .event::<Event>()
        .state(pulse::Pulse::default())
}

pub async fn load(conn: &mut Conn, id: ConversationId) -> Result<ConversationRow> {
    store::conversation(conn, id).await?.found(phrase!("no-conversation"))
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
pub async fn view(conn: &mut Conn, stored: ConversationRow) -> Result<Conversation> {
    let phase = stored.phase.at(stored.closes_at, conn.now());
    Ok(Conversation {
        id: stored.id,
        hive_id: stored.hive_id,
        hive_slug: hives::slug(conn, stored.hive_id).await?.found(phrase!("no-hive"))?,
        kind: stored.kind,
        phase,
        source_conversation_id: stored.source_conversation_id,
        source_report_version: stored.source_report_version,
        results_visibility: stored.results_visibility,
        rules: stored.rules(),
        rules_locked: ballots(conn).any(conn, stored.id).await?,
        round: stored.rounds.round,
        previous_round_id: stored.rounds.previous_round_id,
        next_round_id: stored.rounds.next_round_id,
        imported: stored.imported,
        requires_approval: stored.requires_approval,
        archived: stored.archived,
        closes_at: stored.closes_at,
        closed_at: stored.closed_at.or(stored.closes_at.filter(|_| phase != stored.phase)),
        created_by: stored.created_by,
        created_at: stored.created_at,
        response_count: responses::count(conn, stored.id).await?,
        participant_count: participants::count(conn, stored.id).await?,
        voter_count: ballots(conn).voter_count(conn, stored.id).await?,
        viewer: None,
        seq: live::seq(conn, Scope::Conversation(stored.id)).await?,
        language: stored.language().into(),
        language_chosen: stored.chosen_language.is_some(),
        translations: stored.translations()?,
        slug: stored.slug,
        title: stored.title,
        description: stored.description,
        statement: stored.statement,
    })
}
