//! Why a request failed, in words for people.

use serde::Deserialize;
use serde_json::Value;
use waggle_core::{ErrorCode, Refusal};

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
    fn plain(status: u16, message: &str) -> Self {
        Self { status, code: None, message: message.to_owned(), details: None }
    }

    pub(super) fn unreachable() -> Self {
        Self::plain(0, "Waggle cannot be reached. Check your connection and try again.")
    }

    pub(super) fn unreadable() -> Self {
        Self::plain(502, "The server's answer could not be read. Reloading the page may help.")
    }

    pub(super) fn from_reply(status: u16, body: &str) -> Self {
        match serde_json::from_str(body) {
            Ok(Reply { error, code, details }) => {
                Self { status, code: code.parse().ok(), message: error, details }
            }
            Err(_) => Self::plain(
                status,
                &format!("The server answered with error {status}. Try again in a moment."),
            ),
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
    fn from(Refusal { error, code, details }: Refusal) -> Self {
        Self { status: code.status(), code: Some(code), message: error, details }
    }
}
