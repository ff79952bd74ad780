//! Tools to learn who may approve, and to put an approved action's run on record.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};
use waggle_core::{
    accounts::UserKind,
    approvals::ApprovalPolicy,
    decisions::{ActionResult, ActionStart},
    ids::DecisionId,
    limits,
};
use waggle_decisions::decisions::{
    Access,
    actions::{self, Report},
    policies,
};
use waggle_people::{accounts::Caller, hives};
use waggle_platform::{App, Result, http::IdempotencyKey};

use super::{Call, Tool, seat};

pub fn tools() -> Vec<Tool> {
    vec![Tool::of::<Approvers>(), Tool::of::<Start>(), Tool::of::<Finish>()]
}

#[derive(Deserialize, JsonSchema)]
struct Approvers {
    /// Only people whose name holds this
    name: Option<String>,
}

impl Call for Approvers {
    const NAME: &'static str = "list_approvers";
    const DESCRIPTION: &'static str =
        "List up to 50 of the people who may answer your questions, and your role's approval policy.";
    const WRITES: bool = false;

    async fn run(self, app: &App, caller: &Caller, _: IdempotencyKey) -> Result<Value> {
        let (agent, wanted) = (seat(app, caller).await?.agent, self.name.unwrap_or_default().to_lowercase());
        let conn = &mut app.db.snapshot().await?;
        let all = policies::all(conn, agent.hive_id).await?;
        let policy = ApprovalPolicy::governing(&all, &[agent.agent_role]).pop();
        let mut people = hives::all_members(conn, agent.hive_id).await?;
        people
            .retain(|member| member.kind == UserKind::Person && member.name.to_lowercase().contains(&wanted));
        people.retain(|member| policy.is_none_or(|policy| policy.approvers.contains(&member.id)));
        people.truncate(limits::APPROVERS);
        Ok(json!({ "items": people, "policy": policy }))
    }
}

#[derive(Deserialize, JsonSchema)]
struct Start {
    /// The decision's id
    decision_id: DecisionId,
    /// The answer's actionDigest
    action_digest: String,
}

impl Call for Start {
    const NAME: &'static str = "decision_start";
    const DESCRIPTION: &'static str =
        "Claim the one run that an approval allows. If this is refused, do not run the action.";
    const WRITES: bool = true;

    async fn run(self, app: &App, caller: &Caller, idempotency: IdempotencyKey) -> Result<Value> {
        let access = Access::open(app, caller.clone(), self.decision_id).await?;
        let start = Report::Start(ActionStart { action_digest: self.action_digest });
        Ok(json!(actions::report(app, &access, idempotency, start).await?))
    }
}

#[derive(Deserialize, JsonSchema)]
struct Finish {
    /// The decision's id
    decision_id: DecisionId,
    /// 0 if it succeeded
    exit_status: i32,
}

impl Call for Finish {
    const NAME: &'static str = "decision_finish";
    const DESCRIPTION: &'static str = "Put on record that you ran an approved action, and how it ended.";
    const WRITES: bool = true;

    async fn run(self, app: &App, caller: &Caller, idempotency: IdempotencyKey) -> Result<Value> {
        let access = Access::open(app, caller.clone(), self.decision_id).await?;
        Ok(json!(
            actions::report(
                app,
                &access,
                idempotency,
                Report::Finish(ActionResult { exit_status: self.exit_status })
            )
            .await?
        ))
    }
}
