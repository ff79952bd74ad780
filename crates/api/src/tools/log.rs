//! The tool with which an agent looks for a precedent.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};
use waggle_core::PageQuery;
use waggle_decisions::log;
use waggle_people::accounts::Caller;
use waggle_platform::{App, Result, http::IdempotencyKey};

use super::{Call, Tool, own_hive};

const SHOWN: u32 = 10;

pub fn tools() -> Vec<Tool> {
    vec![Tool::of::<SearchDecisions>()]
}

#[derive(Deserialize, JsonSchema)]
struct SearchDecisions {
    /// Your question, or a few words. Without it, the latest outcomes
    q: Option<String>,
    /// Another name for q
    query: Option<String>,
    /// How many: 10 unless given
    limit: Option<u32>,
    /// The nextCursor of the page before
    cursor: Option<String>,
}

impl Call for SearchDecisions {
    const NAME: &'static str = "search_decisions";
    const DESCRIPTION: &'static str = "Search what your hive has decided, by words and by meaning, before you ask. \
        The best match comes first; judge whether it really answers your question. One with supersededBy no longer holds.";
    const WRITES: bool = false;

    async fn run(self, app: &App, caller: &Caller, _: IdempotencyKey) -> Result<Value> {
        let page = PageQuery { limit: self.limit.or(Some(SHOWN)), cursor: self.cursor };
        let hive = own_hive(app, caller).await?;
        Ok(json!(log::list(app, hive, self.q.or(self.query).as_deref(), page).await?))
    }
}
