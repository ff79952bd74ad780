//! Rooms, their messages and polls, and the hosted agents in them.

mod archiving;
mod departures;
mod hosted;
mod hosted_faults;
mod links;
mod messages;
mod polls;
pub mod removal;
mod replay;
mod scrubbing;
mod secrecy;

use waggle_test_support::{chat::ChatDouble, *};

/// A team with a room, whose server talks to `double`. The hosted agent Scout is in the room.
async fn with_scout(double: &ChatDouble) -> (Team, Room) {
    with_settings(|settings| settings.chat = Some(double.model())).await
}

async fn with_settings(configure: impl FnOnce(&mut waggle_api::Settings)) -> (Team, Room) {
    let team = Team::on(TestApp::with(configure).await).await;
    let room = team.room().await;
    room.host("Scout").await;
    (team, room)
}

async fn with_room() -> (Team, Room) {
    let team = Team::start().await;
    let room = team.room().await;
    (team, room)
}

/// Ben mentions Scout and the jobs run. It gives the room's latest message.
async fn ask_scout(team: &Team, room: &Room) -> Value {
    room.say(&team.member, "@scout, what now?").await;
    team.app.run_jobs().await;
    room.messages().await.remove(0)
}

fn lunch_poll() -> Value {
    json!({ "question": "Lunch?", "options": [{ "text": "Soup" }, { "text": "Salad" }] })
}

fn vote_for(poll: &Poll, place: usize, reason: &str) -> Value {
    json!({ "poll_id": poll.id, "option_ids": [poll.options[place]], "reason": reason })
}

fn counts(poll: &Value) -> Value {
    column(poll["options"].as_array().unwrap(), "count")
}

/// The result of the last tool call that the model was told of.
fn last_result(double: &ChatDouble) -> Value {
    let request = double.requests().pop().unwrap();
    let said = request["messages"].as_array().unwrap().iter().rfind(|said| said["role"] == "tool").unwrap();
    serde_json::from_str(text(&said["content"])).unwrap()
}
