//! A connection to either database.

use sqlx::{PgConnection, Postgres, Sqlite, SqliteConnection, Transaction, pool::PoolConnection};
use waggle_core::Timestamp;

use crate::{Clock, writer::Turn};

/// What queries run on. A [`Tx`](crate::Tx) dereferences to one, so a store function serves both.
pub struct Conn {
    pub(crate) handle: Handle,
    pub(crate) clock: Clock,
    pub(crate) context: crate::Context,
    /// Whether it is from [`Db::write_by_key`](crate::Db::write_by_key).
    pub(crate) by_key: bool,
}

pub(crate) enum Handle {
    Sqlite(PoolConnection<Sqlite>),
    SqliteSnapshot(Transaction<'static, Sqlite>),
    SqliteWriter(Turn),
    Postgres(PoolConnection<Postgres>),
    PostgresTx(Transaction<'static, Postgres>),
}

pub(crate) enum Driver<'c> {
    Sqlite(&'c mut SqliteConnection),
    Postgres(&'c mut PgConnection),
}

impl Conn {
    /// What its [`Db`](crate::Db) was given, if that is a `T`.
    pub fn context<T: 'static>(&self) -> Option<&T> {
        self.context.downcast_ref()
    }

    pub fn now(&self) -> Timestamp {
        self.clock.now()
    }

    /// An inner join that looks `table` up once for each row before it. Given a plain one, PostgreSQL may read
    /// both tables whole, if they were small when it last counted them.
    pub fn join_by_key(&self, table: &str, alias: &str, condition: &str) -> String {
        match self.handle {
            Handle::Postgres(_) | Handle::PostgresTx(_) => {
                format!(
                    "CROSS JOIN LATERAL (SELECT * FROM {table} {alias} WHERE {condition} OFFSET 0) {alias}"
                )
            }
            Handle::Sqlite(_) | Handle::SqliteSnapshot(_) | Handle::SqliteWriter(_) => {
                format!("CROSS JOIN {table} {alias} ON {condition}")
            }
        }
    }

    pub(crate) fn driver(&mut self) -> Driver<'_> {
        match &mut self.handle {
            Handle::Sqlite(connection) => Driver::Sqlite(connection),
            Handle::SqliteSnapshot(transaction) => Driver::Sqlite(transaction),
            Handle::SqliteWriter(turn) => Driver::Sqlite(turn.connection()),
            Handle::Postgres(connection) => Driver::Postgres(connection),
            Handle::PostgresTx(transaction) => Driver::Postgres(transaction),
        }
    }
}
