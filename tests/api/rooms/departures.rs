//! The open votes of someone who leaves stop counting, unless that would give them away.

use waggle_test_support::*;

use super::{counts, with_room};

/// Ada votes Yes and Ben No. It gives the poll and the room's events, before and after Ben deletes his account.
async fn departure(settings: Value) -> (Team, Poll, [Value; 2]) {
    let (team, room) = with_room().await;
    let poll = room.poll(&team.admin, settings).await;
    poll.vote(&team.admin, &[0], "").await.ok();
    poll.vote(&team.member, &[1], "Too dear").await.ok();
    let look = async || {
        let stats = team.admin.get(team.path("/poll-stats")).await.ok();
        json!([poll.read(&team.admin).await, team.admin.events(&room.scope()).await, stats])
    };
    let before = look().await;
    team.member.delete("/api/me").await.expect(204);
    let after = look().await;
    (team, poll, [before, after])
}

#[tokio::test]
async fn a_vote_that_everyone_could_see_is_withdrawn() {
    let (.., [_, after]) = departure(json!({})).await;
    assert_eq!((counts(&after[0]), &after[0]["voterCount"]), (json!([1, 0]), &json!(1)));
}

#[tokio::test]
async fn a_hidden_vote_stops_counting_and_nothing_moves_before_the_close() {
    for anonymous in [false, true] {
        let (team, poll, [before, after]) =
            departure(json!({ "anonymous": anonymous, "hideResults": true })).await;
        assert_eq!(before, after);
        let closed = poll.close(&team.admin).await.ok();
        assert_eq!((counts(&closed), &closed["voterCount"]), (json!([1, 0]), &json!(1)));
    }
}

#[tokio::test]
async fn an_anonymous_vote_among_counts_on_show_stays_and_nothing_moves() {
    let (team, poll, [before, after]) = departure(json!({ "anonymous": true })).await;
    assert_eq!(before, after);
    assert_eq!(counts(&poll.close(&team.admin).await.ok()), json!([1, 1]));
}
