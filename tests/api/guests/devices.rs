//! One ballot link on several devices, and several links on one.

use super::*;

/// Opens another link on the device that `guest` is on.
async fn scan(guest: &Client, link: &Value, body: Value) -> Client {
    guest.signed_in(&guest.post(link_path(link, "/join"), body).await.created())
}

#[tokio::test]
async fn a_copy_of_a_ballot_link_learns_only_that_a_ballot_exists() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let ([proposal], slip) = (vote.proposals().await, vote.ballot_link().await);
    let (early_copy, voter) = (team.admin.join(&slip).await, team.admin.join(&slip).await);
    voter.post(vote.path("/responses"), json!({ "text": "Unsigned", "anonymous": true })).await.created();
    vote.cast(&voter, json!({ &proposal: 7 })).await.ok();
    vote.vote(&early_copy, &proposal, -1).await.refused(409, "BALLOT_ELSEWHERE");
    vote.close().await;
    for copy in [early_copy, team.admin.join(&slip).await] {
        let wallet = copy.get(vote.path("/votes")).await.ok();
        assert_eq!(
            (&wallet["votes"], &wallet["receipt"], &wallet["castElsewhere"]),
            (&json!({}), &Value::Null, &json!(true))
        );
        assert!(!copy.get("/api/me/export").await.text.contains(&proposal));
        assert_eq!(column(&copy.items(vote.path("/responses")).await, "mine"), json!([false, false]));
    }
    let again = scan(&voter, &slip, json!({})).await.get(vote.path("/votes")).await.ok();
    assert!(again["spent"] == 49 && again["receipt"].is_string());
}

#[tokio::test]
async fn another_device_may_replace_the_ballot_and_the_first_is_told() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let ([old, new], slip) = (vote.proposals().await, vote.ballot_link().await);
    let (phone, laptop) = (team.admin.join(&slip).await, team.admin.join(&slip).await);
    vote.cast(&phone, json!({ &old: 7 })).await.ok();
    let mut socket = phone.socket().await;
    socket.subscribe(&format!("user:{}", phone.id()), None).await;
    assert_eq!(vote.cast(&laptop, json!({ &new: 3 })).await.ok()["castElsewhere"], false);

    socket.frame("ballot_replaced").await;
    let wallet = phone.get(vote.path("/votes")).await.ok();
    assert_eq!((&wallet["votes"], &wallet["replaced"]), (&json!({}), &json!(true)));
    assert_eq!(team.admin.get(vote.path("/results")).await.ok()["voterCount"], 1);
    vote.close().await;
    assert_eq!(column(&team.admin.items(vote.path("/results")).await, "votes"), json!([3, 0]));
}

#[tokio::test]
async fn a_ballot_link_gives_feedback_from_one_device() {
    let team = Team::start().await;
    let source = team.understand().await;
    let [statement] = source.proposals().await;
    source.report(&team.app).await;
    let slip = team
        .conversation(json!({ "type": "decide", "sourceConversationId": source.id }))
        .await
        .ballot_link()
        .await;
    let (phone, laptop) = (team.admin.join(&slip).await, team.admin.join(&slip).await);
    source.feedback(&phone, &statement, "agree").await.ok();
    source.feedback(&laptop, &statement, "agree").await.refused(409, "BALLOT_ELSEWHERE");
    phone.delete("/api/me").await.expect(204);
    source.feedback(&laptop, &statement, "agree").await.refused(409, "BALLOT_ELSEWHERE");
}

#[tokio::test]
async fn a_ballot_link_is_one_in_every_count_whatever_its_devices_do() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let ([proposal], slip) = (vote.proposals().await, vote.ballot_link().await);
    for _ in 0..3 {
        let device = team.admin.join(&slip).await;
        vote.cast(&device, json!({ &proposal: 3 })).await.ok();
        device.delete("/api/me").await.expect(204);
    }
    let seen = team.admin.get(vote.path("")).await.ok();
    assert_eq!((&seen["voterCount"], &seen["participantCount"]), (&json!(1), &json!(2)));
}

#[tokio::test]
async fn a_device_is_one_guest_through_every_shared_link_even_after_a_revocation() {
    let team = Team::start().await;
    let (vote, voting) = (team.decide().await, json!({ "allowVoting": true }));
    let [proposal] = vote.proposals().await;
    let (first, watching) = (vote.guest_link(voting.clone()).await, vote.guest_link(json!({})).await);
    let guest = team.admin.join(&first).await;
    vote.vote(&guest, &proposal, 1).await.ok();
    assert_eq!(vote.vote(&scan(&guest, &watching, json!({})).await, &proposal, 1).await.ok()["spent"], 4);

    let revoke =
        async |link| team.admin.delete(vote.path(&format!("/guest-links/{}", id(link)))).await.expect(204);
    revoke(&first).await;
    vote.vote(&guest, &proposal, 1).await.refused(403, "FORBIDDEN");
    revoke(&watching).await;
    guest.get(vote.path("")).await.refused(401, "UNAUTHENTICATED");
    let back = scan(&guest, &vote.guest_link(voting).await, json!({})).await;
    assert_eq!((back.id(), &vote.vote(&back, &proposal, 1).await.ok()["spent"]), (guest.id(), &json!(9)));
}

#[tokio::test]
async fn viewers_of_a_live_tally_see_a_ballot_go_when_its_slip_is_claimed() {
    let team = Team::start().await;
    let vote = team.conversation(json!({ "type": "decide", "resultsVisibility": "live" })).await;
    let ([proposal], slip, mut socket) =
        (vote.proposals().await, vote.ballot_link().await, team.admin.socket().await);
    let guest = team.admin.join(&vote.guest_link(json!({ "allowVoting": true })).await).await;
    socket.subscribe(&vote.scope(), None).await;
    vote.cast(&guest, json!({ &proposal: 5 })).await.ok();
    vote.cast(&team.admin.join(&slip).await, json!({ &proposal: 9 })).await.ok();
    socket.until(|frame| frame["type"] == "turnout" && frame["voterCount"] == 2).await;
    scan(&guest, &slip, json!({ "samePerson": true })).await;
    let tally = socket.until(|frame| frame["type"] == "tally" && frame["voterCount"] == 1).await;
    assert_eq!(tally["items"][0]["votes"], 5, "{tally}");
}

#[tokio::test]
async fn a_slip_is_the_same_wallet_for_the_same_person_and_a_new_one_for_their_family() {
    let team = Team::start().await;
    let (vote, mine) = (team.decide().await, json!({ "samePerson": true }));
    let ([proposal], own, partners) =
        (vote.proposals().await, vote.ballot_link().await, vote.ballot_link().await);
    let guest = team.admin.join(&vote.guest_link(json!({ "allowVoting": true })).await).await;
    vote.cast(&guest, json!({ &proposal: 5 })).await.ok();
    vote.cast(&team.admin.join(&own).await, json!({ &proposal: 9 })).await.ok();
    assert_eq!(scan(&guest, &own, mine.clone()).await.get(vote.path("/votes")).await.ok()["spent"], 25);
    guest.post(link_path(&partners, "/join"), mine).await.refused(400, "INVALID_INPUT");
    vote.vote(&scan(&guest, &partners, json!({ "samePerson": false })).await, &proposal, 1).await.ok();
    vote.close().await;
    assert_eq!(team.admin.items(vote.path("/results")).await[0]["votes"], 6);
}
