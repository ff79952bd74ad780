//! The routes of a vote. Those that change a wallet are authorised with the change, under its lock.

use serde::Deserialize;
use utoipa::IntoParams;
use waggle_conversations::{Access, Facilitator};
use waggle_core::{
    Page, PageQuery,
    conversations::{Conversation, NextRound},
    ids::ConversationId,
    results::{BallotFilter, PublicBallot, Results},
    votes::{VoteStep, Wallet, WholeBallot},
};
use waggle_people::accounts::Claimant;
use waggle_platform::{
    App, Result,
    http::{Created, IdempotencyKey, Json, Paging, Path, Query, Routes, created},
    routes,
};

use crate::{
    casting::{self, Change},
    counting, results, ties,
};

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(get_wallet, cast_vote, replace_ballot, reset_wallet))
        .merge(routes!(get_results))
        .merge(routes!(list_ballots))
        .merge(routes!(draw_lot))
        .merge(routes!(start_next_round))
}

/// Read your wallet
#[utoipa::path(get, path = "/api/conversations/{id}/votes", responses((status = 200, body = Wallet)))]
async fn get_wallet(app: App, access: Access) -> Result<Json<Wallet>> {
    crate::wallet(&app, &access).await.map(Json)
}

/// Add or take back one vote
///
/// Under `quadratic`, n votes on one proposal cost n² credits. Under `approval` it picks or drops one. The refusals are
/// `INVALID_BALLOT`, `COSTS_UNCONFIRMED`, `BUDGET_EXCEEDED`,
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
    casting::submit(&app, id, voter, idempotency, Change::Step(step)).await.map(Json)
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
/// Under every method. A ballot that breaks the rules is `INVALID_BALLOT`, with the rule in `details.rule`, or under
/// `quadratic` is refused as a single vote is. It also replaces a ballot that another device has cast with your ballot link.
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
    casting::submit(&app, id, voter, idempotency, change).await.map(Json)
}

/// Take back all your votes
#[utoipa::path(delete, path = "/api/conversations/{id}/votes", responses((status = 200, body = Wallet)))]
async fn reset_wallet(
    app: App,
    voter: Claimant,
    Path(id): Path<ConversationId>,
    idempotency: IdempotencyKey,
) -> Result<Json<Wallet>> {
    casting::submit(&app, id, voter, idempotency, Change::Reset).await.map(Json)
}

/// Read the results
#[utoipa::path(get, path = "/api/conversations/{id}/results", responses((status = 200, body = Results)))]
async fn get_results(app: App, access: Access) -> Result<Json<Results>> {
    counting::settle(&app, access.id()).await?;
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

/// Settle a declared tie by lot
///
/// It can be done once, and not after a next round has begun. The draw is kept in `lot`, and a recount repeats it.
#[utoipa::path(post, path = "/api/conversations/{id}/lot", responses((status = 200, body = Results)))]
async fn draw_lot(app: App, facilitator: Facilitator, idempotency: IdempotencyKey) -> Result<Json<Results>> {
    ties::draw(&app, &facilitator, idempotency).await.map(Json)
}

/// Start the next round of a closed vote
///
/// It has these proposals with their arguments, and fresh ballots. Guest links and ballot links move on to it, and still
/// admit to the earlier rounds.
#[utoipa::path(post, path = "/api/conversations/{id}/next-round", responses((status = 201, body = Conversation)))]
async fn start_next_round(
    app: App,
    facilitator: Facilitator,
    idempotency: IdempotencyKey,
    Json(input): Json<NextRound>,
) -> Result<Created<Conversation>> {
    ties::next_round(&app, &facilitator, idempotency, input).await.map(created)
}
