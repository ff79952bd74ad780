//! The SQL of codes, edits and checks.

use std::collections::HashMap;

use futures_util::TryStreamExt;
use uuid::Uuid;
use waggle_analysis::coding::{Book, Check, Code, Fate, Placement};
use waggle_core::{
    Timestamp,
    analysis::ThemeId,
    coding::Stance,
    ids::{ConversationId, ResponseId, UserId},
};
use waggle_db::{Conn, MOST_VALUES, Tx, sql};
use waggle_platform::Result;

use super::{Plan, questions::Statements};

/// Written codes are numbered from here, so that no run gives a found theme the same id.
const FIRST_CODE: i64 = 1_000_001;

#[derive(sqlx_macros::FromRow)]
struct CodeRow {
    edit: i64,
    undone_by: Option<i64>,
    id: i64,
    name: Option<String>,
    source_id: Option<ResponseId>,
    description: Option<String>,
    parent_id: Option<i64>,
    question: Option<String>,
    color: i64,
    found_subtheme: bool,
    merged_into: Option<i64>,
    deleted: bool,
    split_from: Option<i64>,
    since: i64,
}

fn theme(id: i64) -> ThemeId {
    id as ThemeId
}

pub async fn last_edit(conn: &mut Conn, id: ConversationId) -> Result<i64> {
    let sql =
        "SELECT COALESCE(MAX(COALESCE(undone_by, number)), 0) FROM code_edits WHERE conversation_id = $1";
    Ok(sql!(sql, id).number(conn).await?)
}

pub async fn fixed_since(conn: &mut Conn, id: ConversationId) -> Result<Option<i64>> {
    let sql =
        "SELECT number FROM code_edits WHERE conversation_id = $1 AND starts_codebook AND undone_by IS NULL";
    Ok(sql!(sql, id).value(conn).await?)
}

pub async fn has_codebook(conn: &mut Conn, id: ConversationId) -> Result<bool> {
    Ok(fixed_since(conn, id).await?.is_some())
}

pub async fn free_id(conn: &mut Conn, id: ConversationId) -> Result<ThemeId> {
    let last =
        sql!("SELECT COALESCE(MAX(id), 0) FROM codes WHERE conversation_id = $1", id).number(conn).await?;
    Ok(theme(FIRST_CODE.max(last + 1)))
}

/// The book with its codes alone. A codebook sets aside the corrections that came before it.
pub async fn codes(conn: &mut Conn, id: ConversationId) -> Result<Book> {
    let mut book = Book { edit: last_edit(conn, id).await?, ..Book::default() };
    if book.edit == 0 {
        return Ok(book);
    }
    book.fixed_since = fixed_since(conn, id).await?;
    let sql = "SELECT c.*, e.undone_by FROM codes c JOIN code_edits e ON e.conversation_id = c.conversation_id AND e.number = c.edit
               WHERE c.conversation_id = $1 AND (c.edit >= $2 OR c.found_subtheme) ORDER BY c.edit";
    let mut gaps = Vec::new();
    for row in sql!(sql, id, book.fixed_since.unwrap_or(0)).all::<CodeRow>(conn).await? {
        let fate = row
            .merged_into
            .map_or(if row.deleted { Fate::Deleted } else { Fate::Stands }, |id| Fate::MergedInto(theme(id)));
        if let Some(until) = row.undone_by {
            let changed = [(fate != Fate::Stands).then_some(row.id), row.merged_into];
            // What people checked as a part that is no more, they checked as its whole.
            if let Some(whole) = row.split_from.or(row.parent_id).filter(|_| row.since == row.edit) {
                book.codes
                    .entry(theme(row.id))
                    .or_insert(Code { fate: Fate::MergedInto(theme(whole)), ..Code::default() });
            }
            gaps.extend(changed.into_iter().flatten().map(|id| (theme(id), row.edit..until)));
            continue;
        }
        let code = Code {
            name: row.name,
            source: row.source_id,
            description: row.description,
            parent: row.parent_id.map(theme),
            question: row.question,
            color: row.color as u8,
            is_found_subtheme: row.found_subtheme,
            fate,
            split_from: row.split_from.map(theme),
            since: row.since,
            gaps: Vec::new(),
        };
        book.codes.insert(theme(row.id), code);
    }
    for (id, gap) in gaps {
        book.codes.entry(id).and_modify(|code| code.gaps.push(gap));
    }
    Ok(book)
}

pub async fn book(conn: &mut Conn, id: ConversationId, statements: &Statements) -> Result<Book> {
    let mut book = codes(conn, id).await?;
    if book.edit > 0 {
        let sql = "SELECT response_id, edit, byte, code_id FROM placements WHERE conversation_id = $1 AND edit >= $2 ORDER BY edit";
        let mut rows =
            sql!(sql, id, book.fixed_since.unwrap_or(0)).stream::<(ResponseId, i64, i64, Option<i64>)>(conn);
        while let Some((response, edit, byte, code)) = rows.try_next().await? {
            book.placements.entry(response).or_default().push(Placement {
                edit,
                at: byte.try_into().ok(),
                code: code.map(theme),
            });
        }
    }
    let checks = checks(conn, id).await?;
    let mut given = HashMap::<_, Vec<ThemeId>>::new();
    if !checks.is_empty() {
        let sql = "SELECT g.response_id, g.blind, g.code_id FROM checks c JOIN codings g ON g.response_id = c.response_id AND g.blind = c.blind
                   WHERE c.conversation_id = $1 ORDER BY g.code_id";
        for (response, blind, code) in sql!(sql, id).all::<(ResponseId, bool, i64)>(conn).await? {
            given.entry((response, blind)).or_default().push(theme(code));
        }
    }
    for row in checks {
        let (codes, stance) =
            (given.remove(&(row.response_id, row.blind)).unwrap_or_default(), row.stance(statements));
        let check = Check { edit: row.edit, first_edit: row.first_edit, codes, stance };
        if row.blind { &mut book.seconds } else { &mut book.checks }.insert(row.response_id, check);
    }
    Ok(book)
}

#[derive(sqlx_macros::FromRow)]
pub struct CheckRow {
    pub response_id: ResponseId,
    pub blind: bool,
    pub author_id: UserId,
    pub edit: i64,
    first_edit: i64,
    stance: Option<Stance>,
    statement: Option<String>,
    pub question: Option<String>,
}

impl CheckRow {
    /// If it is on the statement that stands now.
    pub fn stance(&self, statements: &Statements) -> Option<Stance> {
        self.stance.filter(|_| {
            self.statement.is_none() || self.statement.as_deref() == statements.of(self.question.as_deref())
        })
    }
}

pub async fn checks(conn: &mut Conn, id: ConversationId) -> Result<Vec<CheckRow>> {
    let sql = "SELECT c.*, r.question FROM checks c JOIN responses r ON r.id = c.response_id WHERE c.conversation_id = $1";
    Ok(sql!(sql, id).all(conn).await?)
}

/// `check.first_edit` is the start of the codebook: a check from before that was of the stance alone.
pub async fn save_check(
    tx: &mut Tx,
    (id, response, blind): (ConversationId, ResponseId, bool),
    (author, statement): (UserId, Option<&str>),
    check: &Check,
) -> Result<()> {
    let sql = "INSERT INTO checks (response_id, blind, conversation_id, author_id, edit, first_edit, stance, statement, created_at)
               VALUES ($1, $2, $3, $4, $5, $5, $6, $7, $8) ON CONFLICT (response_id, blind) DO UPDATE
               SET author_id = $4, edit = $5, stance = $6, statement = $7, created_at = $8,
                   first_edit = CASE WHEN checks.first_edit < $9 THEN $5 ELSE checks.first_edit END";
    sql!(sql, response, blind, id, author, check.edit, check.stance, statement, tx.now(), check.first_edit)
        .run(tx)
        .await?;
    sql!("DELETE FROM codings WHERE response_id = $1 AND blind = $2", response, blind).run(tx).await?;
    if !check.codes.is_empty() {
        let query = sql!("INSERT INTO codings (response_id, blind, code_id) VALUES ");
        let row = |query: waggle_db::Query<'static>, &code| {
            query.bind(response).bind(blind).bind(i64::from(code)).end_row()
        };
        check.codes.iter().fold(query, row).run(tx).await?;
    }
    Ok(())
}

pub async fn checker(conn: &mut Conn, response: ResponseId) -> Result<Option<String>> {
    let sql = "SELECT u.name FROM checks c JOIN users u ON u.id = c.author_id WHERE c.response_id = $1 AND NOT c.blind";
    Ok(sql!(sql, response).value(conn).await?)
}

/// What was judged, or put at a byte, was another text.
pub async fn forget_text(tx: &mut Tx, response: ResponseId) -> Result<()> {
    sql!("DELETE FROM checks WHERE response_id = $1", response).run(tx).await?;
    sql!("DELETE FROM placements WHERE response_id = $1 AND byte > 0", response).run(tx).await?;
    Ok(())
}

/// A name that was adopted from a response goes with its words.
pub async fn forget_names(tx: &mut Tx, id: ConversationId, response: Option<ResponseId>) -> Result<()> {
    let sql =
        "UPDATE codes SET name = NULL, source_id = NULL WHERE conversation_id = $1 AND source_id IS NOT NULL
               AND (source_id = $2 OR NOT EXISTS (SELECT 1 FROM published_responses WHERE id = source_id))";
    sql!(sql, id, response).run(tx).await?;
    Ok(())
}

/// What others were given since `since`, and since there were `checks` checks.
pub async fn drawn_by_others(
    conn: &mut Conn,
    id: ConversationId,
    user: UserId,
    (since, checks): (Timestamp, i64),
) -> Result<Vec<ResponseId>> {
    let sql = "SELECT response_id FROM draws WHERE conversation_id = $1 AND user_id <> $2 AND created_at > $3 AND checks > $4";
    Ok(sql!(sql, id, user, since, checks).column(conn).await?)
}

pub async fn save_draw(
    tx: &mut Tx,
    id: ConversationId,
    user: UserId,
    response: ResponseId,
    checks: i64,
) -> Result<()> {
    let sql = "INSERT INTO draws (conversation_id, user_id, response_id, checks, created_at) VALUES ($1, $2, $3, $4, $5)
               ON CONFLICT (conversation_id, user_id) DO UPDATE SET response_id = $3, checks = $4, created_at = $5";
    sql!(sql, id, user, response, checks, tx.now()).run(tx).await?;
    Ok(())
}

/// `key` finds the edit again when its request is repeated.
pub async fn write(
    tx: &mut Tx,
    id: ConversationId,
    (number, key, author): (i64, Uuid, Option<UserId>),
    plan: &Plan,
) -> Result<()> {
    let sql = "INSERT INTO code_edits (conversation_id, number, id, author_id, action, code_id, other_id, amount, starts_codebook, created_at)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)";
    let (action, [code, other]) =
        (serde_json::to_string(&plan.action)?, plan.about.map(|id| id.map(i64::from)));
    sql!(
        sql,
        id,
        number,
        key,
        author,
        action.trim_matches('"'),
        code,
        other,
        plan.amount as i64,
        plan.starts_codebook,
        tx.now()
    )
    .run(tx)
    .await?;
    for (&code_id, code) in &plan.codes {
        let merged_into = if let Fate::MergedInto(into) = code.fate { Some(i64::from(into)) } else { None };
        sql!(
            "INSERT INTO codes (conversation_id, edit, id, name, description, parent_id, question, color, found_subtheme,
               merged_into, deleted, split_from, since, source_id) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)",
            id, number, i64::from(code_id), &code.name, &code.description, code.parent.map(i64::from), &code.question,
            i64::from(code.color), code.is_found_subtheme, merged_into, code.fate == Fate::Deleted, code.split_from.map(i64::from), code.since, code.source)
        .run(tx)
        .await?;
    }
    for placements in plan.placements.chunks(MOST_VALUES / 5) {
        let mut query = sql!(
            "INSERT INTO placements (conversation_id, edit, response_id, byte, code_id) SELECT made.* FROM (VALUES "
        );
        for &(response, byte, code) in placements {
            query = query
                .bind(id)
                .bind(number)
                .bind(response)
                .bind(byte.map_or(-1, |byte| byte as i64))
                .bind(code.map(i64::from))
                .end_row();
        }
        query.push(") AS made WHERE EXISTS (SELECT 1 FROM responses WHERE id = made.column3) ON CONFLICT DO NOTHING").run(tx).await?;
    }
    Ok(())
}

pub async fn about(conn: &mut Conn, id: ConversationId, key: Uuid) -> Result<Option<ThemeId>> {
    let sql = "SELECT code_id FROM code_edits WHERE conversation_id = $1 AND id = $2";
    Ok(sql!(sql, id, key).value::<Option<i64>>(conn).await?.flatten().map(theme))
}

#[derive(sqlx_macros::FromRow)]
pub struct EditRow {
    pub number: i64,
    pub author: Option<String>,
    pub action: String,
    pub code_id: Option<i64>,
    pub other_id: Option<i64>,
    pub amount: i64,
    pub created_at: Timestamp,
}

/// Those that stand, the newest first.
pub async fn edits(conn: &mut Conn, id: ConversationId, limit: i64) -> Result<Vec<EditRow>> {
    let sql = "SELECT e.number, u.name AS author, e.action, e.code_id, e.other_id, e.amount, e.created_at
               FROM code_edits e LEFT JOIN users u ON u.id = e.author_id
               WHERE e.conversation_id = $1 AND e.undone_by IS NULL ORDER BY e.number DESC LIMIT $2";
    Ok(sql!(sql, id, limit).all(conn).await?)
}

/// Its rows in `codes` stay, so that their ids are not used again and checks made meanwhile can be told apart.
pub async fn undo(tx: &mut Tx, id: ConversationId, number: i64) -> Result<()> {
    let next = last_edit(tx, id).await? + 1;
    sql!("UPDATE code_edits SET undone_by = $3 WHERE conversation_id = $1 AND number = $2", id, number, next)
        .run(tx)
        .await?;
    sql!("DELETE FROM placements WHERE conversation_id = $1 AND edit = $2", id, number).run(tx).await?;
    Ok(())
}
