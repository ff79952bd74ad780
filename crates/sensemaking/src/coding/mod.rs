//! The codebook and people's checks.
//!
//! A change is planned from the findings (`corrections`, `edits`), and [`apply`] stores the plan as one numbered edit.

mod checks;
mod corrections;
mod edits;
pub mod questions;
mod routes;
pub mod store;
mod views;

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};
use waggle_analysis::coding::Code;
use waggle_conversations::{Event, Facilitator, closing};
use waggle_core::{
    ErrorCode, Refusal,
    analysis::{ThemeEdit, ThemeId},
    ids::ResponseId,
    limits, phrase, text,
};
use waggle_platform::{App, Result, http::IdempotencyKey};

pub use self::routes::routes;
use crate::analysis::{self, Findings, off_thread};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// The corrections from before edits were recorded.
    Earlier,
    Adopt,
    Add,
    AddMany,
    Change,
    Merge,
    Split,
    Delete,
    Move,
}

pub struct Plan {
    pub action: Action,
    /// The code that it is about, and the one that this went into or came from.
    pub about: [Option<ThemeId>; 2],
    pub amount: usize,
    pub starts_codebook: bool,
    pub codes: BTreeMap<ThemeId, Code>,
    /// Responses, each with a byte of the point if not all of it is meant, and the code.
    pub placements: Vec<(ResponseId, Option<usize>, Option<ThemeId>)>,
}

impl Plan {
    pub fn new(action: Action) -> Self {
        Self {
            action,
            about: [None; 2],
            amount: 0,
            starts_codebook: false,
            codes: BTreeMap::new(),
            placements: Vec::new(),
        }
    }
}

/// What a plan is made from.
struct Desk {
    findings: Arc<Findings>,
    /// The number that the edit will have, and the first id that is free.
    edit: i64,
    free_id: ThemeId,
    language: waggle_language::Language,
}

/// Stores what `plan` makes of the latest findings, and plans again if another edit comes between. It answers the code
/// that the edit is about.
async fn apply(
    app: &App,
    access: &Facilitator,
    idempotency: Option<(IdempotencyKey, serde_json::Value)>,
    plan: impl Fn(&Desk) -> Result<Plan, Refusal> + Send + Sync + 'static,
) -> Result<Option<ThemeId>> {
    let (id, plan, language) = (access.id(), Arc::new(plan), waggle_platform::reader::language());
    loop {
        let desk = {
            let conn = &mut app.db.snapshot().await?;
            let findings = Findings::read(app, conn, id).await?;
            Desk {
                edit: findings.book.edit + 1,
                free_id: store::free_id(conn, id).await?,
                findings,
                language,
            }
        };
        let (edit, plan) = (desk.edit, plan.clone());
        let planned = off_thread(move || plan(&desk)).await?;
        let mut tx = app.db.write().await?;
        closing::lock(&mut tx, id).await?;
        if store::last_edit(&mut tx, id).await? + 1 != edit {
            continue;
        }
        // A repeat of a merge finds its code gone, so the claim comes before the refusal.
        let mut key = uuid::Uuid::new_v4();
        if let Some((idempotency, input)) = &idempotency {
            let claim = idempotency.claim(&mut tx, input).await?;
            key = claim.id();
            if !claim.is_new {
                let about = store::about(&mut tx, id, key).await?;
                tx.commit().await?;
                return Ok(about);
            }
        }
        let planned = planned?;
        store::write(&mut tx, id, (edit, key, Some(access.caller.id())), &planned).await?;
        if planned.starts_codebook || store::has_codebook(&mut tx, id).await? {
            analysis::ask(&mut tx, id).await?;
        }
        Event::AnalysisUpdated.emit(&mut tx, id)?;
        tx.commit().await?;
        return Ok(planned.about[0]);
    }
}

pub async fn correct(
    app: &App,
    access: &Facilitator,
    idempotency: IdempotencyKey,
    edit: ThemeEdit,
) -> Result<()> {
    let input = serde_json::to_value(&edit)?;
    let plan = move |desk: &Desk| match &edit {
        ThemeEdit::Rename { theme, name } => desk.change(*theme, Some(name), None),
        ThemeEdit::Merge { theme, into } => desk.merge(*theme, *into),
        ThemeEdit::Move { responses, to } => desk.move_to(responses, *to),
    };
    apply(app, access, Some((idempotency, input)), plan).await.map(drop)
}

/// Edits are undone from the last backwards, since each stands on those before.
async fn undo(app: &App, access: &Facilitator, number: i64) -> Result<()> {
    let (id, mut tx) = (access.id(), app.db.write().await?);
    closing::lock(&mut tx, id).await?;
    let standing = store::edits(&mut tx, id, i64::MAX).await?;
    match standing.iter().position(|edit| edit.number == number) {
        None => return Err(Refusal::not_found(phrase!("edit-unknown")).into()),
        Some(0) => store::undo(&mut tx, id, number).await?,
        Some(_) => return Err(ErrorCode::ThemesChanged.because(phrase!("edit-not-last")).into()),
    }
    analysis::ask(&mut tx, id).await?;
    Event::AnalysisUpdated.emit(&mut tx, id)?;
    Ok(tx.commit().await?)
}

/// A name that is within the limit, with each run of white space made one space.
pub fn one_line(name: &str) -> Result<String, Refusal> {
    text::required("name", &name.split_whitespace().collect::<Vec<_>>().join(" "), limits::NAME)
}
