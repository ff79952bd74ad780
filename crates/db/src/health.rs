//! Whether a database answers, is whole, and keeps what it acknowledges.

use crate::{Backend, Db, Result, sql};

impl Db {
    /// Whether it answers.
    pub async fn check(&self) -> Result<()> {
        sql!("SELECT name FROM secrets").exists(&mut self.read().await?).await.map(drop)
    }

    /// What is wrong with it, in sentences. On SQLite this reads every page.
    pub async fn faults(&self) -> Result<Vec<String>> {
        let query = match self.backend {
            Backend::Sqlite { .. } => {
                "SELECT 'the file is damaged: ' || quick_check FROM pragma_quick_check WHERE quick_check <> 'ok'
                 UNION SELECT 'rows of ' || \"table\" || ' refer to missing ' || parent FROM pragma_foreign_key_check"
            }
            Backend::Postgres(_) => {
                "SELECT name || ' is off, so a crash can lose acknowledged votes' FROM pg_settings
                 WHERE name IN ('fsync', 'synchronous_commit') AND setting = 'off'
                 UNION SELECT 'it is read-only' WHERE current_setting('transaction_read_only') = 'on'"
            }
        };
        sql!(query).column(&mut self.read().await?).await
    }
}
