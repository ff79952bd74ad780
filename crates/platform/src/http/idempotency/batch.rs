//! The idempotency keys of a batch of commands, read and written in one query each.

use std::collections::HashMap;

use serde::Serialize;
use uuid::Uuid;
use waggle_db::{Tx, sql};

use super::{IdempotencyKey, KEPT, conflict};
use crate::Result;

/// Use it under a lock that every repeat of these commands takes too.
pub struct Claims {
    /// A fingerprint for each digest.
    used: HashMap<Vec<u8>, Vec<u8>>,
    fresh: Vec<Vec<u8>>,
}

impl Claims {
    pub async fn read(tx: &mut Tx, commands: &[&IdempotencyKey]) -> Result<Self> {
        let digests: Vec<_> = commands.iter().filter_map(|idempotency| idempotency.digest()).collect();
        let sql = "SELECT digest, fingerprint FROM idempotency_keys WHERE created_at >= $1 AND digest IN ";
        let used: Vec<(Vec<u8>, Vec<u8>)> = match digests.is_empty() {
            true => Vec::new(),
            false => sql!(sql, tx.now() - KEPT).push_list(digests).all(tx).await?,
        };
        Ok(Self { used: used.into_iter().collect(), fresh: Vec::new() })
    }

    /// Gives what `judge` does, or `None` for a repeat. A command that is refused leaves its key unused.
    pub fn unless_repeated<T>(
        &mut self,
        idempotency: &IdempotencyKey,
        input: &impl Serialize,
        judge: impl FnOnce() -> Result<T>,
    ) -> Result<Option<T>> {
        let Some((digest, fingerprint)) = idempotency.marks(input)? else { return judge().map(Some) };
        if let Some(earlier) = self.used.get(&digest) {
            return if *earlier == fingerprint { Ok(None) } else { Err(conflict().into()) };
        }
        let judged = judge()?;
        self.used.insert(digest.clone(), fingerprint);
        self.fresh.push(digest);
        Ok(Some(judged))
    }

    pub async fn save(self, tx: &mut Tx) -> Result<()> {
        if self.fresh.is_empty() {
            return Ok(());
        }
        let insert =
            sql!("INSERT INTO idempotency_keys (digest, fingerprint, object_id, created_at) VALUES ");
        let insert = self.fresh.iter().fold(insert, |query, digest| {
            query.bind(digest).bind(&self.used[digest]).bind(Uuid::nil()).bind(tx.now()).end_row()
        });
        let over_expired = " ON CONFLICT (digest) DO UPDATE
                             SET fingerprint = excluded.fingerprint, created_at = excluded.created_at";
        insert.push(over_expired).run(tx).await?;
        Ok(())
    }
}
