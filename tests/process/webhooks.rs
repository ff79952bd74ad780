//! Webhooks across a restart.

use waggle_test_support::*;

use crate::start;

#[tokio::test]
async fn a_delivery_is_retried_after_the_server_is_killed() {
    let (database, receiver, flags) =
        (TestDatabase::new().await, Receiver::start().await, ["--private-webhooks", "on"]);
    let server = start(&database, &flags).await;
    let ada = server.anonymous().person("Ada").await;
    let hive = ada.hive("Sample hive").await;
    let webhook =
        ada.post(format!("/api/hives/{hive}/webhooks"), json!({ "url": receiver.url })).await.created();
    receiver.answer_with(503);
    ada.agent(&hive, "deployer").await.ask(&hive, json!({})).await;
    let first = eventually("a first attempt", async || receiver.received().pop()).await;
    server.kill().await;

    receiver.answer_with(200);
    let server = start(&database, &flags).await;
    let (ada, deliveries) =
        (ada.at(&server.base), format!("/api/hives/{hive}/webhooks/{}/deliveries", id(&webhook)));
    let delivered =
        async || ada.items(&deliveries).await.pop().filter(|delivery| delivery["status"] == "delivered");
    assert_eq!(id(&eventually("the delivery", delivered).await), first.header("webhook-id"));
    assert!(!server.log().contains(&receiver.url));
}
