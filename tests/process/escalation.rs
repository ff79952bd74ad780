//! A kill just as votes close.

use futures_util::future::join_all;
use waggle_test_support::*;

use crate::start;

const DECISIONS: usize = 20;

#[tokio::test]
async fn after_a_kill_at_the_close_each_vote_answers_its_decision_once() {
    let (database, flags) = (TestDatabase::new().await, ["--embedding-model", "off", "--rate-limit", "off"]);
    let server = start(&database, &flags).await;
    let ada = server.anonymous().person("Ada").await;
    let hive = ada.hive("Sample hive").await;
    let (agent, mut votes) = (ada.agent(&hive, "deployer").await, Vec::new());
    for _ in 0..DECISIONS {
        let escalate = agent.ask(&hive, json!({})).await.path("/escalate");
        let made = ada.post(escalate, json!({ "to": "conversation" })).await.created();
        let vote = Conversation { id: id(&made).into(), facilitator: ada.clone() };
        vote.vote(&ada, id(&ada.items(vote.path("/responses")).await[0]), 1).await.ok();
        votes.push(vote);
    }
    join_all(votes.iter().map(Conversation::close)).await;
    server.kill().await;

    let server = start(&database, &flags).await;
    let (ada, log) = (ada.at(&server.base), format!("/api/hives/{hive}/log"));
    eventually("every outcome is logged", async || (ada.items(&log).await.len() == DECISIONS).then_some(()))
        .await;
    assert_eq!(
        column(&agent.at(&server.base).recall().await, "reason"),
        json!(["answered"; DECISIONS].as_slice())
    );
    let events = ada.items(format!("/api/events?scope=hive:{hive}&after=0")).await;
    assert_eq!(events.iter().filter(|event| event["type"] == "decision_answered").count(), DECISIONS);
}
