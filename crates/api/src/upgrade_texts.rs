//! Brings what an earlier release stored up to date, where a migration's SQL cannot. The migration queues it.

use serde::{Deserialize, Serialize};
use uuid::Uuid;
use waggle_core::text;
use waggle_db::{jobs::Lease, sql};
use waggle_platform::{
    App, Result,
    jobs::{Handler, Job},
};
use waggle_rooms::{polls, rooms};

/// Each table that is searched, a column to go through it by, and the column that `search_text` is made from.
const SEARCHED: [[&str; 3]; 4] = [
    ["messages", "id", "text"],
    ["poll_votes", "poll_id", "reason"],
    ["decision_messages", "id", "body"],
    ["responses", "id", "search_text"],
];
/// Rows per transaction, roughly.
const CHUNK: usize = 200;

pub fn jobs() -> Vec<Handler> {
    vec![Handler::of::<Refresh>()]
}

#[derive(Serialize, Deserialize)]
struct Refresh;

impl Job for Refresh {
    const KIND: &'static str = "refresh stored texts";
    const ATTEMPTS: i64 = 30;

    async fn run(&self, app: &App, _: &Lease) -> Result<()> {
        polls::withdraw_older(app).await?;
        for table in SEARCHED {
            refresh_search(app, table).await?;
        }
        rooms::render_older(app).await
    }
}

async fn refresh_search(app: &App, [table, key, source]: [&str; 3]) -> Result<()> {
    let read = format!(
        "SELECT {key}, {source}, search_text FROM {table} WHERE {key} IN
         (SELECT {key} FROM {table} WHERE {key} > $1 ORDER BY {key} LIMIT {CHUNK}) ORDER BY {key}"
    );
    // A text that has changed meanwhile has its new form already.
    let write = format!("UPDATE {table} SET search_text = $3 WHERE {key} = $1 AND {source} = $2");
    let mut last = Uuid::nil();
    loop {
        let rows: Vec<(Uuid, Option<String>, String)> =
            sql!(read.clone(), last).all(&mut app.db.read().await?).await?;
        let Some(row) = rows.last() else { return Ok(()) };
        last = row.0;
        let outdated = |(key, source, stored): (Uuid, Option<String>, String)| {
            let form = text::search_form(source.as_deref()?);
            (form != stored).then_some((key, source, form))
        };
        let outdated: Vec<_> = rows.into_iter().filter_map(outdated).collect();
        let mut tx = app.db.write().await?;
        for (key, source, form) in outdated {
            sql!(write.clone(), key, source, form).run(&mut tx).await?;
        }
        tx.commit().await?;
    }
}
