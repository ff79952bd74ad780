//! Why a call to a chat model failed. Each sentence is fit for users: none repeats what the server said.

use std::time::Duration;

use reqwest::Response;
use serde_json::Value;
use waggle_core::{Phrase, phrase, text};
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

/// A failure as the operator may see it.
#[derive(Debug, thiserror::Error)]
#[error("{error}{}", cause.as_ref().map(|cause| format!(" It said: {cause}")).unwrap_or_default())]
pub struct Failure {
    pub error: ChatError,
    /// The server's own words on a request that it found invalid.
    pub cause: Option<String>,
}

impl From<ChatError> for Failure {
    fn from(error: ChatError) -> Self {
        Self { error, cause: None }
    }
}

/// In characters: the longest cause, and how much of the prompt makes a quotation of it.
const CAUSE: usize = 300;
const QUOTATION: usize = 16;

/// A reply other than 2xx. Its body may repeat the key or the prompt, so users never see it.
pub(super) struct Rejection {
    pub status: u16,
    retry_after: Option<Duration>,
    body: String,
}

impl Rejection {
    pub async fn read(response: Response) -> Self {
        let (status, retry_after) = (response.status().as_u16(), http::retry_after(&response));
        let body = http::read_body(response, 64 << 10).await.unwrap_or_default();
        Self { status, retry_after, body: String::from_utf8_lossy(&body).into_owned() }
    }

    /// Whether the request was invalid because of this field.
    pub fn blames(&self, field: &str) -> bool {
        matches!(self.status, 400 | 422) && self.body.contains(field)
    }

    /// Why the request was invalid, without the key, and cut off where it starts to quote the `prompt`.
    pub fn cause(&self, key: Option<&str>, prompt: &[&str]) -> Option<String> {
        if !matches!(self.error(), ChatError::Rejected(400..500) | ChatError::NotFound) {
            return None;
        }
        let body: Value = serde_json::from_str(&self.body).unwrap_or_default();
        let places =
            [&body["error"]["message"], &body[0]["error"]["message"], &body["error"], &body["message"]];
        let said = places.into_iter().find_map(Value::as_str).unwrap_or(&self.body);
        let said =
            key.filter(|key| !key.is_empty()).map_or_else(|| said.to_owned(), |key| said.replace(key, "…"));
        let said: Vec<char> = text::shortened(&said, CAUSE).chars().collect();
        let quotes = |run: &[char]| {
            let run = String::from_iter(run);
            prompt.iter().any(|text| text.contains(&run))
        };
        let own = said.windows(QUOTATION).position(quotes).map_or(&said[..], |start| &said[..start]);
        let cut = (own.len() < said.len()).then_some('…');
        let cause: String = own.iter().map(|&c| if c.is_control() { ' ' } else { c }).chain(cut).collect();
        Some(cause).filter(|cause| !cause.trim().is_empty())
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cause_holds_neither_the_key_nor_what_people_wrote() {
        let cause = |status, body: &str| {
            let rejection = Rejection { status, retry_after: None, body: body.into() };
            rejection.cause(Some("sk-sample"), &["Ada thinks that the rent is too high"])
        };
        assert_eq!(
            cause(400, r#"{"error":{"message":"m does not support tools"}}"#).unwrap(),
            "m does not support tools"
        );
        assert_eq!(cause(422, "sk-sample sent\n'Ada thinks that the rent'").unwrap(), "… sent '…");
        assert_eq!(cause(401, "Incorrect key sk-sa**le"), None);
    }
}
