//! The routes of decisions.

use waggle_core::{
    Page, PageQuery,
    decisions::{
        ActionResult, ActionStart, Answer, Decision, DecisionGroup, DecisionHealth, DecisionMessage,
        DecisionQuery, NewDecision, NewDecisionGroup, NewDecisionMessage, Reassignment, RecallQuery,
        Recalled,
    },
    escalation::{Escalation, NewEscalation},
};
use waggle_people::agents::Seat;
use waggle_platform::{
    App, Result,
    http::{Created, IdempotencyKey, Json, Paging, Query, Routes, created},
    routes,
};

use super::{Access, Party, actions, ask, outcome, recall, thread};

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(ask_decision, list_decisions))
        .merge(routes!(ask_decision_group))
        .merge(routes!(decision_health))
        .merge(routes!(get_decision))
        .merge(routes!(post_decision_message, list_decision_messages))
        .merge(routes!(answer_decision))
        .merge(routes!(dismiss_decision))
        .merge(routes!(reassign_decision))
        .merge(routes!(withdraw_decision))
        .merge(routes!(ack_decision))
        .merge(routes!(start_action))
        .merge(routes!(finish_action))
        .merge(routes!(recall_decisions))
        .merge(routes!(escalate_decision))
}

/// Ask a question
#[utoipa::path(post, path = "/api/hives/{id}/decisions", responses((status = 201, body = Decision)))]
async fn ask_decision(
    app: App,
    party: Party,
    idempotency: IdempotencyKey,
    Json(input): Json<NewDecision>,
) -> Result<Created<Decision>> {
    ask::one(&app, &party, idempotency, input).await.map(created)
}

/// Ask several questions together
///
/// Either all are made, or none is.
#[utoipa::path(post, path = "/api/hives/{id}/decision-groups", responses((status = 201, body = DecisionGroup)))]
async fn ask_decision_group(
    app: App,
    party: Party,
    idempotency: IdempotencyKey,
    Json(input): Json<NewDecisionGroup>,
) -> Result<Created<DecisionGroup>> {
    ask::group(&app, &party, idempotency, input).await.map(created)
}

/// List a hive's decisions
///
/// An agent gets those of its role, and those that it asked.
#[utoipa::path(get, path = "/api/hives/{id}/decisions", params(DecisionQuery, PageQuery), responses((status = 200, body = Page<Decision>)))]
async fn list_decisions(
    app: App,
    party: Party,
    Query(query): Query<DecisionQuery>,
    paging: Paging<i64>,
) -> Result<Json<Page<Decision>>> {
    super::list(&app, &party, query, paging).await.map(Json)
}

/// List the decisions that wait on an agent who is away
#[utoipa::path(get, path = "/api/hives/{id}/decisions/health", responses((status = 200, body = DecisionHealth)))]
async fn decision_health(app: App, party: Party) -> Result<Json<DecisionHealth>> {
    super::health(&app, &party).await.map(Json)
}

/// Read a decision
#[utoipa::path(get, path = "/api/decisions/{id}", responses((status = 200, body = Decision)))]
async fn get_decision(app: App, access: Access) -> Result<Json<Decision>> {
    super::get(&app, &access).await.map(Json)
}

/// Add to a decision's discussion
///
/// A person's message wakes the agent. The agent's reply gives the turn back, unless it has yet to read something.
#[utoipa::path(post, path = "/api/decisions/{id}/messages", responses((status = 201, body = DecisionMessage)))]
async fn post_decision_message(
    app: App,
    access: Access,
    idempotency: IdempotencyKey,
    Json(input): Json<NewDecisionMessage>,
) -> Result<Created<DecisionMessage>> {
    thread::post(&app, &access, idempotency, input).await.map(|(message, _)| created(message))
}

/// Read a decision's discussion, oldest first
#[utoipa::path(get, path = "/api/decisions/{id}/messages", params(PageQuery), responses((status = 200, body = Page<DecisionMessage>)))]
async fn list_decision_messages(
    app: App,
    access: Access,
    paging: Paging<i64>,
) -> Result<Json<Page<DecisionMessage>>> {
    thread::list(&app, &access, paging).await.map(Json)
}

/// Answer a decision
///
/// People only. If someone else was first, the answer is 409 `ALREADY_RESOLVED`, with the decision in `details`.
/// Under a policy, anyone but an approver gets 403 `NOT_AN_APPROVER`, and it stays `open` until enough agree.
/// One No ends it, and an approver who has given another answer is never outvoted.
#[utoipa::path(post, path = "/api/decisions/{id}/answer", responses((status = 200, body = Decision)))]
async fn answer_decision(
    app: App,
    access: Access,
    idempotency: IdempotencyKey,
    Json(input): Json<Answer>,
) -> Result<Json<Decision>> {
    outcome::answer(&app, &access, idempotency, input).await.map(Json)
}

/// Dismiss a decision without answering it
#[utoipa::path(post, path = "/api/decisions/{id}/dismiss", responses((status = 200, body = Decision)))]
async fn dismiss_decision(app: App, access: Access, idempotency: IdempotencyKey) -> Result<Json<Decision>> {
    outcome::dismiss(&app, &access, idempotency).await.map(Json)
}

/// Hand a decision to another agent role
#[utoipa::path(post, path = "/api/decisions/{id}/reassign", responses((status = 200, body = Decision)))]
async fn reassign_decision(
    app: App,
    access: Access,
    idempotency: IdempotencyKey,
    Json(input): Json<Reassignment>,
) -> Result<Json<Decision>> {
    outcome::reassign(&app, &access, idempotency, input).await.map(Json)
}

/// Withdraw a question
///
/// For whoever asked it, and for the agent that it is assigned to.
#[utoipa::path(post, path = "/api/decisions/{id}/withdraw", responses((status = 200, body = Decision)))]
async fn withdraw_decision(app: App, access: Access, idempotency: IdempotencyKey) -> Result<Json<Decision>> {
    outcome::withdraw(&app, &access, idempotency).await.map(Json)
}

/// Acknowledge a decision's outcome
///
/// For the agent that it is assigned to. On an open decision it changes nothing, and `hint` says why.
#[utoipa::path(post, path = "/api/decisions/{id}/ack", responses((status = 200, body = Decision)))]
async fn ack_decision(app: App, access: Access, idempotency: IdempotencyKey) -> Result<Json<Decision>> {
    outcome::ack(&app, &access, idempotency).await.map(Json)
}

/// Begin to run an approved action
///
/// For whoever asked, and for the assignee. An approval is for one run: a second start is 409 `ALREADY_RUN`.
#[utoipa::path(post, path = "/api/decisions/{id}/start", responses((status = 200, body = Decision)))]
async fn start_action(
    app: App,
    access: Access,
    idempotency: IdempotencyKey,
    Json(start): Json<ActionStart>,
) -> Result<Json<Decision>> {
    actions::report(&app, &access, idempotency, actions::Report::Start(start)).await.map(Json)
}

/// Record how an approved action ended
#[utoipa::path(post, path = "/api/decisions/{id}/finish", responses((status = 200, body = Decision)))]
async fn finish_action(
    app: App,
    access: Access,
    idempotency: IdempotencyKey,
    Json(result): Json<ActionResult>,
) -> Result<Json<Decision>> {
    actions::report(&app, &access, idempotency, actions::Report::Finish(result)).await.map(Json)
}

/// List what waits for your role, oldest first
///
/// An item stays until it is replied to or acknowledged. The call counts as a check-in.
#[utoipa::path(get, path = "/api/agent/decisions", params(RecallQuery, PageQuery), responses((status = 200, body = Page<Recalled>)))]
async fn recall_decisions(
    app: App,
    seat: Seat,
    Query(query): Query<RecallQuery>,
    paging: Paging<i64>,
) -> Result<Json<Page<Recalled>>> {
    recall::wait(&app, seat, query, paging).await.map(Json)
}

/// Put a decision to the group
///
/// When the poll or the vote closes, its winner becomes the answer.
#[utoipa::path(post, path = "/api/decisions/{id}/escalate", responses((status = 201, body = Escalation)))]
async fn escalate_decision(
    app: App,
    access: Access,
    idempotency: IdempotencyKey,
    Json(input): Json<NewEscalation>,
) -> Result<Created<Escalation>> {
    super::escalation::escalate(&app, &access, idempotency, input).await.map(created)
}
