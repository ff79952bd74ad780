//! The extractor for routes under `/api/polls/{id}`.

use axum::{extract::FromRequestParts, http::request::Parts};
use waggle_core::ids::PollId;
use waggle_people::{accounts::Caller, hives::Membership};
use waggle_platform::{App, Error, Result, http::path_id};

/// A caller who is a member of the poll's hive.
pub struct OnPoll {
    pub member: Membership,
    pub id: PollId,
}

impl OnPoll {
    pub async fn load(app: &App, caller: Caller, id: PollId) -> Result<Self> {
        let conn = &mut app.db.read().await?;
        let hive = super::load(conn, id).await?.hive_id;
        Ok(Self { member: Membership::load(conn, caller, hive).await?, id })
    }
}

impl FromRequestParts<App> for OnPoll {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        Self::load(app, Caller::from_request_parts(parts, app).await?, path_id(parts).await?).await
    }
}
