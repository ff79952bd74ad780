//! An offer's life: made and changed by chat, then dismissed or started by a person.

mod brief;
mod editor;
mod erasing;
mod routes;
mod store;

use serde_json::{Value, json};
use uuid::Uuid;
use waggle_core::{
    ErrorCode, Page, Refusal,
    ids::{RoomId, UserId},
    live::Scope,
    phrase,
    research::{
        Addition, BRIEF_LIMIT, BriefStatus, Named, NewResearch, Offer, OfferId, OfferStatus,
        admission::Effect,
    },
    rooms::{Message, MessageKind},
    text,
};
use waggle_db::{Conn, Tx};
use waggle_platform::{
    App, Result,
    error::Found,
    http::{IdempotencyKey, Newest, Paging},
    live, reader,
};
use waggle_rooms::rooms::{
    self, InRoom,
    messages::{self, Draft},
};

pub use self::{
    brief::WriteBrief,
    erasing::erase,
    routes::routes,
    store::{Row, latest, row},
};
use crate::{Event, requests};

/// What an admitted message says.
pub struct Said<'a> {
    pub message: &'a Message,
    pub excerpt: &'a str,
    /// The earlier words that name its subject.
    pub context: Option<&'a str>,
    /// Whether the two can stand as a brief.
    pub usable: bool,
}

/// Does what the offer table says, and gives the offer that changed.
pub async fn apply(
    app: &App,
    tx: &mut Tx,
    effect: Effect,
    matched: Option<OfferId>,
    said: Said<'_>,
) -> Result<Option<Row>> {
    let (mut row, context) = match (effect, matched) {
        (Effect::Withheld | Effect::Unchanged, _) => return Ok(None),
        (Effect::Refreshed | Effect::Addition, Some(id)) => (store::row(tx, id).await?, None),
        _ => (store::insert(tx, Uuid::new_v4().into(), said.message, matched).await?, said.context),
    };
    // A retried analysis may be of a message far above the card.
    if said.message.position > row.anchor_position {
        (row.anchor_message_id, row.anchor_position) = (said.message.id, said.message.position);
    }
    store::add_source(tx, &row, said.message.id, (said.excerpt, context), effect == Effect::Addition).await?;
    if effect != Effect::Addition {
        let usable = said.usable || effect == Effect::Refreshed;
        row.excerpts = Some(brief::from_excerpts(&store::sources(tx, &[row.id]).await?)).filter(|_| usable);
        (row.generated, row.generation) = (None, row.generation + 1);
        brief::schedule(app, tx, &mut row)?;
    }
    save(tx, &row).await?;
    Ok(Some(row))
}

async fn save(tx: &mut Tx, row: &Row) -> Result<()> {
    store::update(tx, row).await?;
    announce(tx, row)
}

pub fn announce(tx: &mut Tx, row: &Row) -> Result<()> {
    row.brief().map_or(Ok(()), |_| live::emit(tx, Scope::Room(row.room_id), &Event::Offer(row.id)))
}

/// Takes the lock of the offer's room, and reads the offer.
pub async fn lock(tx: &mut Tx, id: OfferId) -> Result<Row> {
    let room = store::row(tx, id).await?.room_id;
    rooms::lock(tx, room).await?;
    store::row(tx, id).await
}

fn check_open(row: &Row) -> Result<(), Refusal> {
    match row.status {
        OfferStatus::Offered => Ok(()),
        OfferStatus::Accepted => Err(ErrorCode::BriefSealed.because(phrase!("brief-sealed"))),
        OfferStatus::Dismissed => Err(ErrorCode::OfferDismissed.because(phrase!("offer-dismissed"))),
    }
}

fn check_current(row: &Row, generation: i64) -> Result<(), Refusal> {
    let stale = ErrorCode::StaleGeneration.because(phrase!("brief-changed"));
    if generation == row.generation {
        Ok(())
    } else {
        Err(stale.with(json!({ "generation": row.generation })))
    }
}

/// From now on no job may word the brief.
fn stop_writing(row: &mut Row) {
    (row.brief_status, row.brief_failure) = (BriefStatus::Ready, None);
}

async fn finish(mut tx: Tx, id: OfferId) -> Result<Offer> {
    let offer = get(&mut tx, id).await?;
    tx.commit().await?;
    Ok(offer)
}

pub async fn get(conn: &mut Conn, id: OfferId) -> Result<Offer> {
    let row = store::row(conn, id).await?;
    complete(conn, vec![row]).await?.pop().found(phrase!("no-offer"))
}

async fn complete(conn: &mut Conn, rows: Vec<Row>) -> Result<Vec<Offer>> {
    let ids: Vec<_> = rows.iter().map(|row| row.id).collect();
    let (sources, mut requests) = (store::sources(conn, &ids).await?, requests::of_offers(conn, &ids).await?);
    let offer = |row: Row| {
        let (optional, kept): (Vec<_>, Vec<_>) =
            sources.iter().filter(|s| s.offer_id == row.id).partition(|s| s.optional);
        let addition = |s: &store::Source| Addition {
            id: s.id,
            text: s.excerpt.clone(),
            source_message_id: s.message_id,
        };
        let mut brief = row.brief()?.to_owned();
        reader::word_removed(&mut brief);
        Some(Offer {
            brief,
            id: row.id,
            room_id: row.room_id,
            status: row.status,
            generation: row.generation,
            human_edited: row.human_edited,
            brief_status: row.brief_status,
            brief_failure: row.brief_failure.map(reader::say_stored),
            source_message_ids: kept.iter().map(|source| source.message_id).collect(),
            anchor_message_id: row.anchor_message_id,
            additions: optional.into_iter().map(addition).collect(),
            follows_offer_id: row.follows_offer_id,
            started_by: row.started_by.zip(row.starter_name).map(|(id, name)| Named { id, name }),
            request: requests.remove(&row.id),
            created_at: row.created_at,
        })
    };
    Ok(rows.into_iter().filter_map(offer).collect())
}

async fn list(app: &App, room: RoomId, paging: Paging<Newest>) -> Result<Page<Offer>> {
    let conn = &mut app.db.snapshot().await?;
    let rows = store::visible(conn, room, &paging).await?;
    let page = paging.page(complete(conn, rows).await?, |offer| Newest(offer.created_at, offer.id.0));
    Ok(page.at(live::seq(conn, Scope::Room(room)).await?))
}

async fn dismiss(app: &App, id: OfferId) -> Result<Offer> {
    let mut tx = app.db.write().await?;
    let mut row = lock(&mut tx, id).await?;
    if row.status != OfferStatus::Dismissed {
        check_open(&row)?;
        row.status = OfferStatus::Dismissed;
        stop_writing(&mut row);
        save(&mut tx, &row).await?;
    }
    finish(tx, id).await
}

async fn restore(app: &App, id: OfferId) -> Result<Offer> {
    let mut tx = app.db.write().await?;
    let row = lock(&mut tx, id).await?;
    if row.status == OfferStatus::Dismissed {
        save(&mut tx, &Row { status: OfferStatus::Offered, ..row }).await?;
    }
    finish(tx, id).await
}

/// Whoever comes second gets the first one's request.
async fn start(app: &App, id: OfferId, by: UserId, read: Option<i64>) -> Result<Offer> {
    let mut tx = app.db.write().await?;
    let row = lock(&mut tx, id).await?;
    if row.status != OfferStatus::Accepted {
        read.map_or(Ok(()), |generation| check_current(&row, generation))?;
        seal(app, &mut tx, row, by).await?;
    }
    finish(tx, id).await
}

async fn seal(app: &App, tx: &mut Tx, mut row: Row, by: UserId) -> Result<()> {
    check_open(&row)?;
    text::required("brief", row.brief().unwrap_or_default(), BRIEF_LIMIT)?;
    (row.status, row.started_by) = (OfferStatus::Accepted, Some(by));
    stop_writing(&mut row);
    save(tx, &row).await?;
    requests::open(app, tx, &row).await
}

/// `/research`: the brief becomes a message that is not analysed, and an offer under it that is already started.
async fn commission(
    app: &App,
    access: &InRoom,
    idempotency: IdempotencyKey,
    input: NewResearch,
) -> Result<Offer> {
    access.member.caller.check_person()?;
    if access.room.parent_room_id.is_some() {
        let sentence = phrase!("research-nested");
        return Err(ErrorCode::NestedResearch.because(sentence).into());
    }
    let brief = text::required("brief", &input.brief, BRIEF_LIMIT)?;
    let mut tx = app.db.write().await?;
    let claim = idempotency.claim(&mut tx, &input).await?;
    if claim.is_new {
        let command = format!("/research {brief}");
        let posted =
            messages::append(&mut tx, access.id(), Draft::new(access.user(), MessageKind::Text, &command))
                .await?;
        let row = store::insert(&mut tx, claim.id(), &posted.message, None).await?;
        store::add_source(&mut tx, &row, posted.message.id, (&brief, None), false).await?;
        seal(
            app,
            &mut tx,
            Row { typed: Some(brief), human_edited: true, generation: 1, ..row },
            access.user(),
        )
        .await?;
    }
    finish(tx, claim.id()).await
}

async fn retry(app: &App, id: OfferId) -> Result<Offer> {
    let mut tx = app.db.write().await?;
    let row = lock(&mut tx, id).await?;
    requests::retry(app, &mut tx, &row).await?;
    finish(tx, id).await
}

/// The research that one person started. All else here names people by id alone, so deleting an account is enough.
pub async fn export(conn: &mut Conn, user: UserId) -> Result<Vec<Value>> {
    let started = store::started_by(conn, user).await?;
    Ok(started
        .iter()
        .map(|row| json!({ "id": row.id, "roomId": row.room_id, "brief": row.brief() }))
        .collect())
}
