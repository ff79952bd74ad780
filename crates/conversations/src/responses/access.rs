//! The extractors for routes under `/api/responses/{id}`.

use axum::{extract::FromRequestParts, http::request::Parts};
use waggle_core::{ids::ResponseId, phrase};
use waggle_people::accounts::Caller;
use waggle_platform::{App, Error, Result, error::Found, http::path_id};

use super::store;
use crate::{Access, Facilitator};

/// Access to the response's conversation, and the response's id.
pub struct ResponseAccess(pub Access, pub ResponseId);

impl FromRequestParts<App> for ResponseAccess {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let (caller, id) = (Caller::from_request_parts(parts, app).await?, path_id(parts).await?);
        let conversation =
            store::conversation_of(&mut app.db.read().await?, id).await?.found(phrase!("no-response"))?;
        Ok(Self(Access::open(app, caller, conversation).await?, id))
    }
}

/// A facilitator of the response's conversation, and the response's id.
pub struct Moderator(pub Facilitator, pub ResponseId);

impl FromRequestParts<App> for Moderator {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let ResponseAccess(access, id) = ResponseAccess::from_request_parts(parts, app).await?;
        access.check_facilitator()?;
        Ok(Self(Facilitator(access), id))
    }
}
