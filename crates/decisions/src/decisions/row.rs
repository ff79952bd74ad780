//! A decision's row, and what each party sees of it.

use serde::de::DeserializeOwned;
use waggle_core::{
    Timestamp,
    accounts::{Author, UserKind},
    approvals::{ApprovalState, Terms},
    audit::AuditAction,
    decisions::{Action, Answer, Decision, DecisionKind, Execution, GroupMode, Resolution, State},
    escalation::{Escalation, EscalationStatus},
    ids::{AgentRoleId, DecisionGroupId, DecisionId, HiveId, UserId},
    removal::Removal,
};
use waggle_people::audit::Deed;
use waggle_platform::{App, Result, reader};

use super::{InboxSettings, Party};

#[derive(Clone, sqlx_macros::FromRow)]
pub struct DecisionRow {
    pub id: DecisionId,
    pub hive_id: HiveId,
    pub number: i64,
    pub asked_by: UserId,
    pub asker_name: String,
    pub asker_kind: UserKind,
    pub role_id: AgentRoleId,
    pub role_name: String,
    pub checked_in_at: Option<Timestamp>,
    pub group_id: Option<DecisionGroupId>,
    pub group_mode: Option<GroupMode>,
    pub parent_id: Option<DecisionId>,
    pub question: String,
    pub kind: DecisionKind,
    pub context: Option<String>,
    /// JSON, as are `terms`, `action`, `execution` and `answer`.
    pub options: String,
    pub terms: Option<String>,
    pub action: Option<String>,
    pub execution: Option<String>,
    pub blocking: bool,
    pub created_at: Timestamp,
    pub expires_at: Option<Timestamp>,
    #[sqlx(flatten)]
    pub state: State,
    pub resolved_by: Option<UserId>,
    pub resolver_name: Option<String>,
    pub resolved_at: Option<Timestamp>,
    pub answer: Option<String>,
    pub released_at: Option<Timestamp>,
    pub removed_by: Option<UserId>,
    pub remover_name: Option<String>,
    pub removed_at: Option<Timestamp>,
    /// JSON: the latest.
    pub escalation: Option<String>,
    pub may_be_guarded: bool,
    #[sqlx(skip)]
    pub approval: Option<ApprovalState>,
}

fn stored<T: DeserializeOwned>(json: &Option<String>) -> Result<Option<T>> {
    Ok(json.as_deref().map(serde_json::from_str).transpose()?)
}

impl DecisionRow {
    pub(super) fn terms(&self) -> Result<Terms> {
        Ok(stored(&self.terms)?.unwrap_or_default())
    }

    pub(super) fn action(&self) -> Result<Option<Action>> {
        stored(&self.action)
    }

    pub(super) fn execution(&self) -> Result<Option<Execution>> {
        stored(&self.execution)
    }

    pub(super) fn answer(&self) -> Result<Option<Answer>> {
        stored(&self.answer)
    }

    pub(super) fn deed(&self, action: AuditAction, by: Option<UserId>) -> Deed {
        Deed::new(action, by).on(self.id).to(self.asked_by)
    }

    pub fn url(&self, app: &App) -> String {
        app.url(&format!("/decisions/{}", self.id))
    }

    pub(super) fn escalation(&self) -> Result<Option<Escalation>> {
        let mut latest: Option<Escalation> = stored(&self.escalation)?;
        if let Some(running) =
            latest.as_mut().filter(|e| e.status == EscalationStatus::Open && !self.state.is_open())
        {
            running.status = EscalationStatus::Overtaken;
        }
        Ok(latest)
    }

    /// While it is, it does not expire.
    pub fn is_with_the_group(&self) -> Result<bool> {
        Ok(self.escalation()?.is_some_and(|latest| latest.status == EscalationStatus::Open))
    }

    pub fn is_orphaned(&self, app: &App) -> bool {
        let recent = app.db.now() - app.state::<InboxSettings>().away_after;
        self.state.due().is_some() && self.checked_in_at.is_none_or(|at| at < recent)
    }

    /// An agent does not see an answer that its group still holds back.
    pub fn seen_by(self, app: &App, party: &Party) -> Result<Decision> {
        let is_held_back = party.role.is_some() && !self.state.released;
        let mut decision = self.worded(app)?;
        if is_held_back {
            decision.answer = None;
            decision.approval.iter_mut().flat_map(|state| &mut state.given).for_each(|one| one.answer = None);
        }
        if party.role.is_none() {
            decision.context_html = decision
                .context
                .as_deref()
                .map(|context| waggle_report::message::html(context, &Default::default()));
        }
        Ok(decision)
    }

    /// With what stands for a removed text in the reader's language.
    pub(super) fn worded(self, app: &App) -> Result<Decision> {
        let mut decision = self.view(app)?;
        let options = decision.options.iter_mut().map(|option| &mut option.text);
        let answer = decision.answer.iter_mut().flat_map(|answer| &mut answer.text);
        options.chain(answer).chain([&mut decision.question]).for_each(reader::word_removed);
        Ok(decision)
    }

    /// As a person sees it.
    pub fn view(self, app: &App) -> Result<Decision> {
        let (url, orphaned, escalation) = (self.url(app), self.is_orphaned(app), self.escalation()?);
        let (action, execution, answer) = (self.action()?, self.execution()?, self.answer()?);
        let as_approver = self
            .approval
            .iter()
            .flat_map(|state| &state.given)
            .find(|one| Some(one.user_id) == self.resolved_by);
        let (by, by_name) =
            (self.resolved_by, as_approver.map(|one| one.name.clone()).or(self.resolver_name));
        Ok(Decision {
            id: self.id,
            hive_id: self.hive_id,
            number: self.number,
            question: self.question,
            kind: self.kind,
            context: self.context,
            context_html: None,
            action,
            approval: self.approval,
            execution,
            options: serde_json::from_str(&self.options)?,
            blocking: self.blocking,
            asked_by: Author { id: self.asked_by, name: self.asker_name, kind: self.asker_kind },
            assigned_to: self.role_name,
            assignee_checked_in_at: self.checked_in_at,
            orphaned,
            escalation,
            parent_id: self.parent_id,
            group_id: self.group_id,
            group_mode: self.group_mode,
            status: self.state.status,
            awaiting_turn: self.state.awaiting_turn,
            message_count: self.state.message_count,
            soft_cap_reached: self.state.rounds >= app.state::<InboxSettings>().soft_cap.into(),
            resolution: self.state.resolution.zip(self.resolved_at).map(|(kind, at)| Resolution {
                kind,
                by,
                by_name,
                at,
            }),
            answer,
            released_at: self.released_at,
            created_at: self.created_at,
            expires_at: self.expires_at,
            removal: Removal::of(self.removed_by, self.remover_name, self.removed_at),
            url,
            hint: None,
            seq: None,
        })
    }
}

pub fn all_seen_by(rows: Vec<DecisionRow>, app: &App, party: &Party) -> Result<Vec<Decision>> {
    rows.into_iter().map(|row| row.seen_by(app, party)).collect()
}
