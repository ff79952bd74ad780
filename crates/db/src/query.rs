//! A query that is written once and runs on both databases.

use std::{borrow::Cow, mem};

use futures_util::{
    FutureExt, StreamExt, TryFutureExt, TryStreamExt,
    future::{BoxFuture, ready},
    stream::{self, BoxStream},
};
use sqlx::{
    Arguments, AssertSqlSafe, Decode, Encode, FromRow, Postgres, Row as _, SqlSafeStr, SqlStr, Sqlite, Type,
    error::BoxDynError,
    postgres::{PgArguments, PgRow},
    sqlite::{SqliteArguments, SqliteRow},
};

use crate::{Conn, Error, Result, conn::Driver};

/// How many values to give one statement at most. SQLite's time to prepare it grows with their square.
pub const MOST_VALUES: usize = 900;

/// `sql!("SELECT … WHERE id = $1", id)`. People's text goes in the values, never in the SQL.
#[macro_export]
macro_rules! sql {
    ($sql:expr $(, $value:expr)* $(,)?) => {
        $crate::Query::new($sql)$(.bind($value))*
    };
}

/// A value that both databases take.
pub trait Bind<'v>: Send + Sync {
    fn sqlite(&self, arguments: &mut SqliteArguments) -> Result<(), BoxDynError>;
    fn postgres(&self, arguments: &mut PgArguments) -> Result<(), BoxDynError>;
}

impl<'v, T> Bind<'v> for T
where
    T: Encode<'v, Sqlite> + Encode<'v, Postgres> + Type<Sqlite> + Type<Postgres> + Send + Sync,
{
    fn sqlite(&self, arguments: &mut SqliteArguments) -> Result<(), BoxDynError> {
        arguments.add(self)
    }

    fn postgres(&self, arguments: &mut PgArguments) -> Result<(), BoxDynError> {
        arguments.add(self)
    }
}

/// A row from either database: a tuple, or a struct that derives `sqlx::FromRow`.
pub trait Record: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + 'static {}

impl<T> Record for T where T: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + 'static {}

pub(crate) enum Row {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

impl Row {
    pub(crate) fn cell<T>(&self, place: usize) -> Result<Option<T>>
    where
        T: for<'r> Decode<'r, Sqlite> + for<'r> Decode<'r, Postgres> + Type<Sqlite> + Type<Postgres>,
    {
        Ok(match self {
            Self::Sqlite(row) => row.try_get(place)?,
            Self::Postgres(row) => row.try_get(place)?,
        })
    }

    fn decode<T: Record>(&self) -> Result<T> {
        Ok(match self {
            Self::Sqlite(row) => T::from_row(row)?,
            Self::Postgres(row) => T::from_row(row)?,
        })
    }
}

#[must_use]
pub struct Query<'v> {
    sql: Cow<'static, str>,
    values: Vec<Box<dyn Bind<'v> + 'v>>,
    /// How many of them belong to rows that have been ended.
    in_rows: usize,
}

impl<'v> Query<'v> {
    pub fn new(sql: impl Into<Cow<'static, str>>) -> Self {
        Self { sql: sql.into(), values: Vec::new(), in_rows: 0 }
    }

    /// Gives the next `$n` that the SQL already has its value.
    pub fn bind(mut self, value: impl Bind<'v> + 'v) -> Self {
        self.values.push(Box::new(value));
        self
    }

    /// Appends SQL.
    pub fn push(mut self, sql: &str) -> Self {
        self.sql.to_mut().push_str(sql);
        self
    }

    /// Appends a placeholder with its value.
    pub fn push_bind(self, value: impl Bind<'v> + 'v) -> Self {
        let placeholder = format!("${}", self.values.len() + 1);
        self.push(&placeholder).bind(value)
    }

    /// Appends `(a, b, …)`, for `IN`.
    pub fn push_list(self, values: impl IntoIterator<Item = impl Bind<'v> + 'v>) -> Self {
        let mut values = values.into_iter();
        match values.next() {
            None => self.push("(NULL)"),
            Some(first) => values
                .fold(self.push("(").push_bind(first), |query, value| query.push(", ").push_bind(value))
                .push(")"),
        }
    }

    /// Appends one query for the first `count` rows of each key, all in `order`, which names columns of the result.
    /// `select` appends a key's query. Unlike a window, it stops at the last row that is wanted.
    pub fn first_of_each<Key>(
        self,
        keys: impl IntoIterator<Item = Key>,
        (order, count): (&str, usize),
        select: impl Fn(Self, Key) -> Self,
    ) -> Self {
        let add = |query: Self, (nth, key): (usize, Key)| {
            let query = query.push(if nth == 0 { "SELECT * FROM (" } else { " UNION ALL SELECT * FROM (" });
            select(query, key).push(&format!(" ORDER BY {order} LIMIT {count}) AS own"))
        };
        keys.into_iter().enumerate().fold(self, add).push(&format!(" ORDER BY {order}"))
    }

    /// After `VALUES `: appends a row of the values that were bound since the row before.
    pub fn end_row(mut self) -> Self {
        let first = mem::replace(&mut self.in_rows, self.values.len());
        let placeholders: Vec<_> = (first..self.in_rows).map(|place| format!("${}", place + 1)).collect();
        self.push(if first == 0 { "(" } else { ", (" }).push(&placeholders.join(", ")).push(")")
    }

    /// Appends ` AND column LIKE …` for each word, so that it must appear somewhere, exactly as it is.
    pub fn containing(self, column: &str, words: &[String]) -> Self {
        words.iter().fold(self, |query, word| {
            let pattern = format!("%{}%", word.replace('!', "!!").replace('%', "!%").replace('_', "!_"));
            // Given a bare value here, SQLite would plan the query anew each time.
            query.push(&format!(" AND {column} LIKE CAST(")).push_bind(pattern).push(" AS TEXT) ESCAPE '!'")
        })
    }

    /// Runs it, and answers how many rows it changed.
    pub fn run<'c>(self, conn: &'c mut Conn) -> BoxFuture<'c, Result<u64>> {
        match self.prepare(conn) {
            Ok(Prepared::Sqlite(query, conn)) => {
                query.execute(conn).map_ok(|done| done.rows_affected()).err_into().boxed()
            }
            Ok(Prepared::Postgres(query, conn)) => {
                query.execute(conn).map_ok(|done| done.rows_affected()).err_into().boxed()
            }
            Err(error) => ready(Err(error)).boxed(),
        }
    }

    /// The rows one at a time, for a result too large to hold twice.
    pub fn stream<'c, T: Record>(self, conn: &'c mut Conn) -> BoxStream<'c, Result<T>> {
        self.rows(conn).map(|row| row?.decode()).boxed()
    }

    pub fn all<'c, T: Record>(self, conn: &'c mut Conn) -> BoxFuture<'c, Result<Vec<T>>> {
        let rows = self.all_rows(conn);
        Box::pin(async { rows.await?.iter().map(Row::decode).collect() })
    }

    pub fn optional<'c, T: Record>(self, conn: &'c mut Conn) -> BoxFuture<'c, Result<Option<T>>> {
        let rows = self.all_rows(conn);
        Box::pin(async { rows.await?.first().map(Row::decode).transpose() })
    }

    pub fn one<'c, T: Record>(self, conn: &'c mut Conn) -> BoxFuture<'c, Result<T>> {
        let row = self.optional(conn);
        Box::pin(async { row.await?.ok_or(Error::Sql(sqlx::Error::RowNotFound)) })
    }

    /// The only column of every row.
    pub fn column<'c, T: Send + 'static>(self, conn: &'c mut Conn) -> BoxFuture<'c, Result<Vec<T>>>
    where
        (T,): Record,
    {
        let rows = self.all_rows(conn);
        Box::pin(async { rows.await?.iter().map(|row| Ok(row.decode::<(T,)>()?.0)).collect() })
    }

    /// The only column of the first row, if there is one.
    pub fn value<'c, T: Send + 'static>(self, conn: &'c mut Conn) -> BoxFuture<'c, Result<Option<T>>>
    where
        (T,): Record,
    {
        let row = self.optional::<(T,)>(conn);
        Box::pin(async { Ok(row.await?.map(|row| row.0)) })
    }

    /// The number that a `SELECT COUNT(…)` or the like gives; 0 when it gives no row.
    pub fn number<'c>(self, conn: &'c mut Conn) -> BoxFuture<'c, Result<i64>> {
        self.value(conn).map_ok(Option::unwrap_or_default).boxed()
    }

    /// Whether it gives any row.
    pub fn exists<'c>(self, conn: &'c mut Conn) -> BoxFuture<'c, Result<bool>> {
        self.push(" LIMIT 1").all_rows(conn).map_ok(|rows| !rows.is_empty()).boxed()
    }

    fn all_rows<'c>(self, conn: &'c mut Conn) -> BoxFuture<'c, Result<Vec<Row>>> {
        self.rows(conn).try_collect().boxed()
    }

    pub(crate) fn rows<'c>(self, conn: &'c mut Conn) -> BoxStream<'c, Result<Row>> {
        match self.prepare(conn) {
            Ok(Prepared::Sqlite(query, conn)) => query.fetch(conn).map_ok(Row::Sqlite).err_into().boxed(),
            Ok(Prepared::Postgres(query, conn)) => query.fetch(conn).map_ok(Row::Postgres).err_into().boxed(),
            Err(error) => stream::once(ready(Err(error))).boxed(),
        }
    }

    fn prepare<'c>(self, conn: &'c mut Conn) -> Result<Prepared<'c>> {
        // SQLite would take a missing value for NULL, and say nothing.
        let (placeholders, values) = (highest_placeholder(&self.sql), self.values.len());
        if placeholders != values {
            return Err(Error::Binds { sql: self.sql.into_owned(), placeholders, values });
        }
        let sql: SqlStr = match self.sql {
            Cow::Borrowed(sql) => sql.into_sql_str(),
            Cow::Owned(sql) => AssertSqlSafe(sql).into_sql_str(),
        };
        let mut values = self.values.iter();
        Ok(match conn.driver() {
            Driver::Sqlite(conn) => {
                let mut arguments = SqliteArguments::default();
                values.try_for_each(|value| value.sqlite(&mut arguments)).map_err(sqlx::Error::Encode)?;
                Prepared::Sqlite(sqlx::query_with(sql, arguments), conn)
            }
            Driver::Postgres(conn) => {
                let mut arguments = PgArguments::default();
                values.try_for_each(|value| value.postgres(&mut arguments)).map_err(sqlx::Error::Encode)?;
                Prepared::Postgres(sqlx::query_with(sql, arguments), conn)
            }
        })
    }
}

enum Prepared<'c> {
    Sqlite(sqlx::query::Query<'static, Sqlite, SqliteArguments>, &'c mut sqlx::SqliteConnection),
    Postgres(sqlx::query::Query<'static, Postgres, PgArguments>, &'c mut sqlx::PgConnection),
}

fn highest_placeholder(sql: &str) -> usize {
    let number = |rest: &str| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    sql.split('$').skip(1).filter_map(number).max().unwrap_or(0)
}
