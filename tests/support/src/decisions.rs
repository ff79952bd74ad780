//! Asking, discussing and answering.

use serde_json::{Value, json};

use crate::{Client, Reply, Team, id};

/// A decision, and the agent that asked it.
#[derive(Clone)]
pub struct Question {
    pub id: String,
    pub agent: Client,
}

impl Team {
    /// The admin says that `required` of these must agree to the questions of `role`.
    pub async fn policy(&self, role: &str, approvers: &[&Client], required: u32) -> Reply {
        let approvers: Vec<_> = approvers.iter().map(|person| person.id()).collect();
        self.admin
            .put(
                self.path(&format!("/approval-policies/{role}")),
                json!({ "approvers": approvers, "required": required }),
            )
            .await
    }

    /// A new agent in the role "deployer" asks for a yes or no, unless `fields` says otherwise.
    pub async fn question(&self, fields: Value) -> Question {
        self.agent("deployer").await.ask(&self.hive, fields).await
    }
}

impl Client {
    pub async fn try_ask(&self, hive: &str, mut fields: Value) -> Reply {
        for (field, usual) in [("question", "Deploy now?"), ("kind", "confirm")] {
            fields.as_object_mut().unwrap().entry(field).or_insert(usual.into());
        }
        self.post(format!("/api/hives/{hive}/decisions"), fields).await
    }

    pub async fn ask(&self, hive: &str, fields: Value) -> Question {
        Question::of(&self.try_ask(hive, fields).await.created(), self)
    }

    /// What waits for this agent's role now.
    pub async fn recall(&self) -> Vec<Value> {
        self.items("/api/agent/decisions").await
    }
}

impl Question {
    pub fn of(decision: &Value, agent: &Client) -> Self {
        Self { id: id(decision).into(), agent: agent.clone() }
    }

    /// `/api/decisions/ID` and then `rest`.
    pub fn path(&self, rest: &str) -> String {
        format!("/api/decisions/{}{rest}", self.id)
    }

    /// The decision as its agent sees it.
    pub async fn read(&self) -> Value {
        self.agent.get(self.path("")).await.ok()
    }

    pub async fn say(&self, author: &Client, body: &str) -> Reply {
        author.post(self.path("/messages"), json!({ "body": body })).await
    }

    pub async fn answer(&self, person: &Client, answer: Value) -> Reply {
        person.post(self.path("/answer"), answer).await
    }

    pub async fn approve(&self, person: &Client) -> Reply {
        self.answer(person, json!({ "approved": true })).await
    }

    /// `ack`, `dismiss` or `withdraw`.
    pub async fn command(&self, caller: &Client, verb: &str) -> Reply {
        caller.post(self.path(&format!("/{verb}")), json!({})).await
    }
}
