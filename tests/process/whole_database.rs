//! `waggle backup`, `restore` and `copy-database`. With PostgreSQL, each crosses between the two kinds.

use std::process::Output;

use tokio::process::Command;
use waggle_test_support::*;

use crate::{WAGGLE, start};

async fn waggle(database: &TestDatabase, arguments: &[&str]) -> Output {
    let mut command = Command::new(WAGGLE);
    command
        .args(arguments)
        .env("WAGGLE_DATABASE_URL", &database.url)
        .env("WAGGLE_DATA_DIR", database.folder.path());
    command.output().await.unwrap()
}

#[track_caller]
fn assert_done(output: &Output) {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[track_caller]
fn assert_refused(output: &Output, words: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && message.contains(words), "{message}");
}

/// A vote with one ballot in it.
async fn hold_vote(server: &Server) -> (Client, Conversation) {
    let ada = server.anonymous().person("Ada").await;
    let vote = ada.conversation(&ada.hive("Sample hive").await, json!({ "type": "decide" })).await;
    vote.cast(&ada, json!({ vote.respond(&ada, "Eine Bank für alle 🐝").await: 7 })).await.ok();
    (ada, vote)
}

async fn state(client: &Client, vote: &Conversation) -> (Vec<Value>, Value) {
    (client.items(vote.path("/responses")).await, client.get(vote.path("/votes")).await.ok())
}

#[tokio::test]
async fn a_backup_made_while_serving_restores_that_moment_and_resets_those_who_saw_more() {
    let (database, fresh) = (TestDatabase::new().await, TestDatabase::new().await);
    let (server, file) = (start(&database, &[]).await, database.folder.path().join("backup.db"));
    let (ada, vote) = hold_vote(&server).await;
    let before = state(&ada, &vote).await;
    assert_done(&waggle(&database, &["backup", file.to_str().unwrap()]).await);
    vote.respond(&ada, "After the backup").await;
    let seen = ada.get(vote.path("")).await.ok()["seq"].take();

    assert_done(&waggle(&fresh, &["restore", file.to_str().unwrap()]).await);
    let restored = start(&fresh, &[]).await;
    let ada = ada.at(&restored.base);
    assert_eq!(state(&ada, &vote).await, before);
    for text in ["Later", "Later still"] {
        vote.respond(&ada, text).await;
    }
    assert_eq!(
        ada.items(format!("/api/events?scope={}&after={seen}", vote.scope())).await[0]["type"],
        "reset"
    );
}

#[tokio::test]
async fn nothing_is_ever_overwritten() {
    let database = TestDatabase::new().await;
    let (server, file) = (start(&database, &[]).await, database.folder.path().join("backup.db"));
    let (ada, vote) = hold_vote(&server).await;
    let (before, file) = (state(&ada, &vote).await, file.to_str().unwrap());
    assert_done(&waggle(&database, &["backup", file]).await);
    assert_refused(&waggle(&database, &["backup", file]).await, "exists");
    assert_refused(&waggle(&database, &["restore", file]).await, "not empty");
    assert_eq!(state(&ada, &vote).await, before);
}

#[tokio::test]
async fn a_file_that_is_no_backup_is_refused() {
    let database = TestDatabase::new().await;
    let file = database.folder.path().join("notes.txt");
    for content in ["", "Some notes, which are not a database at all, however long they go on and on and on."]
    {
        std::fs::write(&file, content).unwrap();
        assert_refused(&waggle(&database, &["restore", file.to_str().unwrap()]).await, "database");
    }
}

#[tokio::test]
async fn a_sqlite_database_is_copied_whole_and_its_tokens_keep_working() {
    let (source, target) = (TestDatabase::sqlite(), TestDatabase::new().await);
    let server = start(&source, &[]).await;
    let (ada, vote) = hold_vote(&server).await;
    let (guest, before, events) =
        (vote.guest().await, state(&ada, &vote).await, ada.events(&vote.scope()).await);
    assert!(server.stop().await);
    assert_done(&waggle(&source, &["copy-database", "--to", &target.url]).await);

    let server = start(&target, &[]).await;
    assert_eq!(state(&ada.at(&server.base), &vote).await, before);
    assert_eq!(guest.at(&server.base).events(&vote.scope()).await[1]["response"], events[1]["response"]);
}
