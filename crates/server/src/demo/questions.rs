//! Two sample agents with questions: one blocked and in mid-discussion, a choice, and one that is settled.

use anyhow::{Context, Result};
use serde_json::{Value, json};
use waggle_core::decisions::{Decision, DecisionMessage};

use super::{client::Done, town::Town};

pub async fn ask(town: &Town) -> Result<()> {
    let clerk = town.add_agent(json!({ "name": "Notice bot (sample)", "agentRole": "notices" })).await?;
    let planner = town.add_agent(json!({ "name": "Planning bot (sample)", "agentRole": "planner" })).await?;
    let path = format!("/hives/{}/decisions", town.hive.id);

    let settled = json!({ "question": "Book the library hall for the results evening?", "kind": "confirm" });
    let settled: Decision = planner.post(&path, settled).await?;
    let yes = json!({ "approved": true, "note": "Ask for the room with step-free access." });
    town.facilitator.post::<Done>(&format!("/decisions/{}/answer", settled.id), yes).await?;
    planner.post::<Done>(&format!("/decisions/{}/ack", settled.id), json!({})).await?;
    planner.post::<Done>(&path, which_evening(&settled)).await?;

    let blocked: Decision = clerk.post(&path, send_the_summary()).await?;
    let thread = format!("/decisions/{}/messages", blocked.id);
    let doubt = json!({ "body": "Does it quote anyone by name?" });
    let doubt: DecisionMessage = town.members.first().context("a member")?.post(&thread, doubt).await?;
    let reply =
        "No. It quotes six responses without their authors, and leaves out everything that was hidden.";
    clerk.post::<Done>(&thread, json!({ "body": reply, "seenMessageId": doubt.id })).await?;
    Ok(())
}

fn which_evening(parent: &Decision) -> Value {
    json!({
        "question": "Which evening should the results meeting be?",
        "kind": "choice",
        "parentId": parent.id,
        "context": "The hall is free on both.",
        "options": [
            { "text": "Tuesday, 19:00", "description": "It ends before the last ferry.", "recommended": true },
            { "text": "Thursday, 20:00", "description": "Shop staff can come, but it ends after the last ferry." },
        ],
    })
}

fn send_the_summary() -> Value {
    json!({
        "question": "Send the consultation summary to every household today?",
        "kind": "confirm",
        "blocking": true,
        "context": "The printer needs the file by 16:00, and a mailing cannot be recalled.\n\
                    This is a sample: no agent is running behind it. Connect your own under Agents.",
    })
}
