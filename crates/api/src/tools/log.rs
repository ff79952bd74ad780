//! The tool with which an agent looks for a precedent.

use serde::Deserialize;
use serde_json::{Value, json};
use waggle_core::PageQuery;
use waggle_decisions::log;
use waggle_people::accounts::Caller;
use waggle_platform::{App, Result, http::IdempotencyKey};

use super::{
    Call, Tool, field, object,
    rooms::{cursor, own_hive},
};

const SHOWN: u32 = 10;

pub fn tools() -> Vec<Tool> {
    vec![Tool::of::<SearchDecisions>()]
}

#[derive(Deserialize)]
struct SearchDecisions {
    q: Option<String>,
    query: Option<String>,
    limit: Option<u32>,
    cursor: Option<String>,
}

impl Call for SearchDecisions {
    const NAME: &'static str = "search_decisions";
    const DESCRIPTION: &'static str = "Search what your hive has decided, by words and by meaning, before you ask. \
        The best match comes first; judge whether it really answers your question. One with supersededBy no longer holds.";
    const WRITES: bool = false;

    fn schema() -> Value {
        object([
            ("q?", field("string", "Your question, or a few words. Without it, the latest outcomes")),
            ("query?", field("string", "Another name for q")),
            ("limit?", field("integer", "How many: 10 unless given")),
            cursor(),
        ])
    }

    async fn run(self, app: &App, caller: &Caller, _: IdempotencyKey) -> Result<Value> {
        let page = PageQuery { limit: self.limit.or(Some(SHOWN)), cursor: self.cursor };
        let hive = own_hive(app, caller).await?;
        Ok(json!(log::list(app, hive, self.q.or(self.query).as_deref(), page).await?))
    }
}
