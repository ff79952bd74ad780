//! Whole databases: backing one up, restoring it, and copying it to the other kind.
//!
//! A backup is always a SQLite file. The tables and their columns are read from the migrations, so a new table is
//! covered without a word here.

use std::{fs, path::Path};

use futures_util::{StreamExt, TryStreamExt};
use sqlx::{ConnectOptions, Connection, SqliteConnection, sqlite::SqliteConnectOptions};
use uuid::Uuid;

use crate::{
    Clock, Conn, Db, Error, Location, Query, Result, Tx,
    open::MIGRATIONS,
    query::{MOST_VALUES, Row},
    sql,
};

/// More events than any scope can have had between a backup and its restoring.
const LEAP: i64 = 1_000_000_000;

struct Table {
    name: String,
    /// Each name with its declared type.
    columns: Vec<(String, String)>,
}

/// Writes one moment of the database to `file`, while servers go on using it. `scratch` is an empty folder on the
/// same disk, so that `file` appears whole or not at all.
pub async fn backup(source: &Location, file: &Path, scratch: &Path) -> Result<()> {
    let options = match source {
        Location::Sqlite(options) => (**options).clone(),
        Location::Postgres(_) => {
            let between = scratch.join("between.db");
            copy(source, &Location::file(&between)).await?;
            SqliteConnectOptions::new().filename(between)
        }
    };
    let partial = scratch.join("partial.db");
    let mut connection = options.disable_statement_logging().connect().await?;
    sqlx::query("SELECT version FROM _sqlx_migrations")
        .execute(&mut connection)
        .await
        .map_err(|_| Error::NotWaggle)?;
    sqlx::query("VACUUM INTO $1").bind(partial.to_string_lossy()).execute(&mut connection).await?;
    connection.close().await?;
    let written = fs::File::options().write(true).open(&partial)?;
    // It holds the signing secret and everyone's ballots.
    #[cfg(unix)]
    written.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
    written.sync_all()?;
    Ok(fs::rename(partial, file)?)
}

/// Fills an empty database from a backup of this or an earlier release, and answers how many rows that took.
pub async fn restore(file: &Path, target: &Location, scratch: &Path) -> Result<u64> {
    let migrated = scratch.join("migrated.db");
    std::io::copy(&mut fs::File::open(file)?, &mut fs::File::create(&migrated)?)?;
    let migrated = Location::file(&migrated);
    match Db::open_existing(&migrated).await {
        Ok(_) | Err(Error::Older) => {}
        Err(error) => return Err(error),
    }
    let source = Db::open(&migrated, Clock::default()).await?;
    // Clients have seen events that the backup has not. After this leap each of them is told to `reset`.
    let mut tx = source.write().await?;
    sql!("DELETE FROM events").run(&mut tx).await?;
    sql!("UPDATE scopes SET head = head + $1", LEAP).run(&mut tx).await?;
    tx.commit().await?;
    source.close().await;
    copy(&migrated, target).await
}

/// Copies one moment of `source` into an empty database, all or nothing, and answers how many rows that took.
pub async fn copy(source: &Location, target: &Location) -> Result<u64> {
    let (source, tables) = (Db::open_existing(source).await?, tables().await?);
    let target = Db::open(target, Clock::default()).await?;
    let (mut from, mut tx) = (source.snapshot().await?, target.write().await?);
    // A server that was only started has made its secret, and nothing else.
    sql!("DELETE FROM secrets").run(&mut tx).await?;
    for table in &tables {
        if sql!(format!("SELECT 1 FROM {}", table.name)).exists(&mut tx).await? {
            return Err(Error::NotEmpty);
        }
    }
    let constraints = suspend_foreign_keys(&mut tx).await?;
    let mut rows = 0;
    for table in &tables {
        rows += table.copy(&mut from, &mut tx).await?;
    }
    for constraint in constraints {
        sql!(constraint).run(&mut tx).await?;
    }
    tx.commit().await?;
    target.close().await;
    Ok(rows)
}

/// Rows may refer to later ones, so they are checked at the end. It gives the statements that do that.
async fn suspend_foreign_keys(tx: &mut Tx) -> Result<Vec<String>> {
    if !tx.is_postgres() {
        return sql!("PRAGMA defer_foreign_keys = ON").run(tx).await.map(|_| vec![]);
    }
    let keys: Vec<(String, String)> = sql!(
        "SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname),
                format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
         FROM pg_constraint WHERE contype = 'f' AND connamespace = to_regnamespace(current_schema())"
    )
    .all(tx)
    .await?;
    let (drops, adds): (Vec<_>, Vec<_>) = keys.into_iter().unzip();
    for drop in drops {
        sql!(drop).run(tx).await?;
    }
    Ok(adds)
}

async fn tables() -> Result<Vec<Table>> {
    let mut model = SqliteConnection::connect("sqlite::memory:").await?;
    MIGRATIONS.run_direct(None, &mut model, false).await?;
    let columns: Vec<(String, String, String)> = sqlx::query_as(
        "SELECT t.name, c.name, c.type FROM sqlite_schema t, pragma_table_info(t.name) c
         WHERE t.type = 'table' AND t.name <> '_sqlx_migrations' ORDER BY t.rowid, c.cid",
    )
    .fetch_all(&mut model)
    .await?;
    let table = |columns: &[(String, String, String)]| Table {
        name: columns[0].0.clone(),
        columns: columns.iter().map(|(_, name, kind)| (name.clone(), kind.clone())).collect(),
    };
    Ok(columns.chunk_by(|a, b| a.0 == b.0).map(table).collect())
}

impl Table {
    async fn copy(&self, from: &mut Conn, to: &mut Tx) -> Result<u64> {
        let names = self.columns.iter().map(|(name, _)| format!("\"{name}\"")).collect::<Vec<_>>().join(", ");
        let rows = sql!(format!("SELECT {names} FROM {}", self.name)).rows(from);
        let (mut chunks, mut copied) = (rows.try_chunks(MOST_VALUES / self.columns.len()), 0);
        while let Some(chunk) = chunks.next().await {
            let mut insert = sql!(format!("INSERT INTO {} ({names}) VALUES ", self.name));
            for row in chunk.map_err(|error| error.1)? {
                let values = self.columns.iter().enumerate();
                insert = values
                    .into_iter()
                    .try_fold(insert, |insert, (place, (_, kind))| bind(insert, &row, place, kind))?;
                insert = insert.end_row();
            }
            copied += insert.run(to).await?;
        }
        Ok(copied)
    }
}

fn bind(insert: Query<'static>, row: &Row, place: usize, kind: &str) -> Result<Query<'static>> {
    Ok(match kind {
        "BIGINT" => insert.bind(row.cell::<i64>(place)?),
        "BOOLEAN" => insert.bind(row.cell::<bool>(place)?),
        "BYTEA" => insert.bind(row.cell::<Vec<u8>>(place)?),
        "DOUBLE PRECISION" => insert.bind(row.cell::<f64>(place)?),
        "TEXT" => insert.bind(row.cell::<String>(place)?),
        "UUID" => insert.bind(row.cell::<Uuid>(place)?),
        other => return Err(Error::ColumnType(other.into())),
    })
}

#[cfg(test)]
mod tests {
    #[tokio::test]
    async fn every_column_has_a_type_that_both_databases_share() {
        const SHARED: [&str; 6] = ["BIGINT", "BOOLEAN", "BYTEA", "DOUBLE PRECISION", "TEXT", "UUID"];
        for table in super::tables().await.unwrap() {
            for (name, kind) in table.columns {
                assert!(SHARED.contains(&kind.as_str()), "{}.{name} is {kind}", table.name);
            }
        }
    }
}
