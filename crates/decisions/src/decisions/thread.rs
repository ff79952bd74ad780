//! A decision's discussion. A message and the turn that it passes are one transaction.

use waggle_core::{
    Page, Refusal,
    decisions::{Decision, DecisionEvent, DecisionMessage, DiscussionSide, NewDecisionMessage, Step},
    ids::DecisionId,
    limits,
    live::Scope,
    phrase, text,
};
use waggle_db::Tx;
use waggle_platform::{
    App, Result,
    error::Found,
    http::{IdempotencyKey, Paging},
    live,
};

use super::{
    Access, Party, announce,
    change::{self, Command},
    store,
};

/// Gives the message, and the decision as it is afterwards.
pub async fn post(
    app: &App,
    access: &Access,
    idempotency: IdempotencyKey,
    input: NewDecisionMessage,
) -> Result<(DecisionMessage, Decision)> {
    let body = text::required("body", &input.body, limits::MESSAGE)?;
    let mut command = Command::begin(app, access, idempotency, &input).await?;
    let Command { tx, decision, claim, .. } = &mut command;
    if claim.is_new {
        let step = match access.party.role {
            None => Step::OperatorWrites,
            Some(_) => {
                access.party.check_assignee(decision)?;
                Step::DaemonReplies { seen: seen(tx, access.id, &input).await? }
            }
        };
        change::take(tx, decision, step).await?;
        store::insert_message(tx, claim.id(), decision, &access.party, &body).await?;
        let awaiting_turn = decision.state.awaiting_turn;
        announce::to_hive(
            tx,
            decision,
            DecisionEvent::DecisionDiscussed { decision_id: access.id, awaiting_turn },
        )?;
        match awaiting_turn {
            Some(DiscussionSide::Operator) => announce::replied(app, tx, decision, &body).await?,
            _ => announce::wake(app, tx, decision).await?,
        }
    }
    let message = store::message(tx, access.id, claim.id()).await?.found(phrase!("no-message"))?;
    Ok((message, command.commit().await?))
}

async fn seen(tx: &mut Tx, decision: DecisionId, input: &NewDecisionMessage) -> Result<Option<i64>> {
    let Some(id) = input.seen_message_id else { return Ok(None) };
    let foreign = || Refusal::invalid("seenMessageId", phrase!("decision-message-foreign"));
    Ok(Some(store::message(tx, decision, id).await?.ok_or_else(foreign)?.place))
}

pub(super) async fn list(app: &App, access: &Access, paging: Paging<i64>) -> Result<Page<DecisionMessage>> {
    let mut conn = app.db.snapshot().await?;
    let page = paging.page(store::messages(&mut conn, access.id, &paging).await?, |message| message.place);
    let page = page.at(live::seq(&mut conn, Scope::Hive(access.party.hive)).await?);
    drop(conn);
    note_read(app, &access.party, page.items.last()).await?;
    Ok(page)
}

/// The decision with every one of its messages.
pub async fn whole(app: &App, access: &Access) -> Result<(Decision, Vec<DecisionMessage>)> {
    let mut conn = app.db.read().await?;
    let decision = store::decision(&mut conn, access.id).await?;
    let messages = store::latest_messages(&mut conn, &decision, decision.state.message_count).await?;
    drop(conn);
    note_read(app, &access.party, messages.last()).await?;
    Ok((decision.seen_by(app, &access.party)?, messages))
}

async fn note_read(app: &App, reader: &Party, last: Option<&DecisionMessage>) -> Result<()> {
    let Some(last) = last.filter(|_| reader.role.is_some()) else { return Ok(()) };
    let mut tx = app.db.write().await?;
    deliver(app, &mut tx, reader, last).await?;
    Ok(tx.commit().await?)
}

/// Records that `reader` was given a thread up to `last`, if it holds the role that must reply.
pub(super) async fn deliver(app: &App, tx: &mut Tx, reader: &Party, last: &DecisionMessage) -> Result<()> {
    let mut decision = change::lock(app, tx, last.decision_id).await?;
    if reader.holds(&decision) && decision.state.delivered < last.place {
        change::take(tx, &mut decision, Step::Deliver(last.place)).await?;
    }
    Ok(())
}
