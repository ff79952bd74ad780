//! The notices of what was deleted or edited.

use uuid::Uuid;
use waggle_core::{
    ids::{HiveId, UserId},
    limits,
    milestones::Milestone,
    paths,
    rooms::Message,
    text,
};
use waggle_db::{Conn, Tx, sql};
use waggle_platform::{Result, milestones::Reach, purge::Step};

use super::announce;

pub const PURGE_HIVE: &[Step] = &[Step::delete("notices", "hive_id = $1")];

/// News is read and told under this lock, so that none is told of what has just been removed.
pub(super) async fn lock(tx: &mut Tx, hive: HiveId) -> Result<()> {
    Ok(tx.lock(&format!("notices:{hive}")).await?)
}

/// Deletes the notices about a decision, room, poll or conversation. Any that waits to be mailed is not.
pub async fn remove(tx: &mut Tx, hive: HiveId, subject: Uuid) -> Result<()> {
    lock(tx, hive).await?;
    let sql = "DELETE FROM notices WHERE subject_id = $1 RETURNING user_id";
    let mut people: Vec<UserId> = sql!(sql, subject).column(tx).await?;
    people.sort_unstable();
    people.dedup();
    people.into_iter().try_for_each(|person| announce(tx, person))
}

/// Gives a message's notices its new text. Those whom it no longer names lose theirs, and those newly named get one.
pub async fn follow_message(
    tx: &mut Tx,
    hive: HiveId,
    old: &Message,
    new: &str,
    named: &[UserId],
) -> Result<()> {
    lock(tx, hive).await?;
    let path = paths::message(hive, old.room_id, old.id);
    // An earlier release's notice leads to the room, so it is known by its words.
    let sql = "SELECT id, user_id FROM notices
               WHERE subject_id = $1 AND actor_id = $2 AND (path = $3 OR (path = $4 AND text = $5))";
    let query = sql!(sql, old.room_id, old.author_id, &path, paths::room(hive, old.room_id));
    for (id, person) in
        query.bind(text::shortened(&old.text, limits::TITLE)).all::<(Uuid, UserId)>(tx).await?
    {
        let change = match named.contains(&person) {
            true => {
                let sql = "UPDATE notices SET text = $2, path = $3 WHERE id = $1";
                sql!(sql, id, text::shortened(new, limits::TITLE), &path)
            }
            false => sql!("DELETE FROM notices WHERE id = $1", id),
        };
        change.run(tx).await?;
        announce(tx, person)?;
    }
    if named.iter().any(|person| !old.mentions.contains(person)) {
        Milestone::Mentioned(old.id, old.room_id).reach(tx)?;
    }
    Ok(())
}

/// Who has a notice about `subject` that leads to `path`.
pub(super) async fn told(conn: &mut Conn, subject: Uuid, path: &str) -> Result<Vec<UserId>> {
    Ok(sql!("SELECT user_id FROM notices WHERE subject_id = $1 AND path = $2", subject, path)
        .column(conn)
        .await?)
}
