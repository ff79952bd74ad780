//! Analysis across a crash, and the flags of its model.

use waggle_test_support::{embeddings::Double, *};

use crate::{serve, start};

#[tokio::test]
async fn an_analysis_that_kill_9_interrupts_finishes_after_a_restart_and_keeps_its_embeddings() {
    let (database, service) = (TestDatabase::new().await, Double::service().await);
    let flags = ["--embedding-url", &service.url, "--embedding-model", "any", "--embedding-key", Double::KEY];
    service.conduct().stall_after = Some(500);
    let server = start(&database, &flags).await;
    let ada = server.anonymous().signed_in(&server.anonymous().register("Ada").await.created());
    let conversation =
        ada.conversation(&ada.hive("Sample hive").await, json!({ "type": "understand" })).await;
    let lines: String = (0..600).map(|n| format!("{} idea number {n}\n", ["Bus", "Park"][n % 2])).collect();
    Reply::to(ada.request("POST".parse().unwrap(), &conversation.path("/imports")).body(lines)).await.ok();
    eventually("the analysis is half done", async || service.conduct().stalled.then_some(())).await;
    server.kill().await;

    service.conduct().stall_after = None;
    let server = start(&database, &flags).await;
    let read = async || Some(ada.at(&server.base).get(conversation.path("/analysis")).await.ok());
    let analysis =
        eventually("it is ready", async || read().await.filter(|found| found["status"] == "ready")).await;
    assert_eq!((&analysis["responseCount"], &analysis["method"]), (&json!(600), &json!("embedding")));
    assert_eq!(service.conduct().served.len(), 600);
}

#[tokio::test]
async fn a_model_that_cannot_be_used_stops_the_start_and_its_flag_is_named() {
    let database = TestDatabase::new().await;
    for (flags, name) in [
        (&["--embedding-model", "englsh"][..], "--embedding-model"),
        (&["--embedding-url", "http://127.0.0.1:1/v1"], "--embedding-model"),
        (&["--embedding-url", "localhost", "--embedding-model", "any"], "--embedding-url"),
    ] {
        let output = serve(&database).args(flags).output().await.unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && message.contains(name), "{flags:?}: {message}");
    }
}
