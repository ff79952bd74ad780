//! A vote on proposals that stand for a decision's options. Until it closes, none can be added, changed or removed.

use uuid::Uuid;
use waggle_core::{
    ErrorCode,
    conversations::Phase,
    ids::{ConversationId, ResponseId},
    phrase,
    responses::{ResponseStatus, Tag},
};
use waggle_db::{Conn, Tx, sql};
use waggle_platform::Result;

use crate::{
    ConversationRow, Event, closing,
    hooks::findings,
    participants,
    responses::{store as responses, store::New},
    store,
};

/// Gives a conversation that this transaction made its proposals, and starts the vote.
pub async fn fix(tx: &mut Tx, conversation: ConversationRow, texts: Vec<String>) -> Result<Vec<ResponseId>> {
    let id = conversation.id;
    let author = participants::lock(tx, id, conversation.created_by).await?;
    let first = store::reserve_numbers(tx, id, texts.len() as i64).await?;
    let mut proposals = Vec::new();
    for (number, text) in (first..).zip(texts) {
        // The words are the agent's, so they carry no person's name.
        let new = New {
            id: Uuid::new_v4().into(),
            text,
            tag: Some(Tag::Proposal),
            anonymous: true,
            extras: Default::default(),
        };
        responses::insert(tx, id, author, number, ResponseStatus::Visible, &new).await?;
        Event::ResponseCreated(new.id).emit(tx, id)?;
        proposals.push(new.id);
    }
    sql!("UPDATE conversations SET fixed_proposals = TRUE WHERE id = $1", id).run(tx).await?;
    closing::save(tx, ConversationRow { phase: Phase::VoteOpen, ..conversation }).await?;
    findings(tx).input_changed(tx, id)?;
    Ok(proposals)
}

pub(crate) async fn check_not_fixed(conn: &mut Conn, id: ConversationId) -> Result<()> {
    if sql!("SELECT id FROM conversations WHERE id = $1 AND fixed_proposals", id).exists(conn).await? {
        let sentence = phrase!("proposals-are-options");
        return Err(ErrorCode::ResponseLocked.because(sentence).into());
    }
    Ok(())
}
