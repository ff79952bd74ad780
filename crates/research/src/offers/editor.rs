//! People's edits to a brief. Whether from the live editor, a script or an addition, all go through one CRDT.

use base64::{Engine, prelude::BASE64_STANDARD as BASE64};
use waggle_core::{
    ErrorCode, Refusal, phrase,
    research::{AdditionId, BRIEF_LIMIT, BriefEdit, DraftChanges, Offer, OfferId},
    text,
};
use waggle_db::Tx;
use waggle_draft::{Draft, DraftError};
use waggle_platform::{App, Result, error::Found};

use super::store::{self, Row};

/// The server edits under the room's lock, from the stored state, so one number serves. Browsers take others.
const SERVER: u32 = 0;

fn refusal(error: DraftError) -> Refusal {
    match error {
        DraftError::Malformed => Refusal::invalid("update", phrase!("brief-edit-malformed")),
        DraftError::OutOfOrder => Refusal::invalid("update", phrase!("brief-edit-too-early")),
        DraftError::UpdateTooLarge => ErrorCode::TooLarge.because(phrase!("brief-edit-too-large")),
        DraftError::StateTooLarge => ErrorCode::TooLarge.because(phrase!("brief-too-large")),
    }
}

fn decode(field: &str, encoded: Option<String>) -> Result<Option<Vec<u8>>, Refusal> {
    let decoded = encoded.map(|encoded| BASE64.decode(encoded)).transpose();
    decoded.map_err(|_| Refusal::invalid(field, phrase!("field-not-base64", field = field)))
}

/// The offer's draft, which starts from the brief as it reads now. From then on the wording is the people's.
async fn enter(tx: &mut Tx, id: OfferId) -> Result<(Row, Vec<u8>)> {
    let mut row = super::lock(tx, id).await?;
    super::check_open(&row)?;
    if let Some(state) = store::draft(tx, id).await? {
        return Ok((row, state));
    }
    let brief = row.brief().unwrap_or_default().to_owned();
    let state = rewritten(None, &brief)?;
    row.typed = Some(brief);
    super::stop_writing(&mut row);
    store::save_draft(tx, id, &state).await?;
    super::save(tx, &row).await?;
    Ok((row, state))
}

pub(super) fn rewritten(state: Option<&[u8]>, text: &str) -> Result<Vec<u8>, Refusal> {
    let draft =
        state.map_or_else(|| Ok(Draft::new(SERVER)), |state| Draft::load(SERVER, state)).map_err(refusal)?;
    draft.rewrite(text, 0);
    draft.checked_state().map_err(refusal)
}

async fn keep(tx: &mut Tx, row: Row, state: &[u8], text: String) -> Result<()> {
    store::save_draft(tx, row.id, state).await?;
    super::save(tx, &Row { typed: Some(text), human_edited: true, generation: row.generation + 1, ..row })
        .await
}

/// Stores a browser's edits, and only then answers with what that browser lacks.
pub async fn exchange(app: &App, id: OfferId, theirs: DraftChanges) -> Result<DraftChanges> {
    let (update, vector) = (decode("update", theirs.update)?, decode("stateVector", theirs.state_vector)?);
    let mut tx = app.db.write().await?;
    let (row, before) = enter(&mut tx, id).await?;
    let merge = || {
        let draft =
            update.map_or_else(|| Draft::load(SERVER, &before), |update| Draft::merged(&before, &update))?;
        let state = draft.checked_state()?;
        let lacking = vector.map_or_else(|| Ok(state.clone()), |vector| draft.changes_since(&vector))?;
        let ours = DraftChanges {
            update: Some(BASE64.encode(lacking)),
            state_vector: Some(BASE64.encode(draft.vector())),
        };
        let changed =
            draft.vector() != Draft::load(SERVER, &before)?.vector() || row.brief() != Some(&draft.text());
        Ok((ours, changed.then(|| (state, draft.text()))))
    };
    let (ours, changed) = merge().map_err(refusal)?;
    if let Some((state, text)) = changed {
        keep(&mut tx, row, &state, text).await?;
    }
    tx.commit().await?;
    Ok(ours)
}

pub async fn replace(app: &App, id: OfferId, edit: BriefEdit) -> Result<Offer> {
    let mut tx = app.db.write().await?;
    let (row, state) = enter(&mut tx, id).await?;
    let text = text::required("brief", &edit.text, BRIEF_LIMIT)?;
    super::check_current(&row, edit.generation)?;
    keep(&mut tx, row, &rewritten(Some(&state), &text)?, text).await?;
    super::finish(tx, id).await
}

/// An accepted addition goes to the end of the brief.
pub async fn settle_addition(app: &App, id: OfferId, addition: AdditionId, accepted: bool) -> Result<Offer> {
    let mut tx = app.db.write().await?;
    super::lock(&mut tx, id).await?;
    let source = store::sources(&mut tx, &[id])
        .await?
        .into_iter()
        .find(|source| source.id == addition)
        .found(phrase!("no-addition"))?;
    if source.optional {
        let (row, state) = enter(&mut tx, id).await?;
        store::settle_addition(&mut tx, addition, accepted).await?;
        super::announce(&mut tx, &row)?;
        if accepted {
            let text = format!("{}\n{}", row.brief().unwrap_or_default(), source.excerpt);
            keep(&mut tx, row, &rewritten(Some(&state), &text)?, text).await?;
        }
    }
    super::finish(tx, id).await
}
