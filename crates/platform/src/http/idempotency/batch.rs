//! The idempotency keys of a batch of commands, each of which changes one row.
//!
//! That row holds its own latest keys, so a command writes nothing more for one. The table takes the keys that overflow,
//! and those of a command that has no row.

use std::time::Duration;

use waggle_core::{Refusal, Timestamp};
use waggle_db::{MOST_VALUES, Tx, sql};

use super::{DIGEST, IdempotencyKey, KEPT, conflict};
use crate::Result;

/// Enough to tell a caller's mistake from a repeat.
const FINGERPRINT: usize = 4;
/// A mark, and its time in seconds.
const ENTRY: usize = DIGEST + FINGERPRINT + 4;
/// Past this many in a row, the older half moves to the table.
const RECENT: usize = 48;

/// A key with its command's input.
#[derive(Clone, Copy)]
pub struct Mark([u8; DIGEST + FINGERPRINT]);

/// As they are stored, oldest first.
#[derive(Default)]
pub struct RecentKeys(pub Vec<u8>);

impl RecentKeys {
    /// Those of a row that has not changed since this moment have all expired. Their times are rounded up.
    pub fn expired_before(now: Timestamp) -> Timestamp {
        now - KEPT - Duration::from_secs(1)
    }

    fn entries(&self) -> impl Iterator<Item = (Mark, Timestamp)> {
        self.0.chunks_exact(ENTRY).filter_map(|entry| {
            let (mark, seconds) = entry.split_last_chunk()?;
            Some((
                Mark(mark.try_into().ok()?),
                Timestamp::from_millis(i64::from(u32::from_be_bytes(*seconds)) * 1_000),
            ))
        })
    }
}

impl IdempotencyKey {
    pub fn mark(&self, input: &impl serde::Serialize) -> Result<Option<Mark>> {
        Ok(self.marks(input)?.and_then(|(digest, fingerprint)| Mark::of(&digest, &fingerprint)))
    }
}

impl Mark {
    fn of(digest: &[u8], fingerprint: &[u8]) -> Option<Self> {
        [digest, fingerprint.get(..FINGERPRINT)?].concat().try_into().ok().map(Self)
    }
}

/// Use it under a lock that every repeat of these commands takes too.
pub struct Claims {
    now: Timestamp,
    stored: Vec<(Mark, Timestamp)>,
    /// For the table.
    fresh: Vec<(Mark, Timestamp)>,
}

impl Claims {
    pub async fn read(tx: &mut Tx, marks: &[Mark]) -> Result<Self> {
        let digests: Vec<_> = marks.iter().map(|Mark(mark)| &mark[..DIGEST]).collect();
        let sql = "SELECT digest, fingerprint, created_at FROM idempotency_keys WHERE digest IN ";
        let rows: Vec<(Vec<u8>, Vec<u8>, Timestamp)> = match digests.is_empty() {
            true => Vec::new(),
            false => sql!(sql).push_list(digests).all(tx).await?,
        };
        let stored =
            rows.iter().filter_map(|(digest, fingerprint, at)| Some((Mark::of(digest, fingerprint)?, *at)));
        Ok(Self { now: tx.now(), stored: stored.collect(), fresh: Vec::new() })
    }

    pub fn is_repeat(&self, mark: Option<Mark>, row: Option<&RecentKeys>) -> Result<bool, Refusal> {
        let Some(Mark(mark)) = mark else { return Ok(false) };
        let mut known = row
            .into_iter()
            .flat_map(RecentKeys::entries)
            .chain(self.stored.iter().chain(&self.fresh).copied());
        match known.find(|(Mark(earlier), at)| earlier[..DIGEST] == mark[..DIGEST] && *at >= self.now - KEPT)
        {
            Some((Mark(earlier), _)) if earlier != mark => Err(conflict()),
            earlier => Ok(earlier.is_some()),
        }
    }

    /// For a command that was carried out. A refused one leaves its key unused.
    pub fn keep(&mut self, mark: Mark, row: Option<&mut RecentKeys>) {
        let Some(row) = row else { return self.fresh.push((mark, self.now)) };
        let expired = row.entries().take_while(|(_, at)| *at < self.now - KEPT).count();
        row.0.drain(..expired * ENTRY);
        if row.0.len() >= RECENT * ENTRY {
            self.fresh.extend(row.entries().take(RECENT / 2));
            row.0.drain(..RECENT / 2 * ENTRY);
        }
        let rounded_up = u32::try_from(self.now.millis() / 1_000 + 1).unwrap_or(u32::MAX);
        row.0.extend(mark.0.into_iter().chain(rounded_up.to_be_bytes()));
    }

    pub async fn save(self, tx: &mut Tx) -> Result<()> {
        for chunk in self.fresh.chunks(MOST_VALUES / 4) {
            let insert =
                sql!("INSERT INTO idempotency_keys (digest, fingerprint, object_id, created_at) VALUES ");
            let insert = chunk.iter().fold(insert, |rows, (Mark(mark), at)| {
                rows.bind(&mark[..DIGEST]).bind(&mark[DIGEST..]).bind(uuid::Uuid::nil()).bind(at).end_row()
            });
            let over_expired = " ON CONFLICT (digest) DO UPDATE SET fingerprint = excluded.fingerprint, created_at = excluded.created_at";
            insert.push(over_expired).run(tx).await?;
        }
        Ok(())
    }
}
