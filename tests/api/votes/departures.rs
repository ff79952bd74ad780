//! The ballots of those who leave: they do not count, unless their going would show.

use waggle_test_support::*;

/// All that an admin can read of the count.
async fn seen(vote: &Conversation) -> (Value, Value, Value) {
    let conversation = vote.facilitator.get(vote.path("")).await.ok();
    let results = vote.facilitator.get(vote.path("/results")).await.ok();
    (results, conversation["voterCount"].clone(), conversation["participantCount"].clone())
}

/// The admin gives the first proposal 2 votes. Four others give the second 9 each, and then leave in four ways.
async fn everyone_else_leaves(team: &Team, visibility: &str) -> Conversation {
    let vote = team.conversation(json!({ "type": "decide", "resultsVisibility": visibility })).await;
    let ([first, second], slip) = (vote.proposals().await, vote.ballot_link().await);
    let (leaver, deleted, holder) =
        (team.add("Cy").await, team.add("Di").await, team.admin.join(&slip).await);
    vote.cast(&team.admin, json!({ &first: 2 })).await.ok();
    for voter in [&team.member, &leaver, &deleted, &holder] {
        vote.cast(voter, json!({ &second: 9 })).await.ok();
    }
    let before = seen(&vote).await;
    team.admin.delete(team.path(&format!("/members/{}", team.member.id()))).await.expect(204);
    leaver.post(team.path("/leave"), json!({})).await.expect(204);
    deleted.delete("/api/me").await.expect(204);
    team.admin.delete(vote.path(&format!("/ballot-links/{}", id(&slip)))).await.expect(204);
    assert_eq!(seen(&vote).await, before);
    vote.close().await;
    vote
}

#[tokio::test]
async fn while_results_are_hidden_a_departure_shows_nothing_and_its_ballot_does_not_count() {
    let team = Team::start().await;
    let vote = everyone_else_leaves(&team, "after_close").await;
    let (results, voters, _) = seen(&vote).await;
    assert_eq!((column(results["items"].as_array().unwrap(), "votes"), voters), (json!([2, 0]), json!(1)));
    assert_eq!(vote.facilitator.items(vote.path("/ballots")).await.len(), 1);
}

#[tokio::test]
async fn where_results_are_live_the_ballot_stays_and_the_admin_is_told() {
    let team = Team::start().await;
    let vote = everyone_else_leaves(&team, "live").await;
    team.decide().await;
    team.conversation(json!({ "type": "decide", "resultsVisibility": "live", "title": "Live" })).await;
    let kept = team.admin.items(team.path(&format!("/members/{}/kept-ballots", team.admin.id()))).await;
    assert_eq!(column(&kept, "title"), json!(["Live"]));
    assert_eq!(column(&vote.facilitator.items(vote.path("/results")).await, "votes"), json!([36, 2]));
}

#[tokio::test]
async fn a_member_who_is_removed_by_mistake_and_invited_back_keeps_their_ballot() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let [proposal] = vote.proposals().await;
    vote.cast(&team.member, json!({ &proposal: 5 })).await.ok();
    team.admin.delete(team.path(&format!("/members/{}", team.member.id()))).await.expect(204);
    team.admin.invite(&team.hive, &team.member).await;
    vote.close().await;
    assert_eq!(team.admin.items(vote.path("/results")).await[0]["votes"], 5);
}
