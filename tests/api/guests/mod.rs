//! Guest links and personal ballot links.

mod devices;
mod imported;

use futures_util::{StreamExt, future::join_all, stream};
use waggle_test_support::*;

fn link_path(link: &Value, rest: &str) -> String {
    format!("/api/guest-links/{}{rest}", text(&link["token"]))
}

#[tokio::test]
async fn a_guest_who_joins_again_with_their_token_is_the_same_guest() {
    let team = Team::start().await;
    let link = team.understand().await.guest_link(json!({})).await;
    let joined =
        team.app.anonymous().post(link_path(&link, "/join"), json!({ "name": "Sam" })).await.created();
    let again = team.admin.signed_in(&joined).post(link_path(&link, "/join"), json!({})).await.created();
    assert_eq!((&again["user"], &joined["user"]["name"]), (&joined["user"], &json!("Sam")));
    assert_ne!(team.admin.join(&link).await.id(), id(&joined["user"]));
}

#[tokio::test]
async fn a_guests_socket_follows_their_conversation_and_nothing_else() {
    let team = Team::start().await;
    let (conversation, other) = (team.understand().await, team.understand().await);
    let mut socket = conversation.guest().await.socket().await;
    assert_eq!(socket.subscribe(&conversation.scope(), None).await["type"], "subscribed");
    let (hive, admin) = (format!("hive:{}", team.hive), format!("user:{}", team.admin.id()));
    for scope in [other.scope(), format!("moderation:{}", conversation.id), hive, admin] {
        assert_eq!(socket.subscribe(&scope, Some(0)).await["type"], "error", "{scope}");
    }
}

#[tokio::test]
async fn revoking_a_link_shuts_its_guests_out_and_keeps_what_they_wrote() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let link = conversation.guest_link(json!({})).await;
    let guest = team.admin.join(&link).await;
    conversation.respond(&guest, "A bench").await;
    let mut socket = guest.socket().await;
    socket.subscribe(&conversation.scope(), None).await;
    team.admin.delete(conversation.path(&format!("/guest-links/{}", id(&link)))).await.expect(204);

    team.app.anonymous().post(link_path(&link, "/join"), json!({})).await.refused(404, "NOT_FOUND");
    guest.get(conversation.path("")).await.refused(401, "UNAUTHENTICATED");
    assert_eq!(socket.frame("error").await["code"], "UNAUTHENTICATED");
    assert_eq!(team.admin.items(conversation.path("/responses")).await.len(), 1);
}

#[tokio::test]
async fn who_votes_follows_from_the_link_and_the_electorate() {
    let team = Team::start().await;
    for (electorate, expected) in [("members", [200, 403, 200, 200]), ("ballot_links", [403, 403, 403, 200])]
    {
        let vote =
            team.conversation(json!({ "type": "decide", "rules": { "electorate": electorate } })).await;
        let [proposal] = vote.proposals().await;
        let by_open_link = team.admin.join(&vote.guest_link(json!({ "allowVoting": true })).await).await;
        let by_ballot = team.admin.join(&vote.ballot_link().await).await;
        let callers = [team.member.clone(), vote.guest().await, by_open_link, by_ballot];
        let replies = join_all(callers.iter().map(|caller| vote.vote(caller, &proposal, 1))).await;
        assert_eq!(replies.iter().map(|reply| reply.status).collect::<Vec<_>>(), expected, "{electorate}");
    }
}

#[tokio::test]
async fn a_ballot_link_holds_one_ballot_however_many_devices_vote_at_once() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let ([proposal], link) = (vote.proposals().await, vote.ballot_link().await);
    let devices = join_all((0..20).map(|_| team.admin.join(&link))).await;
    let replies = join_all(devices.iter().map(|device| vote.vote(device, &proposal, 1))).await;
    assert_eq!(replies.iter().filter(|reply| reply.status == 200).count(), 1);
    join_all(devices.iter().map(|device| vote.cast(device, json!({ &proposal: 9 })))).await;
    vote.close().await;
    assert_eq!(team.admin.items(vote.path("/results")).await[0]["votes"], 9);
    assert_eq!(team.admin.get(vote.path("/results")).await.ok()["voterCount"], 1);
}

#[tokio::test]
async fn a_preview_uses_no_ballot_link_up_and_a_used_one_is_not_shown_again() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let made = team.admin.post(vote.path("/ballot-links"), json!({ "count": 600 })).await.created();
    let links = made["items"].as_array().unwrap();
    assert_eq!((links.len(), &links[599]["number"]), (600, &json!(600)));
    team.app.anonymous().get(link_path(&links[0], "")).await.ok();
    team.admin.join(&links[1]).await;

    let list = team.admin.get(vote.path("/ballot-links?limit=2")).await.ok();
    assert_eq!((&list["issued"], &list["used"]), (&json!(600), &json!(1)));
    assert_eq!(column(list["items"].as_array().unwrap(), "token"), json!([links[0]["token"], null]));
}

#[tokio::test]
async fn voiding_a_ballot_link_withdraws_its_ballot_until_the_close() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let ([proposal], lost, reissued) =
        (vote.proposals().await, vote.ballot_link().await, vote.ballot_link().await);
    let void =
        async |link: &Value| team.admin.delete(vote.path(&format!("/ballot-links/{}", id(link)))).await;
    let finder = team.admin.join(&lost).await;
    vote.cast(&finder, json!({ &proposal: 9 })).await.ok();
    void(&lost).await.expect(204);
    vote.vote(&finder, &proposal, 1).await.refused(401, "UNAUTHENTICATED");
    vote.cast(&team.admin.join(&reissued).await, json!({ &proposal: 2 })).await.ok();
    vote.close().await;
    void(&reissued).await.refused(409, "CONVERSATION_CLOSED");
    assert_eq!(team.admin.items(vote.path("/results")).await[0]["votes"], 2);
}

#[tokio::test]
async fn five_hundred_guests_behind_one_address_take_part_under_the_default_limits() {
    let team = Team::on(TestApp::with(|settings| settings.rate_limit = true).await).await;
    let conversation = team.understand().await;
    let ([response], link) = (conversation.proposals().await, conversation.guest_link(json!({})).await);
    let take_part = async |_| {
        team.app.anonymous().get(link_path(&link, "")).await.ok();
        let guest = team.admin.join(&link).await;
        guest.get(conversation.path("/responses")).await.ok();
        conversation.feedback(&guest, &response, "agree").await.ok();
    };
    stream::iter(0..500).for_each_concurrent(50, take_part).await;
    assert_eq!(team.admin.items(conversation.path("/responses")).await[0]["counts"]["agree"], 500);
}
