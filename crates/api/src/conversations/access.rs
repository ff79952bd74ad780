//! Who a caller is to a conversation, and the extractors for routes under `/api/conversations/{id}`.

use std::ops::Deref;

use axum::{extract::FromRequestParts, http::request::Parts};
use waggle_core::{
    Refusal,
    accounts::UserKind,
    conversations::{Electorate, Viewer},
    guests::LinkKind,
    hives::Role,
    ids::ConversationId,
};
use waggle_db::Conn;

use super::{Stored, closing, guests};
use crate::{App, Error, Result, accounts::Caller, hives, http::path_id};

/// A caller who may read the conversation: a member of its hive, or a guest whose link admits to it.
#[derive(Debug, Clone)]
pub struct Access {
    pub caller: Caller,
    /// As it was when the request began. A command reads it again under its lock.
    pub conversation: Stored,
    pub(super) standing: Standing,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Standing {
    Facilitator,
    Member,
    Agent,
    /// With the kind of link that gives them a wallet here, if one does.
    Guest(Option<LinkKind>),
}

impl Access {
    pub async fn load(conn: &mut Conn, caller: Caller, id: ConversationId) -> Result<Self> {
        let conversation = super::load(conn, id).await?;
        Self::to(conn, caller, conversation).await
    }

    /// Like [`load`](Self::load), but a conversation whose deadline has passed is closed first.
    pub async fn open(app: &App, caller: Caller, id: ConversationId) -> Result<Self> {
        let mut access = Self::load(&mut app.db.read().await?, caller, id).await?;
        if access.conversation.is_overdue(app.db.now()) {
            access.conversation = closing::close_if_overdue(app, id).await?;
        }
        Ok(access)
    }

    pub(super) async fn to(conn: &mut Conn, caller: Caller, conversation: Stored) -> Result<Self> {
        let standing = if caller.user.kind == UserKind::Guest {
            guests::admission(conn, caller.id())
                .await?
                .and_then(|admission| admission.standing(conversation.id))
        } else {
            hives::role(conn, conversation.hive_id, caller.id()).await?.map(|role| match role {
                _ if caller.user.kind == UserKind::Agent => Standing::Agent,
                Role::Member if conversation.created_by != caller.id() => Standing::Member,
                Role::Admin | Role::Member => Standing::Facilitator,
            })
        };
        Ok(Self { standing: standing.ok_or_else(hives::not_a_member)?, caller, conversation })
    }

    pub fn id(&self) -> ConversationId {
        self.conversation.id
    }

    pub fn viewer(&self) -> Viewer {
        Viewer {
            facilitator: self.is_facilitator(),
            guest: matches!(self.standing, Standing::Guest(_)),
            elector: self.check_elector().is_ok(),
        }
    }

    pub fn is_facilitator(&self) -> bool {
        self.standing == Standing::Facilitator
    }

    pub fn check_facilitator(&self) -> Result<()> {
        if self.is_facilitator() {
            return Ok(());
        }
        Err(Refusal::forbidden("Only this conversation's creator or a hive admin can do that.").into())
    }

    /// For likes and feedback, which count people.
    pub fn check_human(&self) -> Result<(), Refusal> {
        match self.standing {
            Standing::Agent => {
                Err(Refusal::forbidden("An agent may propose and read, but gives no feedback."))
            }
            _ => Ok(()),
        }
    }

    /// Whether the caller has a wallet here, whatever the phase.
    pub fn check_elector(&self) -> Result<(), Refusal> {
        match (self.standing, self.conversation.rules().electorate) {
            (Standing::Agent, _) => {
                Err(Refusal::forbidden("An agent may propose and read, but holds no wallet."))
            }
            (Standing::Guest(Some(LinkKind::Ballot)), _) => Ok(()),
            (Standing::Guest(None), _) | (_, Electorate::BallotLinks) => Err(Refusal::forbidden(
                "Voting here takes a personal ballot link. Ask the facilitator for one.",
            )),
            (_, Electorate::Members) => Ok(()),
        }
    }
}

impl FromRequestParts<App> for Access {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        Self::open(app, Caller::from_request_parts(parts, app).await?, path_id(parts).await?).await
    }
}

/// The conversation's creator, or an admin of its hive.
pub struct Facilitator(pub Access);

impl Deref for Facilitator {
    type Target = Access;

    fn deref(&self) -> &Access {
        &self.0
    }
}

impl FromRequestParts<App> for Facilitator {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let access = Access::from_request_parts(parts, app).await?;
        access.check_facilitator()?;
        Ok(Self(access))
    }
}
