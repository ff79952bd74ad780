//! A server that dies during a hosted agent's turn.

use std::sync::Arc;

use waggle_test_support::{
    chat::{ChatDouble, Turn},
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
