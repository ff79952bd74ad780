//! Forgets what has had its time. Every server does it, and doing it twice does no harm.

use std::time::Duration;

use waggle_db::events;

use crate::{App, Result, http::IdempotencyKey};

const EVERY: Duration = Duration::from_secs(600);
/// A client that was away for longer gets `reset`, and reads the state again.
const EVENTS_KEPT: Duration = Duration::from_secs(7 * 24 * 3_600);
/// Rows per transaction, so that voters never wait long.
const CHUNK: i64 = 2_000;

pub async fn keep_house(app: App) {
    loop {
        tokio::time::sleep(EVERY).await;
        if let Err(error) = sweep(&app).await {
            tracing::warn!(%error, "housekeeping failed");
        }
    }
}

pub async fn sweep(app: &App) -> Result<()> {
    app.rates.forget_idle();
    loop {
        let mut tx = app.db.write().await?;
        let mut pruned = events::prune(&mut tx, app.db.now() - EVENTS_KEPT, CHUNK).await?;
        pruned += IdempotencyKey::prune(&mut tx, CHUNK).await?;
        for prune in &app.registry.prunings {
            pruned += prune(&mut tx, CHUNK).await?;
        }
        tx.commit().await?;
        if pruned == 0 {
            return Ok(());
        }
    }
}
