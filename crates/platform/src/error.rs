//! Failures. A caller is told a refusal; any other cause goes to the log alone.

use std::fmt;

use crate::reader;
use axum::{
    http::{
        HeaderValue, StatusCode,
        header::{RETRY_AFTER, WWW_AUTHENTICATE},
    },
    response::{IntoResponse, Response},
};
use waggle_core::{ErrorCode, Phrase, Refusal, phrase};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Error {
    Refused(Refusal),
    Storage(waggle_db::Error),
    Internal(Box<dyn std::error::Error + Send + Sync>),
}

impl Error {
    /// The cause is logged, so it must hold nobody's text.
    pub fn internal(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        Self::Internal(cause.into())
    }

    /// What the caller is told. A cause that is not theirs to see is logged here.
    pub fn into_refusal(self) -> Refusal {
        let cause = match self {
            Self::Refused(refusal) => return refusal,
            cause => cause,
        };
        tracing::error!(%cause, "a request failed");
        match cause {
            Self::Storage(error) if error.is_unavailable() => {
                ErrorCode::Unavailable.because(phrase!("database-unreachable"))
            }
            _ => ErrorCode::Internal.because(phrase!("server-fault")),
        }
    }
}

/// Fit for the log: a refusal's sentence may quote someone, so only its code shows.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(refusal) => refusal.code.fmt(f),
            Self::Storage(error) => error.fmt(f),
            Self::Internal(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Error {}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<waggle_db::Error> for Error {
    fn from(error: waggle_db::Error) -> Self {
        Self::Storage(error)
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Storage(error.into())
    }
}

impl From<tokio::task::JoinError> for Error {
    fn from(error: tokio::task::JoinError) -> Self {
        Self::internal(if error.is_panic() { "a task panicked" } else { "a task was cancelled" })
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let refusal = reader::language().refuse(self.into_refusal());
        let status = StatusCode::from_u16(refusal.code.status()).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let mut response = (status, axum::Json(&refusal)).into_response();
        if let Some(seconds) = refusal.details.as_ref().and_then(|details| details["retryAfter"].as_u64()) {
            response.headers_mut().insert(RETRY_AFTER, seconds.into());
        }
        if status == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}

pub fn unauthenticated() -> Refusal {
    ErrorCode::Unauthenticated.because(phrase!("sign-in-first"))
}

/// Turns a missing thing into a 404.
pub trait Found<T> {
    fn found(self, missing: Phrase) -> Result<T>;
}

impl<T> Found<T> for Option<T> {
    fn found(self, missing: Phrase) -> Result<T> {
        self.ok_or_else(|| Refusal::not_found(missing).into())
    }
}

/// Turns a 404 into `None`, for what may have been deleted since it was last seen.
pub fn unless_gone<T>(outcome: Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(Error::Refused(refusal)) if refusal.code == ErrorCode::NotFound => Ok(None),
        outcome => outcome.map(Some),
    }
}
