//! Approving, hiding, restoring and merging.

use waggle_test_support::*;

#[tokio::test]
async fn a_hidden_response_leaves_the_feed_and_replays_and_comes_back_with_its_feedback() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let response = conversation.respond(&team.member, "Something rude").await;
    conversation.feedback(&team.admin, &response, "disagree").await.ok();
    conversation.moderate(&response, "hidden").await.ok();

    assert!(team.admin.items(conversation.path("/responses")).await.is_empty());
    team.member.get(format!("/api/responses/{response}")).await.refused(404, "NOT_FOUND");
    conversation.feedback(&team.admin, &response, "agree").await.refused(404, "NOT_FOUND");
    let replay = team.member.events(&conversation.scope()).await;
    assert_eq!(column(&replay, "type"), json!(["conversation_created", "redacted", "response_removed"]));

    conversation.moderate(&response, "visible").await.ok();
    assert_eq!(team.member.items(conversation.path("/responses")).await[0]["counts"]["disagree"], 1);
}

#[tokio::test]
async fn where_approval_is_required_only_the_author_and_the_queue_see_a_new_response() {
    let team = Team::start().await;
    let conversation = team.conversation(json!({ "type": "understand", "requiresApproval": true })).await;
    let guest = conversation.guest().await;
    let response = conversation.respond(&guest, "A bench").await;
    let feed = async |client: &Client| column(&client.items(conversation.path("/responses")).await, "status");
    assert_eq!((feed(&guest).await, feed(&team.member).await), (json!(["pending"]), json!([])));
    assert!(!json!(team.member.events(&conversation.scope()).await).to_string().contains(&response));
    assert_eq!(column(&team.admin.items(conversation.path("/moderation")).await, "id"), json!([response]));

    conversation.moderate(&response, "visible").await.ok();
    assert_eq!(feed(&team.member).await, json!(["visible"]));
}

#[tokio::test]
async fn a_facilitator_needs_approval_only_where_skipping_it_would_give_them_away() {
    let team = Team::start().await;
    let conversation = team.conversation(json!({ "type": "understand", "requiresApproval": true })).await;
    for (anonymous, status) in [(false, "visible"), (true, "pending")] {
        let body = json!({ "text": "A bench", "anonymous": anonymous });
        let response = team.admin.post(conversation.path("/responses"), body).await.created();
        assert_eq!(response["status"], status);
        conversation.moderate(id(&response), "visible").await.ok();
        let edited =
            team.admin.patch(format!("/api/responses/{}", id(&response)), json!({ "text": "Two" })).await;
        assert_eq!(edited.ok()["status"], status);
    }
}

#[tokio::test]
async fn an_approved_response_that_is_edited_waits_again() {
    let team = Team::start().await;
    let conversation = team.conversation(json!({ "type": "understand", "requiresApproval": true })).await;
    let response = conversation.respond(&team.member, "Something polite").await;
    conversation.moderate(&response, "visible").await.ok();
    let edited =
        team.member.patch(format!("/api/responses/{response}"), json!({ "text": "Something rude" })).await;
    assert_eq!(edited.ok()["status"], "pending");
    assert!(!json!(team.admin.events(&conversation.scope()).await).to_string().contains("Something"));
}

#[tokio::test]
async fn bulk_moderation_is_all_or_nothing_and_records_who_and_why() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let ([a, b], [foreign]) = (conversation.proposals().await, team.understand().await.proposals().await);
    let hide = async |ids: Value| {
        let body = json!({ "responseIds": ids, "status": "hidden", "reason": "Off topic" });
        team.admin.post(conversation.path("/moderation"), body).await
    };
    hide(json!([a, foreign])).await.refused(404, "NOT_FOUND");
    assert_eq!(hide(json!([a, b, b])).await.ok()["changed"], 2);
    assert_eq!(hide(json!([a])).await.ok()["changed"], 0);

    let log = team.admin.items(conversation.path("/moderation/log")).await;
    assert_eq!(column(&log, "action"), json!(["hid", "hid"]));
    assert_eq!((&log[0]["by"]["name"], &log[0]["reason"]), (&json!("Ada"), &json!("Off topic")));
    assert_eq!(team.admin.items(conversation.path("/moderation?status=hidden")).await.len(), 2);
}

#[tokio::test]
async fn a_merge_keeps_each_persons_like_once_and_is_possible_until_someone_votes() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let [kept, duplicate, late] = vote.proposals().await;
    for (person, proposal) in [(&team.admin, &kept), (&team.admin, &duplicate), (&team.member, &duplicate)] {
        person.put(format!("/api/responses/{proposal}/like"), json!({})).await.ok();
    }
    let merge =
        async |id: &str| team.admin.post(format!("/api/responses/{id}/merge"), json!({ "into": kept })).await;
    assert_eq!(merge(&duplicate).await.ok()["likeCount"], 2);
    assert_eq!(column(&team.member.items(vote.path("/responses")).await, "id"), json!([late, kept]));
    vote.vote(&team.member, &kept, 1).await.ok();
    merge(&late).await.refused(409, "RESPONSE_LOCKED");
}

#[tokio::test]
async fn a_verdict_on_a_text_that_was_edited_since_does_nothing() {
    let team = Team::start().await;
    let conversation = team.conversation(json!({ "type": "understand", "requiresApproval": true })).await;
    let (edited, other) =
        (conversation.respond(&team.member, "Mild").await, conversation.respond(&team.member, "Fine").await);
    let path = format!("/api/responses/{edited}");
    let read = team.admin.get(&path).await.ok()["createdAt"].take();
    team.app.clock.advance(std::time::Duration::from_secs(1));
    let now = team.member.patch(&path, json!({ "text": "Rude" })).await.ok()["editedAt"].take();

    let bulk = json!({ "status": "visible", "responseIds": [edited, other], "versions": { &edited: read } });
    team.admin.post(conversation.path("/moderation"), bulk).await.refused(409, "TEXT_CHANGED");
    assert!(team.admin.items(conversation.path("/responses")).await.is_empty());
    let approve = async |version| {
        team.admin
            .post(format!("{path}/moderation"), json!({ "status": "visible", "version": version }))
            .await
    };
    approve(read).await.refused(409, "TEXT_CHANGED");
    approve(now).await.ok();
}

#[tokio::test]
async fn an_approval_can_be_taken_back_and_only_the_author_hears_of_a_refusal() {
    let team = Team::start().await;
    let conversation = team.conversation(json!({ "type": "understand", "requiresApproval": true })).await;
    let response = conversation.respond(&team.member, "A bench").await;
    conversation.moderate(&response, "visible").await.ok();
    conversation.moderate(&response, "pending").await.ok();
    assert!(team.admin.items(conversation.path("/responses")).await.is_empty());
    assert_eq!(team.admin.items(conversation.path("/moderation")).await.len(), 1);

    let mut author = team.member.socket().await;
    author.subscribe(&format!("user:{}", team.member.id()), None).await;
    let events = team.admin.events(&conversation.scope()).await;
    conversation.moderate(&response, "hidden").await.ok();
    assert_eq!(author.frame("response_declined").await["responseId"], json!(response));
    assert_eq!(team.admin.events(&conversation.scope()).await.len(), events.len());
}
