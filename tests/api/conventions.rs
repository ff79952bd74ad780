//! What holds on every route: the shape of failures, paging, idempotency and rate limits.

use std::time::Duration;

use futures_util::future::join_all;
use reqwest::Method;
use waggle_test_support::*;

async fn post_raw(client: &Client, path: &str, body: impl Into<reqwest::Body>) -> Reply {
    Reply::to(client.request(Method::POST, path).body(body)).await
}

#[tokio::test]
async fn every_failure_has_a_sentence_and_a_code() {
    let app = TestApp::start().await;
    let ada = app.person("Ada").await;
    assert!(post_raw(&ada, "/api/hives", "{oops").await.refused(400, "INVALID_INPUT").contains("column 2"));
    post_raw(&ada, "/api/hives", r#"["A hive"]"#).await.refused(400, "INVALID_INPUT");
    assert!(ada.post("/api/hives", json!({})).await.refused(400, "INVALID_INPUT").contains("`name`"));
    assert!(
        ada.post("/api/hives", json!({ "name": 7 })).await.refused(400, "INVALID_INPUT").contains("`name`")
    );
    ada.post("/api/hives", json!({ "name": "a\0b" })).await.refused(400, "INVALID_INPUT");
    ada.get("/api/hives/not-an-id").await.refused(400, "INVALID_INPUT");
    ada.delete("/api/tokens/not-an-id").await.refused(400, "INVALID_INPUT");
    ada.get("/api/hives/5b0c8f0e-3f5d-4c53-9a7e-0d1c2b3a4f56").await.refused(404, "NOT_FOUND");
    ada.get("/api/hives/5b0c8f0e-3f5d-4c53-9a7e-0d1c2b3a4f56/nothing").await.refused(404, "NOT_FOUND");
    ada.delete("/api/hives").await.refused(405, "METHOD_NOT_ALLOWED");
    ada.get("/api/ws").await.refused(400, "INVALID_INPUT");
}

#[tokio::test]
async fn a_body_with_a_byte_order_mark_and_no_content_type_is_read() {
    let app = TestApp::start().await;
    let reply = post_raw(&app.person("Ada").await, "/api/hives", "\u{feff}{\"name\": \"Bees\"}").await;
    assert_eq!(reply.created()["name"], "Bees");
    assert_eq!(reply.header("x-request-id").len(), 16);
}

#[tokio::test]
async fn a_body_past_one_mebibyte_is_refused_by_name() {
    let app = TestApp::start().await;
    let reply = app.person("Ada").await.post("/api/hives", json!({ "name": "x".repeat(3 << 20) })).await;
    assert!(reply.refused(413, "TOO_LARGE").contains("1 MiB"));
}

#[tokio::test]
async fn pages_come_newest_first_with_no_gap_or_repeat_while_items_arrive() {
    let app = TestApp::start().await;
    let ada = app.person("Ada").await;
    for name in ["1", "2", "3"] {
        ada.hive(name).await;
        app.clock.advance(Duration::from_secs(1));
    }
    let first = ada.get("/api/hives?limit=2").await.ok();
    ada.hive("4").await;
    let second = ada.get(format!("/api/hives?limit=2&cursor={}", text(&first["nextCursor"]))).await.ok();
    let names = |page: &Value| column(page["items"].as_array().unwrap(), "name");
    assert_eq!((names(&first), names(&second)), (json!(["3", "2"]), json!(["1"])));
    assert_eq!(second["nextCursor"], Value::Null);
    for query in ["limit=0", "limit=501", "limit=many", "cursor=nonsense"] {
        ada.get(format!("/api/hives?{query}")).await.refused(400, "INVALID_INPUT");
    }
}

#[tokio::test]
async fn a_key_makes_one_object_however_concurrently_it_is_sent() {
    let app = TestApp::start().await;
    let ada = app.person("Ada").await.with_header("Idempotency-Key", "k");
    let replies = join_all((0..10).map(|_| ada.post("/api/hives", json!({ "name": "Bees" })))).await;
    assert!(replies.iter().all(|reply| reply.created() == replies[0].json()));
    assert_eq!(ada.items("/api/hives").await.len(), 1);
    ada.post("/api/hives", json!({ "name": "Wasps" })).await.refused(409, "IDEMPOTENCY_CONFLICT");
}

#[tokio::test]
async fn a_key_belongs_to_one_caller_and_path_for_a_day() {
    let app = TestApp::start().await;
    let keyed = async |name| app.person(name).await.with_header("Idempotency-Key", "k");
    let (ada, ben) = (keyed("Ada").await, keyed("Ben").await);
    let first = ada.hive("Bees").await;
    assert_ne!(ben.hive("Bees").await, first);
    ada.post("/api/tokens", json!({ "name": "Bees" })).await.created();
    app.clock.advance(Duration::from_secs(24 * 3_600 + 1));
    assert_ne!(ada.hive("Wasps").await, first);
}

#[tokio::test]
async fn a_refused_command_does_not_use_its_key_up() {
    let team = Team::start().await;
    let conversation = team.understand().await;
    let ben = team.member.with_header("Idempotency-Key", "k");
    ben.post(conversation.path("/responses"), json!({ "text": " " })).await.refused(400, "INVALID_INPUT");
    conversation.respond(&ben, "Mended").await;
}

#[tokio::test]
async fn one_caller_who_floods_is_slowed_and_others_at_that_address_are_not() {
    let team = Team::on(TestApp::with(|settings| settings.rate_limit = true).await).await;
    let conversation = team.understand().await;
    let (flooder, neighbour) = (conversation.guest().await, conversation.guest().await);
    let mut refusal = None;
    for _ in 0..100 {
        refusal = join_all((0..50).map(|_| flooder.get("/api/me")))
            .await
            .into_iter()
            .find(|reply| reply.status != 200);
        if refusal.is_some() {
            break;
        }
    }
    let refusal = refusal.expect("the flood was never slowed");
    refusal.refused(429, "RATE_LIMITED");
    assert_eq!(refusal.header("retry-after"), "1");
    conversation.respond(&neighbour, "Still here").await;
    conversation.guest().await;
}
