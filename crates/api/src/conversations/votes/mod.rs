//! The quadratic vote. A change to a wallet waits for its batch in `casting`, and then goes to `store`.

mod casting;
pub mod results;
mod routes;
mod store;

use waggle_core::{
    ErrorCode, Refusal,
    conversations::{ConversationType, Phase},
    ids::{ConversationId, UserId},
    votes::{Ballot, Wallet},
};
use waggle_db::{Conn, Tx};

use self::store::Held;
pub use self::{
    casting::Command,
    routes::routes,
    store::{any_ballot, refund, voter_count},
};
use super::{Access, Stored};
use crate::{App, Result};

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
    Ok(show(store::wallets(conn, conversation.id, &[user]).await?.get(&user), conversation))
}

/// Someone who has never voted sees an empty wallet, at version 0.
fn show(held: Option<&Held>, conversation: &Stored) -> Wallet {
    let Some(held) = held else { return Wallet::new(Ballot::default(), 0) };
    let listed = conversation.phase == Phase::Closed && held.ballot.spent() > 0;
    Wallet { receipt: listed.then(|| held.receipt.clone()), ..Wallet::new(held.ballot.clone(), held.version) }
}

/// Empties a user's ballot, under the conversation's exclusive lock.
pub async fn withdraw(tx: &mut Tx, conversation: ConversationId, user: UserId) -> Result<()> {
    let mut wallets = store::wallets(tx, conversation, &[user]).await?;
    wallets.values_mut().for_each(|held| held.set(Ballot::default()));
    store::save(tx, conversation, wallets.into_values().collect()).await
}
