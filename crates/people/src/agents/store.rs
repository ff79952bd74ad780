//! The SQL of agents and their roles.

use crate::hives::Admin;
use uuid::Uuid;
use waggle_core::{
    agents::{Agent, NewAgent},
    ids::{AgentRoleId, HiveId, UserId},
    phrase,
};
use waggle_db::{Conn, Tx, sql};
use waggle_platform::{
    Result,
    error::Found,
    http::{Newest, Paging},
};

const AGENTS: &str = "
    SELECT u.id, a.hive_id, u.name, r.name AS agent_role, a.role_id, a.model IS NOT NULL AS hosted, a.model,
           a.persona, a.set_up_by, r.checked_in_at, u.created_at, a.made_by AS created_by,
           COALESCE((SELECT name FROM users WHERE id = a.made_by AND active), a.made_by_name) AS created_by_name
    FROM agents a JOIN users u ON u.id = a.user_id JOIN agent_roles r ON r.id = a.role_id WHERE ";

/// `None` for a user who is not an agent, or no longer is.
pub async fn agent(conn: &mut Conn, id: UserId) -> Result<Option<Agent>> {
    Ok(sql!(AGENTS).push("a.user_id = ").push_bind(id).optional(conn).await?)
}

pub async fn agents(conn: &mut Conn, hive: HiveId, paging: &Paging<Newest>) -> Result<Vec<Agent>> {
    let query = sql!(AGENTS).push("a.hive_id = ").push_bind(hive);
    Ok(paging.newest(query, "u.created_at", "u.id").all(conn).await?)
}

/// The hive's agents for which the server calls a model, oldest first.
pub async fn hosted(conn: &mut Conn, hive: HiveId) -> Result<Vec<Agent>> {
    let hosted = "a.hive_id = $1 AND a.model IS NOT NULL ORDER BY u.created_at, u.name";
    Ok(sql!(AGENTS, hive).push(hosted).all(conn).await?)
}

pub async fn insert(tx: &mut Tx, id: UserId, admin: &Admin, role: AgentRoleId, new: &NewAgent) -> Result<()> {
    let sql =
        "INSERT INTO agents (user_id, hive_id, role_id, model, persona, set_up_by, made_by, made_by_name)
               VALUES ($1, $2, $3, $4, $5, $6, $6, $7)";
    let maker = &admin.caller.user;
    sql!(sql, id, admin.hive, role, &new.model, &new.persona, maker.id, &maker.name).run(tx).await?;
    Ok(())
}

pub async fn count(conn: &mut Conn, hive: HiveId) -> Result<i64> {
    Ok(sql!("SELECT COUNT(*) FROM agents WHERE hive_id = $1", hive).number(conn).await?)
}

pub async fn set_up_by(tx: &mut Tx, agent: UserId, admin: UserId) -> Result<()> {
    sql!("UPDATE agents SET set_up_by = $2 WHERE user_id = $1", agent, admin).run(tx).await?;
    Ok(())
}

/// The hive's role of that name, which is made if it is new.
pub async fn role_named(tx: &mut Tx, hive: HiveId, name: &str) -> Result<AgentRoleId> {
    let insert = "INSERT INTO agent_roles (id, hive_id, name) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
    sql!(insert, Uuid::new_v4(), hive, name).run(tx).await?;
    let select = "SELECT id FROM agent_roles WHERE hive_id = $1 AND name = $2";
    sql!(select, hive, name).value(tx).await?.found(phrase!("no-role"))
}

pub async fn check_in(tx: &mut Tx, role: AgentRoleId) -> Result<()> {
    sql!("UPDATE agent_roles SET checked_in_at = $2 WHERE id = $1", role, tx.now()).run(tx).await?;
    Ok(())
}
