//! Who may see and do what. People see all of a hive's decisions; an agent sees its role's, and those that it asked.

use axum::{extract::FromRequestParts, http::request::Parts};
use waggle_core::{
    Refusal,
    accounts::UserKind,
    ids::{AgentRoleId, DecisionId, HiveId, UserId},
    phrase,
};
use waggle_db::Conn;
use waggle_people::{accounts::Caller, agents::Seat, hives::Membership};
use waggle_platform::{App, Error, Result, http::path_id};

use super::{row::DecisionRow, store};

/// A member of a hive, as one side of its decisions.
#[derive(Debug, Clone, Copy)]
pub struct Party {
    pub user: UserId,
    pub hive: HiveId,
    /// `None` for a person.
    pub role: Option<AgentRoleId>,
}

impl From<&Seat> for Party {
    fn from(seat: &Seat) -> Self {
        Self { user: seat.agent.id, hive: seat.agent.hive_id, role: Some(seat.agent.role_id) }
    }
}

impl Party {
    pub(super) async fn load(conn: &mut Conn, caller: Caller, hive: HiveId) -> Result<Self> {
        let Membership { caller, .. } = Membership::load(conn, caller, hive).await?;
        Ok(match caller.user.kind {
            UserKind::Agent => Self::from(&Seat::load(conn, caller).await?),
            UserKind::Person | UserKind::Guest => Self { user: caller.id(), hive, role: None },
        })
    }

    pub(super) fn holds(&self, decision: &DecisionRow) -> bool {
        self.role == Some(decision.role_id)
    }

    pub(super) fn may_read(&self, decision: &DecisionRow) -> bool {
        decision.hive_id == self.hive
            && (self.role.is_none() || self.holds(decision) || decision.asked_by == self.user)
    }

    pub(super) fn check_operator(&self) -> Result<(), Refusal> {
        match self.role {
            None => Ok(()),
            Some(_) => Err(Refusal::forbidden(phrase!("needs-person"))),
        }
    }

    pub(super) fn check_assignee(&self, decision: &DecisionRow) -> Result<(), Refusal> {
        if self.holds(decision) { Ok(()) } else { Err(not_the_assignee()) }
    }
}

fn not_the_assignee() -> Refusal {
    Refusal::forbidden(phrase!("decision-not-assignee"))
}

impl FromRequestParts<App> for Party {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let (caller, hive) = (Caller::from_request_parts(parts, app).await?, path_id(parts).await?);
        Self::load(&mut app.db.read().await?, caller, hive).await
    }
}

/// A caller who may read one decision. What they may change is checked under its lock, since it can be reassigned.
#[derive(Debug, Clone, Copy)]
pub struct Access {
    pub party: Party,
    pub id: DecisionId,
}

impl Access {
    pub async fn open(app: &App, caller: Caller, id: DecisionId) -> Result<Self> {
        let conn = &mut app.db.read().await?;
        let decision = store::decision(conn, id).await?;
        let party = Party::load(conn, caller, decision.hive_id).await?;
        if party.may_read(&decision) { Ok(Self { party, id }) } else { Err(not_the_assignee().into()) }
    }
}

impl FromRequestParts<App> for Access {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        Self::open(app, Caller::from_request_parts(parts, app).await?, path_id(parts).await?).await
    }
}
