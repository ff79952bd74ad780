//! Polls: making one, voting and closing. What a viewer may see of one is decided in `view`.

mod access;
pub mod commands;
mod departures;
mod event;
pub mod home_and_search;
mod outcome;
mod routes;
mod stats;
mod store;
mod view;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use uuid::Uuid;
use waggle_core::{
    ErrorCode, Refusal, Timestamp,
    accounts::{User, UserKind},
    escalation::VoteId,
    ids::{DecisionId, HiveId, PollId, RoomId, UserId},
    live::Scope,
    milestones::Milestone,
    phrase,
    polls::{NewPoll, Poll, PollBallot},
    rooms::{MessageKind, RoomEvent},
};
use waggle_db::{Conn, Tx, jobs::Lease};
use waggle_people::hives::{self, Membership};
use waggle_platform::{
    App, Result,
    error::Found,
    http::IdempotencyKey,
    jobs::{Handler, Job},
    live,
    milestones::Reach,
    purge::Step,
};

use self::store::PollRow;
pub use self::{
    access::OnPoll,
    departures::{withdraw_older, withdraw_votes},
    event::Event,
    home_and_search::{deciding, find, has_voted, open_in_hive},
    routes::routes,
    view::{attach, get, list},
};
use crate::rooms::{
    self, InRoom,
    hooks::RoomHooks,
    messages::{self, Draft},
};

/// The polls that were deleted with `$1`. A vote takes its choices with it.
pub const PURGE: &[Step] = &[
    Step::delete("poll_votes", OF_REMOVED),
    Step::delete("poll_options", OF_REMOVED),
    Step::delete("polls", "removed_with = $1"),
];
const OF_REMOVED: &str = "poll_id IN (SELECT id FROM polls WHERE removed_with = $1)";

pub fn jobs() -> Vec<Handler> {
    vec![Handler::of::<Deadline>()]
}

pub async fn create(app: &App, access: &InRoom, idempotency: IdempotencyKey, input: NewPoll) -> Result<Poll> {
    let mut tx = app.db.write().await?;
    let claim = idempotency.claim(&mut tx, &(access.id(), &input)).await?;
    if claim.is_new {
        open(app, &mut tx, claim.id(), None, access.id(), access.user(), &input).await?;
    }
    answer(app, tx, claim.id(), access.user()).await
}

/// Makes a poll and the message that shows it, for a `creator` who may write in the room.
pub async fn open(
    app: &App,
    tx: &mut Tx,
    id: PollId,
    decision: Option<DecisionId>,
    room: RoomId,
    creator: UserId,
    input: &NewPoll,
) -> Result<()> {
    let input = input.checked(tx.now())?;
    let mut posted =
        messages::append(tx, room, Draft::new(creator, MessageKind::Poll, &input.question)).await?;
    let eligible = hives::head_count(tx, posted.room.hive_id, input.llms_can_vote == Some(true)).await?;
    store::insert(tx, id, decision, &posted, &input, eligible).await?;
    live::emit(tx, Scope::Room(room), &Event::Created(id))?;
    if let Some(deadline) = input.closes_at {
        tx.enqueue(Deadline(id).job()?.at(deadline));
        Milestone::DeadlineSet(VoteId::Poll(id), deadline).reach(tx)?;
    }
    posted.message.poll = Some(get(tx, id, None).await?.into());
    app.hooks::<dyn RoomHooks>().message_posted(app, tx, &posted).await
}

pub async fn vote(app: &App, on: &OnPoll, idempotency: IdempotencyKey, ballot: PollBallot) -> Result<Poll> {
    let voter = &on.member.caller.user;
    let mut tx = app.db.write().await?;
    if idempotency.claim(&mut tx, &(on.id, &ballot)).await?.is_new {
        tx.lock_shared(&departures::roll(on.member.hive)).await?;
        Membership::load(&mut tx, on.member.caller.clone(), on.member.hive).await?;
        let poll = lock(&mut tx, on.id).await?;
        rooms::check_active(&rooms::load(&mut tx, poll.room_id).await?)?;
        if voter.kind == UserKind::Agent && !poll.llms_can_vote {
            return Err(ErrorCode::AgentsCannotVote.because(phrase!("poll-people-only")).into());
        }
        if poll.closed_at(tx.now()).is_some() {
            return Err(ErrorCode::PollClosed.because(phrase!("poll-closed")).into());
        }
        let options: Vec<_> = store::options(&mut tx, on.id).await?.iter().map(|option| option.id).collect();
        replace_vote(&mut tx, &poll, voter, &ballot.checked(&options, poll.allow_multiple)?).await?;
    }
    let poll = answer(app, tx, on.id, voter.id).await?;
    if poll.anonymous || poll.hide_results {
        live::announce(&app.db, Scope::User(voter.id), &RoomEvent::OwnVoteChanged { poll_id: on.id });
    }
    Ok(poll)
}

async fn replace_vote(tx: &mut Tx, poll: &PollRow, voter: &User, ballot: &PollBallot) -> Result<()> {
    let had_voted = store::delete_vote(tx, poll.id, voter.id).await?;
    if !ballot.option_ids.is_empty() {
        store::insert_vote(tx, poll, voter, ballot).await?;
    } else if !had_voted {
        return Ok(());
    }
    revise(tx, poll).await?;
    live::emit(tx, Scope::Room(poll.room_id), &Event::Voted(poll.id, (!poll.anonymous).then_some(voter.id)))
}

pub async fn close(app: &App, on: &OnPoll) -> Result<Poll> {
    let closer = on.member.caller.id();
    let mut tx = app.db.write().await?;
    let poll = lock(&mut tx, on.id).await?;
    if poll.creator_id != closer && on.member.check_admin().is_err() {
        return Err(Refusal::forbidden(phrase!("poll-not-yours-to-close")).into());
    }
    rooms::check_active(&rooms::load(&mut tx, poll.room_id).await?)?;
    shut(&mut tx, &poll, Some(closer)).await?;
    answer(app, tx, on.id, closer).await
}

/// Records the close, once. A deadline that has passed comes before any `closer`.
async fn shut(tx: &mut Tx, poll: &PollRow, closer: Option<UserId>) -> Result<()> {
    match poll.closed_at(tx.now()) {
        _ if poll.closed_at.is_some() => return Ok(()),
        // It has read as closed since the deadline, so its figures must stay as they are.
        Some(deadline) => store::close(tx, poll.id, deadline, None).await?,
        None => {
            let now = tx.now();
            revise(tx, poll).await?;
            store::close(tx, poll.id, now, closer).await?;
        }
    }
    Milestone::VoteClosed(VoteId::Poll(poll.id)).reach(tx)?;
    live::emit(tx, Scope::Room(poll.room_id), &Event::Closed(poll.id))
}

async fn revise(tx: &mut Tx, poll: &PollRow) -> Result<()> {
    let eligible = hives::head_count(tx, poll.hive_id, poll.llms_can_vote).await?;
    store::revise(tx, poll.id, eligible).await
}

/// Under this lock, a vote that races the close is either counted or refused.
async fn lock(tx: &mut Tx, id: PollId) -> Result<PollRow> {
    tx.lock(&format!("poll:{id}")).await?;
    load(tx, id).await
}

async fn load(conn: &mut Conn, id: PollId) -> Result<PollRow> {
    store::poll(conn, id).await?.found(phrase!("no-poll"))
}

/// Commits first, so that the writer is not held for the reading.
async fn answer(app: &App, tx: Tx, id: PollId, viewer: UserId) -> Result<Poll> {
    tx.commit().await?;
    get(&mut app.db.snapshot().await?, id, Some(viewer)).await
}

#[derive(Serialize, Deserialize)]
struct Deadline(PollId);

impl Job for Deadline {
    const KIND: &'static str = "poll deadline";

    async fn run(&self, app: &App, _: &Lease) -> Result<()> {
        let mut tx = app.db.write().await?;
        let poll = lock(&mut tx, self.0).await?;
        shut(&mut tx, &poll, None).await?;
        Ok(tx.commit().await?)
    }
}

/// One person's votes. Those in anonymous polls are left out: a file can be passed on, or demanded.
pub async fn export(conn: &mut Conn, user: UserId) -> Result<Vec<Value>> {
    let mut votes = Vec::new();
    for PollRow { id, .. } in store::voted_in(conn, user).await? {
        let poll = get(conn, id, Some(user)).await?;
        if !poll.anonymous {
            let chosen = poll.options.iter().filter(|option| poll.my_option_ids.contains(&option.id));
            let options: Vec<_> = chosen.map(|option| &option.text).collect();
            votes.push(json!({ "pollId": id, "question": poll.question, "options": options, "reason": poll.my_reason }));
        }
    }
    Ok(votes)
}

/// Hides a poll, and answers when it had closed.
pub async fn hide(tx: &mut Tx, id: PollId) -> Result<Option<Timestamp>> {
    let room = lock(tx, id).await?.room_id;
    live::emit(tx, Scope::Room(room), &Event::Deleted(id))?;
    Ok(store::hide(tx, id.0, "id", vec![id.0]).await?.pop().found(phrase!("no-poll"))?.1)
}

/// Hides the polls of rooms that are deleted `with` one. Each comes with when it had closed.
pub async fn hide_in(
    tx: &mut Tx,
    with: RoomId,
    rooms: &[RoomId],
) -> Result<Vec<(PollId, Option<Timestamp>)>> {
    store::hide(tx, with.0, "room_id", rooms.iter().copied().map(Uuid::from).collect()).await
}

pub async fn hide_all(tx: &mut Tx, hive: HiveId) -> Result<()> {
    store::hide(tx, hive.0, "hive_id", vec![hive.0]).await.map(drop)
}
