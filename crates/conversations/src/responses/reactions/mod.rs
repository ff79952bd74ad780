//! Likes, and Agree / Pass / Disagree. A person's latest choice counts.

mod store;

use waggle_core::{
    ErrorCode,
    conversations::ConversationType,
    ids::{ParticipantId, ResponseId},
    phrase,
    responses::{FeedbackResult, NewFeedback, Response, ResponseStatus},
};
use waggle_db::Tx;
use waggle_platform::{App, Result, error::Found, http::IdempotencyKey};

pub use self::store::{all_of, copy_likes};
use crate::{
    Access, closing, guests,
    hooks::findings,
    participants::{self, Concerned},
    pulse,
};

pub(super) async fn like(app: &App, access: &Access, id: ResponseId, liked: bool) -> Result<Response> {
    let mut tx = app.db.write().await?;
    let (participant, _) = begin(&mut tx, access, id).await?;
    store::set_like(&mut tx, participant, id, liked).await?;
    let response = super::get(&mut tx, access, id).await?;
    tx.commit().await?;
    pulse::touch(app, access.id(), Some(id));
    Ok(response)
}

pub(super) async fn give_feedback(
    app: &App,
    access: &Access,
    idempotency: IdempotencyKey,
    input: NewFeedback,
) -> Result<FeedbackResult> {
    if access.conversation.kind == ConversationType::Decide {
        let sentence = phrase!("feedback-in-decide");
        return Err(ErrorCode::FeedbackDisabled.because(sentence).into());
    }
    let mut tx = app.db.write().await?;
    let result = if idempotency.claim(&mut tx, &input).await?.is_new {
        set_feedback(&mut tx, access, &input).await?
    } else {
        let response = super::get(&mut tx, access, input.response_id).await?;
        FeedbackResult { counts: response.counts, mine: response.my_feedback }
    };
    tx.commit().await?;
    pulse::touch(app, access.id(), Some(input.response_id));
    Ok(result)
}

async fn set_feedback(tx: &mut Tx, access: &Access, input: &NewFeedback) -> Result<FeedbackResult> {
    let (participant, before) = begin(tx, access, input.response_id).await?;
    if before.my_feedback == input.feedback {
        return Ok(FeedbackResult { counts: before.counts, mine: input.feedback });
    }
    let counts = store::set_feedback(tx, participant, before.id, before.my_feedback, input.feedback).await?;
    if before.my_feedback.is_none() || input.feedback.is_none() {
        participants::recount(tx, access.id(), Concerned::Person(participant)).await?;
    }
    findings(tx).input_changed(tx, access.id())?;
    Ok(FeedbackResult { counts, mine: input.feedback })
}

/// Takes the locks, and checks that the caller may react to this response now.
async fn begin(tx: &mut Tx, access: &Access, id: ResponseId) -> Result<(ParticipantId, Response)> {
    access.check_human()?;
    let conversation = closing::lock_shared(tx, access.id()).await?;
    conversation.check_not_archived()?;
    conversation.phase.check_open()?;
    guests::check_one_voice(tx, access).await?;
    let participant = participants::lock(tx, access.id(), access.caller.id()).await?;
    let response = Some(super::get(tx, access, id).await?);
    Ok((
        participant,
        response
            .filter(|response| response.status == ResponseStatus::Visible)
            .found(phrase!("no-response"))?,
    ))
}
