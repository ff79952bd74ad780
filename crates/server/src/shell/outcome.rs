//! Waiting for a decision, and what the end of the wait means to a script.

use std::{process::ExitCode, time::Duration};

use anyhow::Result;
use serde::Serialize;
use serde_json::{Value, json};
use tokio::time::timeout;
use waggle_core::{
    Page,
    decisions::{Decision, DecisionMessage, DiscussionSide, Recalled, WakeReason},
    limits,
};

use super::client::Client;

/// Even `--timeout 0` looks once.
const LEAST_PATIENCE: Duration = Duration::from_secs(1);

/// Each is its exit code. 1 is an error, and 2 a bad command line.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Approved = 0,
    Answered = 3,
    Discuss = 4,
    Dismissed = 5,
    Timeout = 6,
}

#[derive(Serialize)]
pub struct Outcome {
    pub outcome: Ending,
    #[serde(flatten)]
    pub decision: Decision,
    /// Null if the outcome no longer waits for this role.
    reason: Option<WakeReason>,
    messages: Vec<DecisionMessage>,
}

pub async fn wait(
    client: &mut Client,
    asked: Decision,
    patience: Option<Duration>,
    expected: Option<&str>,
) -> Result<Outcome> {
    client.tireless = true;
    let patience = patience.map_or(Duration::MAX, |patience| patience.max(LEAST_PATIENCE));
    let waited = timeout(patience, until_something(client, &asked, expected)).await;
    client.tireless = false;
    waited.unwrap_or(Ok(Outcome {
        outcome: Ending::Timeout,
        decision: asked,
        reason: None,
        messages: vec![],
    }))
}

async fn until_something(client: &Client, asked: &Decision, expected: Option<&str>) -> Result<Outcome> {
    let recall = format!("/api/agent/decisions?wait={}&decisionId={}", limits::WAIT_SECONDS, asked.id);
    loop {
        if let Some(Recalled { decision, reason, messages }) =
            client.get::<Page<_>>(&recall).await?.items.pop()
        {
            let outcome = ending(&decision, expected).unwrap_or(Ending::Discuss);
            return Ok(Outcome { outcome, decision, reason: Some(reason), messages });
        }
        // It may have been withdrawn, acknowledged by a copy of this agent, or answered after a reassignment.
        let decision = client.get(&format!("/api/decisions/{}", asked.id)).await?;
        if let Some(outcome) = ending(&decision, expected) {
            return Ok(Outcome { outcome, decision, reason: None, messages: vec![] });
        }
    }
}

/// A write-in is never an approval, whatever it says. Nor is a Yes to other arguments than the script has in mind.
fn ending(decision: &Decision, expected: Option<&str>) -> Option<Ending> {
    if !decision.is_settled() {
        return None;
    }
    let Some(answer) = &decision.answer else { return Some(Ending::Dismissed) };
    let approved = match expected {
        Some(expected) => decision.chosen().any(|option| option.text == expected.trim()),
        None => answer.approved == Some(true) && answer.arguments.is_none(),
    };
    Some(if approved { Ending::Approved } else { Ending::Answered })
}

impl Outcome {
    pub fn exit_code(&self) -> ExitCode {
        ExitCode::from(self.outcome as u8)
    }

    pub fn in_words(&self) -> String {
        let Decision { id, answer, resolution, .. } = &self.decision;
        match self.outcome {
            Ending::Approved | Ending::Answered => {
                let edits = answer.as_ref().and_then(|answer| answer.arguments.as_ref());
                let note =
                    answer.as_ref().and_then(|answer| Some(format!("\nNote: {}", answer.note.as_ref()?)));
                format!(
                    "Answered: {}{}{}",
                    self.decision
                        .answer_in_words()
                        .map(|words| waggle_language::Language::english().say(&words))
                        .unwrap_or_default(),
                    edits
                        .map(|edits| format!("\nWith other arguments: {}", serde_json::json!(edits)))
                        .unwrap_or_default(),
                    note.unwrap_or_default()
                )
            }
            Ending::Discuss => {
                let line = |message: &DecisionMessage| match message.author_kind {
                    DiscussionSide::Operator => format!("{}: {}\n", message.author_name, message.body),
                    DiscussionSide::Daemon => format!("{} (agent): {}\n", message.author_name, message.body),
                };
                let thread: String = self.messages.iter().map(line).collect();
                format!("A person wants to discuss it.\n{thread}Reply with: waggle reply {id} TEXT")
            }
            Ending::Dismissed => match resolution.as_ref().map_or("dismissed", |ended| ended.kind.as_str()) {
                "expired" => "No answer: it expired.".into(),
                ending => format!("No answer: it was {ending}."),
            },
            Ending::Timeout => format!("No answer yet. Go on waiting with: waggle wait {id}"),
        }
    }

    /// The outcome is already printed, so a failure here only leaves it in the role's list.
    pub async fn acknowledge(&self, client: &Client) {
        if matches!(self.reason, Some(WakeReason::Answered | WakeReason::Dismissed)) {
            let path = format!("/api/decisions/{}/ack", self.decision.id);
            if let Err(error) = client.post::<Value>(&path, &json!({}), None).await {
                eprintln!("waggle: the outcome could not be acknowledged: {error:#}");
            }
        }
    }
}
