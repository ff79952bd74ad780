//! A proposal's details, picture and arguments.

use std::time::Duration;

use super::*;

#[tokio::test]
async fn a_picture_is_served_until_its_proposal_is_deleted() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let propose = async |field: &str, value: &str| {
        team.member.post(vote.path("/responses"), json!({ "text": "A mural", field: value })).await
    };
    propose("link", "javascript:void(0)").await.refused(400, "INVALID_INPUT");
    propose("picture", "data:image/png;base64,PHN2Zy8+").await.refused(400, "INVALID_INPUT");
    let made = propose("picture", PICTURE).await.created();
    let path = format!("/api/responses/{}", id(&made));
    let changed = team.member.patch(&path, json!({ "details": "On the gable" })).await.ok();
    assert_eq!((&changed["details"], &changed["picture"]), (&json!("On the gable"), &made["picture"]));
    assert_eq!(team.app.anonymous().get(text(&made["picture"])).await.header("content-type"), "image/png");
    team.member.delete(&path).await.expect(204);
    assert_eq!(team.app.anonymous().get(text(&made["picture"])).await.status, 404);
}

#[tokio::test]
async fn an_argument_waits_for_approval_and_keeps_its_author_hidden() {
    let team = Team::start().await;
    let (vote, cy) = (
        team.conversation(json!({ "type": "decide", "requiresApproval": true })).await,
        team.add("Cy").await,
    );
    let [proposal] = vote.proposals().await;
    let path = format!("/api/responses/{proposal}/comments");
    let argument = json!({ "text": "Too dear", "side": "against", "anonymous": true });
    let made = team.member.post(&path, argument).await.created();
    assert_eq!((cy.items(&path).await.len(), team.member.items(&path).await.len()), (0, 1));
    assert_eq!(column(&team.admin.items(vote.path("/waiting-comments")).await, "author"), json!([null]));
    team.admin
        .post(format!("/api/comments/{}/moderation", id(&made)), json!({ "status": "visible" }))
        .await
        .ok();
    let seen = cy.items(&path).await;
    assert_eq!((column(&seen, "side"), column(&seen, "author")), (json!(["against"]), json!([null])));
    team.member.delete(format!("/api/comments/{}", id(&made))).await.expect(204);
    assert_eq!(cy.get(format!("/api/responses/{proposal}")).await.ok()["commentCount"], 0);
}

#[tokio::test]
async fn what_a_facilitator_does_to_an_argument_is_on_record() {
    let team = Team::start().await;
    let vote = team.decide().await;
    let [proposal] = vote.proposals().await;
    let argument = json!({ "text": "Too dear", "side": "against" });
    let made = team.member.post(format!("/api/responses/{proposal}/comments"), argument).await.created();
    let path = format!("/api/comments/{}", id(&made));
    for status in ["hidden", "hidden", "visible"] {
        team.app.clock.advance(Duration::from_secs(1));
        team.admin.post(format!("{path}/moderation"), json!({ "status": status })).await.ok();
    }
    let log = team.admin.items(vote.path("/moderation/log")).await;
    assert_eq!(column(&log, "action"), json!(["restored", "hid"]));
    assert_eq!((&log[0]["commentId"], text(&log[0]["text"])), (&made["id"], "Too dear"));
    assert_eq!((text(&log[0]["responseId"]), text(&log[0]["by"]["name"])), (&*proposal, "Ada"));

    team.app.clock.advance(Duration::from_secs(1));
    team.admin.delete(&path).await.expect(204);
    let log = team.admin.items(vote.path("/moderation/log")).await;
    assert_eq!((text(&log[0]["action"]), column(&log, "text")), ("deleted", json!([null, null, null])));
}
