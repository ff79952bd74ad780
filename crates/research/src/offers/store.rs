//! The SQL of offers, their sources and their drafts.

use uuid::Uuid;
use waggle_core::{
    Timestamp,
    ids::{MessageId, RoomId, UserId},
    phrase,
    research::{AdditionId, BriefStatus, OfferId, OfferStatus, admission::OfferStage},
    rooms::Message,
};
use waggle_db::{Conn, Tx, sql};
use waggle_platform::{
    Result,
    error::Found,
    http::{Newest, Paging},
};

const OFFERS: &str = "SELECT o.*, (SELECT name FROM users WHERE id = o.started_by) AS starter_name FROM research_offers o WHERE ";
const VISIBLE: &str = "room_id = $1 AND COALESCE(typed, generated, excerpts) IS NOT NULL";

#[derive(Clone, sqlx_macros::FromRow)]
pub struct Row {
    pub id: OfferId,
    pub room_id: RoomId,
    pub status: OfferStatus,
    pub excerpts: Option<String>,
    pub generated: Option<String>,
    pub typed: Option<String>,
    pub generation: i64,
    pub human_edited: bool,
    pub brief_status: BriefStatus,
    pub brief_failure: Option<String>,
    pub anchor_message_id: MessageId,
    pub anchor_position: i64,
    pub follows_offer_id: Option<OfferId>,
    pub started_by: Option<UserId>,
    pub starter_name: Option<String>,
    pub created_at: Timestamp,
}

impl Row {
    /// `None` while the offer is hidden.
    pub fn brief(&self) -> Option<&str> {
        self.typed.as_deref().or(self.generated.as_deref()).or(self.excerpts.as_deref())
    }

    pub fn stage(&self) -> OfferStage {
        match self.status {
            OfferStatus::Offered if self.typed.is_some() => OfferStage::Entered,
            OfferStatus::Offered => OfferStage::Untouched,
            OfferStatus::Dismissed => OfferStage::Dismissed,
            OfferStatus::Accepted => OfferStage::Accepted,
        }
    }
}

#[derive(sqlx_macros::FromRow)]
pub struct Source {
    pub id: AdditionId,
    pub offer_id: OfferId,
    pub message_id: MessageId,
    pub excerpt: String,
    pub context: Option<String>,
    pub optional: bool,
}

/// An open offer under `anchor`, with no brief yet.
pub async fn insert(tx: &mut Tx, id: OfferId, anchor: &Message, follows: Option<OfferId>) -> Result<Row> {
    let sql = "INSERT INTO research_offers (id, room_id, anchor_message_id, anchor_position, follows_offer_id, created_at,
                                            status, generation, human_edited, brief_status)
               VALUES ($1, $2, $3, $4, $5, $6, 'offered', 0, FALSE, 'ready')";
    sql!(sql, id, anchor.room_id, anchor.id, anchor.position, follows, tx.now()).run(tx).await?;
    row(tx, id).await
}

pub async fn update(tx: &mut Tx, row: &Row) -> Result<()> {
    sql!(
        "UPDATE research_offers SET status = $2, excerpts = $3, generated = $4, typed = $5, generation = $6,
           human_edited = $7, brief_status = $8, brief_failure = $9, anchor_message_id = $10, anchor_position = $11,
           started_by = $12 WHERE id = $1",
        row.id,
        row.status,
        &row.excerpts,
        &row.generated,
        &row.typed,
        row.generation,
        row.human_edited,
        row.brief_status,
        &row.brief_failure,
        row.anchor_message_id,
        row.anchor_position,
        row.started_by
    )
    .run(tx)
    .await?;
    Ok(())
}

pub async fn row(conn: &mut Conn, id: OfferId) -> Result<Row> {
    sql!(OFFERS, id).push("id = $1").optional(conn).await?.found(phrase!("no-offer"))
}

pub async fn visible(conn: &mut Conn, room: RoomId, paging: &Paging<Newest>) -> Result<Vec<Row>> {
    Ok(paging.newest(sql!(OFFERS, room).push(VISIBLE), "created_at", "id").all(conn).await?)
}

/// The visible offers that were spoken of last, newest first.
pub async fn latest(conn: &mut Conn, room: RoomId, count: i64) -> Result<Vec<Row>> {
    Ok(sql!(OFFERS, room, count)
        .push(VISIBLE)
        .push(" ORDER BY anchor_position DESC, id LIMIT $2")
        .all(conn)
        .await?)
}

/// The offers that a message at `position` or a later one was about, oldest first.
pub async fn spoken_of_since(conn: &mut Conn, room: RoomId, position: i64) -> Result<Vec<Row>> {
    let rest = "room_id = $1 AND anchor_position >= $2 ORDER BY created_at, anchor_position";
    Ok(sql!(OFFERS, room, position).push(rest).all(conn).await?)
}

pub async fn started_by(conn: &mut Conn, user: UserId) -> Result<Vec<Row>> {
    let rest = "started_by = $1 AND room_id NOT IN (SELECT id FROM rooms WHERE removed_with IS NOT NULL) ORDER BY created_at";
    Ok(sql!(OFFERS, user).push(rest).all(conn).await?)
}

pub async fn add_source(
    tx: &mut Tx,
    row: &Row,
    message: MessageId,
    (excerpt, context): (&str, Option<&str>),
    optional: bool,
) -> Result<()> {
    let sql = "INSERT INTO research_sources (id, offer_id, message_id, excerpt, context, optional, place)
               VALUES ($1, $2, $3, $4, $5, $6, (SELECT COALESCE(MAX(place), 0) + 1 FROM research_sources WHERE offer_id = $2))";
    sql!(sql, Uuid::new_v4(), row.id, message, excerpt, context, optional).run(tx).await?;
    Ok(())
}

pub async fn sources(conn: &mut Conn, offers: &[OfferId]) -> Result<Vec<Source>> {
    let query = sql!("SELECT * FROM research_sources WHERE offer_id IN ").push_list(offers.iter().copied());
    Ok(query.push(" ORDER BY place").all(conn).await?)
}

pub async fn reword_source(tx: &mut Tx, source: &Source) -> Result<()> {
    let sql = "UPDATE research_sources SET excerpt = $2, context = $3 WHERE id = $1";
    sql!(sql, source.id, &source.excerpt, &source.context).run(tx).await?;
    Ok(())
}

pub async fn delete_source(tx: &mut Tx, id: AdditionId) -> Result<()> {
    sql!("DELETE FROM research_sources WHERE id = $1", id).run(tx).await?;
    Ok(())
}

pub async fn settle_addition(tx: &mut Tx, id: AdditionId, accepted: bool) -> Result<()> {
    if !accepted {
        return delete_source(tx, id).await;
    }
    sql!("UPDATE research_sources SET optional = FALSE WHERE id = $1", id).run(tx).await?;
    Ok(())
}

pub async fn draft(conn: &mut Conn, id: OfferId) -> Result<Option<Vec<u8>>> {
    Ok(sql!("SELECT state FROM research_drafts WHERE offer_id = $1", id).value(conn).await?)
}

pub async fn save_draft(tx: &mut Tx, id: OfferId, state: &[u8]) -> Result<()> {
    let sql = "INSERT INTO research_drafts (offer_id, state) VALUES ($1, $2) ON CONFLICT (offer_id) DO UPDATE SET state = $2";
    sql!(sql, id, state).run(tx).await?;
    Ok(())
}
