//! The routes of agents.

use waggle_core::{
    Page, PageQuery,
    agents::{Agent, NewAgent},
    ids::{HiveId, UserId},
};
use waggle_platform::{
    App, Result,
    http::{Created, IdempotencyKey, Json, Newest, NoContent, Paging, Path, Routes, created},
    routes,
};

use super::Seat;
use crate::hives::{Admin, Membership};

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(create_agent, list_agents))
        .merge(routes!(rotate_agent_token))
        .merge(routes!(revoke_agent))
        .merge(routes!(get_own_agent))
}

/// Add an agent
///
/// An external agent's token reaches this hive alone, and is shown once. With a `model` the agent is hosted instead.
#[utoipa::path(post, path = "/api/hives/{id}/agents", responses((status = 201, body = Agent)))]
async fn create_agent(
    app: App,
    admin: Admin,
    idempotency: IdempotencyKey,
    Json(input): Json<NewAgent>,
) -> Result<Created<Agent>> {
    super::create(&app, &admin, idempotency, input).await.map(created)
}

/// List a hive's agents
#[utoipa::path(get, path = "/api/hives/{id}/agents", params(PageQuery), responses((status = 200, body = Page<Agent>)))]
async fn list_agents(app: App, member: Membership, paging: Paging<Newest>) -> Result<Json<Page<Agent>>> {
    super::list(&app, member.hive, paging).await.map(Json)
}

/// Give an agent a new token
///
/// The old one stops working at once.
#[utoipa::path(post, path = "/api/hives/{id}/agents/{agentId}/rotate", responses((status = 200, body = Agent)))]
async fn rotate_agent_token(
    app: App,
    admin: Admin,
    idempotency: IdempotencyKey,
    Path((_hive, agent)): Path<(HiveId, UserId)>,
) -> Result<Json<Agent>> {
    super::rotate(&app, &admin, agent, idempotency).await.map(Json)
}

/// Revoke an agent
///
/// It leaves the hive, and its token stops working. Its role's decisions wait for a successor.
#[utoipa::path(delete, path = "/api/hives/{id}/agents/{agentId}", responses((status = 204)))]
async fn revoke_agent(
    app: App,
    admin: Admin,
    Path((_hive, agent)): Path<(HiveId, UserId)>,
) -> Result<NoContent> {
    super::revoke(&app, &admin, agent).await.map(|()| NoContent)
}

/// Read the calling agent, with its hive and role
#[utoipa::path(get, path = "/api/agent", responses((status = 200, body = Agent)))]
async fn get_own_agent(seat: Seat) -> Json<Agent> {
    Json(seat.agent)
}
