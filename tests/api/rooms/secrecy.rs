//! Anonymous polls and hidden results, searched for in everything that leaves the server.

use waggle_test_support::{
    chat::{ChatDouble, Turn},
    *,
};

use super::{counts, vote_for, with_scout};

const REASON: &str = "a telling reason";

/// A poll in which Zelda and the hosted agent Scout have voted, watched from its start by Ben.
struct Scene {
    team: Team,
    room: Room,
    poll: Poll,
    zelda: Client,
    double: ChatDouble,
    socket: Socket,
}

impl Scene {
    async fn new(secret: &str) -> Self {
        let double = ChatDouble::start().await;
        let (team, room) = with_scout(&double).await;
        let (zelda, mut socket) = (team.add("Zelda").await, team.member.socket().await);
        socket.subscribe(&room.scope(), None).await;
        let poll = room.poll(&team.admin, json!({ secret: true, "llmsCanVote": true })).await;
        poll.vote(&zelda, &[0], REASON).await.ok();
        double
            .script([Turn::text("I blurt my choice.").and_call("vote_on_poll", vote_for(&poll, 0, REASON))]);
        team.app.run_jobs().await;
        Self { team, room, poll, zelda, double, socket }
    }

    /// Replies, live frames, replayed events, an export, prompts and tool results.
    async fn everything(&mut self) -> Value {
        let Self { team, room, poll, double, socket, .. } = self;
        double.script([Turn::call("get_poll_results", json!({ "poll_id": poll.id })), Turn::text("Read.")]);
        room.say(&team.admin, "@Scout, who voted for what?").await;
        team.app.run_jobs().await;
        let mut seen = vec![socket.next().await.unwrap()];
        while seen.last().unwrap()["done"] != true
            || !seen.iter().any(|frame| frame["message"]["text"] == "Read.")
        {
            seen.push(socket.next().await.unwrap());
        }
        let events = format!("/api/events?scope={}", room.scope());
        let lists =
            [room.path("/messages"), room.path("/polls?active=false"), team.path("/poll-stats"), events];
        for path in lists.into_iter().chain([poll.path(""), poll.path("/votes"), "/api/me/export".into()]) {
            seen.push(team.admin.get(path).await.json());
        }
        for said in double.requests().iter().flat_map(|request| request["messages"].as_array().unwrap()) {
            let lines = said["content"].as_str().unwrap_or_default().lines();
            seen.extend(lines.map(|line| serde_json::from_str(line).unwrap_or_else(|_| json!(line))));
        }
        seen.into()
    }
}

/// Every value that is not null or empty under one of these keys, at any depth.
fn filled<'v>(value: &'v Value, keys: &[&str]) -> Vec<&'v Value> {
    let is_filled = |value: &Value| !value.is_null() && *value != json!([]);
    match value {
        Value::Array(items) => items.iter().flat_map(|item| filled(item, keys)).collect(),
        Value::Object(fields) => {
            fields
                .iter()
                .flat_map(|(key, v)| {
                    if keys.contains(&key.as_str()) && is_filled(v) { vec![v] } else { filled(v, keys) }
                })
                .collect()
        }
        _ => vec![],
    }
}

const TIES_TO_A_VOTER: &[&str] =
    &["voterId", "voterName", "voterKind", "votedAt", "vote", "people", "agents", "myOptionIds", "your_vote"];

#[track_caller]
fn assert_absent(seen: &Value, words: &[&str], keys: &[&str]) {
    let text = seen.to_string();
    words.iter().for_each(|word| assert!(!text.contains(word), "{word} is in {text}"));
    assert_eq!(filled(seen, keys), [] as [&Value; 0]);
}

#[tokio::test]
async fn an_anonymous_poll_ties_nobody_to_a_vote_anywhere_open_or_closed() {
    let mut scene = Scene::new("anonymous").await;
    let zelda = scene.zelda.id().to_owned();
    assert_absent(&scene.everything().await, &["Zelda", &zelda, REASON, "blurt"], TIES_TO_A_VOTER);
    assert!(!scene.zelda.get("/api/me/export").await.text.contains(REASON));

    let closed = scene.poll.close(&scene.team.admin).await.ok();
    assert_eq!(counts(&closed), json!([2, 0]));
    assert_eq!(filled(&closed, &["reason"]), [REASON, REASON]);
    assert_absent(&scene.everything().await, &["Zelda", &zelda, "blurt"], TIES_TO_A_VOTER);
}

#[tokio::test]
async fn an_agent_is_not_seen_at_work_while_it_casts_an_anonymous_vote() {
    let Scene { team, room, mut socket, .. } = Scene::new("anonymous").await;
    room.say(&team.admin, "That was all.").await;
    let mut frame = Value::Null;
    while frame["message"]["text"] != "That was all." {
        frame = socket.next().await.unwrap();
        assert!(!frame.to_string().contains("Scout"), "{frame}");
    }
}

#[tokio::test]
async fn hidden_results_show_only_the_turnout_until_the_close() {
    let mut scene = Scene::new("hideResults").await;
    let results = [
        "count",
        "counts",
        "votes",
        "optionIds",
        "consensusScore",
        "leadingOptionIds",
        "tie",
        "voterId",
        "people",
    ];
    let seen = scene.everything().await;
    assert_absent(&seen, &["Zelda", scene.zelda.id(), "blurt"], &results);
    assert!(filled(&seen, &["voterCount"]).contains(&&json!(2)));

    scene.poll.close(&scene.team.admin).await.ok();
    let seen = scene.everything().await;
    assert!(
        results.iter().all(|key| !filled(&seen, &[key]).is_empty()) && seen.to_string().contains("Zelda")
    );
}

#[tokio::test]
async fn the_reasons_of_an_anonymous_poll_do_not_keep_the_order_of_voting() {
    let (team, room) = super::with_room().await;
    let poll = room.poll(&team.admin, json!({ "anonymous": true, "llmsCanVote": true })).await;
    for reason in 'a'..='n' {
        poll.vote(&team.agent(&reason.to_string()).await, &[0], &reason.to_string()).await.ok();
    }
    poll.close(&team.admin).await.ok();
    let listed = team.admin.items(poll.path("/votes")).await;
    let reasons: Vec<_> = listed.iter().map(|vote| text(&vote["reason"])).collect();
    assert!(reasons.len() == 14 && !reasons.is_sorted() && !reasons.iter().rev().is_sorted(), "{reasons:?}");
}
