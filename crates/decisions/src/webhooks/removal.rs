//! Taking what was removed out of the deliveries that are kept, or still to be sent.

use uuid::Uuid;
use waggle_core::ids::HiveId;
use waggle_db::{Tx, sql};
use waggle_platform::{Result, purge::Step};

use super::Notice;

pub const PURGE_HIVE: &[Step] = &[
    Step::delete("webhook_deliveries", "webhook_id IN (SELECT id FROM webhooks WHERE hive_id = $1)"),
    Step::delete("webhooks", "hive_id = $1"),
];

/// Changes the notice of each of the hive's deliveries about `subject`.
pub async fn reword(
    tx: &mut Tx,
    hive: HiveId,
    subject: Uuid,
    change: impl Fn(&mut Notice) + Send,
) -> Result<()> {
    let sql = "SELECT d.id, notice FROM webhook_deliveries d JOIN webhooks w ON w.id = webhook_id WHERE hive_id = $1";
    let about =
        sql!(sql, hive).containing("notice", &[subject.to_string()]).all::<(Uuid, String)>(tx).await?;
    for (id, stored) in about {
        let mut notice = serde_json::from_str(&stored)?;
        change(&mut notice);
        sql!("UPDATE webhook_deliveries SET notice = $2 WHERE id = $1", id, serde_json::to_string(&notice)?)
            .run(tx)
            .await?;
    }
    Ok(())
}

/// Nothing that waits is sent, and nothing more is queued.
pub async fn silence(tx: &mut Tx, hive: HiveId) -> Result<()> {
    sql!("UPDATE webhooks SET events = '[]' WHERE hive_id = $1", hive).run(tx).await?;
    let sql = "DELETE FROM webhook_deliveries
               WHERE status = 'pending' AND webhook_id IN (SELECT id FROM webhooks WHERE hive_id = $1)";
    sql!(sql, hive).run(tx).await?;
    Ok(())
}
