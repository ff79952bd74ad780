//! Tools to make polls, vote in them and read their results.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};
use waggle_core::{
    PageQuery, Timestamp,
    ids::{PollId, PollOptionId, RoomId},
    limits,
    polls::{NewPoll, NewPollOption, Poll, PollBallot},
};
use waggle_people::accounts::Caller;
use waggle_platform::{
    App, Result,
    http::{IdempotencyKey, Paging},
};
use waggle_rooms::polls::{self, OnPoll};

use super::{Call, Tool, rooms::enter};

pub fn tools() -> Vec<Tool> {
    [vec![Tool::of::<ListPolls>()], for_hosted_agents()].concat()
}

pub fn for_hosted_agents() -> Vec<Tool> {
    vec![
        Tool::of::<CreatePoll>(),
        Tool::of::<VoteOnPoll>(),
        Tool::of::<GetPollResults>(),
        Tool::of::<ClosePoll>(),
    ]
}

/// A model can be talked into repeating what it is shown, so it is not shown its own vote in an anonymous poll.
pub(super) fn discreet(poll: Poll) -> Value {
    json!(if poll.anonymous { Poll { my_option_ids: vec![], my_reason: None, ..poll } } else { poll })
}

#[derive(Deserialize, JsonSchema)]
struct ListPolls {
    /// The room's id, from list_rooms
    room_id: RoomId,
    /// Open polls only, unless this is false
    active: Option<bool>,
    /// The nextCursor of the page before
    cursor: Option<String>,
}

impl Call for ListPolls {
    const NAME: &'static str = "list_polls";
    const DESCRIPTION: &'static str = "List a room's polls, newest first.";
    const WRITES: bool = false;

    async fn run(self, app: &App, caller: &Caller, _: IdempotencyKey) -> Result<Value> {
        let room = enter(app, caller, self.room_id).await?.id();
        let paging = Paging::new(PageQuery { limit: None, cursor: self.cursor })?;
        let conn = &mut app.db.snapshot().await?;
        Ok(json!(
            polls::list(conn, room, self.active != Some(false), Some(caller.id()), &paging)
                .await?
                .map(discreet)
        ))
    }
}

#[derive(Deserialize, JsonSchema)]
struct CreatePoll {
    /// The room's id, from list_rooms
    room_id: RoomId,
    /// What is to be decided
    question: String,
    #[schemars(with = "Vec<NewPollOption>", length(min = 2, max = limits::AGENT_POLL_OPTIONS))]
    options: Vec<Offered>,
    /// Whether a voter may choose several options
    allow_multiple: Option<bool>,
    /// Whether agents may vote
    llms_can_vote: Option<bool>,
    /// A deadline, as an RFC 3339 time in the future
    closes_at: Option<Timestamp>,
}

/// Small models often give an option as its bare text.
#[derive(Deserialize)]
#[serde(untagged, expecting = "each option is an object with `text`")]
enum Offered {
    Text(String),
    Whole(NewPollOption),
}

impl Call for CreatePoll {
    const NAME: &'static str = "create_poll";
    const DESCRIPTION: &'static str =
        "Start a poll in the room, when the group has to choose between options.";
    const WRITES: bool = true;

    async fn run(self, app: &App, caller: &Caller, idempotency: IdempotencyKey) -> Result<Value> {
        let Self { room_id, question, options, allow_multiple, llms_can_vote, closes_at } = self;
        let whole = |option| match option {
            Offered::Text(text) => NewPollOption::plain(text),
            Offered::Whole(option) => option,
        };
        let options = options.into_iter().map(whole).collect();
        let poll =
            NewPoll { question, options, allow_multiple, llms_can_vote, closes_at, ..NewPoll::default() };
        poll.check_option_count(limits::AGENT_POLL_OPTIONS)?;
        polls::create(app, &enter(app, caller, room_id).await?, idempotency, poll).await.map(discreet)
    }
}

#[derive(Deserialize, JsonSchema)]
pub struct VoteOnPoll {
    /// The poll's id
    poll_id: PollId,
    #[schemars(extend("items" = { "type": "string", "description": "An option's id" }))]
    option_ids: Vec<PollOptionId>,
    /// Why, in one sentence
    reason: Option<String>,
}

impl Call for VoteOnPoll {
    const NAME: &'static str = "vote_on_poll";
    const DESCRIPTION: &'static str =
        "Vote in an open poll. It replaces your earlier vote, and no options retract it.";
    const WRITES: bool = true;

    async fn run(self, app: &App, caller: &Caller, idempotency: IdempotencyKey) -> Result<Value> {
        let ballot = PollBallot { option_ids: self.option_ids, reason: self.reason };
        polls::vote(app, &OnPoll::load(app, caller.clone(), self.poll_id).await?, idempotency, ballot)
            .await
            .map(discreet)
    }
}

#[derive(Deserialize, JsonSchema)]
struct GetPollResults {
    /// The poll's id
    poll_id: PollId,
}

impl Call for GetPollResults {
    const NAME: &'static str = "get_poll_results";
    const DESCRIPTION: &'static str = "Read a poll's counts and reasons. What is still hidden is null.";
    const WRITES: bool = false;

    async fn run(self, app: &App, caller: &Caller, _: IdempotencyKey) -> Result<Value> {
        let on = OnPoll::load(app, caller.clone(), self.poll_id).await?;
        polls::get(&mut app.db.snapshot().await?, on.id, Some(caller.id())).await.map(discreet)
    }
}

#[derive(Deserialize, JsonSchema)]
pub struct ClosePoll {
    /// The poll's id
    poll_id: PollId,
}

impl Call for ClosePoll {
    const NAME: &'static str = "close_poll";
    const DESCRIPTION: &'static str = "Close a poll that you made, for good, and read its results.";
    const WRITES: bool = true;

    async fn run(self, app: &App, caller: &Caller, _: IdempotencyKey) -> Result<Value> {
        polls::close(app, &OnPoll::load(app, caller.clone(), self.poll_id).await?).await.map(discreet)
    }
}
