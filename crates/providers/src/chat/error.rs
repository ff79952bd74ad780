//! Why a call to a chat model failed. Each sentence is fit for users: none repeats what the server said.

use std::time::Duration;

use reqwest::{Response, header};
use waggle_core::{Phrase, phrase};
use waggle_language::Language;

use crate::http::{self, BodyError};

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", Language::english().say(&self.phrase()))]
pub enum ChatError {
    Unreachable,
    TimedOut,
    Unauthorized,
    NotFound,
    RateLimited { retry_after: Option<Duration> },
    QuotaExhausted,
    Overloaded { retry_after: Option<Duration> },
    Rejected(u16),
    Declined,
    CutShort,
    BrokeOff,
    TooLarge,
    Malformed,
}

impl ChatError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Unreachable => phrase!("chat-unreachable"),
            Self::TimedOut => phrase!("chat-timed-out"),
            Self::Unauthorized => phrase!("chat-unauthorized"),
            Self::NotFound => phrase!("chat-not-found"),
            Self::RateLimited { .. } => phrase!("chat-rate-limited"),
            Self::QuotaExhausted => phrase!("chat-quota-exhausted"),
            Self::Overloaded { .. } => phrase!("chat-overloaded"),
            Self::Rejected(status) => phrase!("chat-rejected", status = status),
            Self::Declined => phrase!("chat-declined"),
            Self::CutShort => phrase!("chat-cut-short"),
            Self::BrokeOff => phrase!("chat-broke-off"),
            Self::TooLarge => phrase!("chat-too-large"),
            Self::Malformed => phrase!("chat-malformed"),
        }
    }
}

impl ChatError {
    /// How long to wait before asking again, where the server invites it.
    pub(super) fn wait(self, retries: u32) -> Option<Duration> {
        match self {
            Self::RateLimited { retry_after } | Self::Overloaded { retry_after } => {
                Some(retry_after.unwrap_or(Duration::from_millis(250 << retries)))
            }
            _ => None,
        }
    }
}

impl From<reqwest::Error> for ChatError {
    fn from(error: reqwest::Error) -> Self {
        match error {
            _ if error.is_timeout() => Self::TimedOut,
            _ if error.is_body() || error.is_decode() => Self::BrokeOff,
            _ => Self::Unreachable,
        }
    }
}

impl From<BodyError> for ChatError {
    fn from(error: BodyError) -> Self {
        match error {
            BodyError::TooLarge(_) => Self::TooLarge,
            BodyError::Broken(error) => error.into(),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum SettingsError {
    #[error("--llm-url (WAGGLE_LLM_URL) must be an http or https address, such as http://localhost:11434/v1")]
    Url,
    #[error("--llm-key (WAGGLE_LLM_KEY) holds a character that cannot be sent in a header")]
    Key,
    #[error("the chat model's HTTP client could not be set up: {0}")]
    Client(#[from] reqwest::Error),
}

/// A reply other than 2xx. Its body may repeat the key or the prompt, so it is searched and never shown or logged.
pub(super) struct Rejection {
    pub status: u16,
    retry_after: Option<Duration>,
    body: String,
}

impl Rejection {
    pub async fn read(response: Response) -> Self {
        let status = response.status().as_u16();
        let seconds = response.headers().get(header::RETRY_AFTER).and_then(|value| value.to_str().ok());
        let retry_after = seconds.and_then(|text| Duration::try_from_secs_f64(text.parse().ok()?).ok());
        let body = http::read_body(response, 64 << 10).await.unwrap_or_default();
        Self { status, retry_after, body: String::from_utf8_lossy(&body).into_owned() }
    }

    /// Whether the request was invalid because of this field.
    pub fn blames(&self, field: &str) -> bool {
        matches!(self.status, 400 | 422) && self.body.contains(field)
    }

    pub fn error(&self) -> ChatError {
        let retry_after = self.retry_after;
        match self.status {
            401 | 403 => ChatError::Unauthorized,
            402 => ChatError::QuotaExhausted,
            404 => ChatError::NotFound,
            429 if self.body.contains("insufficient_quota") => ChatError::QuotaExhausted,
            429 => ChatError::RateLimited { retry_after },
            500 | 502..=504 | 529 => ChatError::Overloaded { retry_after },
            status => ChatError::Rejected(status),
        }
    }
}
