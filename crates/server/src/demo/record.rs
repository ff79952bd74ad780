//! The log's story: an old answer, a question that went to the group and superseded it, and a new one beside them.

use std::time::Duration;

use anyhow::{Result, bail};
use futures_util::future::try_join_all;
use serde_json::{Value, json};
use waggle_core::{
    Page, decisions::Decision, escalation::Escalation, ids::DecisionId, log::LogEntry, responses::Response,
};

use super::{
    client::{Client, Done},
    town::Town,
};

const DAYS: [&str; 3] = ["Saturday morning", "Thursday evening", "Sunday afternoon"];
/// Each member's votes for [`DAYS`].
const BALLOTS: [[u8; 3]; 7] = [[3, 8, 1], [7, 2, 4], [0, 9, 2], [5, 5, 5], [2, 7, 0], [8, 3, 2], [1, 6, 6]];

pub async fn keep(town: &Town) -> Result<()> {
    let hive = format!("/hives/{}", town.hive.id);
    let agent = town.add_agent(json!({ "name": "market-planner" })).await?;
    let ask = async |question: Value| agent.post::<Decision>(&format!("{hive}/decisions"), question).await;

    let old = ask(json!({ "question": "Keep the market on Saturday mornings?", "kind": "confirm" })).await?;
    let answer = json!({ "approved": true, "note": "For now. We will ask everyone after the survey." });
    town.facilitator.post::<Done>(&format!("/decisions/{}/answer", old.id), answer).await?;
    let new = ask(json!({
        "question": "When should the weekly market be held?",
        "kind": "choice",
        "context": "Sample content. The square must be booked for the whole season.",
        "options": DAYS.map(|text| json!({ "text": text })),
    }))
    .await?;
    put_to_the_group(town, &agent, &format!("/decisions/{}", new.id)).await?;

    let (earlier, later) = (logged(town, old.id).await?, logged(town, new.id).await?);
    town.facilitator
        .post::<Done>(&format!("/log/{}/supersede", earlier.id), json!({ "byId": later.id }))
        .await?;
    for decision in [old.id, new.id] {
        agent.post::<Done>(&format!("/decisions/{decision}/ack"), json!({})).await?;
    }
    ask(json!({ "question": "Should the weekly market move indoors in winter?", "kind": "confirm" }))
        .await
        .map(drop)
}

async fn put_to_the_group(town: &Town, agent: &Client, decision: &str) -> Result<()> {
    let thread = format!("{decision}/messages");
    let asked: Value =
        town.facilitator.post(&thread, json!({ "body": "Can the traders come on a weekday?" })).await?;
    let reply =
        json!({ "body": "Eleven of the fourteen can, after five o'clock.", "seenMessageId": asked["id"] });
    agent.post::<Done>(&thread, reply).await?;

    let vote: Escalation =
        town.facilitator.post(&format!("{decision}/escalate"), json!({ "to": "conversation" })).await?;
    let vote = format!("/conversations/{}", vote.id);
    let proposals: Page<Response> = town.facilitator.get(&format!("{vote}/responses")).await?;
    let path = format!("{vote}/votes");
    let ballots = town.members.iter().zip(BALLOTS).map(|(member, ballot)| {
        let votes = proposals
            .items
            .iter()
            .rev()
            .zip(ballot)
            .map(|(proposal, votes)| (proposal.id.to_string(), votes));
        member.put(&path, json!({ "votes": votes.collect::<Value>() }))
    });
    try_join_all(ballots.collect::<Vec<_>>()).await?;
    town.facilitator.patch(&vote, json!({ "phase": "closed" })).await.map(drop)
}

/// A job writes the entry, so it waits for that.
async fn logged(town: &Town, decision: DecisionId) -> Result<LogEntry> {
    for _ in 0..600 {
        let log: Page<LogEntry> = town.facilitator.get(&format!("/hives/{}/log", town.hive.id)).await?;
        if let Some(entry) =
            log.items.into_iter().find(|entry| entry.sources.iter().any(|from| from.id == decision.0))
        {
            return Ok(entry);
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    bail!("an answer did not reach the log within a minute")
}
