//! The votes on a proposal that is hidden, and their return when it is restored. Hold the conversation's exclusive lock.

use std::collections::BTreeSet;

use waggle_conversations::ConversationRow;
use waggle_core::{
    ids::{ResponseId, UserId},
    milestones::Milestone,
    votes::{Ballot, Refund},
};
use waggle_db::Tx;
use waggle_platform::{Result, milestones::Reach};

use crate::wallets;

/// Gives every voter their credits on these proposals back.
pub async fn refund(tx: &mut Tx, conversation: &ConversationRow, proposals: &[ResponseId]) -> Result<()> {
    let proposals = BTreeSet::from_iter(proposals);
    let mut refunded = wallets::with_votes(tx, conversation.id).await?;
    refunded.retain(|held| held.ballot.iter().any(|(proposal, _)| proposals.contains(&proposal)));
    for held in &mut refunded {
        let (gone, kept): (Vec<_>, Vec<_>) =
            held.ballot.iter().partition(|(proposal, _)| proposals.contains(proposal));
        held.touch().ballot = Ballot::new(kept)?;
        held.refunds.retain(|refund| !proposals.contains(&refund.response_id));
        held.refunds.extend(gone.into_iter().map(|(response_id, votes)| Refund {
            response_id,
            votes,
            restored: None,
        }));
        // A turnout that fell would give away a part of a hidden tally.
        held.counted = !conversation.is_live() || held.ballot.spent() > 0;
    }
    save(tx, conversation, &refunded, false).await
}

/// Gives back each vote on these proposals that its wallet can still pay for.
pub async fn restore(tx: &mut Tx, conversation: &ConversationRow, proposals: &[ResponseId]) -> Result<()> {
    let proposals = BTreeSet::from_iter(proposals);
    let is_due = |refund: &Refund| refund.restored.is_none() && proposals.contains(&refund.response_id);
    let mut restored = wallets::with_refunds(tx, conversation.id).await?;
    restored.retain(|held| held.refunds.iter().any(is_due));
    for held in &mut restored {
        held.touch();
        for refund in held.refunds.iter_mut().filter(|refund| is_due(refund)) {
            let (ballot, paid) = held.ballot.restoring(refund.response_id, refund.votes);
            (held.ballot, refund.restored) = (ballot, Some(paid));
        }
        held.counted = true;
    }
    save(tx, conversation, &restored, true).await
}

async fn save(
    tx: &mut Tx,
    conversation: &ConversationRow,
    changed: &[wallets::Held],
    restored: bool,
) -> Result<()> {
    let voters: Vec<UserId> = changed.iter().filter_map(|held| held.user).collect();
    if !voters.is_empty() {
        Milestone::BallotsChanged { vote: conversation.id, voters, restored }.reach(tx)?;
    }
    wallets::save(tx, conversation.id, changed).await
}
