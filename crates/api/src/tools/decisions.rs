//! Tools to ask people, to hear back, and to talk a question through.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};
use waggle_core::{
    PageQuery, Timestamp,
    decisions::{
        DecisionKind, DecisionQuery, DecisionStatus, DiscussionSide, GroupMode, NewAction, NewDecision,
        NewDecisionGroup, NewDecisionMessage, NewDecisionOption, RecallQuery,
    },
    ids::{DecisionId, DecisionMessageId, UserId},
};
use waggle_decisions::decisions::{self, Access, Party, ask, outcome, recall, thread};
use waggle_people::accounts::Caller;
use waggle_platform::{
    App, Result,
    http::{IdempotencyKey, Paging},
};

use super::{Call, Tool, seat};

pub fn tools() -> Vec<Tool> {
    vec![
        Tool::of::<Ask>(),
        Tool::of::<AskGroup>(),
        Tool::of::<Recall>(),
        Tool::of::<Get>(),
        Tool::of::<Discuss>(),
        Tool::of::<Ack>(),
        Tool::of::<Withdraw>(),
        Tool::of::<List>(),
    ]
}

#[derive(Deserialize, JsonSchema)]
struct Ask {
    /// One question, of at most 300 characters
    question: String,
    /// Unless given: choice with options, and confirm (yes or no) without
    kind: Option<DecisionKind>,
    /// What a person needs to know to answer, in Markdown. A fenced diff is shown in colour
    context: Option<String>,
    /// 2 to 20, for choice and multi_choice
    options: Option<Vec<NewDecisionOption>>,
    /// Whether your work stands still until it is answered
    blocking: Option<bool>,
    /// The agent role that gets the answer: yours unless given
    assigned_to: Option<String>,
    /// The decision that this one follows up
    parent_id: Option<DecisionId>,
    /// An RFC 3339 time at which it is dismissed if nobody has answered
    expires_at: Option<Timestamp>,
    /// What you will run if it is approved
    action: Option<NewAction>,
    /// Only these people may answer: ids from list_approvers. It can only tighten the hive's policy
    approvers: Option<Vec<UserId>>,
    /// How many must agree, if that is more than the policy asks
    min_approvals: Option<u32>,
}

impl From<Ask> for NewDecision {
    fn from(ask: Ask) -> Self {
        let has_options = ask.options.iter().flatten().next().is_some();
        let usual = if has_options { DecisionKind::Choice } else { DecisionKind::Confirm };
        Self {
            question: ask.question,
            kind: ask.kind.unwrap_or(usual),
            context: ask.context,
            options: ask.options,
            blocking: ask.blocking,
            assigned_to: ask.assigned_to,
            parent_id: ask.parent_id,
            expires_at: ask.expires_at,
            action: ask.action,
            approvers: ask.approvers,
            min_approvals: ask.min_approvals,
        }
    }
}

impl Call for Ask {
    const NAME: &'static str = "decision_ask";
    const DESCRIPTION: &'static str = "Put a question to the people in your hive. It returns at once, with the \
        decision's id. Then call recall_decisions to hear back.";
    const WRITES: bool = true;

    async fn run(self, app: &App, caller: &Caller, idempotency: IdempotencyKey) -> Result<Value> {
        Ok(json!(ask::one(app, &Party::from(&seat(app, caller).await?), idempotency, self.into()).await?))
    }
}

#[derive(Deserialize, JsonSchema)]
struct AskGroup {
    /// With all_required, you get no answer until every one is settled
    mode: GroupMode,
    decisions: Vec<Ask>,
}

impl Call for AskGroup {
    const NAME: &'static str = "decision_ask_group";
    const DESCRIPTION: &'static str =
        "Ask up to 20 related questions together. Each is a decision with its own id.";
    const WRITES: bool = true;

    async fn run(self, app: &App, caller: &Caller, idempotency: IdempotencyKey) -> Result<Value> {
        let group = NewDecisionGroup {
            mode: self.mode,
            decisions: self.decisions.into_iter().map(Into::into).collect(),
        };
        Ok(json!(ask::group(app, &Party::from(&seat(app, caller).await?), idempotency, group).await?))
    }
}

#[derive(Deserialize, JsonSchema)]
struct Recall {
    /// How long to wait if nothing is there yet: at most 45
    wait_seconds: Option<f64>,
    /// Only this decision
    decision_id: Option<DecisionId>,
    /// The nextCursor of the page before
    cursor: Option<String>,
}

impl Call for Recall {
    const NAME: &'static str = "recall_decisions";
    const DESCRIPTION: &'static str = "Get what waits for your role. Each item has a reason: answered or dismissed \
        (act, then call decision_ack), or discuss (reply with decision_discuss). The status \"pending\" means that \
        nothing has come yet: it is not a no, so call again.";
    const WRITES: bool = false;

    async fn run(self, app: &App, caller: &Caller, _: IdempotencyKey) -> Result<Value> {
        let paging = Paging::new(PageQuery { limit: None, cursor: self.cursor })?;
        let query = RecallQuery { wait: self.wait_seconds, decision_id: self.decision_id };
        let only = match self.decision_id {
            Some(id) => Some(Access::open(app, caller.clone(), id).await?),
            None => None,
        };
        let page = recall::wait(app, seat(app, caller).await?, query, paging).await?;
        if !page.items.is_empty() {
            return Ok(json!({ "status": "ready", "items": page.items, "nextCursor": page.next_cursor }));
        }
        if let Some(access) = only
            && let decision = decisions::get(app, &access).await?
            && decision.is_settled()
        {
            let hint = "This decision has ended, and nothing more will come for you.";
            return Ok(json!({ "status": "settled", "items": [], "decision": decision, "hint": hint }));
        }
        Ok(
            json!({ "status": "pending", "items": [], "hint": "Nothing has come yet. Call again to go on waiting." }),
        )
    }
}

#[derive(Deserialize, JsonSchema)]
struct Get {
    /// The decision's id
    decision_id: DecisionId,
}

impl Call for Get {
    const NAME: &'static str = "decision_get";
    const DESCRIPTION: &'static str = "Read one decision, with its whole discussion.";
    const WRITES: bool = false;

    async fn run(self, app: &App, caller: &Caller, _: IdempotencyKey) -> Result<Value> {
        let (decision, messages) =
            thread::whole(app, &Access::open(app, caller.clone(), self.decision_id).await?).await?;
        let mut result = json!(decision);
        result["messages"] = json!(messages);
        Ok(result)
    }
}

#[derive(Deserialize, JsonSchema)]
struct Discuss {
    /// The decision's id
    decision_id: DecisionId,
    /// Plain text, at most 8,000 characters
    body: String,
    /// The last message that you read: the last delivered unless given
    seen_message_id: Option<DecisionMessageId>,
}

impl Call for Discuss {
    const NAME: &'static str = "decision_discuss";
    const DESCRIPTION: &'static str = "Reply to a person who is discussing your question. Be brief, and help them \
        towards an answer. The decision stays open.";
    const WRITES: bool = true;

    async fn run(self, app: &App, caller: &Caller, idempotency: IdempotencyKey) -> Result<Value> {
        let access = Access::open(app, caller.clone(), self.decision_id).await?;
        let reply = NewDecisionMessage { body: self.body, seen_message_id: self.seen_message_id };
        let (message, decision) = thread::post(app, &access, idempotency, reply).await?;
        let mut result = json!(message);
        result["awaitingTurn"] = json!(decision.awaiting_turn);
        result["softCapReached"] = json!(decision.soft_cap_reached);
        if decision.awaiting_turn == Some(DiscussionSide::Daemon) {
            result["hint"] = json!("A person wrote something that you have not read. Call recall_decisions.");
        }
        Ok(result)
    }
}

#[derive(Deserialize, JsonSchema)]
struct Ack {
    /// The decision's id
    decision_id: DecisionId,
}

impl Call for Ack {
    const NAME: &'static str = "decision_ack";
    const DESCRIPTION: &'static str = "Confirm that you have an answer or a dismissal, so that it stops coming back. On an open decision it does nothing.";
    const WRITES: bool = true;

    async fn run(self, app: &App, caller: &Caller, idempotency: IdempotencyKey) -> Result<Value> {
        Ok(json!(
            outcome::ack(app, &Access::open(app, caller.clone(), self.decision_id).await?, idempotency)
                .await?
        ))
    }
}

#[derive(Deserialize, JsonSchema)]
struct Withdraw {
    /// The decision's id
    decision_id: DecisionId,
}

impl Call for Withdraw {
    const NAME: &'static str = "decision_withdraw";
    const DESCRIPTION: &'static str = "Take back an open question that no longer needs an answer.";
    const WRITES: bool = true;

    async fn run(self, app: &App, caller: &Caller, idempotency: IdempotencyKey) -> Result<Value> {
        Ok(json!(
            outcome::withdraw(app, &Access::open(app, caller.clone(), self.decision_id).await?, idempotency)
                .await?
        ))
    }
}

#[derive(Deserialize, JsonSchema)]
struct List {
    /// Only decisions with this status
    status: Option<DecisionStatus>,
    /// The nextCursor of the page before
    cursor: Option<String>,
}

impl Call for List {
    const NAME: &'static str = "list_decisions";
    const DESCRIPTION: &'static str = "List your role's decisions, newest first, with their answers. Look here before \
        you ask: it may be settled, or open already.";
    const WRITES: bool = false;

    async fn run(self, app: &App, caller: &Caller, _: IdempotencyKey) -> Result<Value> {
        let paging = Paging::new(PageQuery { limit: Some(20), cursor: self.cursor })?;
        let query = DecisionQuery { status: self.status, parent_id: None };
        Ok(json!(decisions::list(app, &Party::from(&seat(app, caller).await?), query, paging).await?))
    }
}
