//! Extractors for routes under `/api/rooms/{id}` and `/api/messages/{id}`.

use axum::{extract::FromRequestParts, http::request::Parts};
use waggle_core::{
    Refusal,
    ids::{MessageId, RoomId, UserId},
    phrase,
    rooms::Room,
};
use waggle_db::Conn;
use waggle_people::{accounts::Caller, hives::Membership};
use waggle_platform::{App, Error, Result, error::Found, http::path_id};

use super::store;

/// A caller who is a member of the room's hive.
pub struct InRoom {
    pub member: Membership,
    pub room: Room,
}

impl InRoom {
    pub async fn load(conn: &mut Conn, caller: Caller, id: RoomId) -> Result<Self> {
        let room = super::load(conn, id).await?;
        Ok(Self { member: Membership::load(conn, caller, room.hive_id).await?, room })
    }

    pub fn id(&self) -> RoomId {
        self.room.id
    }

    pub fn user(&self) -> UserId {
        self.member.caller.id()
    }

    /// For what only the room's creator or an admin may do.
    pub fn check_keeper(&self) -> Result<(), Refusal> {
        self.member.caller.check_person()?;
        if self.room.creator_id == self.user() { Ok(()) } else { self.member.check_admin() }
    }

    /// For a person's change to something in the room.
    pub fn check_change(&self) -> Result<(), Refusal> {
        self.member.caller.check_person()?;
        super::check_active(&self.room)
    }
}

impl FromRequestParts<App> for InRoom {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let (caller, id) = (Caller::from_request_parts(parts, app).await?, path_id(parts).await?);
        Self::load(&mut app.db.read().await?, caller, id).await
    }
}

/// A caller who may see the message.
pub struct OnMessage {
    pub access: InRoom,
    pub id: MessageId,
}

impl FromRequestParts<App> for OnMessage {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let (caller, id) = (Caller::from_request_parts(parts, app).await?, path_id(parts).await?);
        let conn = &mut app.db.read().await?;
        let room = store::message(conn, id).await?.found(phrase!("no-message"))?.room_id;
        Ok(Self { access: InRoom::load(conn, caller, room).await?, id })
    }
}
