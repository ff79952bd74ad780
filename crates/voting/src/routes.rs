//! The routes of the quadratic vote. Those that change a wallet are authorised with the change, under its locks.

use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;
use waggle_conversations::Access;
use waggle_core::{
    Page, PageQuery,
    ids::ConversationId,
    results::{BallotFilter, PublicBallot, Results},
    votes::{VoteStep, Wallet, WholeBallot},
};
use waggle_people::accounts::Claimant;
use waggle_platform::{
    App, Result,
    http::{IdempotencyKey, Json, Paging, Path, Query, Routes},
};

use crate::{
    casting::{Change, Command},
    results,
};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(get_wallet, cast_vote, replace_ballot, reset_wallet))
        .routes(routes!(get_results))
        .routes(routes!(list_ballots))
}

/// Read your wallet
#[utoipa::path(get, path = "/api/conversations/{id}/votes", responses((status = 200, body = Wallet)))]
async fn get_wallet(app: App, access: Access) -> Result<Json<Wallet>> {
    crate::wallet(&app, &access).await.map(Json)
}

/// Add or take back one vote
///
/// Each voter has 99 credits, and n votes on one proposal cost n². The refusals are `BUDGET_EXCEEDED`,
/// `NEGATIVE_VOTES`, `NOT_A_PROPOSAL`, `NOT_DECIDE_CONVERSATION`, `VOTING_NOT_OPEN`, `CONVERSATION_CLOSED` and
/// `BALLOT_ELSEWHERE`.
#[utoipa::path(post, path = "/api/conversations/{id}/votes", responses((status = 200, body = Wallet)))]
async fn cast_vote(
    app: App,
    voter: Claimant,
    Path(id): Path<ConversationId>,
    idempotency: IdempotencyKey,
    Json(step): Json<VoteStep>,
) -> Result<Json<Wallet>> {
    step.check()?;
    Command { voter, idempotency, change: Change::Step(step) }.submit(&app, id).await.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(rename_all = "camelCase")]
struct ReplaceQuery {
    /// Leave out a proposal that is hidden or gone, rather than refuse the ballot.
    skip_removed: Option<bool>,
}

/// Set your whole ballot
///
/// It also replaces a ballot that another device has cast with your ballot link.
#[utoipa::path(put, path = "/api/conversations/{id}/votes", params(ReplaceQuery), responses((status = 200, body = Wallet)))]
async fn replace_ballot(
    app: App,
    voter: Claimant,
    Path(id): Path<ConversationId>,
    Query(query): Query<ReplaceQuery>,
    idempotency: IdempotencyKey,
    Json(ballot): Json<WholeBallot>,
) -> Result<Json<Wallet>> {
    let change =
        if query.skip_removed == Some(true) { Change::Restore(ballot) } else { Change::Replace(ballot) };
    Command { voter, idempotency, change }.submit(&app, id).await.map(Json)
}

/// Take back all your votes
#[utoipa::path(delete, path = "/api/conversations/{id}/votes", responses((status = 200, body = Wallet)))]
async fn reset_wallet(
    app: App,
    voter: Claimant,
    Path(id): Path<ConversationId>,
    idempotency: IdempotencyKey,
) -> Result<Json<Wallet>> {
    Command { voter, idempotency, change: Change::Reset }.submit(&app, id).await.map(Json)
}

/// Read the results
#[utoipa::path(get, path = "/api/conversations/{id}/results", responses((status = 200, body = Results)))]
async fn get_results(app: App, access: Access) -> Result<Json<Results>> {
    results::as_read(&mut app.db.snapshot().await?, access.id()).await.map(Json)
}

/// List a closed vote's ballots by receipt
#[utoipa::path(
    get, path = "/api/conversations/{id}/ballots", params(BallotFilter, PageQuery),
    responses((status = 200, body = Page<PublicBallot>))
)]
async fn list_ballots(
    app: App,
    access: Access,
    Query(filter): Query<BallotFilter>,
    paging: Paging<String>,
) -> Result<Json<Page<PublicBallot>>> {
    results::ballots(&mut app.db.read().await?, &access, filter, &paging).await.map(Json)
}
