//! Forgets what has had its time. Every server does it, and doing it twice does no harm.

use std::time::Duration;

use waggle_db::events;

use crate::{App, Result, feature::Prune, http::IdempotencyKey};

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
    let own: [Prune; 2] = [
        |tx, limit| Box::pin(async move { Ok(events::prune(tx, tx.now() - EVENTS_KEPT, limit).await?) }),
        |tx, limit| Box::pin(IdempotencyKey::prune(tx, limit)),
    ];
    // Each has transactions of its own, so that none waits for a lock while it holds another's rows.
    for prune in own.iter().chain(&app.registry.prunings) {
        loop {
            let mut tx = app.db.write().await?;
            let pruned = prune(&mut tx, CHUNK).await?;
            tx.commit().await?;
            if pruned == 0 {
                break;
            }
        }
    }
    Ok(())
}
