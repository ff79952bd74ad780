//! The decision inbox: an agent asks, and a person answers or talks it through first.
//!
//! `ask` makes decisions, `outcome` ends them, `thread` is the discussion, and `recall` is how an agent hears of
//! either. Each change goes through `change`, which asks `core` whether it is allowed.
//! `policies` say who must agree, `guard` applies them to a decision, and `approvals` collects the answers.

mod access;
pub mod actions;
mod announce;
mod approvals;
pub mod ask;
pub mod blanking;
mod change;
mod context;
pub mod escalation;
mod guard;
pub mod home_and_search;
pub mod outcome;
pub mod policies;
pub mod recall;
mod rounds;
mod routes;
mod row;
mod store;
pub mod thread;

use std::{collections::HashMap, time::Duration};

use serde_json::{Value, json};
use waggle_core::{
    Page,
    decisions::{Decision, DecisionHealth, DecisionMessage, DecisionQuery},
    ids::{DecisionId, UserId},
    live::Scope,
};
use waggle_db::{Conn, Tx};
use waggle_people::accounts::Caller;
use waggle_platform::{App, Result, http::Paging, jobs::Handler, live, purge::Step};

pub(crate) use self::announce::Event;
pub use self::{
    access::{Access, Party},
    approvals::check_approver,
    context::{add_context, remove_context},
    rounds::{escalations, remover_of_vote},
    routes::routes,
};

/// A group's row holds nothing but its mode, and goes once it has no member.
pub const PURGE_HIVE: &[Step] = &[
    Step::delete("approval_policies", "hive_id = $1"),
    Step::delete("citations", "subject_id IN (SELECT id FROM decisions WHERE hive_id = $1)"),
    Step::delete("escalations", OF_HIVE),
    Step::delete("decision_messages", OF_HIVE),
    Step::unlink("decisions", "parent_id", "hive_id = $1"),
    Step::delete("decisions", "hive_id = $1"),
    Step::delete(
        "decision_groups",
        "id <> $1 AND NOT EXISTS (SELECT 1 FROM decisions WHERE group_id = decision_groups.id)",
    ),
];
const OF_HIVE: &str = "decision_id IN (SELECT id FROM decisions WHERE hive_id = $1)";

/// The operator's choices for decisions.
#[derive(Debug, Clone)]
pub struct InboxSettings {
    /// From this many rounds on, a discussion suggests deciding.
    pub soft_cap: u32,
    /// A role that has not checked in for this long is away.
    pub away_after: Duration,
}

impl InboxSettings {
    pub const DEFAULT: Self = Self { soft_cap: 6, away_after: Duration::from_secs(90) };
}

pub fn jobs() -> Vec<Handler> {
    vec![Handler::of::<outcome::Expiry>(), Handler::of::<escalation::Count>()]
}

pub async fn get(app: &App, access: &Access) -> Result<Decision> {
    let conn = &mut app.db.snapshot().await?;
    let decision = store::decision(conn, access.id).await?.seen_by(app, &access.party)?;
    Ok(Decision { seq: Some(live::seq(conn, Scope::Hive(access.party.hive)).await?), ..decision })
}

/// The decision as a person sees it, with its whole thread. It counts as nobody's reading.
pub async fn read(app: &App, conn: &mut Conn, id: DecisionId) -> Result<(Decision, Vec<DecisionMessage>)> {
    let decision = store::decision(conn, id).await?;
    let thread = store::latest_messages(conn, &decision, decision.state.message_count).await?;
    Ok((decision.view(app)?, thread))
}

/// Those of these ids that are decisions, as a person sees them.
pub async fn among(
    app: &App,
    conn: &mut Conn,
    ids: Vec<DecisionId>,
) -> Result<HashMap<DecisionId, Decision>> {
    store::among(conn, ids).await?.into_iter().map(|row| Ok((row.id, row.worded(app)?))).collect()
}

pub async fn is_open(conn: &mut Conn, id: DecisionId) -> Result<bool> {
    Ok(store::decision(conn, id).await?.state.is_open())
}

/// Has the pages that show it read it again.
pub(crate) async fn touch(tx: &mut Tx, id: DecisionId) -> Result<()> {
    let decision = store::decision(tx, id).await?;
    announce::updated(tx, &decision)
}

pub async fn may_read(conn: &mut Conn, caller: Caller, id: DecisionId) -> Result<bool> {
    let decision = store::decision(conn, id).await?;
    Ok(Party::load(conn, caller, decision.hive_id).await?.may_read(&decision))
}

pub async fn list(
    app: &App,
    party: &Party,
    query: DecisionQuery,
    paging: Paging<i64>,
) -> Result<Page<Decision>> {
    let conn = &mut app.db.snapshot().await?;
    let rows = store::decisions(conn, party, &query, &paging).await?;
    let page = paging.page(row::all_seen_by(rows, app, party)?, |decision| decision.number);
    Ok(page.at(live::seq(conn, Scope::Hive(party.hive)).await?))
}

async fn health(app: &App, party: &Party) -> Result<DecisionHealth> {
    let conn = &mut app.db.snapshot().await?;
    let rows = store::orphaned(conn, party, app.db.now() - app.state::<InboxSettings>().away_after).await?;
    let seq = live::seq(conn, Scope::Hive(party.hive)).await?;
    Ok(DecisionHealth { orphaned: row::all_seen_by(rows, app, party)?, seq })
}

/// What one person has asked, settled and written.
pub async fn export(app: &App, conn: &mut Conn, user: UserId) -> Result<Value> {
    let rows = store::asked_or_resolved_by(conn, user).await?;
    let own = |row: row::DecisionRow| {
        let settled = row.resolved_by == Some(user);
        let Decision { id, question, answer, resolution, approval, .. } = row.view(app)?;
        let approval = approval.into_iter().flat_map(|state| state.given).find(|one| one.user_id == user);
        let (answer, resolution) = (answer.filter(|_| settled), resolution.filter(|_| settled));
        Ok(
            json!({ "id": id, "question": question, "answer": answer, "resolution": resolution, "approval": approval }),
        )
    };
    let decisions = rows.into_iter().map(own).collect::<Result<Vec<_>>>()?;
    Ok(json!({ "decisions": decisions, "messages": store::messages_by(conn, user).await? }))
}
