//! Where a poll or a quadratic vote stands, for the features that treat the two alike. It knows only what every member may see.

use waggle_conversations as conversations;
use waggle_core::{
    Phrase, Timestamp,
    conversations::{Electorate, Phase, VotingOpens},
    escalation::{Tally, TallyItem, VoteId, quoted},
    ids::{ConversationId, HiveId, PollId, UserId},
    paths, phrase,
    results::ResultItem,
    rooms::Room,
};
use waggle_db::Conn;
use waggle_platform::Result;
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
    /// `None` until the close.
    pub count: Option<Counted>,
}

pub struct Counted {
    pub at: Timestamp,
    pub tally: Tally,
    pub outcome: Phrase,
}

pub async fn read(conn: &mut Conn, vote: VoteId) -> Result<VoteStatus> {
    match vote {
        VoteId::Poll(id) => of_poll(conn, id).await,
        VoteId::Conversation(id) => of_conversation(conn, id).await,
    }
}

/// Tell it to `person` alone.
pub async fn has_vote_of(conn: &mut Conn, vote: VoteId, person: UserId) -> Result<bool> {
    match vote {
        VoteId::Poll(id) => polls::has_voted(conn, id, person).await,
        VoteId::Conversation(id) => {
            let conversation = conversations::load(conn, id).await?;
            Ok(voting::wallet_of(conn, &conversation, person).await?.spent > 0)
        }
    }
}

async fn of_poll(conn: &mut Conn, id: PollId) -> Result<VoteStatus> {
    let poll = polls::get(conn, id, None).await?;
    let Room { hive_id: hive, archived, .. } = rooms::load(conn, poll.room_id).await?;
    let item = |option: &waggle_core::polls::PollOption| TallyItem {
        id: option.id.0,
        option_id: None,
        text: option.text.clone(),
        votes: option.count.unwrap_or(0),
    };
    let count = poll.closed_at.map(|at| {
        let tally = Tally::new(poll.voter_count, true, poll.options.iter().map(item).collect());
        Counted { at, outcome: tally.outcome(), tally }
    });
    let path = paths::message(hive, poll.room_id, poll.message_id);
    Ok(VoteStatus {
        hive,
        question: poll.question,
        path,
        closes_at: poll.closes_at,
        takes_votes: !poll.closed && !archived,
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
        question: conversation.title,
        count,
    })
}

async fn count_ballots(conn: &mut Conn, id: ConversationId, at: Timestamp) -> Result<Counted> {
    let results = voting::results::results(conn, id).await?;
    let item = |item: ResultItem| TallyItem {
        id: item.response_id.0,
        option_id: None,
        text: if item.removed { TallyItem::BLANKED.into() } else { item.text },
        votes: item.votes,
    };
    let items: Vec<_> = results.items.into_iter().flatten().map(item).collect();
    let (winners, rest) = items.split_at(results.winner_ids.len());

    // Under the rule of several winners, the leader alone is not the outcome.
    let several = match (winners, &rest[..results.tied_ids.len()]) {
        ([], _) | ([_], []) => None,
        (_, []) => Some(phrase!("outcome-winners", winners = quoted(winners))),
        (_, tied) => Some(phrase!("outcome-winners-and-tie", winners = quoted(winners), tied = quoted(tied))),
    };
    let tally = Tally::new(results.voter_count, results.quorum_met, items);
    Ok(Counted { at, outcome: several.unwrap_or_else(|| tally.outcome()), tally })
}
