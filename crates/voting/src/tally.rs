//! The running totals of a vote, and their announcement to those who watch.
//!
//! A change of wallets adds its difference, so it costs the same however many have voted. What is rare, such as paper or
//! a hidden proposal, only marks the sums as stale, and they are added up afresh. No outcome ever rests on them: the
//! close counts the ballots.

use std::{
    collections::{BTreeMap, HashMap},
    sync::{Mutex, PoisonError},
};

use waggle_conversations::{self as conversations, ConversationRow, closing};
use waggle_core::{
    conversations::Phase,
    ids::{ConversationId, ResponseId},
    live::Scope,
    results::{ResultItem, Results},
    rules::Method,
    tally::{Sums, TallyEvent, rank},
    votes::Ballot,
};
use waggle_db::{Conn, MOST_VALUES, Tx, sql};
use waggle_platform::{App, Result, live};

use crate::{counting::BallotBox, store};

const SUMS: &str = "votes, voters, credits, against, abstentions, paper_votes";

/// The version that this server last announced for each vote. Going on from it leaves no gap, whichever server took a vote.
#[derive(Default)]
pub struct Announced(Mutex<HashMap<ConversationId, i64>>);

/// What some wallets' changes add up to.
#[derive(Default)]
pub struct Difference {
    pub voters: i64,
    sums: BTreeMap<ResponseId, Sums>,
}

impl Difference {
    pub fn replace(&mut self, method: Method, before: &Ballot, after: &Ballot) {
        for (ballot, other, copies) in [(before, after, -1), (after, before, 1)] {
            for (id, n) in ballot.iter().filter(|&(id, n)| other.get(id) != Some(n)) {
                self.sums.entry(id).or_insert(Sums::zero(id)).add(method, n, copies, false);
            }
        }
    }

    /// Under the lock by which the wallets are changed.
    pub async fn save(self, tx: &mut Tx, vote: ConversationId) -> Result<()> {
        let sql = "INSERT INTO tallies (conversation_id, version, voters, summed, changed_at) VALUES ($1, 1, $2, FALSE, $3)
                   ON CONFLICT (conversation_id) DO UPDATE
                   SET version = tallies.version + 1, voters = tallies.voters + $2, changed_at = $3 RETURNING version";
        let version = sql!(sql, vote, self.voters, tx.now()).number(tx).await?;
        add(tx, vote, version, &Vec::from_iter(self.sums.into_values())).await
    }
}

async fn add(tx: &mut Tx, vote: ConversationId, version: i64, sums: &[Sums]) -> Result<()> {
    let added = SUMS.split(", ").map(|sum| format!(", {sum} = tally_sums.{sum} + excluded.{sum}"));
    for chunk in sums.chunks(MOST_VALUES / 9) {
        let insert =
            sql!(format!("INSERT INTO tally_sums (conversation_id, version, response_id, {SUMS}) VALUES "));
        let insert = chunk.iter().fold(insert, |rows, sums| {
            let rows =
                rows.bind(vote).bind(version).bind(sums.response_id).bind(sums.votes).bind(sums.voters);
            rows.bind(sums.credits).bind(sums.against).bind(sums.abstentions).bind(sums.paper_votes).end_row()
        });
        let update = insert
            .push(" ON CONFLICT (conversation_id, response_id) DO UPDATE SET version = excluded.version");
        update.push(&String::from_iter(added.clone())).run(tx).await?;
    }
    Ok(())
}

/// Under the conversation's exclusive lock.
pub async fn mark_stale(tx: &mut Tx, vote: ConversationId) -> Result<()> {
    sql!("UPDATE tallies SET summed = FALSE WHERE conversation_id = $1", vote).run(tx).await?;
    Ok(())
}

/// Its version, and whether its sums are complete.
async fn state(conn: &mut Conn, vote: ConversationId) -> Result<(i64, bool)> {
    Ok(sql!("SELECT version, summed FROM tallies WHERE conversation_id = $1", vote)
        .optional(conn)
        .await?
        .unwrap_or_default())
}

fn is_running(vote: &ConversationRow) -> bool {
    vote.check_decide().is_ok() && vote.is_live() && vote.phase != Phase::Closed
}

pub async fn is_stale(conn: &mut Conn, vote: &ConversationRow) -> Result<bool> {
    Ok(is_running(vote) && !state(conn, vote.id).await?.1 && store::any_ballot(conn, vote.id).await?)
}

/// Adds every ballot up, unless someone else just has.
pub async fn renew(app: &App, id: ConversationId) -> Result<()> {
    let mut tx = app.db.write().await?;
    let vote = closing::lock(&mut tx, id).await?;
    if is_stale(&mut tx, &vote).await? {
        let sql = "INSERT INTO tallies (conversation_id, version, voters, summed, changed_at) VALUES ($1, 1, 0, TRUE, 0)
                   ON CONFLICT (conversation_id) DO UPDATE SET version = tallies.version + 1, summed = TRUE RETURNING version";
        let version = sql!(sql, id).number(&mut tx).await?;
        sql!("DELETE FROM tally_sums WHERE conversation_id = $1", id).run(&mut tx).await?;
        let sums =
            Vec::from_iter(counted(&mut tx, &vote).await?.items.iter().flatten().map(ResultItem::sums));
        add(&mut tx, id, version, &sums).await?;
    }
    Ok(tx.commit().await?)
}

async fn counted(conn: &mut Conn, vote: &ConversationRow) -> Result<Results> {
    BallotBox::read(conn, vote).await?.open(None, |election, _| waggle_count::so_far(election)).await
}

async fn changed(conn: &mut Conn, vote: ConversationId, since: i64) -> Result<Vec<Sums>> {
    let sql =
        format!("SELECT response_id, {SUMS} FROM tally_sums WHERE conversation_id = $1 AND version > $2");
    Ok(sql!(sql, vote, since).all(conn).await?)
}

/// Of an open vote whose results are live. Read them on a snapshot.
pub async fn so_far(conn: &mut Conn, vote: &ConversationRow) -> Result<Results> {
    let (version, is_summed) = state(conn, vote.id).await?;
    if !is_summed {
        return Ok(Results { tally_version: Some(version), ..counted(conn, vote).await? });
    }
    let sums: HashMap<_, _> =
        changed(conn, vote.id, 0).await?.into_iter().map(|sums| (sums.response_id, sums)).collect();
    let mut items = store::proposals(conn, vote).await?;
    for item in &mut items {
        item.set_sums(sums.get(&item.response_id).copied().unwrap_or(item.sums()));
    }
    rank(vote.rules().method, &mut items);
    Ok(Results { items: Some(items), tally_version: Some(version), ..store::turnout(conn, vote).await? })
}

/// Tells everyone who follows the conversation what has changed, if its results are live.
pub async fn announce(app: &App, id: ConversationId) -> Result<()> {
    let mut conn = app.db.snapshot().await?;
    let mut vote = conversations::load(&mut conn, id).await?;
    if is_stale(&mut conn, &vote).await? {
        drop(conn);
        renew(app, id).await?;
        conn = app.db.snapshot().await?;
        vote = conversations::load(&mut conn, id).await?;
    }
    let announced = || app.state::<Announced>().0.lock().unwrap_or_else(PoisonError::into_inner);
    if !is_running(&vote) {
        announced().remove(&id);
        return Ok(());
    }
    let since = announced().get(&id).copied().unwrap_or(0);
    let (version, is_summed) = state(&mut conn, id).await?;
    if is_summed && version > since {
        let Results { voter_count, paper_count, .. } = store::turnout(&mut conn, &vote).await?;
        let items = changed(&mut conn, id, since).await?;
        live::announce(
            &app.db,
            Scope::Conversation(id),
            &TallyEvent::Tally { since, version, voter_count, paper_count, items },
        );
        announced().insert(id, version);
    }
    Ok(())
}
