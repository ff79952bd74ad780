//! Agents and their roles. An agent is a user who is a member of one hive, and holds one role there.

mod routes;
mod store;

use axum::{extract::FromRequestParts, http::request::Parts};
use serde_json::json;
use waggle_core::{
    Page, Refusal,
    accounts::{Reach, UserKind},
    agents::{Agent, NewAgent},
    audit::AuditAction,
    hives::Role,
    ids::{AgentRoleId, HiveId, UserId},
    limits,
    live::Scope,
    phrase,
};
use waggle_db::{Conn, Tx};
use waggle_platform::{
    App, Error, Result,
    error::Found,
    http::{IdempotencyKey, Newest, Paging},
    live,
};

pub use self::{
    routes::routes,
    store::{agent, check_in, hosted, role_named},
};
use crate::{
    accounts::{
        self, Caller,
        tokens::{self, Terms},
    },
    hives::{self, Admin},
};

/// A caller who is an agent, and still in its hive.
#[derive(Debug, Clone)]
pub struct Seat {
    pub caller: Caller,
    pub agent: Agent,
}

impl Seat {
    pub async fn load(conn: &mut Conn, caller: Caller) -> Result<Self> {
        if caller.user.kind != UserKind::Agent {
            return Err(Refusal::forbidden(phrase!("needs-agent")).into());
        }
        Ok(Self { agent: agent(conn, caller.id()).await?.ok_or_else(hives::not_a_member)?, caller })
    }
}

impl FromRequestParts<App> for Seat {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let caller = Caller::from_request_parts(parts, app).await?;
        Self::load(&mut app.db.read().await?, caller).await
    }
}

pub async fn check_holds(conn: &mut Conn, caller: &Caller, role: AgentRoleId) -> Result<()> {
    if Seat::load(conn, caller.clone()).await?.agent.role_id != role {
        return Err(Refusal::forbidden(phrase!("scope-of-another-role")).into());
    }
    Ok(())
}

async fn create(app: &App, admin: &Admin, idempotency: IdempotencyKey, input: NewAgent) -> Result<Agent> {
    let mut tx = app.db.write().await?;
    let claim = idempotency.claim(&mut tx, &input).await?;
    if claim.is_new {
        admin.confirm(&mut tx).await?;
        add(&mut tx, admin, claim.id(), &input).await?;
    }
    let mut agent = of_hive(&mut tx, admin.hive, claim.id()).await?;
    if !agent.hosted {
        agent.token = Some(tokens::issue(app, &mut tx, &idempotency, claim, terms(admin, &agent)).await?);
    }
    tx.commit().await?;
    Ok(agent)
}

/// For an admin who is confirmed in this transaction. It makes no token.
pub(crate) async fn add(tx: &mut Tx, admin: &Admin, id: UserId, input: &NewAgent) -> Result<()> {
    let (hive, new) = (admin.hive, input.checked()?);
    limits::check_total(store::count(tx, hive).await? as usize + 1, limits::AGENTS, |limit| {
        phrase!("too-many-agents", limit = limit)
    })?;
    let role_name = new.agent_role.as_ref().unwrap_or(&new.name);
    let role = store::role_named(tx, hive, role_name).await?;
    accounts::add_user(tx, id, UserKind::Agent, new.name.clone()).await?;
    hives::members::add(tx, hive, id, Role::Member).await?;
    store::insert(tx, id, admin, role, &new).await?;
    let facts = json!({ "role": role_name, "hosted": new.model.is_some() });
    admin.deed(AuditAction::AgentCreated).to(id).with(facts).record(tx, hive).await
}

/// An agent's token that is made with an API token lasts no longer than that one.
fn terms<'a>(admin: &'a Admin, agent: &'a Agent) -> Terms<'a> {
    let reach = Reach { expires_at: admin.caller.reach.expires_at, ..Reach::default() };
    Terms { maker: &admin.caller, holder: agent.id, name: &agent.name, reach }
}

async fn list(app: &App, hive: HiveId, paging: Paging<Newest>) -> Result<Page<Agent>> {
    let conn = &mut app.db.snapshot().await?;
    let agents = store::agents(conn, hive, &paging).await?;
    let page = paging.page(agents, |agent| Newest(agent.created_at, agent.id.0));
    Ok(page.at(live::seq(conn, Scope::Hive(hive)).await?))
}

async fn rotate(app: &App, admin: &Admin, id: UserId, idempotency: IdempotencyKey) -> Result<Agent> {
    let mut tx = app.db.write().await?;
    let claim = idempotency.claim(&mut tx, &()).await?;
    admin.confirm(&mut tx).await?;
    let agent = lock(&mut tx, admin.hive, id).await?;
    if agent.hosted {
        return Err(Refusal::invalid("agentId", phrase!("agent-has-no-token")).into());
    }
    if claim.is_new {
        tokens::revoke_all(&mut tx, id).await?;
        store::set_up_by(&mut tx, id, admin.caller.id()).await?;
        admin.deed(AuditAction::AgentTokenRotated).to(id).record(&mut tx, admin.hive).await?;
    }
    let token = tokens::issue(app, &mut tx, &idempotency, claim, terms(admin, &agent)).await?;
    tx.commit().await?;
    Ok(Agent { token: Some(token), set_up_by: Some(admin.caller.id()), ..agent })
}

/// Its name stays on what it wrote, and its role's decisions wait for a successor.
async fn revoke(app: &App, admin: &Admin, id: UserId) -> Result<()> {
    let (mut tx, hive) = (app.db.write().await?, admin.hive);
    lock(&mut tx, hive, id).await?;
    admin.deed(AuditAction::AgentRevoked).to(id).record(&mut tx, hive).await?;
    // Grants go before tokens, as when the token that made both is revoked.
    hives::members::take_out(&mut tx, hive, id).await?;
    tokens::revoke_all(&mut tx, id).await?;
    accounts::deactivate(&mut tx, id).await?;
    Ok(tx.commit().await?)
}

/// Under this lock, two rotations at once leave one token.
async fn lock(tx: &mut Tx, hive: HiveId, id: UserId) -> Result<Agent> {
    tx.lock(&format!("agent:{id}")).await?;
    of_hive(tx, hive, id).await
}

/// Another hive's agent is not found.
pub async fn of_hive(conn: &mut Conn, hive: HiveId, id: UserId) -> Result<Agent> {
    agent(conn, id).await?.filter(|agent| agent.hive_id == hive).found(phrase!("no-agent"))
}
