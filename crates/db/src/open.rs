//! Connecting to a database and bringing its schema up to date.

use std::{path::Path, sync::Arc, time::Duration};

use sqlx::{
    ConnectOptions, Connection,
    migrate::Migrator,
    postgres::{PgConnectOptions, PgPoolOptions},
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use crate::{Backend, Clock, Db, Error, Result, relay, signals::Signals, writer::Writer};

static MIGRATIONS: Migrator = sqlx::migrate!("../../migrations");

const SQLITE_READERS: u32 = 8;
const POSTGRES_CONNECTIONS: u32 = 16;
const PATIENCE: Duration = Duration::from_secs(30);
const CACHED_STATEMENTS: usize = 400;

impl Db {
    /// Opens `sqlite:PATH` or `postgres://…`.
    pub async fn open(url: &str, clock: Clock) -> Result<Self> {
        match url.split_once(':') {
            Some(("sqlite", _)) => Self::sqlite(url.parse()?, clock).await,
            Some(("postgres" | "postgresql", _)) => Self::postgres(url.parse()?, clock).await,
            _ => Err(Error::UnknownScheme),
        }
    }

    /// Opens a SQLite file, making it if need be.
    pub async fn open_file(path: &Path, clock: Clock) -> Result<Self> {
        Self::sqlite(SqliteConnectOptions::new().filename(path), clock).await
    }

    async fn sqlite(options: SqliteConnectOptions, clock: Clock) -> Result<Self> {
        let options = options
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .foreign_keys(true)
            .busy_timeout(PATIENCE)
            .statement_cache_capacity(CACHED_STATEMENTS)
            .disable_statement_logging();
        // Savepoints keep their undo log in a temporary store, which would otherwise be a file.
        let for_writing = options.clone().pragma("temp_store", "MEMORY").pragma("cache_size", "-16000");
        let mut connection = for_writing.connect().await?;
        MIGRATIONS.run_direct(None, &mut connection, false).await?;
        let readers = SqlitePoolOptions::new()
            .max_connections(SQLITE_READERS)
            .acquire_timeout(PATIENCE)
            .test_before_acquire(false)
            .connect_lazy_with(options.pragma("query_only", "ON"));
        let signals = Arc::new(Signals::new(None));
        let writer = Writer::new(connection, signals.clone());
        Ok(Self { backend: Backend::Sqlite { readers, writer }, clock, signals })
    }

    async fn postgres(options: PgConnectOptions, clock: Clock) -> Result<Self> {
        let options = options.statement_cache_capacity(CACHED_STATEMENTS).disable_statement_logging();
        // A pool would retry a wrong address for half a minute. One connection says at once what is wrong.
        let mut connection = options.connect().await?;
        MIGRATIONS.run_direct(None, &mut connection, false).await?;
        connection.close().await?;
        let pool = PgPoolOptions::new()
            .max_connections(POSTGRES_CONNECTIONS)
            .acquire_timeout(PATIENCE)
            .connect_lazy_with(options);
        let signals = relay::start(pool.clone()).await?;
        Ok(Self { backend: Backend::Postgres(pool), clock, signals })
    }
}
