//! What guards a decision now: the policies of its roles, its own terms, and the answers given so far.

use std::{collections::HashMap, sync::Arc, time::Duration};

use waggle_core::{
    ErrorCode, Refusal, Timestamp,
    approvals::{Approval, ApprovalPolicy, ApprovalState, Approver, Gates, Shortfall, Terms},
    ids::{DecisionId, HiveId, UserId},
    phrase,
};
use waggle_db::{Conn, MOST_VALUES, Tx, sql};
use waggle_people::hives;
use waggle_platform::{Result, error::Found};

use super::{policies, row::DecisionRow};

pub struct Guard {
    pub gates: Gates,
    /// With every standby list called in.
    pub widest: Gates,
    pub given: Vec<Approval>,
    standby_at: Option<Timestamp>,
    /// Of everyone concerned who is still in the hive.
    names: Arc<HashMap<UserId, String>>,
}

impl Guard {
    /// Until `tx` ends, nobody becomes an approver or stops being one.
    pub async fn hold(tx: &mut Tx, decision: &DecisionRow) -> Result<Self> {
        tx.lock_shared(&policies::lock_key(decision.hive_id)).await?;
        Self::of_all(tx, decision.hive_id, &[decision]).await?.pop().found(phrase!("no-decision"))
    }

    /// One for each, in order.
    pub async fn of_all(conn: &mut Conn, hive: HiveId, decisions: &[&DecisionRow]) -> Result<Vec<Self>> {
        let policies = policies::all(conn, hive).await?;
        let (mut roles, mut given) = (HashMap::<_, Vec<String>>::new(), HashMap::<_, Vec<Approval>>::new());
        for some in decisions.chunks(MOST_VALUES) {
            let ids = || some.iter().map(|decision| decision.id);
            let sql = "SELECT decision_id, name FROM decision_roles JOIN agent_roles ON id = role_id WHERE decision_id IN ";
            for (id, role) in sql!(sql).push_list(ids()).all::<(DecisionId, String)>(conn).await? {
                roles.entry(id).or_default().push(role);
            }
            let sql =
                "SELECT decision_id, user_id, name, created_at, answer FROM approvals WHERE decision_id IN ";
            let answers = sql!(sql).push_list(ids()).push(" ORDER BY created_at, name");
            for (id, user_id, name, at, answer) in answers.all::<(DecisionId, _, _, _, String)>(conn).await? {
                given.entry(id).or_default().push(Approval {
                    user_id,
                    name,
                    at,
                    answer: serde_json::from_str(&answer)?,
                });
            }
        }
        let terms = decisions.iter().map(|decision| decision.terms()).collect::<Result<Vec<Terms>>>()?;
        let mut named: Vec<UserId> = given.values().flatten().map(|one| one.user_id).collect();
        named.extend(policies.iter().flat_map(|policy| policy.approvers.iter().chain(&policy.standby)));
        named.extend(terms.iter().flat_map(|terms| terms.approvers.iter().flatten()));
        named.sort_unstable();
        named.dedup();
        let (names, now) = (Arc::new(hives::people_among(conn, hive, &named).await?), conn.now());
        let guard = |(decision, mut terms): (&&DecisionRow, Terms)| {
            terms.approvers.iter_mut().for_each(|own| own.retain(|person| names.contains_key(person)));
            let governing =
                ApprovalPolicy::governing(&policies, &roles.remove(&decision.id).unwrap_or_default());
            let called_in =
                governing.iter().filter_map(|policy| Some(decision.created_at + policy.standby_after()?));
            Self {
                gates: Gates::new(&governing, &terms, now.since(decision.created_at)),
                widest: Gates::new(&governing, &terms, Duration::MAX),
                given: given.remove(&decision.id).unwrap_or_default(),
                standby_at: called_in.filter(|&at| at > now).min(),
                names: names.clone(),
            }
        };
        Ok(decisions.iter().zip(terms).map(guard).collect())
    }

    pub fn check_approver(&self, person: UserId) -> Result<(), Refusal> {
        match self.gates.admits(person) {
            true => Ok(()),
            false => Err(ErrorCode::NotAnApprover.because(phrase!("not-an-approver"))),
        }
    }

    pub fn check_may_refuse(&self, person: UserId) -> Result<(), Refusal> {
        if self.gates.passed_over().contains(&person) { Ok(()) } else { self.check_approver(person) }
    }

    /// Whether an answer that they gave earlier still counts.
    pub fn stands_by(&self, person: UserId) -> bool {
        !self.gates.is_empty() && self.gates.admits(person) && self.names.contains_key(&person)
    }

    fn state(self, is_open: bool) -> Option<ApprovalState> {
        if !is_open || self.gates.is_empty() {
            let given = Some(self.given).filter(|given| !given.is_empty())?;
            return Some(ApprovalState { given, ..ApprovalState::default() });
        }
        let Shortfall { needed, missing } = self.gates.shortfall(&self.given);
        let named = |id| Some(Approver { id, name: self.names.get(&id)?.clone() });
        Some(ApprovalState {
            approvers: self.gates.approvers(),
            passed_over: self.gates.passed_over(),
            needed: needed as u32,
            missing: missing.into_iter().filter_map(named).collect(),
            standby_at: self.standby_at,
            given: self.given,
        })
    }
}

/// Fills in `approval`. In a hive without policies it reads nothing.
pub async fn attach(conn: &mut Conn, rows: &mut [DecisionRow]) -> Result<()> {
    for of_hive in rows.chunk_by_mut(|a, b| a.hive_id == b.hive_id) {
        let guarded: Vec<_> = of_hive.iter().filter(|row| row.may_be_guarded).collect();
        let Some(first) = guarded.first() else { continue };
        let guards = Guard::of_all(conn, first.hive_id, &guarded).await?;
        for (row, guard) in of_hive.iter_mut().filter(|row| row.may_be_guarded).zip(guards) {
            row.approval = guard.state(row.state.is_open());
        }
    }
    Ok(())
}
