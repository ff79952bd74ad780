//! Takes what a message lost out of the offers that it fed: their sources, briefs, drafts and reports.

use waggle_core::{
    live::Scope,
    removal::{Erasure, REMOVED},
    research::{OfferStatus, admission::OfferStage},
    rooms::Message,
};
use waggle_db::Tx;
use waggle_platform::{App, Result, live};

use super::{
    brief, editor,
    store::{self, Row},
};
use crate::{Event, documents, requests};

pub async fn erase(app: &App, tx: &mut Tx, old: &Message, erasure: &Erasure) -> Result<()> {
    let mut fed = Vec::new();
    for row in store::spoken_of_since(tx, old.room_id, old.position).await? {
        // A follow-up may have taken its forerunner's brief as its context.
        let follows = row.follows_offer_id.is_some_and(|forerunner| fed.contains(&forerunner));
        if clean_sources(tx, &row, old, erasure, follows).await? {
            fed.push(row.id);
            clean_brief(app, tx, row, erasure).await?;
        }
    }
    Ok(())
}

/// Answers whether the message had fed the offer.
async fn clean_sources(
    tx: &mut Tx,
    row: &Row,
    old: &Message,
    erasure: &Erasure,
    follows: bool,
) -> Result<bool> {
    let mut was_fed = false;
    for mut source in store::sources(tx, &[row.id]).await? {
        let is_own = source.message_id == old.id;
        let context = source.context.take_if(|context| follows || erasure.is_quoted_in(context));
        if !is_own && context.is_none() {
            continue;
        }
        was_fed = true;
        let context = context.map(|context| erasure.clean(&context)).filter(|context| context != REMOVED);
        source.context = source.context.or(context);
        if is_own {
            source.excerpt = erasure.clean(&source.excerpt);
        }
        match is_own && (erasure.is_deletion() || source.excerpt == REMOVED) {
            true => store::delete_source(tx, source.id).await?,
            false => store::reword_source(tx, &source).await?,
        }
    }
    Ok(was_fed)
}

async fn clean_brief(app: &App, tx: &mut Tx, mut row: Row, erasure: &Erasure) -> Result<()> {
    let mut sources = store::sources(tx, &[row.id]).await?;
    sources.retain(|source| !source.optional);
    let (before, is_started) = (row.brief().map(str::to_owned), row.status == OfferStatus::Accepted);
    let has_words = !sources.is_empty() && (row.excerpts.is_some() || is_started);
    row.excerpts = has_words.then(|| brief::from_excerpts(&sources));
    // A model's wording may say the same in other words.
    row.generated = None;
    row.typed = row.typed.map(|typed| erasure.clean(&typed));
    if let Some((state, typed)) = store::draft(tx, row.id).await?.zip(row.typed.as_deref()) {
        store::save_draft(tx, row.id, &editor::rewritten(Some(&state), typed)?).await?;
    }
    row.generation += 1;
    super::stop_writing(&mut row);
    if is_started {
        row.excerpts.get_or_insert_with(|| REMOVED.into());
    } else if row.stage() == OfferStage::Untouched && !sources.is_empty() {
        brief::schedule(app, tx, &mut row)?;
    }
    store::update(tx, &row).await?;
    if before.is_some() {
        live::emit(tx, Scope::Room(row.room_id), &Event::Offer(row.id))?;
    }
    if is_started && row.brief() != before.as_deref() {
        requests::brief_changed(app, tx, &row).await?;
        documents::erase(app, tx, &row, erasure).await?;
    }
    Ok(())
}
