//! Why a request failed, in words for people.

use serde::Deserialize;
use serde_json::Value;
use waggle_core::{ErrorCode, Refusal};

use crate::logic::refusals;

#[derive(Debug, Clone, PartialEq)]
pub struct ApiError {
    /// Zero when no answer came.
    pub status: u16,
    pub code: Option<ErrorCode>,
    pub message: String,
    pub details: Option<Value>,
}

/// A [`Refusal`] whose code may be newer than this app.
#[derive(Deserialize)]
struct Reply {
    error: String,
    code: String,
    details: Option<Value>,
}

impl ApiError {
    /// What the app itself refuses to send.
    pub fn invalid(message: &str) -> Self {
        Self::plain(400, message)
    }

    fn plain(status: u16, message: &str) -> Self {
        Self { status, code: None, message: message.to_owned(), details: None }
    }

    fn worded(status: u16, code: Option<ErrorCode>, error: &str, details: Option<Value>) -> Self {
        let message = refusals::in_plain_words(
            error,
            details.as_ref().and_then(|details| details["field"].as_str()),
            t!("app-this-field"),
        );
        Self { status, code, message, details }
    }

    /// A guest cannot sign in, so a token that is refused means that their link has ended.
    pub(super) fn for_guest(self) -> Self {
        let ended = t!("app-your-link-or-slip");
        if self.code == Some(ErrorCode::Unauthenticated) {
            Self { message: ended.to_owned(), ..self }
        } else {
            self
        }
    }

    pub(crate) fn unreachable() -> Self {
        Self::plain(0, t!("app-waggle-cannot-be-reached"))
    }

    pub(super) fn too_old() -> Self {
        Self::plain(409, t!("app-it-could-not-be"))
    }

    pub(super) fn unreadable() -> Self {
        Self::plain(502, t!("app-servers-answer-could-not"))
    }

    pub(super) fn from_reply(status: u16, body: &str) -> Self {
        match super::parse(body) {
            Ok(Reply { error, code, details }) => Self::worded(status, code.parse().ok(), &error, details),
            Err(_) => Self::plain(status, &t!("app-server-answered-with-error", status)),
        }
    }

    /// The error in a socket's frame, which has a code and no status.
    pub(crate) fn from_frame(json: &str) -> Self {
        let error = Self::from_reply(409, json);
        Self { status: error.code.map_or(error.status, ErrorCode::status), ..error }
    }

    /// Whether the same request may succeed later.
    pub fn is_passing(&self) -> bool {
        matches!(self.status, 0 | 429 | 500..)
    }
}

impl From<Refusal> for ApiError {
    fn from(Refusal { phrase, code, details }: Refusal) -> Self {
        Self::worded(code.status(), Some(code), &crate::language::say(&phrase), details)
    }
}
