//! A hosted agent's turn as the operator meets it: in the log, and when the server dies.

use std::sync::Arc;

use waggle_test_support::{
    chat::{ChatDouble, Quirks, Turn},
    *,
};

use crate::start;

#[tokio::test]
async fn a_server_killed_during_a_turn_casts_no_second_vote_and_makes_no_second_poll() {
    let (database, double) = (TestDatabase::new().await, ChatDouble::start().await);
    let flags = ["--llm-url", &double.settings().url, "--llm-key", ChatDouble::KEY];
    let server = start(&database, &flags).await;
    let ada = server.anonymous().person("Ada").await;
    let room = ada.room(&ada.hive("Sample hive").await).await;
    let poll = room.poll(&ada, json!({ "llmsCanVote": true })).await;
    let acts = Turn::call("vote_on_poll", json!({ "poll_id": poll.id, "option_ids": [poll.options[0]] }))
        .and_call("create_poll", json!({ "question": "Lunch?", "options": ["Soup", "Salad"] }));
    // After the restart the model asks for both again, as one that ignores its history would.
    double.script([acts.clone(), Turn::text("Lost").held_by(Arc::default()), acts, Turn::text("Done.")]);
    room.host("Scout").await;
    room.say(&ada, "@Scout, vote and ask about lunch").await;
    eventually("the second call", async || (double.requests().len() == 2).then_some(())).await;
    server.kill().await;

    let server = start(&database, &flags).await;
    let ada = ada.at(&server.base);
    eventually("the reply", async || {
        (ada.items(room.path("/messages")).await[0]["text"] == "Done.").then_some(())
    })
    .await;
    let events = ada.events(&room.scope()).await;
    let count = |kind: &str| events.iter().filter(|event| event["type"] == kind).count();
    assert_eq!([count("poll_vote"), count("poll_created"), count("message_created")], [1, 2, 4]);
}

#[tokio::test]
async fn the_cause_of_a_400_is_in_the_log_and_not_in_the_room() {
    let double = ChatDouble::with(Quirks { refuses_tools: true, ..Quirks::default() }).await;
    let database = TestDatabase::new().await;
    let server = start(&database, &["--llm-url", &double.settings().url, "--llm-key", ChatDouble::KEY]).await;
    let ada = server.anonymous().person("Ada").await;
    let room = ada.room(&ada.hive("Sample hive").await).await;
    room.host("Scout").await;
    room.say(&ada, "@Scout, hello").await;
    let latest = async || Some(room.messages().await.remove(0)).filter(|message| message["kind"] == "notice");
    let notice = eventually("the notice", latest).await.to_string();
    assert!(notice.contains("status 400") && !notice.contains("support tools"), "{notice}");
    assert!(server.log().contains("double-1 does not support tools"));
}
