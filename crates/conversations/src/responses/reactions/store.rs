//! The SQL of likes and feedback. Each change also moves the response's own counts.

use waggle_core::{
    ids::{ParticipantId, ResponseId},
    responses::{Counts, Feedback},
};
use waggle_db::{Conn, Tx, sql};
use waggle_platform::Result;

pub async fn set_like(
    tx: &mut Tx,
    participant: ParticipantId,
    response: ResponseId,
    liked: bool,
) -> Result<()> {
    let (sql, step) = match liked {
        true => ("INSERT INTO likes (participant_id, response_id) VALUES ($1, $2) ON CONFLICT DO NOTHING", 1),
        false => ("DELETE FROM likes WHERE participant_id = $1 AND response_id = $2", -1),
    };
    let changed = sql!(sql, participant, response).run(tx).await?;
    count_likes(tx, response, step * changed as i64).await
}

/// Whoever likes `from` now likes `to`, once.
pub async fn copy_likes(tx: &mut Tx, from: ResponseId, to: ResponseId) -> Result<()> {
    let sql = "INSERT INTO likes (participant_id, response_id)
               SELECT participant_id, $2 FROM likes WHERE response_id = $1 ON CONFLICT DO NOTHING";
    let added = sql!(sql, from, to).run(tx).await?;
    count_likes(tx, to, added as i64).await
}

async fn count_likes(tx: &mut Tx, response: ResponseId, step: i64) -> Result<()> {
    sql!("UPDATE responses SET like_count = like_count + $2 WHERE id = $1", response, step).run(tx).await?;
    Ok(())
}

pub async fn set_feedback(
    tx: &mut Tx,
    participant: ParticipantId,
    response: ResponseId,
    from: Option<Feedback>,
    to: Option<Feedback>,
) -> Result<Counts> {
    let write = match to {
        Some(choice) => sql!(
            "INSERT INTO feedback (participant_id, response_id, choice) VALUES ($1, $2, $3)
             ON CONFLICT (participant_id, response_id) DO UPDATE SET choice = $3",
            participant,
            response,
            choice
        )
        .run(tx),
        None => {
            sql!("DELETE FROM feedback WHERE participant_id = $1 AND response_id = $2", participant, response)
                .run(tx)
        }
    };
    write.await?;
    sql!("UPDATE participants SET feedback_changes = feedback_changes + 1 WHERE id = $1", participant)
        .run(tx)
        .await?;
    let step = Counts::default().moved(from, to);
    let sql = "UPDATE responses SET agree = agree + $2, pass = pass + $3, disagree = disagree + $4
               WHERE id = $1 RETURNING agree, pass, disagree";
    Ok(sql!(sql, response, step.agree, step.pass, step.disagree).one(tx).await?)
}

/// One participant's likes and feedback.
pub async fn all_of(
    conn: &mut Conn,
    participant: ParticipantId,
) -> Result<(Vec<ResponseId>, Vec<(ResponseId, Feedback)>)> {
    Ok((
        sql!("SELECT response_id FROM likes WHERE participant_id = $1", participant).column(conn).await?,
        sql!("SELECT response_id, choice FROM feedback WHERE participant_id = $1", participant)
            .all(conn)
            .await?,
    ))
}
