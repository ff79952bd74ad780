//! Who a caller is to a conversation, and the extractors for routes under `/api/conversations/{id}`.

use std::{collections::HashMap, ops::Deref};

use axum::{
    extract::FromRequestParts,
    http::{header, request::Parts},
    response::{IntoResponse, Response},
};
use waggle_core::{
    Refusal,
    accounts::UserKind,
    audit::AuditAction,
    conversations::{Electorate, Viewer},
    hives::Role,
    ids::{ConversationId, GuestLinkId, UserId},
    phrase,
};
use waggle_db::{Conn, Tx};
use waggle_people::{accounts::Caller, audit::Deed, hives};
use waggle_platform::{App, Error, Result, http::path_id};

use crate::{
    ConversationRow, closing,
    guests::{self, Rights},
};

/// A caller who may read the conversation: a member of its hive, or a guest whose link admits to it.
#[derive(Debug, Clone)]
pub struct Access {
    pub caller: Caller,
    /// As it was when the request began. A command reads it again under its lock.
    pub conversation: ConversationRow,
    pub standing: Standing,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Standing {
    Facilitator,
    Member,
    Agent,
    Guest(Rights),
}

impl Standing {
    /// Of those of these callers who have one.
    pub async fn of_all(
        conn: &mut Conn,
        conversation: &ConversationRow,
        callers: &[&Caller],
    ) -> Result<HashMap<UserId, Self>> {
        let kinds: HashMap<_, _> = callers.iter().map(|caller| (caller.id(), caller.user.kind)).collect();
        let (guests, members): (Vec<_>, Vec<_>) =
            kinds.keys().partition(|user| kinds[user] == UserKind::Guest);
        let mut standings = HashMap::new();
        if !guests.is_empty() {
            let rights = guests::rights(conn, conversation, &guests).await?;
            standings.extend(rights.into_iter().map(|(guest, rights)| (guest, Self::Guest(rights))));
        }
        if !members.is_empty() {
            for (user, role) in hives::roles(conn, conversation.hive_id, &members).await? {
                let standing = match role {
                    _ if kinds[&user] == UserKind::Agent => Self::Agent,
                    Role::Member if conversation.created_by != user => Self::Member,
                    Role::Admin | Role::Member => Self::Facilitator,
                };
                standings.insert(user, standing);
            }
        }
        Ok(standings)
    }

    pub fn ballot_link(self) -> Option<GuestLinkId> {
        match self {
            Self::Guest(rights) => rights.ballot_link,
            _ => None,
        }
    }

    pub fn check_elector(self, electorate: Electorate) -> Result<(), Refusal> {
        match (self, electorate) {
            (Self::Agent, _) => Err(Refusal::forbidden(phrase!("agent-has-no-wallet"))),
            (Self::Guest(Rights { has_ballot: true, .. }), _) => Ok(()),
            (Self::Guest(Rights { may_vote: false, .. }), _) | (_, Electorate::BallotLinks) => {
                Err(Refusal::forbidden(phrase!("needs-ballot-link")))
            }
            (_, Electorate::Members) => Ok(()),
        }
    }
}

impl Access {
    pub async fn load(conn: &mut Conn, caller: Caller, id: ConversationId) -> Result<Self> {
        let conversation = crate::load(conn, id).await?;
        caller.check_reaches(conversation.hive_id)?;
        let standing = Standing::of_all(conn, &conversation, &[&caller]).await?.remove(&caller.id());
        Ok(Self { standing: standing.ok_or_else(hives::not_a_member)?, caller, conversation })
    }

    /// Records in the hive's audit that the caller did this to the conversation.
    pub async fn audit(&self, tx: &mut Tx, action: AuditAction, details: serde_json::Value) -> Result<()> {
        Deed::new(action, self.caller.id())
            .on(self.conversation.id)
            .with(details)
            .record(tx, self.conversation.hive_id)
            .await
    }

    /// Like [`load`](Self::load), but a conversation whose deadline has passed is closed first.
    pub async fn open(app: &App, caller: Caller, id: ConversationId) -> Result<Self> {
        let mut access = Self::load(&mut app.db.read().await?, caller, id).await?;
        if access.conversation.is_overdue(app.db.now()) {
            access.conversation = closing::close_if_overdue(app, id).await?;
        }
        Ok(access)
    }

    pub fn id(&self) -> ConversationId {
        self.conversation.id
    }

    /// A file that is named after the conversation. A slug holds only letters, digits and hyphens, so it is safe in a header.
    pub fn download(&self, file: &str, media_type: &str, body: impl IntoResponse) -> Response {
        let charset = if media_type.starts_with("text/") { "; charset=utf-8" } else { "" };
        let name = format!("attachment; filename=\"{}-{file}\"", self.conversation.slug);
        (
            [(header::CONTENT_TYPE, format!("{media_type}{charset}")), (header::CONTENT_DISPOSITION, name)],
            body,
        )
            .into_response()
    }

    pub fn viewer(&self) -> Viewer {
        Viewer {
            facilitator: self.is_facilitator(),
            guest: self.is_guest(),
            elector: self.check_elector().is_ok(),
        }
    }

    pub fn is_facilitator(&self) -> bool {
        self.standing == Standing::Facilitator
    }

    pub fn is_guest(&self) -> bool {
        matches!(self.standing, Standing::Guest(_))
    }

    /// Whether the caller may read imported answers that are not on the shortlist.
    pub fn reads_private(&self) -> bool {
        !matches!(self.standing, Standing::Guest(Rights { reads_imported: false, .. }))
    }

    pub fn check_facilitator(&self) -> Result<()> {
        if self.is_facilitator() {
            return Ok(());
        }
        Err(Refusal::forbidden(phrase!("needs-facilitator")).into())
    }

    /// For likes and feedback, which count people.
    pub fn check_human(&self) -> Result<(), Refusal> {
        match self.standing {
            Standing::Agent => Err(Refusal::forbidden(phrase!("agent-gives-no-feedback"))),
            _ => Ok(()),
        }
    }

    /// Whether the caller has a wallet here, whatever the phase.
    pub fn check_elector(&self) -> Result<(), Refusal> {
        self.standing.check_elector(self.conversation.rules().electorate)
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
