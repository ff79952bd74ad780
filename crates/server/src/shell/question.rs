//! The flags that `ask` and `run` share, and asking with them.

use anyhow::{Result, bail};
use clap::Args;
use serde_json::json;
use waggle_core::{
    Page, Timestamp,
    accounts::UserKind,
    agents::Agent,
    decisions::{Decision, DecisionKind, NewDecision},
    hives::Member,
    ids::{DecisionId, HiveId, UserId},
    limits, text,
};

use super::client::Client;

#[derive(Args)]
pub struct Question {
    question: String,

    /// What a person needs to know to answer, in Markdown
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    context: Option<String>,

    /// Only this person may answer, by name or id; may repeat. It can only tighten the hive's policy
    #[arg(long = "approver", value_name = "PERSON")]
    approvers: Vec<String>,

    /// How many must agree, if that is more than the policy asks
    #[arg(long, value_name = "COUNT")]
    min_approvals: Option<u32>,

    /// The decision that this one follows up
    #[arg(long, value_name = "ID")]
    parent: Option<DecisionId>,

    /// When it is dismissed if nobody has answered, such as 2027-03-14T18:30:00Z
    #[arg(long, value_name = "TIME")]
    expires_at: Option<Timestamp>,

    /// An idempotency key: for 24 hours, asking again with it makes no second question
    #[arg(long)]
    key: Option<String>,
}

impl Question {
    pub fn yes_or_no(&self) -> NewDecision {
        NewDecision {
            question: self.question.clone(),
            kind: DecisionKind::Confirm,
            context: self.context.clone(),
            options: None,
            blocking: None,
            assigned_to: None,
            parent_id: self.parent,
            expires_at: self.expires_at,
            action: None,
            approvers: None,
            min_approvals: self.min_approvals,
        }
    }

    pub async fn ask(&self, client: &Client, mut new: NewDecision) -> Result<Decision> {
        let Agent { hive_id, .. } = client.get("/api/agent").await?;
        for approver in &self.approvers {
            new.approvers.get_or_insert_default().push(person(client, hive_id, approver).await?);
        }
        let decision: Decision =
            client.post(&format!("/api/hives/{hive_id}/decisions"), &json!(new), self.key.as_deref()).await?;
        eprintln!("Asked at {}", decision.url);
        Ok(decision)
    }
}

async fn person(client: &Client, hive: HiveId, given: &str) -> Result<UserId> {
    if let Ok(id) = given.parse() {
        return Ok(id);
    }
    let (mut found, mut cursor) = (Vec::new(), Some(String::new()));
    while let Some(after) = cursor {
        let page: Page<Member> = client
            .get(&format!("/api/hives/{hive}/members?limit={}&cursor={after}", limits::PAGE_MAX))
            .await?;
        let is_meant = |member: &Member| {
            member.kind == UserKind::Person && text::fold(&member.name) == text::fold(given.trim())
        };
        found.extend(page.items.into_iter().filter(is_meant).map(|member| member.id));
        cursor = page.next_cursor;
    }
    match found[..] {
        [only] => Ok(only),
        [] => bail!("--approver names “{given}”, and nobody in the hive is called that"),
        _ => bail!(
            "--approver names “{given}”, and {} people in the hive are called that. Give an id",
            found.len()
        ),
    }
}
