//! Where a poll or a conversation's vote stands, for the features that treat the two alike. It knows only what every member may see.

use waggle_conversations as conversations;
use waggle_core::{
    Timestamp,
    conversations::{Electorate, Phase, VotingOpens},
    escalation::{Tally, TallyItem, VoteId},
    ids::{ConversationId, HiveId, PollId, UserId},
    limits, paths,
    polls::PollOption,
    results::ResultItem,
    rooms::Room,
    rules::Method,
};
use waggle_db::Conn;
use waggle_platform::{App, Result};
use waggle_rooms::{polls, rooms};
use waggle_voting as voting;

pub struct VoteStatus {
    pub hive: HiveId,
    pub question: String,
    /// Where people vote.
    pub path: String,
    pub closes_at: Option<Timestamp>,
    /// Whether the hive's members can vote now.
    pub takes_votes: bool,
    pub is_quadratic: bool,
    /// `None` until the close.
    pub count: Option<Counted>,
}

pub struct Counted {
    pub at: Timestamp,
    pub tally: Tally,
}

pub async fn read(conn: &mut Conn, vote: VoteId) -> Result<VoteStatus> {
    match vote {
        VoteId::Poll(id) => of_poll(conn, id).await,
        VoteId::Conversation(id) => of_conversation(conn, id).await,
    }
}

/// Has a closed vote counted. Call it before a transaction that reads the count.
pub async fn settle(app: &App, vote: VoteId) -> Result<()> {
    match vote {
        VoteId::Poll(_) => Ok(()),
        VoteId::Conversation(id) => voting::counting::settle(app, id).await,
    }
}

/// Tell it to `person` alone.
pub async fn has_vote_of(conn: &mut Conn, vote: VoteId, person: UserId) -> Result<bool> {
    match vote {
        VoteId::Poll(id) => polls::has_voted(conn, id, person).await,
        VoteId::Conversation(id) => {
            let conversation = conversations::load(conn, id).await?;
            Ok(voting::wallet_of(conn, &conversation, person).await?.cast)
        }
    }
}

async fn of_poll(conn: &mut Conn, id: PollId) -> Result<VoteStatus> {
    let poll = polls::get(conn, id, None).await?;
    let Room { hive_id: hive, archived, .. } = rooms::load(conn, poll.room_id).await?;
    let count = poll.closed_at.zip(poll.outcome).map(|(at, outcome)| {
        let item = |option: &PollOption| TallyItem {
            id: option.id.0,
            option_id: None,
            text: option.text.clone(),
            votes: option.count.unwrap_or(0),
            against: None,
            wins: outcome.winner_id == Some(option.id),
            tied: outcome.tied_ids.contains(&option.id),
        };
        let mut items: Vec<_> = poll.options.iter().map(item).collect();
        items.sort_by_key(|item| (!item.wins, -item.votes));
        let (voter_count, quorum_met) = (poll.voter_count, outcome.quorum_met);
        Counted { at, tally: Tally { voter_count, quorum_met, method: None, by_lot: false, items } }
    });
    let path = paths::message(hive, poll.room_id, poll.message_id);
    Ok(VoteStatus {
        hive,
        question: poll.question,
        path,
        closes_at: poll.closes_at,
        takes_votes: !poll.closed && !archived,
        is_quadratic: false,
        count,
    })
}

async fn of_conversation(conn: &mut Conn, id: ConversationId) -> Result<VoteStatus> {
    let conversation = conversations::load(conn, id).await?;
    let count = match conversation.closed_at {
        Some(at) => Some(count_ballots(conn, id, at).await?),
        None => None,
    };
    let (phase, rules) = (conversation.phase.at(conversation.closes_at, conn.now()), conversation.rules());
    let gathering = phase == Phase::ListenOpen && rules.voting_opens == VotingOpens::WithVotePhase;
    let tab = if phase == Phase::Closed { "result" } else { "vote" };
    Ok(VoteStatus {
        hive: conversation.hive_id,
        path: paths::conversation(conversation.hive_id, id, tab),
        closes_at: conversation.closes_at,
        takes_votes: phase != Phase::Closed && !gathering && rules.electorate == Electorate::Members,
        is_quadratic: rules.method == Method::Quadratic,
        question: conversation.title,
        count,
    })
}

async fn count_ballots(conn: &mut Conn, id: ConversationId, at: Timestamp) -> Result<Counted> {
    let results = voting::results::results(conn, id).await?;
    let is_motion = results.method == Method::Motion;
    let item = |item: ResultItem| TallyItem {
        id: item.response_id.0,
        option_id: None,
        text: if item.removed { TallyItem::BLANKED.into() } else { item.text },
        votes: item.votes,
        against: is_motion.then_some(item.against),
        wins: results.winner_ids.contains(&item.response_id),
        tied: results.tied_ids.contains(&item.response_id),
    };
    let mut items: Vec<_> = results.items.into_iter().flatten().map(item).collect();
    // Every motion is an outcome, carried or not.
    if !is_motion {
        items.sort_by_key(|item| (!item.wins, !item.tied));
        items.truncate(limits::DECISION_OPTIONS.max(results.winner_ids.len() + results.tied_ids.len()));
    }
    let (voter_count, quorum_met, by_lot) = (results.voter_count, results.quorum_met, results.lot.is_some());
    Ok(Counted { at, tally: Tally { voter_count, quorum_met, method: Some(results.method), by_lot, items } })
}
