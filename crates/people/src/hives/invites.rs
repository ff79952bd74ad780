//! Links that make members. A link ends when someone who made, saw or used it leaves, since they would come back by it.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::json;
use waggle_core::{
    ErrorCode, Page, Refusal, Timestamp,
    accounts::{User, check_email},
    audit::AuditAction,
    hives::{Hive, Invite, InvitePreview, NewInvite, Role},
    ids::{HiveId, InviteId, UserId},
    phrase, text,
};
use waggle_db::{Conn, Tx, jobs::Lease};
use waggle_language::Language;
use waggle_platform::{
    App, Result,
    error::Found,
    http::{IdempotencyKey, Newest, Paging},
    jobs::Job,
    mail::{self, Letter},
};

pub(crate) use super::store::Ending;
use super::{Admin, members, store};
use crate::{accounts, audit::Deed};

const LIFE: Duration = Duration::from_secs(14 * 24 * 3_600);
const PURPOSE: &str = "invite";

#[derive(sqlx_macros::FromRow)]
pub(super) struct InviteRow {
    pub id: InviteId,
    pub hive_id: HiveId,
    pub email: Option<String>,
    pub created_at: Timestamp,
    pub expires_at: Timestamp,
}

impl InviteRow {
    fn with_link(self, app: &App) -> Invite {
        let token = app.signer.sign(PURPOSE, self.id);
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

pub(super) async fn create(
    app: &App,
    admin: &Admin,
    idempotency: IdempotencyKey,
    input: NewInvite,
) -> Result<Invite> {
    let email = input.email.as_deref().map(check_email).transpose()?.as_deref().map(text::fold);
    if email.is_some() {
        mail::check_set_up(app, phrase!("no-mail-for-invitation"))?;
        app.rates.check_invitation(admin.caller.id())?;
    }
    let mut tx = app.db.write().await?;
    let claim = idempotency.claim(&mut tx, &(&input, admin.caller.limited_token())).await?;
    if claim.is_new {
        let created_at = tx.now();
        let end = admin.caller.reach.end(input.expires_at, created_at)?;
        let expires_at = end.into_iter().fold(input.expires_at.unwrap_or(created_at + LIFE), Timestamp::min);
        admin.confirm(&mut tx).await?;
        if email.is_some() {
            tx.enqueue(InviteMail { invite: claim.id(), from: admin.caller.id() }.job()?);
        }
        let invite = InviteRow { id: claim.id(), hive_id: admin.hive, email, created_at, expires_at };
        store::insert_invite(&mut tx, &invite, &admin.caller).await?;
        let terms = json!({ "expiresAt": expires_at });
        admin.deed(AuditAction::InviteCreated).on(invite.id).with(terms).record(&mut tx, admin.hive).await?;
    }
    let invite = store::invite(&mut tx, claim.id()).await?.found(phrase!("no-invitation"))?;
    tx.commit().await?;
    Ok(invite.with_link(app))
}

pub(super) async fn list(app: &App, admin: &Admin, paging: Paging<Newest>) -> Result<Page<Invite>> {
    let invites =
        store::invites(&mut app.db.read().await?, admin.hive, admin.caller.limited_token(), &paging).await?;
    let page = paging.page(invites, |invite| Newest(invite.created_at, invite.id.0));
    if !page.items.is_empty() {
        let (mut tx, seen): (_, Vec<_>) =
            (app.db.write().await?, page.items.iter().map(|invite| invite.id).collect());
        admin.confirm(&mut tx).await?;
        store::see_invites(&mut tx, &seen, admin.caller.id()).await?;
        tx.commit().await?;
    }
    Ok(page.map(|invite| invite.with_link(app)))
}

pub(super) async fn revoke(app: &App, admin: &Admin, invite: InviteId) -> Result<()> {
    let (mut tx, hive) = (app.db.write().await?, admin.hive);
    if store::take_invites(&mut tx, Ending::One(hive, invite)).await?.is_empty() {
        return Err(Refusal::not_found(phrase!("no-invitation")).into());
    }
    admin.deed(AuditAction::InviteRevoked).on(invite).record(&mut tx, hive).await?;
    Ok(tx.commit().await?)
}

/// The audit has it as the server's act.
pub(crate) async fn end(tx: &mut Tx, which: Ending) -> Result<()> {
    let now = tx.now();
    for invite in store::take_invites(tx, which).await?.iter().filter(|invite| invite.expires_at > now) {
        Deed::new(AuditAction::InviteRevoked, None).on(invite.id).record(tx, invite.hive_id).await?;
    }
    Ok(())
}

/// The invitation that a token names, unless it has ended.
pub async fn open(app: &App, conn: &mut Conn, token: &str) -> Result<Option<InviteId>> {
    let Some(id) = app.signer.verify(PURPOSE, token) else { return Ok(None) };
    Ok(store::invite(conn, id).await?.map(|invite| invite.id))
}

pub async fn admit(tx: &mut Tx, invite: InviteId, user: UserId) -> Result<()> {
    let hive = hive_of(tx, invite).await?;
    members::lock(tx, hive).await?;
    // A removal may have ended it while this waited for the lock.
    hive_of(tx, invite).await?;
    if !store::use_invite(tx, invite, user).await? {
        let sentence = phrase!("invitation-too-old");
        return Err(ErrorCode::NotFound.because(sentence).into());
    }
    if members::add(tx, hive, user, Role::Member).await? {
        Deed::new(AuditAction::MemberJoined, user).on(invite).record(tx, hive).await?;
    }
    Ok(())
}

async fn hive_of(conn: &mut Conn, invite: InviteId) -> Result<HiveId> {
    Ok(store::invite(conn, invite).await?.ok_or_else(gone)?.hive_id)
}

pub(super) async fn preview(app: &App, token: &str) -> Result<InvitePreview> {
    let conn = &mut app.db.read().await?;
    let hive = hive_of(conn, app.signer.verify(PURPOSE, token).ok_or_else(gone)?).await?;
    Ok(InvitePreview { hive_name: store::name(conn, hive).await?.found(phrase!("no-hive"))? })
}

pub(super) async fn accept(
    app: &App,
    user: UserId,
    idempotency: IdempotencyKey,
    token: &str,
) -> Result<Hive> {
    let invite = app.signer.verify(PURPOSE, token).ok_or_else(gone)?;
    let mut tx = app.db.write().await?;
    let claim = idempotency.claim(&mut tx, &()).await?;
    let id = hive_of(&mut tx, invite).await?;
    if claim.is_new {
        admit(&mut tx, invite, user).await?;
    }
    let hive = super::get(&mut tx, id, user).await?;
    tx.commit().await?;
    Ok(hive)
}

/// Ends the invitations that someone who is leaving made, saw, used or was sent. The others will not admit them.
pub(super) async fn shut_out(tx: &mut Tx, hive: HiveId, person: UserId) -> Result<()> {
    let email = accounts::user(tx, person).await?.and_then(|user| user.email).unwrap_or_default();
    end(tx, Ending::MadeBy(hive, person)).await?;
    end(tx, Ending::HeldBy(hive, person, text::fold(&email))).await?;
    store::bar_from_invites(tx, hive, person).await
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
        let hive = store::name(&mut conn, invite.hive_id).await?.found(phrase!("no-hive"))?;
        let Invite { email: Some(to), url, .. } = invite.with_link(app) else { return Ok(()) };
        let sender = accounts::user(&mut conn, self.from).await?;
        // Of a stranger, only the language of whoever invites them is known.
        let language = accounts::language_at(&mut conn, &to)
            .await?
            .or(sender.as_ref().map(Language::of))
            .unwrap_or_default();
        drop(conn);
        let from = sender.map_or_else(|| language.say(&phrase!("mail-an-admin")), |user| user.name);
        let subject = language.say(&phrase!("mail-invitation-subject", from = from, hive = hive));
        let body = language.say(&phrase!("mail-invitation", from = from, hive = hive, url = url)) + "\n";
        mail::send(app, Letter { id: lease.id.to_string(), to, subject, body, unsubscribe: None }).await
    }
}

fn gone() -> Refusal {
    ErrorCode::NotFound.because(phrase!("invitation-gone"))
}
