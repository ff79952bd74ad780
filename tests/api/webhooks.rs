//! Webhooks, sent to a receiver on loopback.

use std::time::Duration;

use waggle_test_support::*;

/// A team whose server may reach loopback, and a webhook with these `fields`.
struct Hooked {
    team: Team,
    receiver: Receiver,
    path: String,
}

impl Hooked {
    async fn start(mut fields: Value, host: &str) -> Self {
        let team = Team::on(TestApp::with(|settings| settings.private_addresses = true).await).await;
        let receiver = Receiver::start().await;
        fields["url"] = receiver.url.replace("127.0.0.1", host).into();
        let webhook = team.admin.post(team.path("/webhooks"), fields).await.created();
        Self { path: team.path(&format!("/webhooks/{}", id(&webhook))), team, receiver }
    }

    async fn with(fields: Value) -> Self {
        Self::start(fields, "127.0.0.1").await
    }

    async fn sent(&self) -> Vec<Received> {
        self.team.app.run_jobs().await;
        self.receiver.received()
    }

    async fn last_delivery(&self) -> Value {
        self.team.admin.items(format!("{}/deliveries", self.path)).await.remove(0)
    }
}

#[tokio::test]
async fn ntfy_gets_the_question_with_a_link_and_is_urgent_when_it_blocks() {
    let hooked = Hooked::with(json!({ "format": "ntfy" })).await;
    let agent = hooked.team.agent("蜂\nX-Other: 1").await;
    let question = agent.ask(&hooked.team.hive, json!({ "blocking": true })).await;
    question.approve(&hooked.team.member).await.ok();
    let [sent] = &hooked.sent().await[..] else { panic!("only the question needs a person") };
    let link = format!("{}/decisions/{}", agent.base, question.id);
    assert_eq!((sent.header("click"), sent.header("priority")), (&*link, "high"));
    assert_eq!(sent.body, format!("Deploy now?\n{link}"));
    assert!(sent.header("title").starts_with("=?UTF-8?B?"));
}

#[tokio::test]
async fn slack_gets_a_link_and_a_question_cannot_ping_the_channel() {
    let hooked = Hooked::with(json!({ "format": "slack" })).await;
    let question = hooked.team.question(json!({ "question": "<!channel> R&D?" })).await;
    let link = format!("{}/decisions/{}", question.agent.base, question.id);
    let expected = format!("*deployer asks*\n&lt;!channel&gt; R&amp;D?\n<{link}|Open in Waggle>");
    assert_eq!(hooked.sent().await[0].json()["text"], expected);
}

#[tokio::test]
async fn a_webhook_for_one_role_gets_that_roles_wakes_alone() {
    let hooked = Hooked::with(json!({ "events": ["decision_wake"], "agentRole": "deployer" })).await;
    let team = &hooked.team;
    team.agent("other").await.ask(&team.hive, json!({})).await.approve(&team.member).await.ok();
    let question = team.question(json!({})).await;
    question.say(&team.member, "Why now?").await.created();
    let [sent] = &hooked.sent().await[..] else { panic!("expected one wake") };
    let body = sent.json();
    assert_eq!((&body["type"], &body["data"]["reason"]), (&json!("decision_wake"), &json!("discuss")));
    assert_eq!(body["data"]["decisionId"], question.id);
}

#[tokio::test]
async fn a_failed_delivery_is_shown_and_retried_under_the_same_id() {
    let hooked = Hooked::with(json!({})).await;
    hooked.receiver.answer_with(503);
    hooked.team.admin.post(format!("{}/test", hooked.path), json!({})).await.created();
    hooked.sent().await;
    let pending = hooked.last_delivery().await;
    assert_eq!((&pending["status"], &pending["responseStatus"]), (&json!("pending"), &json!(503)));
    hooked.receiver.answer_with(204);
    hooked.team.app.clock.advance(Duration::from_secs(60));
    let (sent, delivered) = (hooked.sent().await, hooked.last_delivery().await);
    assert_eq!((&delivered["status"], &delivered["attempts"]), (&json!("delivered"), &json!(sent.len())));
    assert!(
        sent.iter()
            .all(|attempt| attempt.header("webhook-id") == id(&delivered) && attempt.body == sent[0].body)
    );
}

#[tokio::test]
async fn a_delivery_fails_for_good_after_ten_attempts() {
    let hooked = Hooked::with(json!({})).await;
    hooked.receiver.answer_with(500);
    hooked.team.question(json!({})).await;
    for _ in 0..12 {
        hooked.team.app.clock.advance(Duration::from_secs(3_600));
        hooked.sent().await;
    }
    assert_eq!((hooked.sent().await.len(), &hooked.last_delivery().await["status"]), (10, &json!("failed")));
}

#[tokio::test]
async fn a_redirect_is_not_followed() {
    let hooked = Hooked::with(json!({})).await;
    hooked.receiver.answer_with(307);
    hooked.team.question(json!({})).await;
    assert_eq!((hooked.sent().await.len(), &hooked.last_delivery().await["status"]), (1, &json!("failed")));
}

#[tokio::test]
async fn a_private_address_cannot_be_added_unless_the_operator_allows_it() {
    let (team, receiver) = (Team::start().await, Receiver::start().await);
    let reply = team.admin.post(team.path("/webhooks"), json!({ "url": receiver.url })).await;
    assert!(reply.refused(400, "INVALID_INPUT").contains("--private-webhooks"));
}

#[tokio::test]
async fn a_private_address_is_refused_again_when_it_is_sent_to_by_number_or_by_name() {
    for host in ["127.0.0.1", "localhost"] {
        let hooked = Hooked::start(json!({}), host).await;
        hooked.team.question(json!({})).await;
        let strict_server = hooked.team.app.sibling().await;
        strict_server.run_jobs().await;
        assert!(text(&hooked.last_delivery().await["error"]).contains("private"), "{host}");
        assert!(hooked.receiver.received().is_empty(), "{host}");
    }
}

#[tokio::test]
async fn a_deleted_webhook_sends_nothing_more_and_the_list_has_no_secret() {
    let hooked = Hooked::with(json!({})).await;
    assert!(!hooked.team.admin.get(hooked.team.path("/webhooks")).await.text.contains("whsec_"));
    hooked.team.question(json!({})).await;
    assert_eq!(hooked.team.admin.delete(&hooked.path).await.status, 204);
    assert!(hooked.sent().await.is_empty());
}
