//! Lists a page at a time, by a cursor that stays right while items come and go.

use std::{fmt, str::FromStr};

use axum::{extract::FromRequestParts, http::request::Parts};
use uuid::Uuid;
use waggle_core::{Page, PageQuery, Refusal, Timestamp, limits, phrase};
use waggle_db::Query;

use crate::{Error, Result};

/// `?limit=` and `?cursor=`. The cursor is the sort key of the last item that the client has.
pub struct Paging<Key> {
    pub limit: usize,
    pub after: Option<Key>,
}

impl<Key: FromStr + fmt::Display> Paging<Key> {
    pub fn new(query: PageQuery) -> Result<Self, Refusal> {
        let limit = query.limit.unwrap_or(limits::PAGE_DEFAULT) as usize;
        waggle_core::text::counted("limit", limit, limits::PAGE_MAX as usize)?;
        let foreign = |_| Refusal::invalid("cursor", phrase!("cursor-foreign"));
        let cursor = query.cursor.filter(|cursor| !cursor.is_empty());
        Ok(Self { limit, after: cursor.map(|cursor| cursor.parse().map_err(foreign)).transpose()? })
    }

    /// How many rows to ask for: one more than a page, to learn whether another follows.
    pub fn rows(&self) -> i64 {
        self.limit as i64 + 1
    }

    pub fn page<T>(&self, mut items: Vec<T>, key: impl Fn(&T) -> Key) -> Page<T> {
        let more = items.len() > self.limit;
        items.truncate(self.limit);
        let next_cursor = items.last().filter(|_| more).map(|last| key(last).to_string());
        Page { items, next_cursor, seq: None }
    }
}

impl Paging<i64> {
    /// Ends a query, whose `WHERE` is open, with the page by a falling `column`.
    pub fn falling<'v>(&self, query: Query<'v>, column: &str) -> Query<'v> {
        let query = query.push(&format!(" AND {column} < ")).push_bind(self.after.unwrap_or(i64::MAX));
        query.push(&format!(" ORDER BY {column} DESC LIMIT ")).push_bind(self.rows())
    }

    /// Like [`falling`](Self::falling), in the other direction.
    pub fn rising<'v>(&self, query: Query<'v>, column: &str) -> Query<'v> {
        let query = query.push(&format!(" AND {column} > ")).push_bind(self.after.unwrap_or(i64::MIN));
        query.push(&format!(" ORDER BY {column} LIMIT ")).push_bind(self.rows())
    }
}

impl Paging<Newest> {
    /// Ends a query, whose `WHERE` is open, with the page by a `time` column, newest first.
    pub fn newest<'v>(&self, query: Query<'v>, time: &str, id: &str) -> Query<'v> {
        let Newest(at, last) = self.after.unwrap_or(Newest(Timestamp::from_millis(i64::MAX), Uuid::max()));
        let query = query.push(&format!(" AND ({time}, {id}) < (")).push_bind(at).push(", ").push_bind(last);
        query.push(&format!(") ORDER BY {time} DESC, {id} DESC LIMIT ")).push_bind(self.rows())
    }
}

impl<Key: FromStr + fmt::Display, S: Sync> FromRequestParts<S> for Paging<Key> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        Ok(Self::new(super::Query::from_request_parts(parts, state).await?.0)?)
    }
}

/// The sort key of a list by time. The id settles equal times.
#[derive(Debug, Clone, Copy)]
pub struct Newest(pub Timestamp, pub Uuid);

impl fmt::Display for Newest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}_{}", self.0.millis(), self.1.simple())
    }
}

impl FromStr for Newest {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (millis, id) = text.split_once('_').ok_or(())?;
        Ok(Self(Timestamp::from_millis(millis.parse().map_err(drop)?), id.parse().map_err(drop)?))
    }
}
