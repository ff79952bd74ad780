//! What research tells the features that have made a copy of its texts, in the transaction of the change.

use async_trait::async_trait;
use waggle_core::{
    ids::{HiveId, UserId},
    research::{Document, threads::ThreadId},
};
use waggle_db::Tx;
use waggle_platform::{App, Result};

#[async_trait]
pub trait ResearchHooks: Sync {
    /// A report, as it reads now, is about to be reworded or deleted.
    async fn report_withdrawn(&self, app: &App, tx: &mut Tx, document: &Document) -> Result<()>;
    /// A decided thread has lost its room, its question or its outcome.
    async fn thread_removed(&self, tx: &mut Tx, hive: HiveId, thread: ThreadId, by: UserId) -> Result<()>;
    /// Words that were taken back have left a thread.
    async fn thread_reworded(&self, app: &App, tx: &mut Tx, hive: HiveId, thread: ThreadId) -> Result<()>;
}
