//! `/api/ws` and `/api/events`.

use std::{collections::BTreeMap, time::Duration};

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use waggle_test_support::*;

#[tokio::test]
async fn events_are_paged_like_any_other_list() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let _: [String; 3] = conversation.proposals().await;
    let events = format!("/api/events?scope={}&after=1", conversation.scope());
    let first = team.member.get(format!("{events}&limit=2")).await.ok();
    assert_eq!(column(first["items"].as_array().unwrap(), "seq"), json!([2, 3]));
    let rest = team.member.get(format!("{events}&cursor={}", text(&first["nextCursor"]))).await.ok();
    assert_eq!(
        (column(rest["items"].as_array().unwrap(), "seq"), &rest["nextCursor"]),
        (json!([4]), &Value::Null)
    );
    team.member.get(format!("{events}&limit=501")).await.refused(400, "INVALID_INPUT");
}

#[tokio::test]
async fn a_socket_that_drops_and_returns_misses_nothing() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let mut socket = team.member.socket().await;
    assert_eq!(socket.subscribe(&conversation.scope(), None).await["seq"], 1);
    conversation.respond(&team.admin, "Before").await;
    let seen = socket.event().await;
    assert_eq!((&seen["type"], &seen["response"]["text"]), (&json!("response_created"), &json!("Before")));
    drop(socket);

    let _: [String; 150] = conversation.proposals().await;
    let mut socket = team.member.socket().await;
    let meanwhile = join_all((0..20).map(|_| conversation.respond(&team.admin, "Meanwhile")));
    let scope = conversation.scope();
    tokio::join!(socket.subscribe(&scope, seen["seq"].as_i64()), meanwhile);
    for seq in 3..=172 {
        assert_eq!(socket.event().await["seq"], seq);
    }
}

#[tokio::test]
async fn a_burst_larger_than_a_sockets_backlog_arrives_whole_and_in_order() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let mut socket = team.member.socket().await;
    socket.subscribe(&conversation.scope(), None).await;
    for proposal in conversation.proposals::<300>().await {
        assert_eq!(socket.event().await["response"]["id"], proposal);
    }
}

#[tokio::test]
async fn a_crowd_of_several_groups_hears_everything_also_after_most_have_left() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let mut sockets = Vec::new();
    for (joining, staying) in [(100, 5), (40, 45)] {
        for _ in 0..joining {
            let mut socket = team.member.socket().await;
            socket.subscribe(&conversation.scope(), None).await;
            sockets.push(socket);
        }
        let proposals: [String; 3] = conversation.proposals().await;
        for socket in &mut sockets {
            for proposal in &proposals {
                assert_eq!(socket.event().await["response"]["id"], *proposal);
            }
        }
        sockets.truncate(staying);
    }
}

#[tokio::test]
async fn a_reader_whose_events_are_gone_or_who_is_ahead_is_reset() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    team.app.clock.advance(Duration::from_secs(8 * 24 * 3_600));
    conversation.respond(&team.admin, "Recent").await;
    waggle_api::sweep(&team.app.app).await.unwrap();
    for (after, text) in [(0, "Pruned"), (99, "Restored")] {
        let mut socket = team.member.socket().await;
        let head = socket.subscribe(&conversation.scope(), Some(after)).await["seq"].take();
        assert_eq!(
            socket.event().await,
            json!({ "type": "reset", "scope": conversation.scope(), "seq": head })
        );
        conversation.respond(&team.admin, text).await;
        assert_eq!(socket.event().await["response"]["text"], text);
    }
}

#[tokio::test]
async fn feedback_and_votes_are_announced_as_counts_with_no_seq() {
    let team = Team::start().await;
    let (conversation, vote) = (team.understand().await, team.decide().await);
    let ([response], [proposal]) = (conversation.proposals().await, vote.proposals().await);
    let mut socket = team.admin.socket().await;
    socket.subscribe(&conversation.scope(), None).await;
    socket.subscribe(&vote.scope(), None).await;
    conversation.feedback(&team.member, &response, "agree").await.ok();
    let counts = socket.frame("counts").await;
    assert_eq!((&counts["items"][0]["counts"]["agree"], counts.get("seq")), (&json!(1), None));
    vote.vote(&team.member, &proposal, 1).await.ok();
    let turnout = socket.until(|frame| frame["scope"] == vote.scope()).await;
    assert_eq!(
        turnout,
        json!({ "type": "turnout", "scope": vote.scope(), "participantCount": 2, "voterCount": 1 })
    );
}

#[tokio::test]
async fn a_bad_frame_gets_an_error_and_the_socket_goes_on() {
    let team = Team::start().await;
    let mut socket = team.member.socket().await;
    for (frame, code) in [
        ("{oops".into(), "INVALID_INPUT"),
        (json!({ "type": "subscribe", "scope": "hive" }).to_string(), "INVALID_INPUT"),
        (json!({ "type": "ping", "padding": "x".repeat(130 << 10) }).to_string(), "TOO_LARGE"),
    ] {
        socket.send_text(frame).await;
        assert_eq!(socket.next().await.unwrap()["code"], code);
    }
    socket.send(json!({ "type": "dance", "requestId": "r1" })).await;
    let error = socket.next().await.unwrap();
    assert_eq!((&error["type"], &error["requestId"]), (&json!("error"), &json!("r1")));
}

#[tokio::test]
async fn a_socket_that_is_not_signed_in_gets_nothing() {
    let team = Team::start().await;
    for token in [None, Some("forged")] {
        let mut socket = Socket::open(&team.admin.base, token).await;
        if token.is_none() {
            socket
                .send(json!({ "type": "subscribe", "scope": format!("hive:{}", team.hive), "after": 0 }))
                .await;
        }
        assert_eq!(socket.next().await.unwrap()["code"], "UNAUTHENTICATED");
        assert_eq!(socket.next().await, None);
    }
}

/// The feed's texts by id, and the `seq` that they reflect.
async fn snapshot(client: &Client, conversation: &Conversation) -> (BTreeMap<String, Value>, i64) {
    let page = client.get(conversation.path("/responses?limit=500")).await.ok();
    let texts = page["items"].as_array().unwrap().iter().map(|item| (id(item).into(), item["text"].clone()));
    (texts.collect(), page["seq"].as_i64().unwrap())
}

#[tokio::test]
async fn a_snapshot_plus_its_events_is_the_next_snapshot() {
    let team = Team::start().await;
    let (conversation, admin) = (team.understand().await, &team.admin);
    let (mut random, mut ids) = (StdRng::seed_from_u64(99), Vec::from(conversation.proposals::<2>().await));
    for round in 0..8 {
        let (mut texts, seq) = snapshot(&team.member, &conversation).await;
        for step in 0..8 {
            let (id, text) = (ids[random.random_range(0..ids.len())].clone(), format!("Text {round}.{step}"));
            match random.random_range(0..7) {
                0 | 1 => ids.push(conversation.respond(admin, &text).await),
                2 => drop(admin.patch(format!("/api/responses/{id}"), json!({ "text": text })).await),
                3 => drop(admin.delete(format!("/api/responses/{id}")).await),
                4 => drop(conversation.moderate(&id, "hidden").await),
                _ => drop(conversation.moderate(&id, "visible").await),
            }
        }
        for event in
            team.member.items(format!("/api/events?scope={}&after={seq}", conversation.scope())).await
        {
            match text(&event["type"]) {
                "response_removed" => texts.remove(text(&event["responseId"])),
                "redacted" => None,
                _ => texts.insert(id(&event["response"]).into(), event["response"]["text"].clone()),
            };
        }
        assert_eq!(texts, snapshot(&team.member, &conversation).await.0);
    }
}
