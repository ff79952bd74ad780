//! Web Push, against a double of the push service.

use waggle_test_support::*;

async fn subscribed() -> (Team, PushService) {
    let (team, phone) =
        (Team::on(crate::authorisation::world::server().await).await, PushService::start().await);
    phone.subscribe(&team.member).await.created();
    (team, phone)
}

async fn block(team: &Team) -> Question {
    let question = team.question(json!({ "blocking": true })).await;
    team.app.run_jobs().await;
    question
}

#[tokio::test]
async fn a_blocking_question_and_ones_turn_reach_the_phone_and_nothing_else_does() {
    let (team, phone) = subscribed().await;
    let question = block(&team).await;
    question.agent.ask(&team.hive, json!({})).await;
    team.room().await.say(&team.admin, "Hello, @Ben").await;
    question.say(&team.member, "Why now?").await.created();
    question.agent.recall().await;
    question.say(&question.agent, "A fix is waiting.").await.created();
    team.app.run_jobs().await;
    let shown = phone.shown();
    assert_eq!(
        column(&shown, "title"),
        json!(["deployer is blocked, and asks", "deployer replied, and it is your turn"])
    );
    assert_eq!(
        (&shown[0]["body"], &shown[0]["path"]),
        (&json!("Deploy now?"), &json!(format!("/decisions/{}", question.id)))
    );
}

#[tokio::test]
async fn the_longest_question_in_the_widest_script_fits() {
    let (team, phone) = subscribed().await;
    let question = "🐝".repeat(300);
    team.agent(&"🐝".repeat(100))
        .await
        .ask(&team.hive, json!({ "question": question, "blocking": true }))
        .await;
    team.app.run_jobs().await;
    assert_eq!(phone.shown()[0]["body"], question);
}

#[tokio::test]
async fn only_approvers_are_pushed() {
    let (team, phone) = subscribed().await;
    team.policy("*", &[&team.admin], 1).await.ok();
    let question = block(&team).await;
    assert!(phone.shown().is_empty());
    question.command(&team.admin, "dismiss").await.ok();
    team.policy("*", &[&team.member], 1).await.ok();
    question.agent.ask(&team.hive, json!({})).await;
    team.app.run_jobs().await;
    assert_eq!(column(&phone.shown(), "title"), json!(["deployer asks for your approval"]));
}

#[tokio::test]
async fn a_busy_service_is_tried_again_and_a_subscription_that_is_gone_is_forgotten() {
    let (team, phone) = subscribed().await;
    phone.fail_with(Some(429));
    block(&team).await;
    phone.fail_with(None);
    team.app.clock.advance(std::time::Duration::from_secs(300));
    team.app.run_jobs().await;
    assert_eq!(phone.shown().len(), 1);
    phone.fail_with(Some(410));
    block(&team).await;
    assert_eq!(team.member.get("/api/me/push").await.ok()["subscriptions"], json!([]));
}

#[tokio::test]
async fn signing_out_stops_the_pushes_to_that_device() {
    let (team, phone) = subscribed().await;
    let cy = team.app.anonymous().session("Cy").await;
    team.admin.invite(&team.hive, &cy).await;
    phone.subscribe(&cy).await.created();
    cy.post("/api/auth/logout", json!({})).await.expect(204);
    block(&team).await;
    assert!(phone.shown().is_empty());
}

#[tokio::test]
async fn an_endpoint_is_guarded_like_a_webhook() {
    let team = Team::start().await;
    let refusal = PushService::start().await.subscribe(&team.member).await.refused(400, "INVALID_INPUT");
    assert!(refusal.contains("private"), "{refusal}");
}
