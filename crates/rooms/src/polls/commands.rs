//! Polls over the socket. A command has the fields of its route, and names its room or poll.

use serde_json::Value;
use waggle_core::polls::Poll;
use waggle_people::accounts::Caller;
use waggle_platform::{
    App, Result,
    http::{IdempotencyKey, Schema, parse, take_field},
};

use super::OnPoll;
use crate::rooms::InRoom;

pub async fn create(
    app: &App,
    caller: &Caller,
    idempotency: IdempotencyKey,
    mut frame: Value,
) -> Result<Poll> {
    let room = take_field(&mut frame, "roomId")?;
    let access = InRoom::load(&mut app.db.read().await?, caller.clone(), room).await?;
    super::create(app, &access, idempotency, parse(frame)?).await
}

pub async fn vote(app: &App, caller: &Caller, idempotency: IdempotencyKey, mut frame: Value) -> Result<Poll> {
    let poll = OnPoll::load(app, caller.clone(), take_field(&mut frame, "pollId")?).await?;
    super::vote(app, &poll, idempotency, parse(frame)?).await
}

pub async fn close(app: &App, caller: &Caller, mut frame: Value) -> Result<Poll> {
    let poll = OnPoll::load(app, caller.clone(), take_field(&mut frame, "pollId")?).await?;
    Schema::no_fields().check(&frame)?;
    super::close(app, &poll).await
}
