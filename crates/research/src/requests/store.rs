//! The SQL of research requests.

use uuid::Uuid;
use waggle_core::{
    Phrase, Timestamp,
    ids::{HiveId, RoomId, UserId},
    research::{DocumentId, OfferId, RequestId, RequestStatus},
};
use waggle_db::{Conn, Tx, sql};
use waggle_platform::Result;

#[derive(sqlx_macros::FromRow)]
pub struct Row {
    pub id: RequestId,
    pub offer_id: OfferId,
    pub hive_id: HiveId,
    pub status: RequestStatus,
    pub activity: Option<String>,
    pub failure: Option<String>,
    pub document_id: Option<DocumentId>,
    pub claimable: bool,
    pub lease_id: Option<Uuid>,
    pub leased_by: Option<UserId>,
    pub leased_until: Option<Timestamp>,
}

impl Row {
    /// The request in a new state and under no lease. `words` are its activity, or its failure.
    pub fn at(self, status: RequestStatus, words: Phrase) -> Self {
        let words = Some(words.to_stored());
        let (activity, failure) = if status == RequestStatus::Failed { (None, words) } else { (words, None) };
        Self {
            status,
            activity,
            failure,
            claimable: false,
            lease_id: None,
            leased_by: None,
            leased_until: None,
            ..self
        }
    }

    pub fn is_leased(&self, now: Timestamp) -> bool {
        self.leased_until.is_some_and(|until| now < until)
    }
}

pub async fn insert(tx: &mut Tx, offer: OfferId, hive: HiveId) -> Result<Row> {
    let sql = "INSERT INTO research_requests (id, offer_id, hive_id, status, claimable, created_at)
               VALUES ($1, $2, $3, 'queued', FALSE, $4) RETURNING *";
    Ok(sql!(sql, Uuid::new_v4(), offer, hive, tx.now()).one(tx).await?)
}

pub async fn update(tx: &mut Tx, row: &Row) -> Result<()> {
    let sql = "UPDATE research_requests SET status = $2, activity = $3, failure = $4, document_id = $5, claimable = $6,
                 lease_id = $7, leased_by = $8, leased_until = $9 WHERE id = $1";
    let query = sql!(sql, row.id, row.status, &row.activity, &row.failure, row.document_id, row.claimable);
    query.bind(row.lease_id).bind(row.leased_by).bind(row.leased_until).run(tx).await?;
    Ok(())
}

pub async fn of_offers(conn: &mut Conn, offers: &[OfferId]) -> Result<Vec<Row>> {
    Ok(sql!("SELECT * FROM research_requests WHERE offer_id IN ")
        .push_list(offers.iter().copied())
        .all(conn)
        .await?)
}

pub async fn offer_of(conn: &mut Conn, hive: HiveId, id: RequestId) -> Result<Option<OfferId>> {
    Ok(sql!("SELECT offer_id FROM research_requests WHERE id = $1 AND hive_id = $2", id, hive)
        .value(conn)
        .await?)
}

/// The request that has waited longest.
pub async fn next_to_claim(conn: &mut Conn, hive: HiveId) -> Result<Option<OfferId>> {
    let sql = "SELECT offer_id FROM research_requests
               WHERE hive_id = $1 AND claimable = TRUE AND (leased_until IS NULL OR leased_until <= $2)
               ORDER BY created_at LIMIT 1";
    Ok(sql!(sql, hive, conn.now()).value(conn).await?)
}

pub async fn leased(conn: &mut Conn, hive: HiveId, lease: Uuid) -> Result<Option<OfferId>> {
    let sql = "SELECT offer_id FROM research_requests WHERE hive_id = $1 AND lease_id = $2";
    Ok(sql!(sql, hive, lease).value(conn).await?)
}

pub async fn unoffer(tx: &mut Tx, room: RoomId) -> Result<()> {
    let sql = "UPDATE research_requests SET claimable = FALSE
               WHERE offer_id IN (SELECT id FROM research_offers WHERE room_id = $1)";
    sql!(sql, room).run(tx).await?;
    Ok(())
}
