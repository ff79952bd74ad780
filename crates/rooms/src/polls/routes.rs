//! The routes of polls.

use waggle_core::{
    Page, PageQuery,
    polls::{NewPoll, Poll, PollBallot, PollFilter, PollStats, PollVote},
};
use waggle_people::hives::Membership;
use waggle_platform::{
    App, Result,
    http::{Created, IdempotencyKey, Json, Newest, Paging, Query, Routes, created},
    routes,
};

use super::{OnPoll, stats, view};
use crate::rooms::InRoom;

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(create_poll, list_polls))
        .merge(routes!(get_poll))
        .merge(routes!(vote_in_poll))
        .merge(routes!(close_poll))
        .merge(routes!(list_poll_votes))
        .merge(routes!(get_poll_stats))
}

/// Make a poll
#[utoipa::path(post, path = "/api/rooms/{id}/polls", responses((status = 201, body = Poll)))]
async fn create_poll(
    app: App,
    access: InRoom,
    idempotency: IdempotencyKey,
    Json(input): Json<NewPoll>,
) -> Result<Created<Poll>> {
    super::create(&app, &access, idempotency, input).await.map(created)
}

/// List a room's polls
#[utoipa::path(
    get, path = "/api/rooms/{id}/polls", params(PollFilter, PageQuery), responses((status = 200, body = Page<Poll>))
)]
async fn list_polls(
    app: App,
    access: InRoom,
    Query(filter): Query<PollFilter>,
    paging: Paging<Newest>,
) -> Result<Json<Page<Poll>>> {
    let only_open = filter.active.unwrap_or(true);
    view::list(&mut app.db.snapshot().await?, access.id(), only_open, Some(access.user()), &paging)
        .await
        .map(Json)
}

/// Read a poll
#[utoipa::path(get, path = "/api/polls/{id}", responses((status = 200, body = Poll)))]
async fn get_poll(app: App, on: OnPoll) -> Result<Json<Poll>> {
    view::get(&mut app.db.snapshot().await?, on.id, Some(on.member.caller.id())).await.map(Json)
}

/// Vote, change your vote or retract it
///
/// The refusals are `POLL_CLOSED`, from the instant of the deadline, and `AGENTS_CANNOT_VOTE`.
#[utoipa::path(post, path = "/api/polls/{id}/vote", responses((status = 200, body = Poll)))]
async fn vote_in_poll(
    app: App,
    on: OnPoll,
    idempotency: IdempotencyKey,
    Json(ballot): Json<PollBallot>,
) -> Result<Json<Poll>> {
    super::vote(&app, &on, idempotency, ballot).await.map(Json)
}

/// Close a poll
///
/// For its creator or an admin. A second close changes nothing.
#[utoipa::path(post, path = "/api/polls/{id}/close", responses((status = 200, body = Poll)))]
async fn close_poll(app: App, on: OnPoll) -> Result<Json<Poll>> {
    super::close(&app, &on).await.map(Json)
}

/// List a poll's votes
///
/// An anonymous poll lists only its reasons, unsigned and shuffled, once it is closed. Hidden results are
/// `RESULTS_HIDDEN` until then.
#[utoipa::path(get, path = "/api/polls/{id}/votes", params(PageQuery), responses((status = 200, body = Page<PollVote>)))]
async fn list_poll_votes(app: App, on: OnPoll, paging: Paging<i64>) -> Result<Json<Page<PollVote>>> {
    view::votes(&mut app.db.snapshot().await?, on.id, paging).await.map(Json)
}

/// Read a hive's poll statistics
#[utoipa::path(get, path = "/api/hives/{id}/poll-stats", responses((status = 200, body = PollStats)))]
async fn get_poll_stats(app: App, member: Membership) -> Result<Json<PollStats>> {
    stats::of_hive(&mut app.db.snapshot().await?, member.hive).await.map(Json)
}
