//! The masks over personal details. A text is read when it first goes out, and what was found is kept by its digest.
//!
//! Only a facilitator lifts a mask. Without the name model, warier rules stand in, and it later adds to what they found.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use sha2::{Digest, Sha256};
use tokio::{sync::Mutex, task::spawn_blocking};
use waggle_analysis::{embed::NameTagger, in_background, personal};
use waggle_conversations as conversations;
use waggle_core::{
    conversations::ConversationType,
    ids::ConversationId,
    publishing::{DetailKind, Mask, OutgoingText, OutgoingTexts, pieces, united},
};
use waggle_db::{Conn, Tx, sql};
use waggle_embedding::Model;
use waggle_platform::{App, Error, Result};
use waggle_report::{Origin, Outgoing};

/// Texts that are read and stored together.
const BATCH: usize = 100;

/// Batches take turns, so that many readers of a new link do the work once.
#[derive(Default)]
pub struct Turns(Mutex<()>);

#[derive(Clone, Default)]
struct Known {
    found: Vec<Mask>,
    chosen: Option<Vec<Mask>>,
    by_model: bool,
}

type ByDigest = HashMap<String, Known>;

pub fn digest(text: &str) -> String {
    Sha256::digest(text).iter().take(16).map(|byte| format!("{byte:02x}")).collect()
}

/// The model takes the names of wards for people's, and what a facilitator has judged needs no more reading.
fn needs_model(outgoing: &Outgoing, known: Option<&Known>) -> bool {
    outgoing.origin != Origin::Label && known.is_none_or(|known| !known.by_model && known.chosen.is_none())
}

pub async fn of(app: &App, id: ConversationId, outgoing: Vec<Outgoing>) -> Result<OutgoingTexts> {
    let mut all = OutgoingTexts { texts: Vec::new(), without_model: false };
    for batch in outgoing.chunks(BATCH) {
        let digests: Vec<_> = batch.iter().map(|outgoing| digest(&outgoing.text)).collect();
        let mut known = known(&mut app.db.read().await?, id, &digests).await?;
        let wants_model =
            batch.iter().zip(&digests).any(|(outgoing, digest)| needs_model(outgoing, known.get(digest)));
        let tagger = if wants_model { app.state::<Model>().name_tagger().await } else { None };
        all.without_model |= wants_model && tagger.is_none();
        if tagger.is_some() || known.len() < digests.len() {
            known = find(app, id, batch, &digests, tagger).await?;
        }
        for (outgoing, id) in batch.iter().zip(digests) {
            let Known { found, chosen, .. } =
                known.remove(&id).ok_or_else(|| Error::internal("a text was not read"))?;
            let number = if let Origin::Response(number) = outgoing.origin { Some(number) } else { None };
            let (changed, masks) = (chosen.is_some(), chosen.unwrap_or(found));
            all.texts.push(OutgoingText { id, number, text: outgoing.text.clone(), masks, changed });
        }
    }
    let finish = move || {
        inherit(&mut all.texts, &outgoing);
        all
    };
    Ok(spawn_blocking(finish).await?)
}

/// A theme's name or a model's passage may repeat a response's words, without the sentence that showed what they are.
fn inherit(texts: &mut [OutgoingText], origins: &[Outgoing]) {
    let responses = texts.iter().filter(|text| text.number.is_some());
    let words =
        |text: &str| Vec::from_iter(text.split(|c: char| !c.is_alphanumeric()).map(str::to_lowercase));
    let (mut masked, mut parts, mut shown) = (HashSet::new(), HashSet::new(), HashSet::new());
    for (_, piece, mask) in responses.flat_map(|text| pieces(&text.text, &text.masks)) {
        match mask {
            Some(Mask { kind, .. }) => {
                parts.extend(words(&piece).into_iter().map(|word| (word, kind)));
                masked.insert((piece, kind));
            }
            None => shown.extend(words(&piece)),
        }
    }
    // So may it repeat a part of them, which matters if that word is shown nowhere else.
    masked.extend(parts.into_iter().filter(|(word, _)| word.chars().count() > 2 && !shown.contains(word)));
    let phrases = Vec::from_iter(masked);
    for (text, _) in
        texts.iter_mut().zip(origins).filter(|(text, it)| it.origin == Origin::Derived && !text.changed)
    {
        text.masks = united([personal::mentions(&text.text, &phrases), text.masks.clone()].concat());
    }
}

/// Reads those of a batch that still need it, and answers what is then known of all.
async fn find(
    app: &App,
    id: ConversationId,
    batch: &[Outgoing],
    digests: &[String],
    tagger: Option<Arc<NameTagger>>,
) -> Result<ByDigest> {
    let _turn = app.state::<Turns>().0.lock().await;
    let mut known = known(&mut app.db.read().await?, id, digests).await?;
    let is_vote = conversations::load(&mut app.db.read().await?, id).await?.kind == ConversationType::Decide;
    let is_due = |(outgoing, digest): &(&Outgoing, &String)| {
        !known.contains_key(*digest) || (tagger.is_some() && needs_model(outgoing, known.get(*digest)))
    };
    let (due, digests): (Vec<_>, Vec<_>) =
        batch.iter().zip(digests).filter(is_due).map(|(outgoing, digest)| (outgoing.clone(), digest)).unzip();
    let found = spawn_blocking(move || in_background(|| read(&due, tagger.as_deref(), is_vote))).await??;
    let mut tx = app.db.write().await?;
    for (digest, (masks, by_model)) in digests.into_iter().zip(found) {
        let known = known.entry(digest.clone()).or_default();
        (known.found, known.by_model) = (united([&known.found[..], &masks].concat()), by_model);
        let sql = "INSERT INTO text_masks (conversation_id, digest, found, by_model) VALUES ($1, $2, $3, $4)
                   ON CONFLICT (conversation_id, digest) DO UPDATE SET found = excluded.found, by_model = excluded.by_model
                   WHERE NOT text_masks.by_model";
        sql!(sql, id, digest, serde_json::to_string(&known.found)?, by_model).run(&mut tx).await?;
    }
    tx.commit().await?;
    Ok(known)
}

/// Each text's masks, and whether the model had a part in them.
fn read(texts: &[Outgoing], tagger: Option<&NameTagger>, is_vote: bool) -> Result<Vec<(Vec<Mask>, bool)>> {
    let written: Vec<_> =
        texts.iter().filter(|it| it.origin != Origin::Label).map(|it| it.text.as_str()).collect();
    let by_model =
        tagger.map(|tagger| personal::with_model(tagger, &written)).transpose().map_err(Error::internal)?;
    let mut by_model = by_model.into_iter().flatten();
    let one = |Outgoing { origin, text }: &Outgoing| {
        let (mut masks, by_model) = match origin {
            Origin::Label => (personal::by_rules(text), false),
            _ => by_model.next().map_or_else(|| (personal::warily(text), false), |masks| (masks, true)),
        };
        // A code that several people share is an area's, and whoever stands for election is a public figure.
        masks.retain(|mask| match mask.kind {
            DetailKind::Id => *origin != Origin::Label,
            DetailKind::Name => !(is_vote && personal::is_bare_name(text)),
            _ => true,
        });
        (masks, by_model)
    };
    Ok(texts.iter().map(one).collect())
}

async fn known(conn: &mut Conn, id: ConversationId, digests: &[String]) -> Result<ByDigest> {
    let sql =
        "SELECT digest, found, chosen, by_model FROM text_masks WHERE conversation_id = $1 AND digest IN ";
    let rows: Vec<(String, String, Option<String>, bool)> =
        sql!(sql, id).push_list(digests).all(conn).await?;
    let parsed = |(digest, found, chosen, by_model): (String, String, Option<String>, bool)| {
        let chosen = chosen.as_deref().map(serde_json::from_str).transpose()?;
        Ok((digest, Known { found: serde_json::from_str(&found)?, chosen, by_model }))
    };
    rows.into_iter().map(parsed).collect()
}

/// For a text that has been read.
pub async fn choose(tx: &mut Tx, id: ConversationId, digest: &str, masks: Option<&[Mask]>) -> Result<()> {
    let sql = "UPDATE text_masks SET chosen = $3 WHERE conversation_id = $1 AND digest = $2";
    sql!(sql, id, digest, masks.map(serde_json::to_string).transpose()?).run(tx).await?;
    Ok(())
}

pub async fn digests(conn: &mut Conn, id: ConversationId) -> Result<HashSet<String>> {
    let digests =
        sql!("SELECT digest FROM text_masks WHERE conversation_id = $1", id).column::<String>(conn).await?;
    Ok(digests.into_iter().collect())
}

/// A digest would confirm a guess at a text that was deleted.
pub async fn forget(app: &App, id: ConversationId, digests: Vec<String>) -> Result<()> {
    for digests in digests.chunks(BATCH) {
        let mut tx = app.db.write().await?;
        sql!("DELETE FROM text_masks WHERE conversation_id = $1 AND digest IN ", id)
            .push_list(digests)
            .run(&mut tx)
            .await?;
        tx.commit().await?;
    }
    Ok(())
}
