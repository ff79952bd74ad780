//! An admin blanks a decision's texts or a message of its discussion; and what the log says of an outcome.

use waggle_test_support::*;

use crate::rooms::removal::{SECRET, assert_purged, paths_of, shows};

async fn with_webhook() -> (Team, Receiver) {
    let team = Team::on(TestApp::with(|settings| settings.private_addresses = true).await).await;
    let receiver = Receiver::start().await;
    team.admin
        .post(team.path("/webhooks"), json!({ "url": receiver.url, "format": "slack" }))
        .await
        .created();
    (team, receiver)
}

fn secret_choice() -> Value {
    let options = json!([{ "text": SECRET, "description": SECRET }, { "text": "Other" }]);
    json!({ "question": SECRET, "context": SECRET, "kind": "choice", "options": options, "blocking": true })
}

#[tokio::test]
async fn a_blanked_question_is_dismissed_with_its_poll_and_goes_out_to_nobody() {
    let (team, receiver) = with_webhook().await;
    let (question, room) = (team.question(secret_choice()).await, team.room().await);
    team.member.post(question.path("/escalate"), json!({ "to": "poll", "roomId": room.id })).await.created();
    question.command(&team.member, "blank").await.refused(403, "FORBIDDEN");
    let blanked = question.command(&team.admin, "blank").await.ok();
    assert_eq!([&blanked["status"], &blanked["removal"]["byName"]], ["dismissed", "Ada"]);
    assert!(!shows(&team, &paths_of(&room)).await);
    assert_eq!(question.agent.recall().await[0]["reason"], "dismissed");
    assert_purged(&team.app).await;
    assert!(!receiver.received()[0].body.contains(SECRET));
}

#[tokio::test]
async fn a_blanked_answer_still_reaches_its_agent_and_leaves_a_line_in_the_log() {
    let (team, _receiver) = with_webhook().await;
    let question = team.question(secret_choice()).await;
    let chosen = json!([question.read().await["options"][0]["id"]]);
    team.app.run_jobs().await;
    question.answer(&team.member, json!({ "optionIds": chosen, "note": SECRET })).await.ok();
    team.app.run_jobs().await;
    assert!(shows(&team, &[]).await);
    question.command(&team.admin, "blank").await.ok();
    assert!(!shows(&team, &[]).await);
    assert_eq!(question.agent.recall().await[0]["answer"]["optionIds"], chosen);
    assert_purged(&team.app).await;
    assert_eq!(column(&team.member.items(team.path("/log")).await, "outcome"), json!(["Removed by Ada"]));
}

#[tokio::test]
async fn a_blanked_message_keeps_its_place_and_says_who_removed_it() {
    let (team, receiver) = with_webhook().await;
    let question = team.question(json!({})).await;
    question.say(&team.member, "Which key?").await.created();
    question.agent.recall().await;
    let path =
        question.path(&format!("/messages/{}", id(&question.say(&question.agent, SECRET).await.created())));
    question.approve(&team.member).await.ok();
    team.member.delete(&path).await.refused(403, "FORBIDDEN");
    team.admin.delete(&path).await.expect(204);
    assert_eq!(
        column(&team.member.items(question.path("/messages")).await, "removedByName"),
        json!([null, "Ada"])
    );
    assert_purged(&team.app).await;
    assert!(!shows(&team, &[question.path("/messages")]).await);
    assert_eq!(
        receiver.received().iter().map(|sent| sent.body.contains(SECRET)).collect::<Vec<_>>(),
        [false; 2]
    );
}

#[tokio::test]
async fn a_record_says_accepted_only_of_a_yes() {
    let team = Team::start().await;
    let room = team.room().await;
    let latest_status = async || {
        team.app.run_jobs().await;
        let export = team.admin.get(team.path("/log/export")).await.text;
        export.lines().find_map(|line| line.strip_prefix("- Status: ")).unwrap().to_owned()
    };
    let options = json!([{ "text": "Yes" }, { "text": "No" }, { "text": "Later" }]);
    for (votes, status) in
        [([0, 0], "accepted"), ([1, 1], "rejected"), ([2, 2], "decided"), ([0, 1], "undecided")]
    {
        let poll = room.poll(&team.admin, json!({ "options": options })).await;
        poll.vote(&team.admin, &votes[..1], "").await.ok();
        poll.vote(&team.member, &votes[1..], "").await.ok();
        poll.close(&team.admin).await.ok();
        assert_eq!(latest_status().await, status);
    }
    team.question(json!({})).await.answer(&team.admin, json!({ "approved": false })).await.ok();
    assert_eq!(latest_status().await, "rejected");
}

#[tokio::test]
async fn a_tie_is_no_precedent_for_its_own_question_and_a_late_poll_is_no_outcome() {
    let team = Team::start().await;
    let (question, room) = (team.question(json!({})).await, team.room().await);
    let escalate = async || {
        let made = team
            .admin
            .post(question.path("/escalate"), json!({ "to": "poll", "roomId": room.id }))
            .await
            .created();
        let poll = team.admin.get(format!("/api/polls/{}", id(&made))).await.ok();
        assert_eq!(poll["decisionId"], question.id);
        Poll::of(&poll)
    };
    escalate().await.close(&team.admin).await.ok();
    team.app.run_jobs().await;
    assert!(team.admin.items(question.path("/similar")).await.is_empty());
    let late = escalate().await;
    late.vote(&team.member, &[1], "").await.ok();
    question.approve(&team.admin).await.ok();
    late.close(&team.admin).await.ok();
    team.app.run_jobs().await;
    assert_eq!(column(&team.admin.items(team.path("/log")).await, "outcome"), json!(["Yes", "Nobody voted"]));
}
