//! `waggle doctor`.

use tokio::process::Command;
use waggle_test_support::{
    chat::{ChatDouble, Quirks, Turn},
    outside::Outside,
    *,
};

use crate::{WAGGLE, start};

/// Whether it was content, and what it printed.
async fn doctor(database: &TestDatabase, flags: &[&str]) -> (bool, String) {
    let mut command = Command::new(WAGGLE);
    let output =
        command.args(["doctor", "--database-url", &database.url]).args(flags).output().await.unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap())
}

#[tokio::test]
async fn it_tries_each_service_and_names_the_one_that_fails() {
    let (database, outside) = (TestDatabase::sqlite(), Outside::start().await);
    let (chat, smtp) = (ChatDouble::start().await, Smtp::start().await);
    let (_server, model) = (start(&database, &[]).await, chat.settings().url);
    chat.answer(|request| match request.get("tools") {
        Some(_) => Turn::call("count_people", json!({ "room": "Kitchen" })),
        None => Turn::text("Hello"),
    });
    let flags = [
        &["--llm-url", &model, "--llm-key", ChatDouble::KEY, "--llm-model", ChatDouble::MODEL][..],
        &[
            "--decisions-model",
            "systemone/double",
            "--decisions-url",
            &outside.url,
            "--decisions-key",
            Outside::KEY,
        ],
        &["--search", "searxng", "--search-url", &outside.url],
        &["--smtp-url", &smtp.url, "--mail-from", "waggle@example.org"],
    ]
    .concat();
    let (content, report) = doctor(&database, &flags).await;
    assert!(content && report.contains("off   Single sign-on"), "{report}");
    for subject in
        ["Database", "Sentence model", "Chat model", "Tool calls", "Decision model", "Web search", "Email"]
    {
        assert!(report.contains(&format!("ok    {subject}: ")), "{report}");
    }

    outside.script().search_fault = Some((403, json!({})));
    let no_provider = ["--oidc-issuer", &outside.url, "--oidc-client-id", "waggle"];
    let (content, report) = doctor(&database, &[&flags[..], &no_provider].concat()).await;
    assert!(!content && report.contains("ok    Email"), "{report}");
    assert!(report.contains("FAIL  Web search: SearXNG refused to answer in JSON"), "{report}");
    assert!(report.contains("FAIL  Single sign-on: its discovery document answered 404"), "{report}");
}

#[tokio::test]
async fn it_fails_a_model_that_cannot_call_tools_and_gives_the_cause_of_a_400() {
    for (refuses_tools, cause) in
        [(false, "the model called no tool"), (true, "double-1 does not support tools")]
    {
        let chat = ChatDouble::with(Quirks { refuses_tools, ..Quirks::default() }).await;
        chat.answer(|_| Turn::text("Hello"));
        let model = [
            "--llm-url",
            &chat.settings().url,
            "--llm-key",
            ChatDouble::KEY,
            "--llm-model",
            ChatDouble::MODEL,
        ];
        let (content, report) =
            doctor(&TestDatabase::sqlite(), &[&model[..], &["--embedding-model", "off"]].concat()).await;
        let failure = report.lines().find(|line| line.starts_with("FAIL  Tool calls: ")).unwrap_or_default();
        assert!(!content && report.contains("ok    Chat model") && failure.contains(cause), "{report}");
    }
}

#[tokio::test]
async fn it_makes_no_database_and_finds_a_damaged_one() {
    let (database, flags) = (TestDatabase::sqlite(), ["--embedding-model", "off"]);
    let file = database.folder.path().join("waggle.db");
    let (content, report) = doctor(&database, &flags).await;
    assert!(content && report.contains("none yet") && !file.exists(), "{report}");

    assert!(start(&database, &flags).await.stop().await);
    let mut bytes = std::fs::read(&file).unwrap();
    let middle = bytes.len() / 2;
    bytes[middle..middle + 16_384].fill(0xff);
    std::fs::write(&file, bytes).unwrap();
    let (content, report) = doctor(&database, &flags).await;
    assert!(!content && report.contains("FAIL  Database"), "{report}");
}

#[tokio::test]
async fn it_finds_a_postgres_that_would_lose_votes() {
    let mut database = TestDatabase::new().await;
    let _server = start(&database, &[]).await;
    let hasty = database.is_postgres().then_some("?options=-c%20synchronous_commit%3Doff");
    database.url += hasty.unwrap_or_default();
    let (_, report) = doctor(&database, &["--embedding-model", "off"]).await;
    let expected = hasty.map_or("ok    Database: up to date", |_| "synchronous_commit is off");
    assert!(report.contains(expected), "{report}");
}
