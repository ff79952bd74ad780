//! Links that make members.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use waggle_core::{
    ErrorCode, Page, Refusal, Timestamp,
    accounts::{User, check_email},
    hives::{Hive, Invite, InvitePreview, NewInvite, Role},
    ids::{HiveId, InviteId, UserId},
    text,
};
use waggle_db::{Conn, Tx, jobs::Lease};

use super::{Admin, members, store};
use crate::{
    App, Result, accounts,
    error::Found,
    http::{Newest, Once, Paging},
    jobs::Job,
    mail::{self, Letter},
};

const LIFE: Duration = Duration::from_secs(14 * 24 * 3_600);
const PURPOSE: &str = "invite";

#[derive(sqlx::FromRow)]
pub(super) struct Stored {
    pub id: InviteId,
    pub hive_id: HiveId,
    pub email: Option<String>,
    pub created_at: Timestamp,
    pub expires_at: Timestamp,
}

impl Stored {
    fn with_link(self, app: &App) -> Invite {
        let token = app.keys.sign(PURPOSE, self.id);
        let url = app.url(&format!("/invite/{token}"));
        Invite {
            id: self.id,
            token,
            url,
            email: self.email,
            created_at: self.created_at,
            expires_at: self.expires_at,
        }
    }
}

pub(super) async fn create(app: &App, admin: &Admin, once: Once, input: NewInvite) -> Result<Invite> {
    let email = input.email.as_deref().map(check_email).transpose()?.as_deref().map(text::fold);
    if email.is_some() {
        mail::check_set_up(app, "Make a link, and pass it on yourself.")?;
        app.rates.check_invitation(admin.caller.id())?;
    }
    let mut tx = app.db.write().await?;
    let claim = once.claim(&mut tx, &input).await?;
    if claim.is_new {
        let created_at = tx.now();
        let expires_at = input.expires_at.unwrap_or(created_at + LIFE);
        if expires_at <= created_at {
            return Err(Refusal::invalid("expiresAt", "That time has passed.").into());
        }
        if email.is_some() {
            tx.enqueue(InviteMail { invite: claim.id(), from: admin.caller.id() }.job()?);
        }
        let invite = Stored { id: claim.id(), hive_id: admin.hive, email, created_at, expires_at };
        store::insert_invite(&mut tx, &invite).await?;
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

/// Takes the address of someone whose account is being deleted off the invitations that were sent to it.
pub async fn forget(tx: &mut Tx, user: &User) -> Result<()> {
    store::unaddress_invites(tx, &text::fold(user.email.as_deref().unwrap_or_default())).await
}

#[derive(Serialize, Deserialize)]
pub(super) struct InviteMail {
    invite: InviteId,
    from: UserId,
}

impl Job for InviteMail {
    const KIND: &'static str = "invitation mail";
    const ATTEMPTS: i64 = mail::ATTEMPTS;

    async fn run(&self, app: &App, lease: &Lease) -> Result<()> {
        let mut conn = app.db.read().await?;
        let Some(invite) = store::invite(&mut conn, self.invite).await? else { return Ok(()) };
        let hive = store::name(&mut conn, invite.hive_id).await?.found("hive")?;
        let from = accounts::user(&mut conn, self.from).await?.map_or("An admin".into(), |user| user.name);
        drop(conn);
        let Invite { email: Some(to), url, .. } = invite.with_link(app) else { return Ok(()) };
        let subject = format!("{from} invites you to {hive}");
        let body =
            format!("{subject} on Waggle. Join here:\n\n{url}\n\nIf you do not know them, ignore this.\n");
        mail::send(app, Letter { id: lease.id.to_string(), to, subject, body, unsubscribe: None }).await
    }
}

fn gone() -> Refusal {
    ErrorCode::NotFound.because("That invitation has expired or was revoked. Ask for a new one.")
}
