//! What can go wrong in storage.

use std::sync::Arc;

use sqlx::migrate::MigrateError;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("expected a URL that starts with sqlite: or postgres://")]
    UnknownScheme,
    #[error("the database was last used by a newer Waggle (it has migration {0}). Upgrade this program")]
    Newer(i64),
    #[error("the database is from an older Waggle. Start this server on it once, or use that release")]
    Older,
    #[error("it is not a Waggle database")]
    NotWaggle,
    #[error("the database to fill is not empty")]
    NotEmpty,
    #[error("SQLite needs a file here, not memory")]
    InMemory,
    #[error("a column of type {0} cannot be copied")]
    ColumnType(String),
    #[error(transparent)]
    File(#[from] std::io::Error),
    #[error("{0}")]
    Migration(MigrateError),
    #[error(transparent)]
    Sql(#[from] sqlx::Error),
    #[error("the commit failed: {0}")]
    Commit(Arc<sqlx::Error>),
    #[error("a query has {placeholders} placeholders and {values} values: {sql}")]
    Binds { sql: String, placeholders: usize, values: usize },
    /// It names no content, because stored JSON may hold people's text.
    #[error("stored JSON does not have the expected shape (column {0})")]
    Json(usize),
    #[error("another worker has taken over this job")]
    LeaseLost,
    #[error("the server is stopping")]
    Stopped,
}

impl Error {
    /// Whether the database could not be reached, so that the same request may work later.
    pub fn is_unavailable(&self) -> bool {
        use sqlx::Error::{Io, PoolClosed, PoolTimedOut};
        match self {
            Self::Stopped | Self::Sql(Io(_) | PoolClosed | PoolTimedOut) => true,
            // PostgreSQL is stopping or starting.
            Self::Sql(error) => error
                .as_database_error()
                .and_then(|error| error.code())
                .is_some_and(|code| code.starts_with("57P")),
            _ => false,
        }
    }
}

impl From<MigrateError> for Error {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(version) => Self::Newer(version),
            other => Self::Migration(other),
        }
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Json(error.column())
    }
}
