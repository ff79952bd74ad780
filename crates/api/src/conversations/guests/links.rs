//! A facilitator's side of shared links and personal ballot links.

use waggle_core::{
    Page,
    guests::{BallotLink, BallotLinks, GuestLink, LinkKind, NewBallotLinks, NewGuestLink},
    ids::{ConversationId, GuestLinkId},
    limits, text,
};
use waggle_db::Conn;

use super::{PURPOSE, lock_link, store, store::Link};
use crate::{
    App, Result, accounts,
    conversations::{Facilitator, closing, pulse, votes},
    error::Found,
    http::{Once, Paging},
};

pub async fn create_shared(
    app: &App,
    access: &Facilitator,
    once: Once,
    input: NewGuestLink,
) -> Result<GuestLink> {
    let mut tx = app.db.write().await?;
    let claim = once.claim(&mut tx, &input).await?;
    if claim.is_new {
        closing::lock(&mut tx, access.id()).await?;
        let allow_voting = input.allow_voting.unwrap_or(false);
        store::insert_links(&mut tx, access.id(), claim.id(), LinkKind::Shared, allow_voting, 1).await?;
    }
    let link = store::batch(&mut tx, claim.id()).await?.pop().found("link")?;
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
    once: Once,
    input: NewBallotLinks,
) -> Result<BallotLinks> {
    votes::check_decide(&access.conversation)?;
    text::counted("count", input.count, limits::BALLOT_LINKS)?;
    let mut tx = app.db.write().await?;
    let claim = once.claim(&mut tx, &input).await?;
    if claim.is_new {
        closing::lock(&mut tx, access.id()).await?.phase.check_open()?;
        store::insert_links(&mut tx, access.id(), claim.id(), LinkKind::Ballot, true, input.count).await?;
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

/// Its guests lose their access at once. A ballot link's ballot is withdrawn too, so that its replacement is no
/// second wallet; a closed count cannot change, so then it is refused.
pub async fn revoke(app: &App, access: &Facilitator, kind: LinkKind, id: GuestLinkId) -> Result<()> {
    let mut tx = app.db.write().await?;
    let conversation = closing::lock(&mut tx, access.id()).await?;
    lock_link(&mut tx, id).await?;
    let ours = |link: &Link| (link.conversation_id, link.kind) == (conversation.id, kind);
    store::link(&mut tx, id).await?.filter(ours).found("link")?;
    if kind == LinkKind::Ballot {
        conversation.phase.check_open()?;
    }
    store::revoke(&mut tx, id).await?;
    for guest in store::guests_of(&mut tx, id).await? {
        accounts::deactivate(&mut tx, guest).await?;
        if kind == LinkKind::Ballot {
            votes::withdraw(&mut tx, conversation.id, guest).await?;
        }
    }
    tx.commit().await?;
    pulse::touch(app, conversation.id, None);
    Ok(())
}

fn token_and_url(app: &App, link: &Link) -> (String, String) {
    let token = app.keys.sign(PURPOSE, link.id);
    let url = app.url(&format!("/join/{token}"));
    (token, url)
}

fn shared(app: &App, link: Link) -> GuestLink {
    let (token, url) = token_and_url(app, &link);
    let Link { id, allow_voting, guest_count, created_at, .. } = link;
    GuestLink { id, token, url, allow_voting, guest_count, created_at }
}

async fn with_totals(
    app: &App,
    conn: &mut Conn,
    conversation: ConversationId,
    links: Page<Link>,
) -> Result<BallotLinks> {
    let (issued, used, voided) = store::ballot_totals(conn, conversation).await?;
    let links = links.map(|link| {
        let used = link.guest_count > 0;
        let (token, url) = (!used && !link.revoked).then(|| token_and_url(app, &link)).unzip();
        BallotLink { id: link.id, number: link.number, token, url, used, void: link.revoked }
    });
    Ok(BallotLinks { items: links.items, next_cursor: links.next_cursor, issued, used, voided })
}
