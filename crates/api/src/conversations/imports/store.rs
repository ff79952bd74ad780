//! The SQL of imports, and of the rows that they bring.

use uuid::Uuid;
use waggle_core::{
    Timestamp,
    ids::{ConversationId, ImportId, ResponseId},
    imports::Import,
    responses::{Counts, ResponseStatus},
    text,
};
use waggle_db::{Conn, Db, MOST_VALUES, Query, Tx, sql};
use waggle_files::{polis::Vote, responses::Batch};

use super::staging::Pending;
use crate::{
    Result,
    http::{Newest, Paging},
};

const STATEMENTS_PER_TRANSACTION: usize = 12;
/// About how many rows one transaction deletes.
const DELETED: i64 = 2_000;

pub async fn insert(tx: &mut Tx, id: ImportId, import: &Pending) -> Result<()> {
    let sql =
        "INSERT INTO imports (id, conversation_id, fingerprint, file_name, imported, published, created_at)
               VALUES ($1, $2, $3, $4, $5, FALSE, $6)";
    let imported = import.batch.entries.len() as i64;
    sql!(sql, id, import.conversation, &import.fingerprint, &import.file_name, imported, tx.now())
        .run(tx)
        .await?;
    Ok(())
}

pub async fn set_published(tx: &mut Tx, id: ImportId, published: bool) -> Result<()> {
    sql!("UPDATE imports SET published = $2 WHERE id = $1", id, published).run(tx).await?;
    Ok(())
}

pub async fn published_in(conn: &mut Conn, id: ImportId) -> Result<Option<ConversationId>> {
    Ok(sql!("SELECT conversation_id FROM imports WHERE id = $1 AND published", id).value(conn).await?)
}

pub async fn same_file(
    conn: &mut Conn,
    conversation: ConversationId,
    fingerprint: &[u8],
) -> Result<Option<ImportId>> {
    let sql = "SELECT id FROM imports WHERE conversation_id = $1 AND fingerprint = $2 AND published LIMIT 1";
    Ok(sql!(sql, conversation, fingerprint.to_vec()).value(conn).await?)
}

pub async fn imports(
    conn: &mut Conn,
    conversation: ConversationId,
    paging: &Paging<Newest>,
) -> Result<Vec<Import>> {
    let sql =
        "SELECT id, file_name, imported, created_at FROM imports WHERE conversation_id = $1 AND published";
    Ok(paging.newest(sql!(sql, conversation), "created_at", "id").all(conn).await?)
}

/// Deletes one transaction's worth, and says whether there is more.
pub async fn delete_some(tx: &mut Tx, id: ImportId) -> Result<bool> {
    let sql = "SELECT id, agree + pass + disagree FROM responses WHERE import_id = $1 LIMIT $2";
    let responses: Vec<(ResponseId, i64)> = sql!(sql, id, DELETED / 4).all(tx).await?;
    if !responses.is_empty() {
        // Each takes its feedback with it.
        let mut rows = 0;
        let within = responses.into_iter().take_while(|(_, feedback)| {
            rows += feedback + 1;
            rows - feedback <= DELETED
        });
        let ids: Vec<_> = within.map(|(id, _)| id).collect();
        sql!("DELETE FROM responses WHERE id IN ").push_list(ids).run(tx).await?;
        return Ok(true);
    }
    let sql =
        "DELETE FROM participants WHERE id IN (SELECT id FROM participants WHERE import_id = $1 LIMIT $2)";
    if sql!(sql, id, DELETED / 4).run(tx).await? > 0 {
        return Ok(true);
    }
    sql!("DELETE FROM imports WHERE id = $1", id).run(tx).await?;
    Ok(false)
}

/// An unpublished import. Its lists run beside the batch's people and entries.
pub struct Stage {
    pub id: ImportId,
    pub conversation: ConversationId,
    pub started: Timestamp,
    pub first_number: i64,
    pub people: Vec<Uuid>,
    pub responses: Vec<Uuid>,
    pub counts: Vec<Counts>,
}

impl Stage {
    pub async fn fill(&self, db: &Db, batch: &Batch, votes: &[Vote]) -> Result<()> {
        let table = "participants (id, conversation_id, import_id, external_id)";
        insert_all(db, table, batch.people.len(), |query, at| {
            query
                .bind(self.people[at])
                .bind(self.conversation)
                .bind(self.id)
                .bind(&batch.people[at].external_id)
        })
        .await?;

        for (place, name) in batch.attributes.iter().enumerate() {
            let value = |person: usize| &batch.people[person].attributes[place];
            let stated: Vec<_> =
                (0..batch.people.len()).filter(|&person| !value(person).is_empty()).collect();
            insert_all(
                db,
                "participant_attributes (participant_id, name, value)",
                stated.len(),
                |query, at| query.bind(self.people[stated[at]]).bind(name).bind(value(stated[at])),
            )
            .await?;
        }

        let table = "responses (id, conversation_id, number, participant_id, import_id, text, search_text, tag, anonymous,
                     status, question, agree, pass, disagree, created_at)";
        let questions = batch.questions();
        insert_all(db, table, batch.entries.len(), |query, at| {
            let (entry, counts) = (&batch.entries[at], self.counts[at]);
            let status = if entry.hidden { ResponseStatus::Hidden } else { ResponseStatus::Visible };
            let query =
                query.bind(self.responses[at]).bind(self.conversation).bind(self.first_number + at as i64);
            let query = query
                .bind(self.people[entry.person])
                .bind(self.id)
                .bind(&entry.text)
                .bind(text::search_form(&entry.text));
            let query =
                query.bind(entry.tag).bind(entry.anonymous).bind(status).bind(&questions[entry.column]);
            query.bind(counts.agree).bind(counts.pass).bind(counts.disagree).bind(self.started)
        })
        .await?;

        insert_all(db, "feedback (participant_id, response_id, choice)", votes.len(), |query, at| {
            let Vote { person, entry, choice } = votes[at];
            query.bind(self.people[person as usize]).bind(self.responses[entry as usize]).bind(choice)
        })
        .await
    }
}

/// Inserts `count` rows into `table`, which lists its columns. `bind` gives the values of one row.
async fn insert_all<'v>(
    db: &Db,
    table: &str,
    count: usize,
    bind: impl Fn(Query<'v>, usize) -> Query<'v>,
) -> Result<()> {
    let width = table.split(',').count();
    let per_statement = MOST_VALUES / width;
    for first in (0..count).step_by(per_statement * STATEMENTS_PER_TRANSACTION) {
        let mut tx = db.write().await?;
        for from in (first..count).step_by(per_statement).take(STATEMENTS_PER_TRANSACTION) {
            let to = count.min(from + per_statement);
            let insert = sql!(format!("INSERT INTO {table} VALUES "));
            (from..to).fold(insert, |query, at| bind(query, at).end_row()).run(&mut tx).await?;
        }
        tx.commit().await?;
    }
    Ok(())
}
