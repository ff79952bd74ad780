//! A person's one identity within a conversation. Its id is never sent to anyone.

use uuid::Uuid;
use waggle_core::ids::{ConversationId, GuestLinkId, ParticipantId, ResponseId, UserId};
use waggle_db::{Conn, Tx, sql};
use waggle_platform::Result;

pub async fn find(
    conn: &mut Conn,
    conversation: ConversationId,
    user: UserId,
) -> Result<Option<ParticipantId>> {
    let sql = "SELECT id FROM participants WHERE user_id = $1 AND conversation_id = $2";
    Ok(sql!(sql, user, conversation).value(conn).await?)
}

/// The user's participant, made if need be. Their other commands in this conversation wait for this one.
pub async fn lock(tx: &mut Tx, conversation: ConversationId, user: UserId) -> Result<ParticipantId> {
    tx.lock(&format!("participant:{conversation}:{user}")).await?;
    match find(tx, conversation, user).await? {
        Some(id) => Ok(id),
        None => enrol(tx, conversation, user).await,
    }
}

/// A ballot link's second device is no second person. With a join for either subquery, or without `IS TRUE`, a database
/// may read every link or every voter.
pub const ENROL: &str = "
    WITH slip AS (SELECT link_id FROM guest_passes WHERE user_id = $3
                  AND (SELECT kind = 'ballot' AND NOT revoked FROM guest_links WHERE id = link_id) LIMIT 1)
    INSERT INTO participants (id, conversation_id, user_id, ballot_link_id, took_part)
    SELECT $1, id, $3, (SELECT link_id FROM slip), kind = 'decide' AND NOT EXISTS
      (SELECT 1 FROM participants p WHERE p.ballot_link_id = (SELECT link_id FROM slip) AND (p.conversation_id = $2) IS TRUE)
    FROM conversations WHERE id = $2
    ON CONFLICT (user_id, conversation_id) DO UPDATE SET took_part = participants.took_part RETURNING id";

/// Like [`lock`], for someone who is probably new, while the conversation's lock is held alone.
pub async fn enrol(tx: &mut Tx, conversation: ConversationId, user: UserId) -> Result<ParticipantId> {
    let (id,) = sql!(ENROL, Uuid::new_v4(), conversation, user).one(tx).await?;
    Ok(id)
}

/// For a guest who has said that a ballot link is theirs too.
pub async fn give_link(tx: &mut Tx, user: UserId, link: GuestLinkId) -> Result<()> {
    sql!("UPDATE participants SET ballot_link_id = $2 WHERE user_id = $1", user, link).run(tx).await?;
    Ok(())
}

/// How many people took part, imported ones too.
pub async fn count(conn: &mut Conn, conversation: ConversationId) -> Result<i64> {
    let sql = "SELECT COUNT(*) FROM participants WHERE conversation_id = $1 AND took_part
               AND (import_id IS NULL OR import_id IN (SELECT id FROM imports WHERE conversation_id = $1 AND published))";
    Ok(sql!(sql, conversation).number(conn).await?)
}

/// The one rule for taking part in an understand conversation, over the responses whose numbers reach up to `$2`.
const TOOK_PART: &str = "(EXISTS (SELECT 1 FROM published_responses r
        WHERE r.participant_id = participants.id AND r.status = 'visible' AND r.number <= $2)
    OR EXISTS (SELECT 1 FROM feedback f JOIN published_responses r ON r.id = f.response_id
        WHERE f.participant_id = participants.id AND r.status = 'visible' AND r.number <= $2))";

/// Like [`count`], for a report that ends at this response.
pub async fn count_up_to(conn: &mut Conn, conversation: ConversationId, last_number: i64) -> Result<i64> {
    let sql = "SELECT COUNT(*) FROM participants WHERE conversation_id = $1 AND ";
    Ok(sql!(sql, conversation, last_number).push(TOOK_PART).number(conn).await?)
}

/// Whose taking part may have changed.
pub enum Concerned<'a> {
    Person(ParticipantId),
    /// Their authors, and those who gave feedback on them.
    With(&'a [ResponseId]),
    MembersAndGuests,
}

/// Keeps `took_part` true to the rule, so that [`count`] reads an index alone. In a decide conversation it never
/// changes, since it would then tell who has voted.
pub async fn recount(tx: &mut Tx, conversation: ConversationId, who: Concerned<'_>) -> Result<()> {
    let sql = format!(
        "UPDATE participants SET took_part = NOT took_part
         WHERE (SELECT kind FROM conversations WHERE id = $1) = 'understand' AND took_part <> {TOOK_PART} AND "
    );
    let query = sql!(sql, conversation, i64::MAX);
    let query = match who {
        Concerned::Person(id) => query.push("id = ").push_bind(id),
        Concerned::With(ids) => {
            let query = query.push("id IN (SELECT participant_id FROM responses WHERE id IN ").push_list(ids);
            query
                .push(" UNION SELECT participant_id FROM feedback WHERE response_id IN ")
                .push_list(ids)
                .push(")")
        }
        Concerned::MembersAndGuests => query.push("conversation_id = $1 AND import_id IS NULL"),
    };
    query.run(tx).await?;
    Ok(())
}

pub async fn all_of(conn: &mut Conn, user: UserId) -> Result<Vec<(ConversationId, ParticipantId)>> {
    let sql = "SELECT c.id, p.id FROM participants p JOIN conversations c ON c.id = p.conversation_id
               WHERE p.user_id = $1 AND NOT c.hidden ORDER BY c.id";
    Ok(sql!(sql, user).all(conn).await?)
}

/// What they did stays, and belongs to nobody.
pub async fn unlink(tx: &mut Tx, user: UserId) -> Result<()> {
    sql!("UPDATE participants SET user_id = NULL WHERE user_id = $1", user).run(tx).await?;
    Ok(())
}

/// Members, guests and the people of finished imports, each with their id in the imported file.
pub async fn published(
    conn: &mut Conn,
    conversation: ConversationId,
) -> Result<Vec<(ParticipantId, Option<String>)>> {
    let sql = "SELECT p.id, p.external_id FROM participants p LEFT JOIN imports i ON i.id = p.import_id
               WHERE p.conversation_id = $1 AND (p.import_id IS NULL OR i.published)";
    Ok(sql!(sql, conversation).all(conn).await?)
}
