//! Links that make members.

use std::time::Duration;

use waggle_core::{
    ErrorCode, Page, Refusal, Timestamp,
    hives::{Hive, Invite, InvitePreview, NewInvite, Role},
    ids::{HiveId, InviteId, UserId},
};
use waggle_db::{Conn, Tx};

use super::{members, store};
use crate::{
    App, Result,
    error::Found,
    http::{Newest, Once, Paging},
};

const LIFE: Duration = Duration::from_secs(14 * 24 * 3_600);
const PURPOSE: &str = "invite";

#[derive(sqlx::FromRow)]
pub(super) struct Stored {
    pub id: InviteId,
    pub hive_id: HiveId,
    pub created_at: Timestamp,
    pub expires_at: Timestamp,
}

impl Stored {
    fn with_link(self, app: &App) -> Invite {
        let token = app.keys.sign(PURPOSE, self.id);
        let url = app.url(&format!("/invite/{token}"));
        Invite { id: self.id, token, url, created_at: self.created_at, expires_at: self.expires_at }
    }
}

pub(super) async fn create(app: &App, hive_id: HiveId, once: Once, input: NewInvite) -> Result<Invite> {
    let mut tx = app.db.write().await?;
    let claim = once.claim(&mut tx, &input).await?;
    if claim.is_new {
        let created_at = tx.now();
        let expires_at = input.expires_at.unwrap_or(created_at + LIFE);
        if expires_at <= created_at {
            return Err(Refusal::invalid("expiresAt", "That time has passed.").into());
        }
        store::insert_invite(&mut tx, &Stored { id: claim.id(), hive_id, created_at, expires_at }).await?;
    }
    let invite = store::invite(&mut tx, claim.id()).await?.found("invitation")?;
    tx.commit().await?;
    Ok(invite.with_link(app))
}

pub(super) async fn list(app: &App, hive: HiveId, paging: Paging<Newest>) -> Result<Page<Invite>> {
    let invites = store::invites(&mut app.db.read().await?, hive, &paging).await?;
    Ok(paging
        .page(invites, |invite| Newest(invite.created_at, invite.id.0))
        .map(|invite| invite.with_link(app)))
}

pub(super) async fn revoke(app: &App, hive: HiveId, invite: InviteId) -> Result<()> {
    let mut tx = app.db.write().await?;
    if store::delete_invites(&mut tx, hive, Some(invite)).await? == 0 {
        return Err(Refusal::not_found("invitation").into());
    }
    Ok(tx.commit().await?)
}

/// The hive that a token invites to, unless it has expired or was revoked.
pub async fn hive_of(app: &App, conn: &mut Conn, token: &str) -> Result<Option<HiveId>> {
    let Some(id) = app.keys.verify(PURPOSE, token) else { return Ok(None) };
    Ok(store::invite(conn, id).await?.map(|invite| invite.hive_id))
}

pub async fn admit(tx: &mut Tx, hive: HiveId, user: UserId) -> Result<()> {
    members::add(tx, hive, user, Role::Member).await
}

pub(super) async fn preview(app: &App, token: &str) -> Result<InvitePreview> {
    let conn = &mut app.db.read().await?;
    let hive = hive_of(app, conn, token).await?.ok_or_else(gone)?;
    Ok(InvitePreview { hive_name: store::name(conn, hive).await?.found("hive")? })
}

pub(super) async fn accept(app: &App, user: UserId, once: Once, token: &str) -> Result<Hive> {
    let mut tx = app.db.write().await?;
    let claim = once.claim(&mut tx, &()).await?;
    let id = hive_of(app, &mut tx, token).await?.ok_or_else(gone)?;
    if claim.is_new {
        admit(&mut tx, id, user).await?;
    }
    let hive = super::get(&mut tx, id, user).await?;
    tx.commit().await?;
    Ok(hive)
}

fn gone() -> Refusal {
    ErrorCode::NotFound.because("That invitation has expired or was revoked. Ask for a new one.")
}
