//! The one API client. A screen reads with a [`Load`] and writes with a [`Task`] or the [`outbox`].
//!
//! The generic parts only turn JSON into a type. Everything else exists once in the download.

mod error;
mod load;
pub mod outbox;
mod request;
pub mod session;
mod task;

pub use error::ApiError;
pub use load::Load;
pub use request::{Request, delete, get, patch, post, put};
pub use task::Task;

/// An answer whose content is of no interest, or that has none.
pub type Done = serde::de::IgnoredAny;

pub(crate) fn parse<T: serde::de::DeserializeOwned>(json: &str) -> Result<T, ApiError> {
    crate::logic::json::read(json).ok_or_else(ApiError::unreadable)
}
