//! The SQL of the conversations table.

use waggle_core::{
    ErrorCode, Refusal, Timestamp,
    conversations::{ConversationType, Electorate, Phase, ResultsVisibility, VotingOpens},
    ids::{ConversationId, HiveId, UserId},
    phrase,
};
use waggle_db::{Conn, Tx, sql};
use waggle_platform::{
    Result,
    http::{Newest, Paging},
};

use crate::{
    rounds::Rounds,
    rules::{self, MethodRow},
};

/// It leaves out those that are hidden.
pub(crate) const SELECT: &str =
    "SELECT id, hive_id, slug, kind, title, description, statement, phase, source_conversation_id,
    source_report_version, results_visibility, voting_opens, electorate, winners, quorum, requires_approval,
    method, credits, min_choices, max_choices, threshold, funds, currency, within_funds, allocation, comparison, min_votes,
    imported, series_id, round, previous_round_id, next_round_id, closes_at, closed_at, created_by, created_at, archived,
           chosen_language, found_language, translations FROM conversations WHERE NOT hidden AND ";

/// A conversation's settings and phase.
#[derive(Debug, Clone, PartialEq, sqlx_macros::FromRow)]
pub struct ConversationRow {
    pub id: ConversationId,
    pub hive_id: HiveId,
    pub slug: String,
    pub kind: ConversationType,
    pub title: String,
    pub description: Option<String>,
    pub statement: Option<String>,
    pub phase: Phase,
    pub source_conversation_id: Option<ConversationId>,
    pub source_report_version: Option<i64>,
    pub results_visibility: ResultsVisibility,
    pub(crate) voting_opens: VotingOpens,
    pub(crate) electorate: Electorate,
    pub(crate) winners: i64,
    pub(crate) quorum: Option<i64>,
    #[sqlx(flatten)]
    pub(crate) counting: MethodRow,
    #[sqlx(flatten)]
    pub rounds: Rounds,
    /// Whether its ballots came from an election's file.
    pub imported: bool,
    pub requires_approval: bool,
    pub closes_at: Option<Timestamp>,
    pub closed_at: Option<Timestamp>,
    pub created_by: UserId,
    pub created_at: Timestamp,
    pub archived: bool,
    pub chosen_language: Option<String>,
    /// That of its responses.
    pub(crate) found_language: String,
    /// As JSON.
    pub(crate) translations: String,
}

impl ConversationRow {
    pub fn check_decide(&self) -> Result<(), Refusal> {
        match self.kind {
            ConversationType::Decide => Ok(()),
            ConversationType::Understand => {
                Err(ErrorCode::NotDecideConversation.because(phrase!("vote-in-understand")))
            }
        }
    }

    /// For whatever a participant adds. Moderation, reports and removal go on in an archived conversation.
    pub fn check_not_archived(&self) -> Result<(), Refusal> {
        match self.archived {
            true => Err(ErrorCode::Archived.because(phrase!("conversation-archived"))),
            false => Ok(()),
        }
    }

    /// Whether the tally can be seen before the close.
    pub fn is_live(&self) -> bool {
        self.results_visibility == ResultsVisibility::Live
    }

    /// Whether its deadline has passed, and nobody has closed it yet.
    pub(crate) fn is_overdue(&self, now: Timestamp) -> bool {
        self.phase.at(self.closes_at, now) != self.phase
    }
}

pub async fn conversation(conn: &mut Conn, id: ConversationId) -> Result<Option<ConversationRow>> {
    Ok(sql!(SELECT, id).push("id = $1").optional(conn).await?)
}

/// In the order in which their locks are taken.
pub async fn all_in(conn: &mut Conn, hive: HiveId) -> Result<Vec<ConversationRow>> {
    Ok(sql!(SELECT, hive).push("hive_id = $1 ORDER BY id").all(conn).await?)
}

pub async fn conversations(
    conn: &mut Conn,
    hive: HiveId,
    archived: bool,
    paging: &Paging<Newest>,
) -> Result<Vec<ConversationRow>> {
    Ok(paging
        .newest(sql!(SELECT, hive, archived).push("hive_id = $1 AND archived = $2"), "created_at", "id")
        .all(conn)
        .await?)
}

/// False if the slug is taken.
pub async fn insert(tx: &mut Tx, c: &ConversationRow) -> Result<bool> {
    let query = sql!(
        "INSERT INTO conversations (id, hive_id, slug, kind, title, description, phase, source_conversation_id,
           source_report_version, results_visibility, voting_opens, electorate, winners, quorum, requires_approval,
           closes_at, created_by, created_at, chosen_language, found_language)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20)
         ON CONFLICT DO NOTHING",
        c.id, c.hive_id, &c.slug, c.kind, &c.title, &c.description, c.phase, c.source_conversation_id,
        c.source_report_version, c.results_visibility, c.voting_opens, c.electorate, c.winners, c.quorum,
        c.requires_approval, c.closes_at, c.created_by, c.created_at, &c.chosen_language, &c.found_language
    );
    let is_new = query.run(tx).await? == 1;
    rules::save(tx, c.id, &c.counting).await?;
    Ok(is_new)
}

pub async fn update(tx: &mut Tx, c: &ConversationRow) -> Result<()> {
    sql!(
        "UPDATE conversations SET title = $2, description = $3, phase = $4, results_visibility = $5,
           voting_opens = $6, electorate = $7, winners = $8, quorum = $9, requires_approval = $10, closes_at = $11,
           closed_at = $12, archived = $13,
           chosen_language = $14, found_language = $15, translations = $16, statement = $17
         WHERE id = $1",
        c.id, &c.title, &c.description, c.phase, c.results_visibility, c.voting_opens, c.electorate, c.winners,
        c.quorum, c.requires_approval, c.closes_at, c.closed_at, c.archived, &c.chosen_language, &c.found_language, &c.translations,
        &c.statement
    )
    .run(tx)
    .await?;
    rules::save(tx, c.id, &c.counting).await
}

/// Sets `count` response numbers aside, and answers the first.
pub async fn reserve_numbers(tx: &mut Tx, id: ConversationId, count: i64) -> Result<i64> {
    let sql = "UPDATE conversations SET last_number = last_number + $2 WHERE id = $1 RETURNING last_number";
    Ok(sql!(sql, id, count).number(tx).await? - count + 1)
}

pub async fn set_hidden(tx: &mut Tx, id: ConversationId, hidden: bool) -> Result<()> {
    sql!("UPDATE conversations SET hidden = $2 WHERE id = $1", id, hidden).run(tx).await?;
    Ok(())
}

pub async fn is_hidden(conn: &mut Conn, id: ConversationId) -> Result<bool> {
    Ok(sql!("SELECT id FROM conversations WHERE id = $1 AND hidden", id).exists(conn).await?)
}

/// The hidden ones too.
pub async fn ids_in(conn: &mut Conn, hive: HiveId) -> Result<Vec<ConversationId>> {
    Ok(sql!("SELECT id FROM conversations WHERE hive_id = $1 ORDER BY id", hive).column(conn).await?)
}

/// Frees the votes that stand on this conversation's report, and answers which they are.
pub async fn detach_from(tx: &mut Tx, source: ConversationId) -> Result<Vec<ConversationId>> {
    let sql = "UPDATE conversations SET source_conversation_id = NULL, source_report_version = NULL
               WHERE source_conversation_id = $1 RETURNING id";
    Ok(sql!(sql, source).column(tx).await?)
}
