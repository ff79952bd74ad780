//! What a model is told of a section, and what it answers.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use waggle_core::ids::ResponseId;

/// What the model is told of one section.
#[derive(Default, Serialize)]
pub struct Sheet {
    pub section: String,
    pub facts: Vec<String>,
    pub responses: BTreeMap<i64, String>,
    #[serde(skip)]
    pub ids: BTreeMap<i64, ResponseId>,
}

#[derive(Deserialize)]
pub struct Passage {
    pub section: String,
    pub text: String,
    pub cites: Vec<i64>,
}
