//! The SQL of decisions, their groups and their threads.

use waggle_core::{
    Timestamp,
    approvals::Terms,
    decisions::{DecisionMessage, DecisionOption, DecisionQuery, DiscussionSide, GroupMode, NewDecision},
    ids::{AgentRoleId, DecisionGroupId, DecisionId, DecisionMessageId, HiveId, UserId},
    limits, phrase, text,
};
use waggle_db::{Conn, Query, Tx, sql};
use waggle_platform::{Result, error::Found, http::Paging};

use super::{Party, actions, guard, row::DecisionRow};

const DECISIONS: &str = "
    SELECT d.*, d.released_at IS NOT NULL AS released, asker.name AS asker_name, asker.kind AS asker_kind,
           r.name AS role_name, r.checked_in_at, g.mode AS group_mode, resolver.name AS resolver_name,
           (SELECT name FROM users WHERE id = d.removed_by) AS remover_name,
           (SELECT body FROM escalations WHERE decision_id = d.id ORDER BY round DESC LIMIT 1) AS escalation,
           (d.terms IS NOT NULL OR EXISTS (SELECT 1 FROM approvals WHERE decision_id = d.id)
            OR (d.status = 'open' AND EXISTS (SELECT 1 FROM approval_policies WHERE hive_id = d.hive_id))) AS may_be_guarded
    FROM decisions d JOIN users asker ON asker.id = d.asked_by JOIN agent_roles r ON r.id = d.role_id
    LEFT JOIN decision_groups g ON g.id = d.group_id LEFT JOIN users resolver ON resolver.id = d.resolved_by
    WHERE ";
const MESSAGES: &str = "
    SELECT m.id, decision_id, place, author_id, u.name AS author_name, author_kind, body, m.created_at,
           (SELECT name FROM users WHERE id = m.removed_by) AS removed_by_name
    FROM decision_messages m JOIN users u ON u.id = author_id WHERE ";

async fn rows(conn: &mut Conn, query: Query<'_>) -> Result<Vec<DecisionRow>> {
    let mut rows = query.all(conn).await?;
    guard::attach(conn, &mut rows).await?;
    Ok(rows)
}

pub async fn among(conn: &mut Conn, ids: Vec<DecisionId>) -> Result<Vec<DecisionRow>> {
    rows(conn, sql!(DECISIONS).push("d.id IN ").push_list(ids)).await
}

/// Without their `approval`.
pub async fn open(conn: &mut Conn, hive: HiveId) -> Result<Vec<DecisionRow>> {
    Ok(sql!(DECISIONS, hive).push("d.hive_id = $1 AND d.status = 'open'").all(conn).await?)
}

/// Up to `count`, the blocking ones first.
pub async fn most_pressing(conn: &mut Conn, hive: HiveId, count: i64) -> Result<Vec<DecisionRow>> {
    let rest = "d.hive_id = $1 AND d.status = 'open' ORDER BY d.blocking DESC, d.number DESC LIMIT $2";
    rows(conn, sql!(DECISIONS, hive, count).push(rest)).await
}

pub async fn optional(conn: &mut Conn, id: DecisionId) -> Result<Option<DecisionRow>> {
    Ok(among(conn, vec![id]).await?.pop())
}

pub async fn decision(conn: &mut Conn, id: DecisionId) -> Result<DecisionRow> {
    optional(conn, id).await?.found(phrase!("no-decision"))
}

pub async fn group_of(conn: &mut Conn, id: DecisionId) -> Result<Option<DecisionGroupId>> {
    sql!("SELECT group_id FROM decisions WHERE id = $1", id).value(conn).await?.found(phrase!("no-decision"))
}

pub async fn in_group(conn: &mut Conn, group: DecisionGroupId) -> Result<Vec<DecisionRow>> {
    rows(conn, sql!(DECISIONS, group).push("d.group_id = $1 ORDER BY d.number")).await
}

fn readable_by(party: &Party) -> Query<'static> {
    let query = sql!(DECISIONS, party.hive).push("d.hive_id = $1");
    match party.role {
        Some(role) => query.bind(role).bind(party.user).push(" AND (d.role_id = $2 OR d.asked_by = $3)"),
        None => query,
    }
}

pub async fn decisions(
    conn: &mut Conn,
    party: &Party,
    only: &DecisionQuery,
    paging: &Paging<i64>,
) -> Result<Vec<DecisionRow>> {
    let mut query = readable_by(party);
    if let Some(status) = only.status {
        query = query.push(" AND d.status = ").push_bind(status);
    }
    if let Some(parent) = only.parent_id {
        query = query.push(" AND d.parent_id = ").push_bind(parent);
    }
    rows(conn, paging.falling(query, "d.number")).await
}

/// What waits on a role whose last check-in was before `recent`.
pub async fn orphaned(conn: &mut Conn, party: &Party, recent: Timestamp) -> Result<Vec<DecisionRow>> {
    let query = readable_by(party)
        .push(" AND d.due IS NOT NULL AND COALESCE(r.checked_in_at, 0) < ")
        .push_bind(recent);
    rows(conn, query.push(" ORDER BY d.number LIMIT ").push_bind(i64::from(limits::PAGE_MAX))).await
}

/// What waits for a role, oldest first.
pub async fn due(conn: &mut Conn, role: AgentRoleId, paging: &Paging<i64>) -> Result<Vec<DecisionRow>> {
    let query = sql!(DECISIONS, role).push("d.role_id = $1 AND d.due IS NOT NULL");
    rows(conn, paging.rising(query, "d.number")).await
}

pub async fn asked_or_resolved_by(conn: &mut Conn, user: UserId) -> Result<Vec<DecisionRow>> {
    let own = "d.asked_by = $1 OR d.resolved_by = $1 OR d.id IN (SELECT decision_id FROM approvals WHERE user_id = $1)";
    rows(conn, sql!(DECISIONS, user).push(own).push(" ORDER BY d.hive_id, d.created_at")).await
}

pub async fn insert_group(tx: &mut Tx, id: DecisionGroupId, mode: GroupMode) -> Result<()> {
    sql!("INSERT INTO decision_groups (id, mode) VALUES ($1, $2)", id, mode).run(tx).await?;
    Ok(())
}

/// What the server adds to a [`NewDecision`].
pub struct Placement<'t> {
    pub id: DecisionId,
    pub role: AgentRoleId,
    pub group: Option<DecisionGroupId>,
    pub options: Vec<DecisionOption>,
    pub terms: &'t Terms,
}

pub async fn insert(tx: &mut Tx, asker: &Party, new: &NewDecision, placement: Placement<'_>) -> Result<()> {
    tx.lock(&format!("decision numbers:{}", asker.hive)).await?;
    let terms = Some(placement.terms).filter(|terms| **terms != Terms::default());
    let action = new.action.clone().map(actions::sealed);
    let query = sql!(
        "INSERT INTO decisions (id, hive_id, asked_by, role_id, group_id, parent_id, question, kind, context, options,
                                blocking, created_at, expires_at, terms, action, number)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15,
                 (SELECT COALESCE(MAX(number), 0) + 1 FROM decisions WHERE hive_id = $2))",
        placement.id,
        asker.hive,
        asker.user,
        placement.role,
        placement.group,
        new.parent_id,
        &new.question,
        new.kind,
        &new.context,
        serde_json::to_string(&placement.options)?,
        new.blocking.unwrap_or(false),
        tx.now(),
        new.expires_at,
        terms.map(serde_json::to_string).transpose()?,
        action.as_ref().map(serde_json::to_string).transpose()?
    );
    query.run(tx).await?;
    for role in asker.role.into_iter().chain([placement.role]) {
        add_role(tx, placement.id, role).await?;
    }
    Ok(())
}

/// From now on that role's policy guards the decision too.
pub async fn add_role(tx: &mut Tx, id: DecisionId, role: AgentRoleId) -> Result<()> {
    sql!(
        "INSERT INTO decision_roles (decision_id, role_id) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        id,
        role
    )
    .run(tx)
    .await?;
    Ok(())
}

pub async fn update(tx: &mut Tx, decision: &DecisionRow) -> Result<()> {
    let state = decision.state;
    let query = sql!(
        "UPDATE decisions SET role_id = $2, status = $3, awaiting_turn = $4, due = $5, message_count = $6, rounds = $7,
                operator_wrote = $8, delivered = $9, resolution = $10, resolved_by = $11, resolved_at = $12,
                answer = $13, released_at = $14
         WHERE id = $1",
        decision.id,
        decision.role_id,
        state.status,
        state.awaiting_turn,
        state.due(),
        state.message_count,
        state.rounds,
        state.operator_wrote,
        state.delivered,
        state.resolution,
        decision.resolved_by,
        decision.resolved_at,
        &decision.answer,
        decision.released_at
    );
    query.run(tx).await?;
    Ok(())
}

/// Adds the message that `decision` has just counted.
pub async fn insert_message(
    tx: &mut Tx,
    id: DecisionMessageId,
    decision: &DecisionRow,
    author: &Party,
    body: &str,
) -> Result<()> {
    let sql =
        "INSERT INTO decision_messages (id, decision_id, place, author_id, author_kind, body, created_at, search_text)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8)";
    let side = if author.role.is_some() { DiscussionSide::Daemon } else { DiscussionSide::Operator };
    sql!(
        sql,
        id,
        decision.id,
        decision.state.message_count,
        author.user,
        side,
        body,
        tx.now(),
        text::search_form(body)
    )
    .run(tx)
    .await?;
    Ok(())
}

pub async fn message(
    conn: &mut Conn,
    decision: DecisionId,
    id: DecisionMessageId,
) -> Result<Option<DecisionMessage>> {
    Ok(sql!(MESSAGES, decision, id).push("decision_id = $1 AND m.id = $2").optional(conn).await?)
}

pub async fn messages(
    conn: &mut Conn,
    decision: DecisionId,
    paging: &Paging<i64>,
) -> Result<Vec<DecisionMessage>> {
    Ok(paging.rising(sql!(MESSAGES, decision).push("decision_id = $1"), "place").all(conn).await?)
}

/// The last `count` of the messages that `decision` has counted, oldest first.
pub async fn latest_messages(
    conn: &mut Conn,
    decision: &DecisionRow,
    count: i64,
) -> Result<Vec<DecisionMessage>> {
    let last = decision.state.message_count;
    let query = sql!(MESSAGES, decision.id, last - count, last);
    Ok(query.push("decision_id = $1 AND place > $2 AND place <= $3 ORDER BY place").all(conn).await?)
}

pub async fn messages_by(conn: &mut Conn, author: UserId) -> Result<Vec<DecisionMessage>> {
    Ok(sql!(MESSAGES, author).push("author_id = $1 ORDER BY m.created_at, place").all(conn).await?)
}
