//! Votes. A change to a wallet waits for its batch in `casting`, and then goes to `wallets`. After the close, `counting`
//! hands the ballots to `waggle-count`, and keeps its answer.

pub mod casting;
pub mod counting;
mod departures;
mod entered;
mod files;
mod hooks;
mod paper;
mod refunds;
pub mod results;
mod routes;
mod store;
mod tally;
mod ties;
mod wallets;

use waggle_conversations::{Access, ConversationRow, hooks::BallotHooks};
use waggle_core::{
    conversations::Phase,
    ids::{GuestLinkId, UserId},
    votes::{Ballot, Wallet},
};
use waggle_db::{Conn, Tx};
use waggle_platform::{App, Result, batching::Batches, feature::Feature};

use self::{casting::Command, wallets::Held};

pub fn feature() -> Feature {
    Feature::default()
        .routes("Votes", routes::routes)
        .routes("Votes", paper::routes)
        .routes("Votes", files::routes)
        .state(Batches::<Command>::default())
        .state(tally::Announced::default())
        .pruning(|tx, limit| Box::pin(wallets::prune_keys(tx, limit)))
        .hooks::<dyn BallotHooks>(&hooks::Hooks)
}

async fn wallet(app: &App, access: &Access) -> Result<Wallet> {
    access.conversation.check_decide()?;
    access.check_elector()?;
    let (user, link) = (access.caller.id(), access.standing.ballot_link());
    let held = wallets::of(&mut app.db.snapshot().await?, access.id(), &[user], link.as_slice()).await?;
    Ok(show(&held, &access.conversation, user, link))
}

pub async fn wallet_of(conn: &mut Conn, conversation: &ConversationRow, user: UserId) -> Result<Wallet> {
    Ok(show(&wallets::of(conn, conversation.id, &[user], &[]).await?, conversation, user, None))
}

/// Whether another device of this user's ballot link has cast it.
fn is_rival(held: &Held, user: UserId, link: Option<GuestLinkId>) -> bool {
    link.is_some() && held.link == link && held.user != Some(user) && (held.is_cast() || held.counted)
}

/// A user's own wallet among these. Someone who has never voted sees an empty one, at version 0.
fn show(wallets: &[Held], conversation: &ConversationRow, user: UserId, link: Option<GuestLinkId>) -> Wallet {
    let cast_elsewhere = wallets.iter().any(|held| is_rival(held, user, link));
    let Some(own) = wallets.iter().find(|held| held.user == Some(user)) else {
        return Wallet { cast_elsewhere, ..Wallet::new(Ballot::default(), 0, conversation.rules()) };
    };
    let listed = conversation.phase == Phase::Closed && !own.ballot.is_empty();
    Wallet {
        receipt: listed.then(|| own.receipt.clone()),
        refunds: own.refunds.clone(),
        cast_elsewhere,
        replaced: own.replaced,
        ..Wallet::new(own.ballot.clone(), own.version, conversation.rules())
    }
}

/// A guest has said that a ballot link is theirs too, so their wallet becomes that link's. If both hold votes, these
/// replace the link's. Hold the conversation's exclusive lock.
async fn adopt(tx: &mut Tx, conversation: &ConversationRow, user: UserId, link: GuestLinkId) -> Result<()> {
    let mut held = wallets::of(tx, conversation.id, &[user], &[link]).await?;
    let Some(own) = held.iter_mut().find(|held| held.user == Some(user)) else { return Ok(()) };
    own.give_link(link);
    if own.is_cast() && conversation.phase != Phase::Closed {
        held.iter_mut().filter(|held| is_rival(held, user, Some(link))).for_each(Held::give_way);
    }
    wallets::save(tx, conversation, &held).await
}
