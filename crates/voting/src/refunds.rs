//! The votes on a proposal that is hidden, and their return when it is restored. Hold the conversation's exclusive lock.

use std::collections::BTreeSet;

use waggle_conversations::{ConversationRow, proposals};
use waggle_core::{
    ids::{ResponseId, UserId},
    milestones::Milestone,
    rules::{Method, Rules},
    votes::{Ballot, Costs, Refund},
};
use waggle_db::Tx;
use waggle_platform::{Result, milestones::Reach};

use crate::{tally, wallets};

/// Takes these proposals off every ballot, which gives their voters their credits back.
pub async fn refund(tx: &mut Tx, conversation: &ConversationRow, proposals: &[ResponseId]) -> Result<()> {
    let (proposals, method) = (BTreeSet::from_iter(proposals.iter().copied()), conversation.rules().method);
    let mut refunded = wallets::with_votes(tx, conversation.id).await?;
    refunded.retain(|held| held.ballot.iter().any(|(proposal, _)| proposals.contains(&proposal)));
    for held in &mut refunded {
        held.touch();
        take_off(&mut held.ballot, &mut held.refunds, method, &proposals);
        // A turnout that fell would give away a part of a hidden tally.
        held.counted = !conversation.is_live() || !held.ballot.is_empty();
    }
    save(tx, conversation, &refunded, false).await
}

/// Gives back each mark on these proposals that its ballot still has room for.
pub async fn restore(tx: &mut Tx, conversation: &ConversationRow, proposals: &[ResponseId]) -> Result<()> {
    let proposals = BTreeSet::from_iter(proposals.iter().copied());
    let is_due = |refund: &Refund| refund.restored.is_none() && proposals.contains(&refund.response_id);
    let mut restored = wallets::with_refunds(tx, conversation.id).await?;
    restored.retain(|held| held.refunds.iter().any(is_due));
    let costs = proposals::costs(tx, conversation.id).await?.unwrap_or_default();
    for held in &mut restored {
        held.touch();
        put_back(&mut held.ballot, &mut held.refunds, conversation.rules(), &costs, &proposals);
        held.counted = true;
    }
    save(tx, conversation, &restored, true).await
}

/// The ranks that hidden proposals keep, for when they come back.
fn kept_ranks(refunds: &[Refund]) -> BTreeSet<i64> {
    refunds.iter().filter(|refund| refund.restored.is_none()).map(|refund| refund.votes).collect()
}

fn take_off(
    ballot: &mut Ballot,
    refunds: &mut Vec<Refund>,
    method: Method,
    proposals: &BTreeSet<ResponseId>,
) {
    refunds.retain(|refund| !proposals.contains(&refund.response_id));
    let kept = if method == Method::Ranked { kept_ranks(refunds) } else { BTreeSet::new() };
    for (response_id, n) in ballot.iter().filter(|(proposal, _)| proposals.contains(proposal)) {
        let votes = kept.iter().fold(n, |rank, &taken| rank + i64::from(taken <= rank));
        refunds.push(Refund { response_id, votes, restored: None });
    }
    *ballot = ballot.only(method, &|proposal| !proposals.contains(&proposal));
}

fn put_back(
    ballot: &mut Ballot,
    refunds: &mut [Refund],
    rules: Rules,
    costs: &Costs,
    proposals: &BTreeSet<ResponseId>,
) {
    for place in 0..refunds.len() {
        let Refund { response_id, votes, restored } = refunds[place];
        if restored.is_some() || !proposals.contains(&response_id) {
            continue;
        }
        let (wanted, back) = match rules.method {
            Method::Quadratic => {
                let paid = votes.min(ballot.remaining(rules).max(0).isqrt());
                (ballot.with(response_id, Some(paid).filter(|&paid| paid > 0)), paid)
            }
            Method::Ranked => {
                let (mut ranking, above) = (ballot.ranking(), kept_ranks(refunds).range(..votes).count());
                ranking.insert((votes as usize).saturating_sub(1 + above).min(ranking.len()), response_id);
                (Ballot::ranked(ranking), 1)
            }
            _ => (ballot.with(response_id, Some(votes)), 1),
        };
        let fits = wanted.check_marks(rules, costs).is_ok();
        refunds[place].restored = Some(if fits { back } else { 0 });
        if fits {
            *ballot = wanted;
        }
    }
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
    wallets::save(tx, conversation, changed).await?;
    // Paper counts differently now.
    tally::mark_stale(tx, conversation.id).await
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ranking_is_whole_again_in_whatever_order_its_candidates_go_and_come_back() {
        let ids: Vec<ResponseId> = (0..4).map(|n| uuid::Uuid::from_u128(n).into()).collect();
        let rules = Rules { method: Method::Ranked, ..Rules::default() };
        let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        for (going, coming) in orders.iter().flat_map(|going| orders.map(|coming| (going, coming))) {
            let (mut ballot, mut refunds) = (Ballot::ranked(ids.clone()), Vec::new());
            going.iter().for_each(|&n| take_off(&mut ballot, &mut refunds, rules.method, &[ids[n]].into()));
            assert_eq!(ballot, Ballot::ranked(vec![ids[3]]));
            coming
                .iter()
                .for_each(|&n| put_back(&mut ballot, &mut refunds, rules, &Costs::new(), &[ids[n]].into()));
            assert_eq!(ballot.ranking(), ids, "{going:?} {coming:?}");
        }
    }
}
