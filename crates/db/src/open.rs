//! Connecting to a database and bringing its schema up to date.

use std::{path::Path, str::FromStr, sync::Arc, time::Duration};

use sqlx::{
    ConnectOptions, Connection,
    migrate::{Migrate, Migrator},
    postgres::{PgConnectOptions, PgPoolOptions},
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use crate::{Backend, Clock, Db, Error, Result, relay, signals::Signals, tuning, writer::Writer};

pub(crate) static MIGRATIONS: Migrator = sqlx_macros::migrate!("../../migrations");

const SQLITE_READERS: u32 = 8;
const POSTGRES_CONNECTIONS: u32 = 16;
const PATIENCE: Duration = Duration::from_secs(30);
/// A connection that has been idle for longer is tried before it is used.
const TRUSTED_IDLE: Duration = Duration::from_millis(200);
const CACHED_STATEMENTS: usize = 500;

/// Where a database is: `sqlite:PATH` or `postgres://…`.
#[derive(Clone)]
pub enum Location {
    Sqlite(Box<SqliteConnectOptions>),
    Postgres(Box<PgConnectOptions>),
}

impl Location {
    pub fn file(path: &Path) -> Self {
        Self::Sqlite(SqliteConnectOptions::new().filename(path).into())
    }
}

impl FromStr for Location {
    type Err = Error;

    fn from_str(url: &str) -> Result<Self> {
        match url.split_once(':') {
            // The writer and the readers are separate connections, which need a file to share.
            Some(("sqlite", rest)) if rest.contains(":memory:") || rest.contains("mode=memory") => {
                Err(Error::InMemory)
            }
            Some(("sqlite", _)) => Ok(Self::Sqlite(Box::new(url.parse()?))),
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(Box::new(url.parse()?))),
            _ => Err(Error::UnknownScheme),
        }
    }
}

/// What to do about a schema that is not this release's.
#[derive(Clone, Copy, PartialEq)]
enum Schema {
    Migrate,
    Refuse,
}

impl Db {
    /// Opens it, making or migrating it if need be.
    pub async fn open(location: &Location, clock: Clock) -> Result<Self> {
        Self::connect(location, clock, Schema::Migrate).await
    }

    /// Opens it as it is, which a running server may be using. It must have this release's schema.
    pub async fn open_existing(location: &Location) -> Result<Self> {
        Self::connect(location, Clock::default(), Schema::Refuse).await
    }

    async fn connect(location: &Location, clock: Clock, schema: Schema) -> Result<Self> {
        let (backend, signals) = match location.clone() {
            Location::Sqlite(options) => sqlite(*options, schema).await?,
            Location::Postgres(options) => postgres(*options, schema).await?,
        };
        Ok(Self { backend, clock, signals, context: Arc::new(()) })
    }
}

async fn sqlite(options: SqliteConnectOptions, schema: Schema) -> Result<(Backend, Arc<Signals>)> {
    tuning::library();
    let options = options
        .create_if_missing(schema == Schema::Migrate)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        .foreign_keys(true)
        .busy_timeout(PATIENCE)
        .statement_cache_capacity(CACHED_STATEMENTS)
        .disable_statement_logging();
    // Savepoints keep their undo log in a temporary store, which would otherwise be a file.
    let for_writing = options.clone().pragma("temp_store", "MEMORY").pragma("cache_size", "-16000");
    // A busy page is copied to the main file once for each checkpoint, so they come a quarter as often as by default.
    let for_writing = for_writing.pragma("wal_autocheckpoint", "4000");
    let for_writing = for_writing.pragma("secure_delete", "ON");
    let mut connection = for_writing.connect().await?;
    tuning::plan_once(&mut connection).await?;
    prepare(&mut connection, schema).await?;
    let readers = SqlitePoolOptions::new()
        .max_connections(SQLITE_READERS)
        .acquire_timeout(PATIENCE)
        .test_before_acquire(false)
        .after_connect(|connection, _| Box::pin(tuning::plan_once(connection)))
        .connect_lazy_with(options.pragma("query_only", "ON"));
    let signals = Arc::new(Signals::new(None));
    Ok((Backend::Sqlite { readers, writer: Writer::new(connection, signals.clone()) }, signals))
}

async fn postgres(options: PgConnectOptions, schema: Schema) -> Result<(Backend, Arc<Signals>)> {
    let options = options.statement_cache_capacity(CACHED_STATEMENTS).disable_statement_logging();
    // PgBouncer refuses this start-up parameter, and PostgreSQL has not needed it since version 12.
    let options = options.extra_float_digits(None);
    // A pool would retry a wrong address for half a minute. One connection says at once what is wrong.
    let mut connection = options.connect().await?;
    prepare(&mut connection, schema).await?;
    connection.close().await?;
    let pool = PgPoolOptions::new()
        .max_connections(POSTGRES_CONNECTIONS)
        .acquire_timeout(PATIENCE)
        .test_before_acquire(false)
        .before_acquire(|connection, age| {
            Box::pin(async move { Ok(age.idle_for < TRUSTED_IDLE || connection.ping().await.is_ok()) })
        })
        .connect_lazy_with(options);
    let signals = relay::start(pool.clone()).await?;
    Ok((Backend::Postgres(pool), signals))
}

async fn prepare(connection: &mut impl Migrate, schema: Schema) -> Result<()> {
    if schema == Schema::Migrate {
        return Ok(MIGRATIONS.run_direct(None, connection, false).await?);
    }
    let applied =
        connection.list_applied_migrations(&MIGRATIONS.table_name).await.map_err(|_| Error::NotWaggle)?;
    match applied.iter().find(|migration| !MIGRATIONS.version_exists(migration.version)) {
        Some(unknown) => Err(Error::Newer(unknown.version)),
        None if applied.len() < MIGRATIONS.iter().len() => Err(Error::Older),
        None => Ok(()),
    }
}
