//! Polls over the socket. A command has the fields of its route, and names its room or poll.

use serde::Deserialize;
use serde_json::Value;
use waggle_core::{
    ids::{PollId, RoomId},
    polls::Poll,
};

use super::OnPoll;
use crate::{
    App, Result,
    accounts::Caller,
    http::{Once, parse},
    rooms::InRoom,
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ToRoom {
    room_id: RoomId,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ToPoll {
    poll_id: PollId,
}

pub async fn create(app: &App, caller: &Caller, once: Once, frame: Value) -> Result<Poll> {
    let ToRoom { room_id } = parse(&frame)?;
    let access = InRoom::load(&mut app.db.read().await?, caller.clone(), room_id).await?;
    super::create(app, &access, once, parse(frame)?).await
}

pub async fn vote(app: &App, caller: &Caller, once: Once, frame: Value) -> Result<Poll> {
    super::vote(app, &poll_of(app, caller, &frame).await?, once, parse(frame)?).await
}

pub async fn close(app: &App, caller: &Caller, frame: Value) -> Result<Poll> {
    super::close(app, &poll_of(app, caller, &frame).await?).await
}

async fn poll_of(app: &App, caller: &Caller, frame: &Value) -> Result<OnPoll> {
    let ToPoll { poll_id } = parse(frame)?;
    OnPoll::load(app, caller.clone(), poll_id).await
}
