//! Decision threads: storing them, listing them, and people's corrections.

use std::collections::{BTreeSet, HashMap};

use uuid::Uuid;
use waggle_core::{
    Page, PageQuery, Timestamp,
    ids::{MessageId, RoomId, UserId},
    live::Scope,
    milestones::Milestone,
    phrase,
    research::{
        Named,
        threads::{Thread, ThreadChange, ThreadId, ThreadState},
    },
    text,
};
use waggle_db::{Conn, Tx, sql};
use waggle_people::accounts::Caller;
use waggle_platform::{
    App, Result,
    error::Found,
    http::{Json, Newest, Paging, Path, Routes},
    live,
    milestones::Reach,
    reader, routes,
};
use waggle_rooms::rooms::{self, InRoom};

use crate::Event;

/// How many of a room's threads a classifier sees.
const SEEN: i64 = 8;
const THREADS: &str = "SELECT * FROM decision_threads WHERE ";

pub fn routes() -> Routes {
    Routes::new().merge(routes!(list_threads)).merge(routes!(change_thread))
}

/// A thread without people's names.
#[derive(Clone, PartialEq)]
pub struct SavedThread {
    pub thread: Thread,
    pub last_option: Option<usize>,
    /// That of the last message about it.
    pub position: i64,
}

#[derive(sqlx_macros::FromRow)]
struct Row {
    id: ThreadId,
    room_id: RoomId,
    body: String,
    last_option: Option<i64>,
    position: i64,
    created_at: Timestamp,
}

impl Row {
    fn stored(&self) -> Result<SavedThread> {
        let last_option = self.last_option.and_then(|at| at.try_into().ok());
        Ok(SavedThread { thread: serde_json::from_str(&self.body)?, last_option, position: self.position })
    }
}

async fn row(conn: &mut Conn, id: ThreadId) -> Result<Row> {
    sql!(THREADS, id).push("id = $1").optional(conn).await?.found(phrase!("no-thread"))
}

/// The threads that were spoken of last, newest first.
pub async fn latest(conn: &mut Conn, room: RoomId) -> Result<Vec<SavedThread>> {
    let rows: Vec<Row> =
        sql!(THREADS, room, SEEN).push("room_id = $1 ORDER BY position DESC, id LIMIT $2").all(conn).await?;
    rows.iter().map(Row::stored).collect()
}

pub async fn all_in(conn: &mut Conn, room: RoomId) -> Result<Vec<SavedThread>> {
    let rows: Vec<Row> = sql!(THREADS, room).push("room_id = $1").all(conn).await?;
    rows.iter().map(Row::stored).collect()
}

pub async fn shaped_by(conn: &mut Conn, message: MessageId) -> Result<Vec<SavedThread>> {
    let rest = "id IN (SELECT thread_id FROM thread_sources WHERE message_id = $1) ORDER BY id";
    let rows: Vec<Row> = sql!(THREADS, message).push(rest).all(conn).await?;
    rows.iter().map(Row::stored).collect()
}

pub async fn add_source(tx: &mut Tx, thread: ThreadId, message: MessageId) -> Result<()> {
    let sql = "INSERT INTO thread_sources (message_id, thread_id) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    sql!(sql, message, thread).run(tx).await?;
    Ok(())
}

/// Whether a message other than `not` that shaped the thread has every word of `wording`.
pub async fn another_says(conn: &mut Conn, thread: ThreadId, not: MessageId, wording: &str) -> Result<bool> {
    let words = wording.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let sql = "SELECT id FROM thread_sources JOIN messages ON id = message_id WHERE thread_id = $1 AND id <> $2 AND NOT deleted";
    let query =
        sql!(sql, thread, not).containing("search_text", &words.map(text::search_form).collect::<Vec<_>>());
    Ok(query.exists(conn).await?)
}

pub async fn save(
    tx: &mut Tx,
    room: RoomId,
    SavedThread { thread, last_option, position }: &SavedThread,
) -> Result<()> {
    let sql = "INSERT INTO decision_threads (id, room_id, body, last_option, position, created_at)
               VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (id) DO UPDATE SET body = $3, last_option = $4, position = $5";
    let (body, last_option) = (serde_json::to_string(thread)?, last_option.map(|at| at as i64));
    sql!(sql, thread.id, room, body, last_option, *position, tx.now()).run(tx).await?;
    live::emit(tx, Scope::Room(room), &Event::Thread(thread.id))
}

/// Names are filled in as they are now, so a deleted account's is gone.
async fn named(conn: &mut Conn, rows: &[Row]) -> Result<Vec<Thread>> {
    let mut threads = rows.iter().map(|row| Ok(row.stored()?.thread)).collect::<Result<Vec<_>>>()?;
    let ids: BTreeSet<UserId> = threads.iter_mut().flat_map(Thread::people).map(|person| person.id).collect();
    let names = sql!("SELECT id, name FROM users WHERE id IN ").push_list(ids).all(conn).await?;
    let names: HashMap<UserId, String> = names.into_iter().collect();
    for person in threads.iter_mut().flat_map(Thread::people) {
        person.name = names.get(&person.id).cloned().unwrap_or_default();
    }
    Ok(threads)
}

pub async fn get(conn: &mut Conn, id: ThreadId) -> Result<Thread> {
    let rows = [row(conn, id).await?];
    named(conn, &rows).await?.pop().found(phrase!("no-thread"))
}

pub(crate) fn worded(mut thread: Thread) -> Thread {
    thread
        .options
        .iter_mut()
        .map(|option| &mut option.text)
        .chain([&mut thread.question])
        .for_each(reader::word_removed);
    thread
}

pub async fn room_of(conn: &mut Conn, id: ThreadId) -> Result<RoomId> {
    Ok(row(conn, id).await?.room_id)
}

/// List what a room is deciding
#[utoipa::path(get, path = "/api/rooms/{id}/threads", params(PageQuery), responses((status = 200, body = Page<Thread>)))]
async fn list_threads(app: App, access: InRoom, paging: Paging<Newest>) -> Result<Json<Page<Thread>>> {
    let conn = &mut app.db.snapshot().await?;
    let rows =
        paging.newest(sql!(THREADS, access.id()).push("room_id = $1"), "created_at", "id").all(conn).await?;
    let Page { items, next_cursor, .. } = paging.page(rows, |row: &Row| Newest(row.created_at, row.id.0));
    let seq = live::seq(conn, Scope::Room(access.id())).await?;
    Ok(Json(Page {
        items: named(conn, &items).await?.into_iter().map(worded).collect(),
        next_cursor,
        seq: Some(seq),
    }))
}

/// Correct, decide, discard or reopen a thread
#[utoipa::path(patch, path = "/api/threads/{id}", responses((status = 200, body = Thread)))]
async fn change_thread(
    app: App,
    caller: Caller,
    Path(id): Path<ThreadId>,
    Json(change): Json<ThreadChange>,
) -> Result<Json<Thread>> {
    let mut tx = app.db.write().await?;
    let room = row(&mut tx, id).await?.room_id;
    let access = InRoom::load(&mut tx, caller, room).await?;
    access.check_change()?;
    rooms::lock(&mut tx, room).await?;
    let mut stored = row(&mut tx, id).await?.stored()?;
    if [Some(stored.thread.state), change.state].contains(&Some(ThreadState::Decided)) {
        Milestone::ThreadChanged(id).reach(&mut tx)?;
    }
    stored
        .thread
        .change(change, Named { id: access.user(), name: String::new() }, || Uuid::new_v4().into())?;
    save(&mut tx, room, &SavedThread { last_option: None, ..stored }).await?;
    let thread = get(&mut tx, id).await?;
    tx.commit().await?;
    Ok(Json(worded(thread)))
}
