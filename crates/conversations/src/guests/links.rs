//! A facilitator's side of shared links and personal ballot links.

use serde_json::json;
use waggle_core::{
    Page,
    audit::AuditAction,
    guests::{BallotLink, BallotLinks, GuestLink, LinkKind, NewBallotLinks, NewGuestLink},
    ids::{ConversationId, GuestLinkId, HiveId, UserId},
    limits, phrase, text,
};
use waggle_db::{Conn, Tx};
use waggle_people::accounts;
use waggle_platform::{
    App, Result,
    error::Found,
    http::{IdempotencyKey, Paging},
};

use super::{
    PURPOSE, lock_link, mailing,
    store::{self, Link},
};
use crate::{
    Facilitator, closing,
    hooks::{Holder, ballots},
};

pub async fn create_shared(
    app: &App,
    access: &Facilitator,
    idempotency: IdempotencyKey,
    input: NewGuestLink,
) -> Result<GuestLink> {
    let mut tx = app.db.write().await?;
    let claim = idempotency.claim(&mut tx, &input).await?;
    if claim.is_new {
        closing::lock(&mut tx, access.id()).await?;

        store::insert_links(&mut tx, access, claim.id(), LinkKind::Shared, &input, 1).await?;
        access.audit(&mut tx, AuditAction::GuestLinkCreated, json!(input)).await?;
    }
    let link = store::batch(&mut tx, claim.id()).await?.pop().found(phrase!("no-link"))?;
    tx.commit().await?;
    Ok(shared(app, link))
}

pub async fn list_shared(app: &App, access: &Facilitator, paging: Paging<i64>) -> Result<Page<GuestLink>> {
    let links = store::shared_links(&mut app.db.read().await?, access.id(), &paging).await?;
    Ok(paging.page(links, |link| link.number).map(|link| shared(app, link)))
}

pub async fn create_ballots(
    app: &App,
    access: &Facilitator,
    idempotency: IdempotencyKey,
    input: NewBallotLinks,
) -> Result<BallotLinks> {
    access.conversation.check_decide()?;
    text::counted("count", input.count, limits::BALLOT_LINKS)?;
    let mut tx = app.db.write().await?;
    let claim = idempotency.claim(&mut tx, &input).await?;
    if claim.is_new {
        closing::lock(&mut tx, access.id()).await?.phase.check_open()?;
        let grants = NewGuestLink { allow_voting: Some(true), show_imported: None };
        store::insert_links(&mut tx, access, claim.id(), LinkKind::Ballot, &grants, input.count).await?;
        access.audit(&mut tx, AuditAction::BallotLinksCreated, json!({ "count": input.count })).await?;
    }
    tx.commit().await?;
    let conn = &mut app.db.snapshot().await?;
    let links = Page::whole(store::batch(conn, claim.id()).await?);
    with_totals(app, conn, access.id(), links).await
}

pub async fn list_ballots(app: &App, access: &Facilitator, paging: Paging<i64>) -> Result<BallotLinks> {
    let conn = &mut app.db.snapshot().await?;
    let links = paging.page(store::ballot_links(conn, access.id(), &paging).await?, |link| link.number);
    with_totals(app, conn, access.id(), links).await
}

/// Its guests lose their access at once, unless another link admits them. A ballot link's ballot is withdrawn too,
/// where that cannot be seen. A closed count cannot change, so then it is refused.
pub async fn revoke(app: &App, access: &Facilitator, kind: LinkKind, id: GuestLinkId) -> Result<()> {
    let mut tx = app.db.write().await?;
    let conversation = closing::lock(&mut tx, access.id()).await?;
    lock_link(&mut tx, id).await?;
    let ours = |link: &Link| (link.conversation_id, link.kind) == (conversation.id, kind);
    store::link(&mut tx, id).await?.filter(ours).found(phrase!("no-link"))?;
    if kind == LinkKind::Ballot {
        conversation.phase.check_open()?;
        ballots(&tx).withdraw(&mut tx, &conversation, Holder::Link(id)).await?;
    }
    store::revoke(&mut tx, id).await?;
    let action =
        if kind == LinkKind::Ballot { AuditAction::BallotLinkRevoked } else { AuditAction::GuestLinkRevoked };
    access.audit(&mut tx, action, json!({})).await?;
    for guest in store::guests_of(&mut tx, id).await? {
        match store::passes(&mut tx, &[guest]).await?.iter().all(|pass| pass.revoked) {
            true => accounts::deactivate(&mut tx, guest).await?,
            false => tx.wake(accounts::access_topic(guest)),
        }
    }
    Ok(tx.commit().await?)
}

/// Someone who has left must not read the imported answers by a link that they made. Its guests may go on otherwise.
pub async fn maker_left(tx: &mut Tx, hive: HiveId, maker: UserId) -> Result<()> {
    for link in store::stop_showing_imported(tx, hive, maker).await? {
        for guest in store::guests_of(tx, link).await? {
            tx.wake(accounts::access_topic(guest));
        }
    }
    Ok(())
}

pub(super) fn token_and_url(app: &App, link: &Link) -> (String, String) {
    let token = app.signer.sign(PURPOSE, link.id);
    let url = app.url(&format!("/join/{token}"));
    (token, url)
}

fn shared(app: &App, link: Link) -> GuestLink {
    let (token, url) = token_and_url(app, &link);
    let Link { id, allow_voting, show_imported, guest_count, created_at, .. } = link;
    GuestLink { id, token, url, allow_voting, show_imported, guest_count, created_at }
}

async fn with_totals(
    app: &App,
    conn: &mut Conn,
    conversation: ConversationId,
    links: Page<Link>,
) -> Result<BallotLinks> {
    let (issued, used, voided) = store::ballot_totals(conn, conversation).await?;
    let (emailed, reminded) = mailing::state(conn, conversation).await?;
    let links = links.map(|link| {
        // Its number is in the email, so its use would tell of its addressee.
        let (emailed, used) = (link.email.is_some(), link.opened && link.email.is_none());
        let (token, url) = (!emailed && !used && !link.revoked).then(|| token_and_url(app, &link)).unzip();
        BallotLink { id: link.id, number: link.number, token, url, used, void: link.revoked, emailed }
    });
    Ok(BallotLinks {
        items: links.items,
        next_cursor: links.next_cursor,
        issued,
        used,
        voided,
        emailed,
        reminded,
    })
}
