//! The settings of SQLite that have no pragma.

#![expect(unsafe_code, reason = "sqlx does not offer these")]

use std::{ffi::c_int, ptr, sync::Once};

use libsqlite3_sys as ffi;
use sqlx::SqliteConnection;

/// Call it before the process's first connection. SQLite ignores it after that.
pub fn library() {
    static DONE: Once = Once::new();
    // SAFETY: these are the arguments that each option takes, and only one thread gets here.
    DONE.call_once(|| unsafe {
        // Counting memory puts one lock around every allocation of every connection.
        ffi::sqlite3_config(ffi::SQLITE_CONFIG_MEMSTATUS, 0);
        // Each `IN` list is a small table, for which twenty pages would be set aside.
        ffi::sqlite3_config(ffi::SQLITE_CONFIG_PAGECACHE, ptr::null_mut::<u8>(), 0, 0);
    });
}

/// Has each query planned once. SQLite would otherwise parse and plan it for every new value, if it has a `LIMIT $n`
/// or its table has a partial index.
pub async fn plan_once(connection: &mut SqliteConnection) -> sqlx::Result<()> {
    let mut locked = connection.lock_handle().await?;
    let handle = locked.as_raw_handle().as_ptr();
    // SAFETY: the handle is open and locked, and these are the arguments that the option takes.
    match unsafe {
        ffi::sqlite3_db_config(handle, ffi::SQLITE_DBCONFIG_ENABLE_QPSG, 1, ptr::null_mut::<c_int>())
    } {
        ffi::SQLITE_OK => Ok(()),
        code => Err(sqlx::Error::Protocol(format!("SQLite refused stable plans with code {code}"))),
    }
}

#[cfg(test)]
mod tests {
    use sqlx::Connection;

    use super::*;

    /// How often a query on a table with a partial index is planned again in five runs.
    async fn replannings(mut connection: SqliteConnection) -> c_int {
        let table = "CREATE TABLE t (a, b); CREATE INDEX some ON t (b) WHERE b IS NOT NULL";
        sqlx::raw_sql(table).execute(&mut connection).await.unwrap();
        for n in 0..5 {
            let query = sqlx::query("SELECT a FROM t WHERE a = ? LIMIT ?").bind(n).bind(n);
            query.execute(&mut connection).await.unwrap();
        }
        let mut locked = connection.lock_handle().await.unwrap();
        // SAFETY: the connection is locked, and keeps that query's statement as its latest.
        unsafe {
            let statement = ffi::sqlite3_next_stmt(locked.as_raw_handle().as_ptr(), ptr::null_mut());
            ffi::sqlite3_stmt_status(statement, ffi::SQLITE_STMTSTATUS_REPREPARE, 0)
        }
    }

    #[tokio::test]
    async fn a_query_is_planned_once_whatever_its_values() {
        let open = async || SqliteConnection::connect("sqlite::memory:").await.unwrap();
        assert!(replannings(open().await).await >= 4);
        let mut tuned = open().await;
        plan_once(&mut tuned).await.unwrap();
        assert_eq!(replannings(tuned).await, 0);
    }
}
