//! A query that is written once and runs on both databases.

use std::{borrow::Cow, fmt::Write, mem};

use futures_util::{
    FutureExt, StreamExt, TryFutureExt, TryStreamExt,
    future::{BoxFuture, ready},
    stream::{self, BoxStream},
};
use sqlx::{
    Arguments, AssertSqlSafe, Decode, Encode, FromRow, Postgres, Row as _, Sqlite, Type,
    error::BoxDynError,
    postgres::{PgArguments, PgRow},
    sqlite::{SqliteArguments, SqliteRow},
};

use crate::{Conn, Error, Result, conn::Driver};

/// How many values to give one statement at most.  Prepared statements are cached, and a long one takes much memory.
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
        let place = self.values.len();
        self.push_placeholder(place).bind(value)
    }

    fn push_placeholder(mut self, place: usize) -> Self {
        write!(self.sql.to_mut(), "${}", place + 1).ok();
        self
    }

    /// Appends `(a, b, …)`, for `IN`. The last value is repeated up to a round length, so that few statements are planned.
    pub fn push_list(self, values: impl IntoIterator<Item = impl Bind<'v> + Clone + 'v>) -> Self {
        let mut values = Vec::from_iter(values);
        if let [_, .., last] = &values[..] {
            values.resize(values.len().next_multiple_of(8), last.clone());
        }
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
        let cell =
            |row: Self, place| row.push(if place == first { "" } else { ", " }).push_placeholder(place);
        (first..self.in_rows).fold(self.push(if first == 0 { "(" } else { ", (" }), cell).push(")")
    }

    /// Appends ` AND column LIKE …` for each word, so that it must appear somewhere, exactly as it is.
    pub fn containing(self, column: &str, words: &[String]) -> Self {
        words.iter().fold(self, |query, word| {
            let pattern = format!("%{}%", word.replace('!', "!!").replace('%', "!%").replace('_', "!_"));
            query.push(&format!(" AND {column} LIKE ")).push_bind(pattern).push(" ESCAPE '!'")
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
        let (anonymous, numbers) = without_numbers(&self.sql);
        // SQLite would take a missing value for NULL, and say nothing.
        let (placeholders, values) = (numbers.iter().copied().max().unwrap_or(0), self.values.len());
        if placeholders != values {
            return Err(Error::Binds { sql: self.sql.into_owned(), placeholders, values });
        }
        // PostgreSQL keeps a statement's plan, whatever settings it was made under.
        let own_plan = if conn.by_key { " -- by key" } else { "" };
        Ok(match conn.driver() {
            Driver::Sqlite(conn) => {
                let mut arguments = SqliteArguments::default();
                let add = |number: usize| self.values[number - 1].sqlite(&mut arguments);
                numbers.into_iter().try_for_each(add).map_err(sqlx::Error::Encode)?;
                Prepared::Sqlite(sqlx::query_with(AssertSqlSafe(anonymous), arguments), conn)
            }
            Driver::Postgres(conn) => {
                let mut arguments = PgArguments::default();
                let add = |value: &dyn Bind| value.postgres(&mut arguments);
                self.values.iter().map(AsRef::as_ref).try_for_each(add).map_err(sqlx::Error::Encode)?;
                let sql = self.sql.into_owned() + own_plan;
                Prepared::Postgres(sqlx::query_with(AssertSqlSafe(sql), arguments), conn)
            }
        })
    }
}

enum Prepared<'c> {
    Sqlite(sqlx::query::Query<'static, Sqlite, SqliteArguments>, &'c mut sqlx::SqliteConnection),
    Postgres(sqlx::query::Query<'static, Postgres, PgArguments>, &'c mut sqlx::PgConnection),
}

/// The SQL with `?` for each `$n`, and those numbers in order. SQLite takes time in the square of a query's numbered
/// placeholders, at every run.
fn without_numbers(sql: &str) -> (String, Vec<usize>) {
    let mut pieces = sql.split('$');
    let (mut anonymous, mut numbers) = (String::with_capacity(sql.len()), Vec::new());
    anonymous.extend(pieces.next());
    for piece in pieces {
        let (digits, rest) = piece.split_at(piece.bytes().take_while(u8::is_ascii_digit).count());
        match digits.parse() {
            Ok(number @ 1..) => {
                numbers.push(number);
                anonymous.extend(["?", rest]);
            }
            _ => anonymous.extend(["$", piece]),
        }
    }
    (anonymous, numbers)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_value_is_given_to_sqlite_wherever_its_number_stands() {
        let (sql, numbers) = super::without_numbers("SELECT $2, '$.a', $10 WHERE $1=$2");
        assert_eq!((sql.as_str(), numbers), ("SELECT ?, '$.a', ? WHERE ?=?", vec![2, 10, 1, 2]));
    }
}
