//! Wallets. The budget holds because a voter's commands take turns, and each checks the ballot as it then stands.

pub mod results;
mod routes;
mod store;

use serde::Serialize;
use waggle_core::{
    ErrorCode, Refusal,
    conversations::{ConversationType, Phase},
    ids::{ConversationId, ResponseId, UserId},
    responses::ResponseStatus,
    votes::{Ballot, VoteStep, Wallet, WholeBallot},
};
use waggle_db::{Conn, Tx};

pub use self::{
    routes::routes,
    store::{any_ballot, refund, voter_count},
};
use super::{Access, Stored, closing, participants, pulse, responses};
use crate::{App, Result, http::Once};

#[derive(Serialize)]
enum Change {
    Step(VoteStep),
    Replace(WholeBallot),
    Reset,
}

pub fn check_decide(conversation: &Stored) -> Result<(), Refusal> {
    match conversation.kind {
        ConversationType::Decide => Ok(()),
        ConversationType::Understand => {
            Err(ErrorCode::NotDecideConversation.because("Only a decide conversation has a vote."))
        }
    }
}

/// Proposals are fixed from the first ballot on, so that nobody finds that they voted for something else.
pub async fn check_no_ballot(conn: &mut Conn, conversation: ConversationId) -> Result<()> {
    if any_ballot(conn, conversation).await? {
        return Err(ErrorCode::ResponseLocked
            .because("Someone has voted, so the proposals are fixed.")
            .into());
    }
    Ok(())
}

async fn wallet(app: &App, access: &Access) -> Result<Wallet> {
    check_decide(&access.conversation)?;
    access.check_elector()?;
    wallet_of(&mut app.db.read().await?, &access.conversation, access.caller.id()).await
}

pub async fn wallet_of(conn: &mut Conn, conversation: &Stored, user: UserId) -> Result<Wallet> {
    let mut wallet = store::wallet(conn, conversation.id, user).await?;
    wallet.receipt.take_if(|_| conversation.phase != Phase::Closed || wallet.spent == 0);
    Ok(wallet)
}

async fn change(app: &App, access: &Access, once: Once, change: Change) -> Result<Wallet> {
    if let Change::Step(step) = change {
        step.check()?;
    }
    check_decide(&access.conversation)?;
    let mut tx = app.db.write().await?;
    let wallet = if once.claim(&mut tx, &change).await?.is_new {
        apply(&mut tx, access, change).await?
    } else {
        wallet_of(&mut tx, &access.conversation, access.caller.id()).await?
    };
    tx.commit().await?;
    pulse::touch(app, access.id(), None);
    Ok(wallet)
}

async fn apply(tx: &mut Tx, access: &Access, change: Change) -> Result<Wallet> {
    // The rules may have changed, or the voter's link been voided, since the request began.
    let conversation = closing::lock_shared(tx, access.id()).await?;
    let access = Access::to(tx, access.caller.clone(), conversation).await?;
    let (conversation, voter) = (&access.conversation, access.caller.id());
    access.check_elector()?;
    conversation.phase.check_takes_votes(conversation.rules().voting_opens)?;

    let participant = participants::lock(tx, conversation.id, voter).await?;
    let before = wallet_of(tx, conversation, voter).await?;
    let ballot = match change {
        Change::Step(step) => {
            check_proposals(tx, conversation.id, &[step.response_id]).await?;
            before.votes.step(step)?
        }
        Change::Replace(whole) => {
            let ballot = Ballot::new(whole.votes)?;
            let chosen: Vec<_> = ballot.iter().map(|(proposal, _)| proposal).collect();
            check_proposals(tx, conversation.id, &chosen).await?;
            ballot
        }
        Change::Reset => Ballot::default(),
    };
    store::save(tx, conversation.id, participant, before, ballot).await
}

async fn check_proposals(conn: &mut Conn, conversation: ConversationId, ids: &[ResponseId]) -> Result<()> {
    let found = responses::store::statuses(conn, conversation, ids).await?;
    if found.len() < ids.len() {
        return Err(ErrorCode::NotFound.because("That proposal is not in this conversation.").into());
    }
    if found.iter().any(|&(_, status)| status != ResponseStatus::Visible) {
        return Err(ErrorCode::NotAProposal
            .because("That is hidden or waits for approval, so it is not on the ballot.")
            .into());
    }
    Ok(())
}

/// Empties a user's ballot, under the conversation's exclusive lock.
pub async fn withdraw(tx: &mut Tx, conversation: ConversationId, user: UserId) -> Result<()> {
    if let Some(participant) = participants::find(tx, conversation, user).await? {
        let before = store::wallet(tx, conversation, user).await?;
        store::save(tx, conversation, participant, before, Ballot::default()).await?;
    }
    Ok(())
}
