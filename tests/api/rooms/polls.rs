//! Making polls, voting and closing.

use std::time::Duration;

use waggle_test_support::*;

use super::{counts, lunch_poll, with_room};

const HOUR: Duration = Duration::from_secs(3_600);

#[tokio::test]
async fn a_vote_replaces_the_earlier_one_and_an_empty_one_retracts_it() {
    let (team, room) = with_room().await;
    let poll = room.poll(&team.admin, json!({})).await;
    let voted = poll.vote(&team.member, &[0], "Shift workers").await.ok();
    let vote = &voted["options"][0]["votes"][0];
    assert_eq!([&vote["voterName"], &vote["voterKind"], &vote["reason"]], ["Ben", "person", "Shift workers"]);
    let changed = poll.vote(&team.member, &[1], "").await.ok();
    assert_eq!([counts(&changed), changed["myOptionIds"].clone()], [json!([0, 1]), json!([poll.options[1]])]);
    let retracted = poll.vote(&team.member, &[], "").await.ok();
    assert_eq!([counts(&retracted), retracted["voterCount"].clone()], [json!([0, 0]), json!(0)]);
}

#[tokio::test]
async fn a_poll_is_made_voted_in_and_closed_through_socket_commands_alone() {
    let (team, room) = with_room().await;
    let (mut ada, mut ben) = (team.admin.socket().await, team.member.socket().await);
    ben.subscribe(&room.scope(), None).await;
    let mut create = lunch_poll();
    (create["type"], create["roomId"]) = (json!("create_poll"), json!(room.id));
    ada.send(create).await;
    let poll = Poll::of(&ben.frame("poll_created").await["poll"]);
    for (options, count) in [(&poll.options[..1], 1), (&poll.options[1..], 1), (&[], 0)] {
        ben.send(json!({ "type": "vote", "pollId": poll.id, "optionIds": options, "reason": "Hungry" }))
            .await;
        let event = ben.frame("poll_vote").await;
        assert_eq!([&event["optionIds"], &event["voterCount"]], [&json!(options), &json!(count)]);
    }
    ben.send(json!({ "type": "close_poll", "requestId": 1, "pollId": poll.id })).await;
    assert_eq!(ben.frame("error").await["code"], "FORBIDDEN");
    ada.send(json!({ "type": "close_poll", "requestId": 2, "pollId": poll.id })).await;
    assert_eq!(ada.frame("ack").await["result"]["closed"], true);
    assert_eq!(ben.frame("poll_closed").await["closedBy"], team.admin.id());
}

#[tokio::test]
async fn a_vote_after_the_deadline_is_refused_before_any_worker_runs_and_the_earlier_one_stands() {
    let (team, room) = with_room().await;
    let poll = room.poll(&team.admin, json!({ "closesAt": team.app.after(HOUR) })).await;
    poll.vote(&team.member, &[0], "").await.ok();
    team.app.clock.advance(HOUR);
    poll.vote(&team.member, &[1], "").await.refused(409, "POLL_CLOSED");
    let before = poll.read(&team.member).await;
    assert_eq!([&counts(&before), &before["closedAt"]], [&json!([1, 0]), &before["closesAt"]]);
    assert!(team.member.items(room.path("/polls")).await.is_empty());

    team.add("Cleo").await;
    team.app.run_jobs().await;
    assert_eq!(team.member.items(room.path("/polls?active=false")).await, [before]);
    assert_eq!(team.member.events(&room.scope()).await.last().unwrap()["type"], "poll_closed");
}

#[tokio::test]
async fn two_against_two_is_a_tie_and_people_are_counted_apart_from_agents() {
    let (team, room) = with_room().await;
    let (cleo, bot, _idle) = (team.add("Cleo").await, team.agent("Bot").await, team.add("Dan").await);
    let poll = room.poll(&team.admin, json!({ "llmsCanVote": true })).await;
    for (voter, place) in [(&team.admin, 0), (&team.member, 0), (&cleo, 1), (&bot, 1)] {
        poll.vote(voter, &[place], "").await.ok();
    }
    let analytics = &poll.close(&team.admin).await.ok()["analytics"];
    assert_eq!([&analytics["tie"], &analytics["leadingOptionIds"]], [&json!(true), &json!(poll.options)]);
    assert_eq!([&analytics["participationRate"], &analytics["consensusScore"]], [0.8, 0.5]);
    assert_eq!(column(analytics["people"]["counts"].as_array().unwrap(), "count"), json!([2, 1]));
    assert_eq!(analytics["agents"]["voterCount"], 1);
}

#[tokio::test]
async fn only_the_creator_or_an_admin_closes_a_poll_and_a_second_close_changes_nothing() {
    let (team, room) = with_room().await;
    let (first, second) =
        (room.poll(&team.member, json!({})).await, room.poll(&team.member, json!({})).await);
    first.close(&team.add("Cleo").await).await.refused(403, "FORBIDDEN");
    let closed = first.close(&team.member).await.ok();
    team.app.clock.advance(HOUR);
    assert_eq!(first.close(&team.admin).await.ok(), closed);
    assert_eq!(second.close(&team.admin).await.ok()["closedBy"], team.admin.id());
}

#[tokio::test]
async fn a_vote_that_races_the_close_is_either_counted_or_refused() {
    let (team, room) = with_room().await;
    for _ in 0..10 {
        let poll = room.poll(&team.admin, json!({})).await;
        let (vote, closed) = tokio::join!(poll.vote(&team.member, &[0], ""), poll.close(&team.admin));
        assert_eq!(closed.ok()["voterCount"], i32::from(vote.status == 200));
    }
}

#[tokio::test]
async fn a_bad_vote_is_refused_and_leaves_the_earlier_one() {
    let (team, room) = with_room().await;
    let (mut poll, other) =
        (room.poll(&team.admin, json!({})).await, room.poll(&team.admin, json!({})).await);
    poll.options.extend(other.options);
    poll.vote(&team.member, &[1], "").await.ok();
    for (places, cause) in [(&[2][..], "not an option"), (&[0, 0], "twice"), (&[0, 1], "one option")] {
        assert!(poll.vote(&team.member, places, "").await.refused(400, "INVALID_INPUT").contains(cause));
    }
    poll.vote(&team.agent("Bot").await, &[0], "").await.refused(403, "AGENTS_CANNOT_VOTE");
    assert_eq!(counts(&poll.read(&team.member).await), json!([0, 1]));
}

#[tokio::test]
async fn a_poll_has_2_to_12_options_and_a_deadline_in_the_future() {
    let (team, room) = with_room().await;
    let options =
        |count| json!({ "options": Value::from_iter((0..count).map(|n| json!({ "text": format!("{n}") }))) });
    for bad in
        [options(1), options(13), json!({ "closesAt": "2001-01-01T00:00:00Z" }), json!({ "question": " " })]
    {
        room.try_poll(&team.member, bad).await.refused(400, "INVALID_INPUT");
    }
    let poll = room.poll(&team.member, options(12)).await;
    assert_eq!(column(&room.messages().await, "pollId"), json!([poll.id]));
}

#[tokio::test]
async fn an_option_shows_its_latest_20_votes_and_the_list_pages_them_all() {
    let (team, room) = with_room().await;
    let poll = room.poll(&team.admin, json!({ "llmsCanVote": true, "allowMultiple": true })).await;
    for number in 1..=22 {
        poll.vote(&team.agent(&format!("Bot {number}")).await, &[0, 1], "").await.ok();
    }
    let read = poll.read(&team.admin).await;
    let latest = read["options"][1]["votes"].as_array().unwrap();
    assert_eq!(
        (latest.len(), &latest[0]["voterName"], &read["voterCount"]),
        (20, &json!("Bot 22"), &json!(22))
    );
    let page = team.admin.get(poll.path("/votes?limit=20")).await.ok();
    let rest = team.admin.items(poll.path(&format!("/votes?cursor={}", text(&page["nextCursor"])))).await;
    assert_eq!(column(&rest, "voterName"), json!(["Bot 2", "Bot 1"]));
}

#[tokio::test]
async fn the_statistics_count_polls_by_room_with_participation_and_the_agents_share() {
    let (team, room) = with_room().await;
    room.poll(&team.agent("Bot").await, json!({})).await;
    let poll = team.room().await.poll(&team.admin, json!({ "closesAt": team.app.after(HOUR) })).await;
    poll.vote(&team.member, &[0], "").await.ok();
    team.app.clock.advance(2 * HOUR);
    let stats = team.member.get(team.path("/poll-stats")).await.ok();
    assert_eq!([&stats["participationRate"], &stats["agentCreatedShare"]], [0.25, 0.5]);
    assert_eq!(stats["timeToCloseSeconds"], poll.read(&team.admin).await["analytics"]["timeToCloseSeconds"]);
    assert_eq!(column(stats["rooms"].as_array().unwrap(), "pollCount"), json!([1, 1]));
}
