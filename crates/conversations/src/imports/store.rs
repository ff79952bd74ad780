//! The SQL of imports, and of the rows that they bring.

use uuid::Uuid;
use waggle_core::{
    Timestamp,
    ids::{ConversationId, HiveId, ImportId, ParticipantId, ResponseId},
    imports::Import,
    responses::{Counts, ResponseStatus},
    text,
};
use waggle_db::{Conn, Db, MOST_VALUES, Query, Tx, sql};
use waggle_files::responses::Batch;
use waggle_platform::{
    Result,
    http::{Newest, Paging},
};

use super::staging::Pending;

const STATEMENTS_PER_TRANSACTION: usize = 12;
/// About how many rows one transaction deletes.
const DELETED: i64 = 2_000;

pub async fn insert(tx: &mut Tx, id: ImportId, import: &Pending, first_number: i64) -> Result<()> {
    let sql = "INSERT INTO imports (id, conversation_id, fingerprint, texts_digest, file_name, statements, first_number,
                 imported, blank, unreadable, created_at, published)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, FALSE)";
    let Pending { conversation, fingerprint, texts_digest, file_name, statements, batch, .. } = import;
    let query = sql!(sql, id, conversation, fingerprint, texts_digest, file_name, statements, first_number);
    let counts = [batch.entries.len(), batch.left_out.blank, batch.left_out.unreadable];
    counts.into_iter().fold(query, |query, count| query.bind(count as i64)).bind(tx.now()).run(tx).await?;
    Ok(())
}

pub async fn set_published(tx: &mut Tx, id: ImportId, published: bool) -> Result<()> {
    sql!("UPDATE imports SET published = $2 WHERE id = $1", id, published).run(tx).await?;
    Ok(())
}

pub async fn published_in(conn: &mut Conn, id: ImportId) -> Result<Option<ConversationId>> {
    Ok(sql!("SELECT conversation_id FROM imports WHERE id = $1 AND published", id).value(conn).await?)
}

pub async fn unpublished_in(conn: &mut Conn, id: ImportId) -> Result<Option<ConversationId>> {
    Ok(sql!("SELECT conversation_id FROM imports WHERE id = $1 AND NOT published", id).value(conn).await?)
}

pub async fn same_file(
    conn: &mut Conn,
    conversation: ConversationId,
    fingerprint: &[u8],
) -> Result<Option<ImportId>> {
    let sql = "SELECT id FROM imports WHERE conversation_id = $1 AND fingerprint = $2 AND published LIMIT 1";
    Ok(sql!(sql, conversation, fingerprint.to_vec()).value(conn).await?)
}

/// The hive's oldest conversation that was made of this Polis export, and its title.
pub async fn same_export(
    conn: &mut Conn,
    hive: HiveId,
    fingerprint: &[u8],
) -> Result<Option<(ConversationId, String)>> {
    let sql = "SELECT c.id, c.title FROM imports i JOIN conversations c ON c.id = i.conversation_id
               WHERE i.fingerprint = $2 AND i.published AND c.hive_id = $1 AND NOT c.hidden
               ORDER BY i.created_at LIMIT 1";
    Ok(sql!(sql, hive, fingerprint.to_vec()).optional(conn).await?)
}

/// The newest import of this file, or of another that has the same texts in the same order.
pub async fn same_texts(conn: &mut Conn, import: &Pending) -> Result<Option<(ImportId, i64, i64)>> {
    let sql = "SELECT id, first_number, imported FROM imports
               WHERE conversation_id = $1 AND (fingerprint = $2 OR texts_digest = $3) AND published
               ORDER BY first_number DESC LIMIT 1";
    Ok(sql!(sql, import.conversation, &import.fingerprint, &import.texts_digest).optional(conn).await?)
}

/// The import that came after this one, if one did.
pub async fn next_after(conn: &mut Conn, id: ImportId) -> Result<Option<ImportId>> {
    let sql =
        "SELECT later.id FROM imports own JOIN imports later ON later.conversation_id = own.conversation_id
               WHERE own.id = $1 AND later.published AND later.first_number > own.first_number
               ORDER BY later.first_number LIMIT 1";
    Ok(sql!(sql, id).value(conn).await?)
}

pub async fn attribute_names(conn: &mut Conn, id: ImportId) -> Result<Vec<String>> {
    Ok(sql!("SELECT name FROM import_attributes WHERE import_id = $1", id).column(conn).await?)
}

/// From now on, its values count.
pub async fn list_attribute(tx: &mut Tx, id: ImportId, name: &str) -> Result<()> {
    let sql = "INSERT INTO import_attributes (import_id, name) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    sql!(sql, id, name).run(tx).await?;
    Ok(())
}

/// Each with its number, its author and the start of its text.
pub async fn responses(
    conn: &mut Conn,
    id: ImportId,
) -> Result<Vec<(ResponseId, i64, ParticipantId, String)>> {
    let sql = "SELECT id, number, participant_id, SUBSTR(text, 1, 100) FROM responses WHERE import_id = $1";
    Ok(sql!(sql, id).all(conn).await?)
}

/// Stores the attribute at `place` for these responses, each given with its place among the batch's entries.
pub async fn insert_values(
    db: &Db,
    batch: &Batch,
    place: usize,
    responses: impl Iterator<Item = (Uuid, usize)>,
) -> Result<()> {
    let values = responses.map(|(id, entry)| (id, &batch.entries[entry].attributes[place]));
    let stated: Vec<_> = values.filter(|(_, value)| !value.is_empty()).collect();
    let replacing = " ON CONFLICT (response_id, name) DO UPDATE SET value = excluded.value";
    insert_all(db, "response_attributes (response_id, name, value)", replacing, stated.len(), |query, at| {
        query.bind(stated[at].0).bind(&batch.attributes[place]).bind(stated[at].1)
    })
    .await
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
    pub async fn fill(&self, db: &Db, Pending { batch, votes, statements, .. }: &Pending) -> Result<()> {
        let mut took_part = vec![false; batch.people.len()];
        let written = batch.entries.iter().map(|entry| (entry.person, entry));
        let judged = votes.iter().map(|vote| (vote.person as usize, &batch.entries[vote.entry as usize]));
        written.chain(judged).for_each(|(person, entry)| took_part[person] |= !entry.hidden);
        let table = "participants (id, conversation_id, import_id, external_id, took_part)";
        insert_all(db, table, "", batch.people.len(), |query, at| {
            query
                .bind(self.people[at])
                .bind(self.conversation)
                .bind(self.id)
                .bind(&batch.people[at])
                .bind(took_part[at])
        })
        .await?;

        let table = "responses (id, conversation_id, number, participant_id, import_id, text, search_text, tag, anonymous,
                     status, question, agree, pass, disagree, private, meta, created_at)";
        let questions = batch.questions();
        insert_all(db, table, "", batch.entries.len(), |query, at| {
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
            query
                .bind(counts.agree)
                .bind(counts.pass)
                .bind(counts.disagree)
                .bind(!statements)
                .bind(entry.meta)
                .bind(self.started)
        })
        .await?;

        for place in 0..batch.attributes.len() {
            insert_values(db, batch, place, self.responses.iter().copied().zip(0..)).await?;
        }

        insert_all(db, "feedback (participant_id, response_id, choice)", "", votes.len(), |query, at| {
            let vote = votes[at];
            query
                .bind(self.people[vote.person as usize])
                .bind(self.responses[vote.entry as usize])
                .bind(vote.choice)
        })
        .await
    }
}

/// Inserts `count` rows into `table`, which lists its columns. `bind` gives the values of one row.
async fn insert_all<'v>(
    db: &Db,
    table: &str,
    on_conflict: &str,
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
            (from..to)
                .fold(insert, |query, at| bind(query, at).end_row())
                .push(on_conflict)
                .run(&mut tx)
                .await?;
        }
        tx.commit().await?;
    }
    Ok(())
}
