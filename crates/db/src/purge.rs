//! Deleting many rows a few at a time, and getting what was deleted out of SQLite's files.
//!
//! PostgreSQL reuses the space of deleted rows by itself, and no backup that Waggle makes holds them.

use crate::{Backend, Db, Result, Tx, sql, uncancelled};

impl Tx {
    /// Ends a `DELETE` or `UPDATE` of `table` so that it reaches at most `limit` of the rows where `condition` holds.
    pub fn where_some(&self, table: &str, condition: &str, limit: usize) -> String {
        let row = if self.is_postgres() { "ctid" } else { "rowid" };
        format!("WHERE {row} IN (SELECT {row} FROM {table} WHERE {condition} LIMIT {limit})")
    }
}

impl Db {
    /// The size of the SQLite file, in bytes.
    pub async fn file_size(&self) -> Result<Option<i64>> {
        let Backend::Sqlite { .. } = self.backend else { return Ok(None) };
        let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        sql!(size).value(&mut self.read().await?).await
    }

    /// Empties the write-ahead log, which holds pages as they were. False if a reader still needs it.
    pub async fn empty_log(&self) -> Result<bool> {
        let Backend::Sqlite { writer, .. } = self.backend.clone() else { return Ok(true) };
        uncancelled(async move { writer.empty_log().await }).await
    }

    /// Writes the file afresh, while every other write waits.
    ///
    /// SQLite zeroes a deleted row, but not the copy that it may have left behind when it once moved that row.
    pub async fn rewrite(&self) -> Result<()> {
        let Backend::Sqlite { writer, .. } = self.backend.clone() else { return Ok(()) };
        uncancelled(async move { writer.rewrite().await }).await
    }
}
