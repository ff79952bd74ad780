//! The routes of guest links and ballot links.

use axum::Extension;
use waggle_core::{
    Page, PageQuery,
    guests::{
        BallotEmails, BallotLinks, BallotMailing, GuestLink, Join, Joined, LinkKind, LinkPreview,
        NewBallotLinks, NewGuestLink,
    },
    ids::{ConversationId, GuestLinkId},
};
use waggle_people::accounts::Claimant;
use waggle_platform::{
    App, Result,
    http::{Created, IdempotencyKey, Json, NoContent, Paging, Path, Routes, created},
    routes,
};

use super::{links, mailing};
use crate::Facilitator;

type LinkPath = Path<(ConversationId, GuestLinkId)>;

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(create_guest_link, list_guest_links))
        .merge(routes!(revoke_guest_link))
        .merge(routes!(create_ballot_links, list_ballot_links))
        .merge(routes!(void_ballot_link))
        .merge(routes!(email_ballot_links))
        .merge(routes!(remind_voters))
        .merge(routes!(preview_guest_link))
        .merge(routes!(join_by_link))
}

/// Make a link that admits guests
#[utoipa::path(post, path = "/api/conversations/{id}/guest-links", responses((status = 201, body = GuestLink)))]
async fn create_guest_link(
    app: App,
    facilitator: Facilitator,
    idempotency: IdempotencyKey,
    Json(input): Json<NewGuestLink>,
) -> Result<Created<GuestLink>> {
    links::create_shared(&app, &facilitator, idempotency, input).await.map(created)
}

/// List the guest links that still work
#[utoipa::path(
    get, path = "/api/conversations/{id}/guest-links", params(PageQuery),
    responses((status = 200, body = Page<GuestLink>))
)]
async fn list_guest_links(
    app: App,
    facilitator: Facilitator,
    paging: Paging<i64>,
) -> Result<Json<Page<GuestLink>>> {
    links::list_shared(&app, &facilitator, paging).await.map(Json)
}

/// Revoke a guest link
///
/// Those who came by it lose their access. What they wrote stays.
#[utoipa::path(delete, path = "/api/conversations/{id}/guest-links/{linkId}", responses((status = 204)))]
async fn revoke_guest_link(app: App, facilitator: Facilitator, path: LinkPath) -> Result<NoContent> {
    links::revoke(&app, &facilitator, LinkKind::Shared, path.0.1).await.map(|()| NoContent)
}

/// Make personal ballot links
#[utoipa::path(post, path = "/api/conversations/{id}/ballot-links", responses((status = 201, body = BallotLinks)))]
async fn create_ballot_links(
    app: App,
    facilitator: Facilitator,
    idempotency: IdempotencyKey,
    Json(input): Json<NewBallotLinks>,
) -> Result<Created<BallotLinks>> {
    links::create_ballots(&app, &facilitator, idempotency, input).await.map(created)
}

/// List ballot links by number
#[utoipa::path(
    get, path = "/api/conversations/{id}/ballot-links", params(PageQuery),
    responses((status = 200, body = BallotLinks))
)]
async fn list_ballot_links(
    app: App,
    facilitator: Facilitator,
    paging: Paging<i64>,
) -> Result<Json<BallotLinks>> {
    links::list_ballots(&app, &facilitator, paging).await.map(Json)
}

/// Send personal ballot links by email
///
/// Nothing tells which link went to which address, or who has voted.
#[utoipa::path(post, path = "/api/conversations/{id}/ballot-emails", responses((status = 201, body = BallotMailing)))]
async fn email_ballot_links(
    app: App,
    facilitator: Facilitator,
    idempotency: IdempotencyKey,
    Json(input): Json<BallotEmails>,
) -> Result<Created<BallotMailing>> {
    mailing::send(&app, &facilitator, idempotency, input).await.map(created)
}

/// Remind everyone who got a ballot link by email
///
/// Once in each round. It goes to those who have voted too.
#[utoipa::path(post, path = "/api/conversations/{id}/ballot-reminder", responses((status = 200, body = BallotMailing)))]
async fn remind_voters(
    app: App,
    facilitator: Facilitator,
    idempotency: IdempotencyKey,
) -> Result<Json<BallotMailing>> {
    mailing::remind(&app, &facilitator, idempotency).await.map(Json)
}

/// Void a ballot link
///
/// Its ballot does not count. Where results are live it stays, since the tally would show what it held.
#[utoipa::path(delete, path = "/api/conversations/{id}/ballot-links/{linkId}", responses((status = 204)))]
async fn void_ballot_link(app: App, facilitator: Facilitator, path: LinkPath) -> Result<NoContent> {
    links::revoke(&app, &facilitator, LinkKind::Ballot, path.0.1).await.map(|()| NoContent)
}

/// See where a guest link or ballot link leads
#[utoipa::path(get, path = "/api/guest-links/{token}", security(()), responses((status = 200, body = LinkPreview)))]
async fn preview_guest_link(app: App, Path(token): Path<String>) -> Result<Json<LinkPreview>> {
    super::preview(&app, &token).await.map(Json)
}

/// Join as a guest
///
/// Send the token that this device has for the conversation, even a revoked one, to stay the same guest.
#[utoipa::path(post, path = "/api/guest-links/{token}/join", security(()), responses((status = 201, body = Joined)))]
async fn join_by_link(
    app: App,
    bearer: Option<Extension<Claimant>>,
    Path(token): Path<String>,
    Json(input): Json<Join>,
) -> Result<Created<Joined>> {
    super::join(&app, bearer.map(|bearer| bearer.id), &token, input).await.map(created)
}
