//! A decision's row, and what each party sees of it.

use waggle_core::{
    Timestamp,
    accounts::{Author, UserKind},
    decisions::{Decision, DecisionKind, GroupMode, Resolution, State},
    escalation::{Escalation, EscalationStatus},
    ids::{AgentRoleId, DecisionGroupId, DecisionId, HiveId, UserId},
    removal::Removal,
};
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
    /// JSON, as is `answer`.
    pub options: String,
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
}

impl DecisionRow {
    pub fn url(&self, app: &App) -> String {
        app.url(&format!("/decisions/{}", self.id))
    }

    pub(super) fn escalation(&self) -> Result<Option<Escalation>> {
        let mut latest: Option<Escalation> =
            self.escalation.as_deref().map(serde_json::from_str).transpose()?;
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
        let visible = party.role.is_none() || self.state.released;
        let mut decision = Self { answer: self.answer.filter(|_| visible), ..self }.view(app)?;
        let options = decision.options.iter_mut().map(|option| &mut option.text);
        let answer = decision.answer.iter_mut().flat_map(|answer| &mut answer.text);
        options.chain(answer).chain([&mut decision.question]).for_each(reader::word_removed);
        Ok(decision)
    }

    /// As a person sees it.
    pub fn view(self, app: &App) -> Result<Decision> {
        let (url, orphaned, escalation) = (self.url(app), self.is_orphaned(app), self.escalation()?);
        let (by, by_name) = (self.resolved_by, self.resolver_name);
        Ok(Decision {
            id: self.id,
            hive_id: self.hive_id,
            number: self.number,
            question: self.question,
            kind: self.kind,
            context: self.context,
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
            answer: self.answer.as_deref().map(serde_json::from_str).transpose()?,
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
