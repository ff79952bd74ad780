//! A snapshot plus its events equals the next snapshot, by the same function that the web app runs.

use std::time::Duration;

use proptest::{collection::vec, prelude::*, strategy::ValueTree, test_runner::TestRunner};
use waggle_core::{
    Page,
    rooms::{Message, Timeline},
};
use waggle_test_support::*;

use super::with_settings;

const MINUTE: Duration = Duration::from_secs(60);

#[derive(Debug, Clone)]
enum Step {
    Say(&'static str),
    Poll([bool; 4]),
    Vote {
        voter: usize,
        poll: usize,
        places: Vec<usize>,
    },
    Close(usize),
    /// Deadlines pass, and turns fail for want of a model.
    Wait,
    Retry,
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        2 => prop::sample::select(&["Hello", "@Ben **look**", "@Scout?"][..]).prop_map(Step::Say),
        2 => any::<[bool; 4]>().prop_map(Step::Poll),
        8 => (0..3usize, 0..3usize, vec(0..2usize, 0..3)).prop_map(|(voter, poll, places)| Step::Vote { voter, poll, places }),
        1 => (0..3usize).prop_map(Step::Close),
        2 => Just(Step::Wait),
        1 => Just(Step::Retry),
    ]
}

/// Steps that the server refuses are part of the test. `poll` counts back from the latest.
async fn take(step: Step, team: &Team, room: &Room, voters: &[Client], polls: &mut Vec<Poll>) {
    match step {
        Step::Say(text) => drop(room.say(&team.admin, text).await),
        Step::Poll([anonymous, hidden, multiple, timed]) => {
            let deadline = timed.then(|| team.app.after(MINUTE));
            let settings = json!({ "anonymous": anonymous, "hideResults": hidden, "allowMultiple": multiple, "closesAt": deadline });
            polls.insert(0, room.poll(&team.admin, settings).await);
        }
        Step::Vote { voter, poll, places } => {
            let poll = &polls[poll % polls.len()];
            let answer = poll.vote(&voters[voter], &places, "Because").await;
            assert!(answer.status < 500, "{}", answer.text);
        }
        Step::Close(poll) => drop(polls[poll % polls.len()].close(&team.admin).await.ok()),
        Step::Wait => {
            team.app.clock.advance(MINUTE);
            team.app.run_jobs().await;
        }
        Step::Retry => {
            for notice in room.messages().await.iter().filter(|message| message["canRetry"] == true) {
                team.admin.post(format!("/api/messages/{}/retry", id(notice)), json!({})).await.ok();
            }
        }
    }
}

#[tokio::test]
async fn a_snapshot_plus_its_events_equals_the_next_snapshot() {
    let (team, room) = with_settings(|_| {}).await;
    let (viewer, voters) =
        (team.add("Vi").await, [team.admin.clone(), team.member.clone(), team.add("Cleo").await]);
    let snapshot = async || -> Page<Message> {
        serde_json::from_value(viewer.get(room.path("/messages?limit=500")).await.ok()).unwrap()
    };
    let mut polls = vec![room.poll(&team.admin, json!({})).await];
    let stretches = vec(vec(step(), 1..8), 30).new_tree(&mut TestRunner::deterministic()).unwrap().current();
    let mut held = snapshot().await;
    for steps in stretches {
        for step in steps.clone() {
            take(step, &team, &room, &voters, &mut polls).await;
        }
        let mut timeline = Timeline { messages: &mut held.items, viewer: viewer.id().parse().unwrap() };
        for event in
            viewer.items(format!("/api/events?scope={}&after={}", room.scope(), held.seq.unwrap())).await
        {
            held.seq = event["seq"].as_i64();
            timeline.apply(serde_json::from_value(event).unwrap());
        }
        assert_eq!(held, snapshot().await, "after {steps:?}");
    }
}
