//! What may be told of a poll. Every reply, event, tool result and prompt is made from these views.

use waggle_core::{
    ErrorCode, Page, Timestamp,
    ids::{PollId, RoomId, UserId},
    live::Scope,
    phrase,
    polls::{OptionCount, Poll, PollAnalytics, PollOption, PollVote, Turnout},
    rooms::{Message, MessageKind},
};
use waggle_db::Conn;
use waggle_language::Language;
use waggle_platform::{
    Result,
    http::{Newest, Paging},
    live, reader,
};

use super::{
    load, outcome,
    store::{self, PollRow, StoredOption, Which},
};

const LATEST_VOTES: i64 = 20;

/// As SQL, with the time in `$1`: the polls whose reasons show. It must agree with [`Disclosure::of`].
pub(super) const SHOWS_REASONS: &str =
    "(closed_at IS NOT NULL OR closes_at <= $1 OR NOT (anonymous OR hide_results))";

/// How much of the votes shows, which is the same for every viewer.
#[derive(Clone, Copy, PartialEq)]
enum Disclosure {
    Turnout,
    Counts,
    /// The counts, and the reasons with no name, time or order.
    Reasons,
    Everything,
}

impl Disclosure {
    fn of(poll: &PollRow, now: Timestamp) -> Self {
        match poll.closed_at(now) {
            None if poll.hide_results => Self::Turnout,
            _ if !poll.anonymous => Self::Everything,
            None => Self::Counts,
            Some(_) => Self::Reasons,
        }
    }

    /// Votes with their place in the list.
    async fn votes(self, conn: &mut Conn, poll: PollId, which: Which) -> Result<Vec<(i64, PollVote)>> {
        let unsigned = |(place, vote): (i64, PollVote)| {
            (place, PollVote { voter_id: None, voter_name: None, voter_kind: None, voted_at: None, ..vote })
        };
        Ok(match self {
            Self::Turnout | Self::Counts => vec![],
            Self::Reasons => store::votes(conn, poll, which, true).await?.into_iter().map(unsigned).collect(),
            Self::Everything => store::votes(conn, poll, which, false).await?,
        })
    }
}

/// Without a `viewer` it holds nobody's own vote, and is fit for everyone in the room.
pub async fn get(conn: &mut Conn, id: PollId, viewer: Option<UserId>) -> Result<Poll> {
    let poll = load(conn, id).await?;
    view(conn, poll, viewer).await
}

pub async fn list(
    conn: &mut Conn,
    room: RoomId,
    only_open: bool,
    viewer: Option<UserId>,
    paging: &Paging<Newest>,
) -> Result<Page<Poll>> {
    let stored = store::in_room(conn, room, only_open, paging).await?;
    let Page { items: stored, next_cursor, .. } =
        paging.page(stored, |poll| Newest(poll.created_at, poll.id.0));
    let mut items = Vec::with_capacity(stored.len());
    for poll in stored {
        items.push(view(conn, poll, viewer).await?);
    }
    Ok(Page { items, next_cursor, seq: Some(live::seq(conn, Scope::Room(room)).await?) })
}

/// Puts each poll into the message that shows it.
pub async fn attach(conn: &mut Conn, messages: &mut [Message], viewer: Option<UserId>) -> Result<()> {
    for message in messages.iter_mut().filter(|message| message.kind == MessageKind::Poll) {
        if let Some(poll) = store::shown_by(conn, message.id).await? {
            message.poll_id = Some(poll.id);
            message.poll = Some(view(conn, poll, viewer).await?.into());
        }
    }
    Ok(())
}

pub(super) async fn votes(conn: &mut Conn, id: PollId, paging: Paging<i64>) -> Result<Page<PollVote>> {
    let disclosure = Disclosure::of(&load(conn, id).await?, conn.now());
    if disclosure == Disclosure::Turnout {
        return Err(ErrorCode::ResultsHidden.because(phrase!("poll-votes-hidden")).into());
    }
    let which = Which::Page { before: paging.after.unwrap_or(i64::MAX), count: paging.rows() };
    Ok(paging.page(disclosure.votes(conn, id, which).await?, |(place, _)| *place).map(|(_, vote)| vote))
}

/// One voter's vote, whatever the poll keeps secret: for that voter, or where the caller knows that it is public.
pub(super) async fn vote_of(
    conn: &mut Conn,
    poll: PollId,
    voter: Option<UserId>,
) -> Result<Option<PollVote>> {
    let Some(voter) = voter else { return Ok(None) };
    Ok(store::votes(conn, poll, Which::By(voter), false).await?.pop().map(|(_, vote)| vote))
}

async fn view(conn: &mut Conn, poll: PollRow, viewer: Option<UserId>) -> Result<Poll> {
    let now = conn.now();
    let disclosure = Disclosure::of(&poll, now);
    let mut stored = store::options(conn, poll.id).await?;
    let outcome = poll.closed_at(now).map(|_| outcome::of(&poll, &stored));
    if poll.decision_id.is_some() {
        word_yes_and_no(&mut stored);
    }
    let analytics = analytics(&poll, &stored, disclosure, now);
    let mut options = Vec::with_capacity(stored.len());
    for option in stored {
        let count = (disclosure != Disclosure::Turnout).then_some(option.people + option.agents);
        let latest = match count {
            None | Some(0) => vec![],
            Some(_) => disclosure.votes(conn, poll.id, Which::For(option.id, LATEST_VOTES)).await?,
        };
        let votes = count.map(|_| latest.into_iter().map(|(_, vote)| vote).collect());
        options.push(PollOption {
            id: option.id,
            text: option.text,
            description: option.description,
            count,
            votes,
        });
    }
    let own = vote_of(conn, poll.id, viewer).await?;
    let (my_option_ids, my_reason) = own.map(|vote| (vote.option_ids, vote.reason)).unwrap_or_default();
    Ok(Poll {
        id: poll.id,
        room_id: poll.room_id,
        message_id: poll.message_id,
        creator_id: poll.creator_id,
        decision_id: poll.decision_id,
        options,
        allow_multiple: poll.allow_multiple,
        anonymous: poll.anonymous,
        llms_can_vote: poll.llms_can_vote,
        hide_results: poll.hide_results,
        quorum: poll.quorum.map(|quorum| quorum as u32),
        threshold: poll.threshold,
        outcome,
        closed: poll.closed_at(now).is_some(),
        closes_at: poll.closes_at,
        created_at: poll.created_at,
        closed_at: poll.closed_at(now),
        closed_by: poll.closed_by,
        voter_count: poll.turnout(now),
        my_option_ids,
        my_reason,
        analytics,
        revision: poll.revision,
        question: poll.question,
    })
}

fn analytics(
    poll: &PollRow,
    options: &[StoredOption],
    disclosure: Disclosure,
    now: Timestamp,
) -> PollAnalytics {
    let turnout = |count: fn(i64, i64) -> i64| Turnout {
        voter_count: count(poll.people, poll.agents),
        counts: options
            .iter()
            .map(|o| OptionCount { option_id: o.id, count: count(o.people, o.agents) })
            .collect(),
    };
    let everyone = turnout(|people, agents| people + agents);
    if disclosure == Disclosure::Turnout {
        return PollAnalytics::of_turnout(poll.turnout(now), poll.eligible);
    }
    let is_split = disclosure == Disclosure::Everything;
    PollAnalytics {
        people: is_split.then(|| turnout(|people, _| people)),
        agents: is_split.then(|| turnout(|_, agents| agents)),
        time_to_close_seconds: poll.seconds_to_close(now),
        ..PollAnalytics::of_results(&everyone, poll.eligible)
    }
}

/// The options of a yes-or-no question are stored in English, which is what its agent gets.
fn word_yes_and_no(options: &mut [StoredOption]) {
    let answers = [phrase!("outcome-yes"), phrase!("outcome-no")];
    if options
        .iter()
        .map(|option| option.text.clone())
        .eq(answers.iter().map(|answer| Language::english().say(answer)))
    {
        options.iter_mut().zip(answers).for_each(|(option, answer)| option.text = reader::say(answer));
    }
}
