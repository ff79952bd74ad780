//! What every feature holds about one person: exporting it, and deleting it.

use axum::{http::header::CONTENT_DISPOSITION, response::IntoResponse};
use serde_json::{Value, json};
use waggle_conversations as conversations;
use waggle_core::accounts::UserKind;
use waggle_decisions::{decisions, notices};
use waggle_people::{
    accounts::{self, Caller},
    audit, hives,
};
use waggle_platform::{
    App, Result,
    http::{Json, NoContent, Routes},
    purge, routes,
};
use waggle_research as research;
use waggle_rooms::{polls, rooms};

pub fn routes() -> Routes {
    Routes::new().merge(routes!(export_me)).merge(routes!(delete_me))
}

/// Export your data
#[utoipa::path(get, path = "/api/me/export", responses((status = 200, body = Object)))]
async fn export_me(app: App, caller: Caller) -> Result<impl IntoResponse> {
    Ok((
        [(CONTENT_DISPOSITION, "attachment; filename=\"waggle-data.json\"")],
        Json(export(&app, caller).await?),
    ))
}

/// Delete your account
///
/// What you wrote stays, without your name. Ballots in open votes are withdrawn, unless that would give them away.
/// Closed counts stay whole. Where you acted as an approver or an admin, the hive's record keeps the name that you had.
#[utoipa::path(delete, path = "/api/me", responses((status = 204)))]
async fn delete_me(app: App, caller: Caller) -> Result<NoContent> {
    delete(&app, caller).await.map(|()| NoContent)
}

async fn export(app: &App, caller: Caller) -> Result<Value> {
    caller.check_whole_account()?;
    let conn = &mut app.db.snapshot().await?;
    Ok(json!({
        "exportedAt": conn.now(),
        "hives": hives::all_of(conn, caller.id()).await?,
        "conversations": conversations::personal_data::export(conn, caller.id()).await?,
        "research": research::export(conn, caller.id()).await?,
        "messages": rooms::export(conn, caller.id()).await?,
        "pollVotes": polls::export(conn, caller.id()).await?,
        "inbox": decisions::export(app, conn, caller.id()).await?,
        "notices": notices::export(conn, caller.id()).await?,
        "audit": audit::export(conn, caller.id()).await?,
        "account": caller.user,
    }))
}

async fn delete(app: &App, caller: Caller) -> Result<()> {
    caller.check_whole_account()?;
    if caller.user.kind != UserKind::Guest {
        caller.check_person()?;
    }
    let mut tx = app.db.write().await?;
    hives::members::forget(&mut tx, caller.id()).await?;
    conversations::personal_data::forget(&mut tx, caller.id()).await?;
    rooms::forget(&mut tx, caller.id()).await?;
    notices::forget(&mut tx, caller.id()).await?;
    hives::invites::forget(&mut tx, &caller.user).await?;
    accounts::erase(&mut tx, caller.id()).await?;
    purge::scrub(&mut tx)?;
    Ok(tx.commit().await?)
}
