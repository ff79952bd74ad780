//! Research survives `kill -9`, and its settings are checked at the start.

use std::sync::Arc;

use tokio::sync::Notify;
use waggle_test_support::{
    chat::{ChatDouble, Turn},
    outside::Outside,
    *,
};

use crate::{serve, start};

const BRIEF: &str = "What do other co-ops charge?";

#[derive(Clone, Copy, PartialEq)]
enum Moment {
    Sealed,
    Searching,
    Publishing,
}

async fn one_report_follows_a_kill(moment: Moment) {
    let (database, outside, chat) =
        (TestDatabase::new().await, Outside::start().await, ChatDouble::start().await);
    let (model, gate) = (chat.settings().url, Arc::new(Notify::new()));
    let flags = [
        ["--search", "searxng", "--search-url", &outside.url, "--search-timeout-ms", "600000"],
        ["--llm-url", &model, "--llm-key", ChatDouble::KEY, "--llm-model", ChatDouble::MODEL],
    ];
    chat.answer(|_| Turn::refusal());
    match moment {
        Moment::Sealed => {}
        Moment::Searching => outside.script().stalls = true,
        Moment::Publishing => chat.script([Turn::refusal(), Turn::refusal().held_by(gate.clone())]),
    }
    let server = start(&database, &flags.concat()).await;
    let ada = server.anonymous().person("Ada").await;
    let room = ada.room(&ada.hive("Sample hive").await).await;
    let offer = ada.post(room.path("/research"), json!({ "brief": BRIEF })).await.created();
    let reached = || match moment {
        Moment::Sealed => true,
        Moment::Searching => !outside.script().queries.is_empty(),
        Moment::Publishing => chat.requests().len() == 2,
    };
    eventually("the moment to kill", async || reached().then_some(())).await;
    gate.notify_one();
    server.kill().await;

    outside.script().stalls = false;
    let server = start(&database, &flags.concat()).await;
    let ada = ada.at(&server.base);
    let request = eventually("the report", async || {
        let request = ada.items(room.path("/research-offers")).await[0]["request"].take();
        (request["status"] == "ready").then_some(request)
    });
    let request = request.await;
    assert_eq!(request["id"], offer["request"]["id"]);
    assert_eq!(
        ada.get(format!("/api/documents/{}", text(&request["documentId"]))).await.ok()["brief"],
        BRIEF
    );
    let db = waggle_db::Db::open_existing(&database.url.parse().unwrap()).await.unwrap();
    let chats = waggle_db::sql!("SELECT COUNT(*) FROM rooms WHERE parent_room_id IS NOT NULL");
    assert_eq!(chats.number(&mut db.read().await.unwrap()).await.unwrap(), 1);
}

#[tokio::test]
async fn a_kill_after_the_seal_during_the_search_or_at_publication_leaves_one_report() {
    let [sealed, searching, publishing] =
        [Moment::Sealed, Moment::Searching, Moment::Publishing].map(one_report_follows_a_kill);
    tokio::join!(sealed, searching, publishing);
}

#[tokio::test]
async fn an_incomplete_research_setting_stops_the_start_and_names_what_is_missing() {
    let database = TestDatabase::new().await;
    for (variable, value, name) in [
        ("WAGGLE_SEARCH", "searxng", "WAGGLE_SEARCH_URL"),
        ("WAGGLE_SEARCH", "brave", "WAGGLE_SEARCH_KEY"),
        ("WAGGLE_SEARCH", "other", "WAGGLE_SEARCH"),
        ("WAGGLE_DECISIONS_MODEL", "systemone/jev", "WAGGLE_DECISIONS_URL"),
        ("WAGGLE_DECISIONS_MODEL", "chat", "WAGGLE_LLM_URL"),
    ] {
        let output = serve(&database).env(variable, value).output().await.unwrap();
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(name),
            "{value}"
        );
    }
}
