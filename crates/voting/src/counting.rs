//! When a vote is counted, and where.
//!
//! The close only fixes what is counted. The count is then made from a snapshot, on a thread of its own, by whoever
//! first needs it: the job that the close queues, or a reader who is quicker. So it holds up no write and no request.

use std::collections::HashMap;

use tokio::sync::Semaphore;
use waggle_conversations::{self as conversations, ConversationRow};
use waggle_core::{
    ids::{ConversationId, ResponseId},
    results::{ResultItem, Results},
    rules::Rules,
    votes::Ballot,
};
use waggle_count::{Cast, Election};
use waggle_db::{Conn, Tx};
use waggle_platform::{App, Error, Result};

use crate::{departures, entered, store, tally};

/// What a count reads, as it is stored.
pub(crate) struct BallotBox {
    rules: Rules,
    imported: bool,
    proposals: Vec<ResultItem>,
    ballots: Vec<store::Listed>,
}

impl BallotBox {
    pub async fn read(conn: &mut Conn, vote: &ConversationRow) -> Result<Self> {
        let (proposals, ballots) =
            (store::proposals(conn, vote).await?, store::ballots(conn, vote.id, None, "", i64::MAX).await?);
        Ok(Self { rules: vote.rules(), imported: vote.imported, proposals, ballots })
    }

    /// Hands `work` the election and its ballots' receipts, off the async threads.
    pub async fn open<T: Send + 'static>(
        self,
        lot: Option<Vec<ResponseId>>,
        work: impl FnOnce(&Election, &[String]) -> T + Send + 'static,
    ) -> Result<T> {
        let Self { rules, imported, proposals, ballots: stored } = self;
        let open = move || {
            let places: HashMap<_, _> = proposals.iter().map(|item| item.response_id).zip(0..).collect();
            let (mut ballots, mut receipts) =
                (Vec::with_capacity(stored.len()), Vec::with_capacity(stored.len()));
            for (receipt, json, entered) in stored {
                let mut ballot: Ballot = serde_json::from_str(&json)?;
                // Paper keeps its mark on a hidden proposal until the close.
                if entered && ballot.iter().any(|(id, _)| !places.contains_key(&id)) {
                    ballot = ballot.only(rules.method, &|id| places.contains_key(&id));
                }
                let marks = ballot.iter().filter_map(|(id, n)| Some((*places.get(&id)?, n))).collect();
                ballots.push(Cast { paper: entered && !imported, ..Cast::one(marks) });
                receipts.push(receipt);
            }
            let lot = lot.map(|lot| lot.iter().filter_map(|id| places.get(id).copied()).collect());
            Ok::<_, Error>(work(&Election { rules, proposals, ballots, lot }, &receipts))
        };
        tokio::task::spawn_blocking(open).await?
    }
}

/// At the close.
pub(crate) async fn freeze(tx: &mut Tx, vote: &ConversationRow) -> Result<()> {
    departures::withdraw_former_members(tx, vote).await?;
    entered::strike_hidden(tx, vote).await?;
    store::freeze(tx, vote.id).await
}

/// Sees to it that a closed vote's outcome is stored, or an open one's tally. Call it with no connection in hand, before
/// reading the results.
pub async fn settle(app: &App, id: ConversationId) -> Result<()> {
    /// A crowd that asks at the close waits for one count, and does not make one each.
    static COUNTERS: Semaphore = Semaphore::const_new(2);
    let is_due = async |conn: &mut Conn| {
        let vote = conversations::load(conn, id).await?;
        let is_closed = vote.check_decide().is_ok() && vote.closed_at.is_some();
        Ok::<_, Error>((is_closed && !store::is_counted(conn, id).await?).then_some(vote))
    };
    let mut conn = app.db.read().await?;
    let vote = conversations::load(&mut conn, id).await?;
    let is_stale = tally::is_stale(&mut conn, &vote).await?;
    let is_settled = !is_stale && (vote.closed_at.is_none() || is_due(&mut conn).await?.is_none());
    drop(conn);
    if is_stale {
        return tally::renew(app, id).await;
    }
    if is_settled {
        return Ok(());
    }
    let permit = COUNTERS.acquire().await.map_err(Error::internal)?;
    let mut conn = app.db.snapshot().await?;
    let Some(vote) = is_due(&mut conn).await? else { return Ok(()) };
    let ballots = BallotBox::read(&mut conn, &vote).await?;
    drop(conn);
    let (body, _permit) =
        ballots.open(None, |election, _| (store::wordless(waggle_count::count(election)), permit)).await?;
    let mut tx = app.db.write().await?;
    store::keep_outcome(&mut tx, id, &body?).await?;
    Ok(tx.commit().await?)
}

/// A closed vote's outcome, with its texts as they are now. Where nobody has [settled](settle) it, it is counted on
/// the spot.
pub(crate) async fn outcome(conn: &mut Conn, vote: &ConversationRow) -> Result<Results> {
    let Some(mut results) = store::outcome(conn, vote.id).await? else {
        return BallotBox::read(conn, vote)
            .await?
            .open(None, |election, _| waggle_count::count(election))
            .await;
    };
    let mut now: HashMap<_, _> =
        store::proposals(conn, vote).await?.into_iter().map(|item| (item.response_id, item)).collect();
    for item in results.items.iter_mut().flatten() {
        (item.text, item.removed) =
            now.remove(&item.response_id).map_or((String::new(), true), |now| (now.text, now.removed));
    }
    Ok(results)
}
