//! What can follow a closed vote: a lot, or a next round.

use std::collections::BTreeSet;

use rand::seq::SliceRandom;
use waggle_conversations::{self as conversations, Access, Event, Facilitator, closing, rounds};
use waggle_core::{
    ErrorCode, Refusal,
    conversations::{Conversation, NextRound},
    escalation::VoteId,
    milestones::Milestone,
    money::{Funds, Money},
    phrase,
    results::Results,
    rules::{Method, Rules},
};
use waggle_platform::{App, Result, http::IdempotencyKey, milestones::Reach};

use crate::{
    counting::{self, BallotBox},
    results, store,
};

async fn settled(app: &App, access: &Access) -> Result<Results> {
    counting::settle(app, access.id()).await?;
    results::results(&mut app.db.snapshot().await?, access.id()).await
}

/// Nobody sees the draw before it is stored, so it cannot be tried again for a better one.
pub async fn draw(app: &App, access: &Facilitator, idempotency: IdempotencyKey) -> Result<Results> {
    let (before, mut drawn) = (settled(app, access).await?, None);
    if !before.tied_ids.is_empty() {
        let mut lot: Vec<_> = before.items.iter().flatten().map(|item| item.response_id).collect();
        lot.shuffle(&mut rand::rng());
        let mut conn = app.db.snapshot().await?;
        let vote = conversations::load(&mut conn, access.id()).await?;
        let ballots = BallotBox::read(&mut conn, &vote).await?;
        drop(conn);
        drawn = Some(
            ballots.open(Some(lot), |election, _| store::wordless(waggle_count::count(election))).await??,
        );
    }
    let mut tx = app.db.write().await?;
    if idempotency.claim(&mut tx, &()).await?.is_new {
        closing::lock(&mut tx, access.id()).await?.check_closed_vote()?;
        match drawn {
            Some(body) if store::keep_draw(&mut tx, access.id(), &body).await? => {}
            _ => return Err(ErrorCode::NoTie.because(phrase!("lot-no-tie")).into()),
        }
        Milestone::VoteClosed(VoteId::Conversation(access.id())).reach(&mut tx)?;
        Event::Updated(access.id()).emit(&mut tx, access.id())?;
    }
    tx.commit().await?;
    results::as_read(&mut app.db.snapshot().await?, access.id()).await
}

pub async fn next_round(
    app: &App,
    access: &Facilitator,
    idempotency: IdempotencyKey,
    input: NextRound,
) -> Result<Conversation> {
    let rules = next_rules(&settled(app, access).await?, &input)?;
    let mut tx = app.db.write().await?;
    let claim = idempotency.claim(&mut tx, &input).await?;
    if claim.is_new {
        let last = closing::lock(&mut tx, access.id()).await?;
        rounds::begin(&mut tx, &last, claim.id(), &input, rules).await?;
    }
    let next = Access::load(&mut tx, access.caller.clone(), claim.id()).await?;
    let next = Conversation {
        viewer: Some(next.viewer()),
        ..conversations::view(&mut tx, next.conversation).await?
    };
    tx.commit().await?;
    Ok(next)
}

fn next_rules(last: &Results, input: &NextRound) -> Result<Rules, Refusal> {
    let mut rules = last.rules;
    if rules.method == Method::Points {
        rules.method = Method::Approval;
    }
    // Having to pick them all would decide nothing.
    rules.min_choices = rules.min_choices.filter(|&fewest| (fewest as usize) < input.response_ids.len());
    if BTreeSet::from_iter(&last.tied_ids) == BTreeSet::from_iter(&input.response_ids) {
        let left = |funds: Funds| Money(funds.amount.0 - last.spent.unwrap_or_default().0);
        rules.funds = rules.funds.map(|funds| Funds { amount: left(funds), ..funds });
        rules.winners = rules.winners.saturating_sub(last.winner_ids.len() as u32).max(1);
    }
    rules.changed(input.rules.unwrap_or_default())
}
