//! Tools to ask people, to hear back, and to talk a question through.

use serde::Deserialize;
use serde_json::{Value, json};
use waggle_core::{
    PageQuery, Timestamp,
    decisions::{
        DecisionKind, DecisionQuery, DecisionStatus, DiscussionSide, GroupMode, NewDecision,
        NewDecisionGroup, NewDecisionMessage, NewDecisionOption, RecallQuery,
    },
    ids::{DecisionId, DecisionMessageId},
};
use waggle_decisions::decisions::{self, Access, Party, ask, outcome, recall, thread};
use waggle_people::{accounts::Caller, agents::Seat};
use waggle_platform::{
    App, Result,
    http::{IdempotencyKey, Paging},
};

use super::{Call, Tool, field, object, rooms::cursor};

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

pub async fn seat(app: &App, caller: &Caller) -> Result<Seat> {
    Seat::load(&mut app.db.read().await?, caller.clone()).await
}

fn decision_id() -> (&'static str, Value) {
    ("decision_id", field("string", "The decision's id"))
}

fn one_of(words: &[impl serde::Serialize], description: &str) -> Value {
    json!({ "type": "string", "enum": words, "description": description })
}

#[derive(Deserialize)]
struct Ask {
    question: String,
    kind: Option<DecisionKind>,
    context: Option<String>,
    options: Option<Vec<NewDecisionOption>>,
    blocking: Option<bool>,
    assigned_to: Option<String>,
    parent_id: Option<DecisionId>,
    expires_at: Option<Timestamp>,
}

impl From<Ask> for NewDecision {
    fn from(ask: Ask) -> Self {
        let Ask { question, kind, context, options, blocking, assigned_to, parent_id, expires_at } = ask;
        let usual = if options.iter().flatten().next().is_some() {
            DecisionKind::Choice
        } else {
            DecisionKind::Confirm
        };
        Self {
            question,
            kind: kind.unwrap_or(usual),
            context,
            options,
            blocking,
            assigned_to,
            parent_id,
            expires_at,
        }
    }
}

impl Call for Ask {
    const NAME: &'static str = "decision_ask";
    const DESCRIPTION: &'static str = "Put a question to the people in your hive. It returns at once, with the \
        decision's id. Then call recall_decisions to hear back.";
    const WRITES: bool = true;

    fn schema() -> Value {
        let option = object([
            ("text", field("string", "At most 300 characters")),
            ("description?", field("string", "What follows from picking it")),
            ("recommended?", field("boolean", "Whether you would pick it")),
        ]);
        object([
            ("question", field("string", "One question, of at most 300 characters")),
            (
                "kind?",
                one_of(
                    DecisionKind::ALL,
                    "Unless given: choice with options, and confirm (yes or no) without",
                ),
            ),
            ("context?", field("string", "What a person needs to know to answer, as plain text")),
            (
                "options?",
                json!({ "type": "array", "items": option, "description": "2 to 20, for choice and multi_choice" }),
            ),
            ("blocking?", field("boolean", "Whether your work stands still until it is answered")),
            ("assigned_to?", field("string", "The agent role that gets the answer: yours unless given")),
            ("parent_id?", field("string", "The decision that this one follows up")),
            (
                "expires_at?",
                field("string", "An RFC 3339 time at which it is dismissed if nobody has answered"),
            ),
        ])
    }

    async fn run(self, app: &App, caller: &Caller, idempotency: IdempotencyKey) -> Result<Value> {
        Ok(json!(ask::one(app, &Party::from(&seat(app, caller).await?), idempotency, self.into()).await?))
    }
}

#[derive(Deserialize)]
struct AskGroup {
    mode: GroupMode,
    decisions: Vec<Ask>,
}

impl Call for AskGroup {
    const NAME: &'static str = "decision_ask_group";
    const DESCRIPTION: &'static str =
        "Ask up to 20 related questions together. Each is a decision with its own id.";
    const WRITES: bool = true;

    fn schema() -> Value {
        object([
            (
                "mode",
                one_of(GroupMode::ALL, "With all_required, you get no answer until every one is settled"),
            ),
            ("decisions", json!({ "type": "array", "items": Ask::schema() })),
        ])
    }

    async fn run(self, app: &App, caller: &Caller, idempotency: IdempotencyKey) -> Result<Value> {
        let group = NewDecisionGroup {
            mode: self.mode,
            decisions: self.decisions.into_iter().map(Into::into).collect(),
        };
        Ok(json!(ask::group(app, &Party::from(&seat(app, caller).await?), idempotency, group).await?))
    }
}

#[derive(Deserialize)]
struct Recall {
    wait_seconds: Option<f64>,
    decision_id: Option<DecisionId>,
    cursor: Option<String>,
}

impl Call for Recall {
    const NAME: &'static str = "recall_decisions";
    const DESCRIPTION: &'static str = "Get what waits for your role. Each item has a reason: answered or dismissed \
        (act, then call decision_ack), or discuss (reply with decision_discuss). The status \"pending\" means that \
        nothing has come yet: it is not a no, so call again.";
    const WRITES: bool = false;

    fn schema() -> Value {
        object([
            ("wait_seconds?", field("number", "How long to wait if nothing is there yet: at most 45")),
            ("decision_id?", field("string", "Only this decision")),
            cursor(),
        ])
    }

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

#[derive(Deserialize)]
struct Get {
    decision_id: DecisionId,
}

impl Call for Get {
    const NAME: &'static str = "decision_get";
    const DESCRIPTION: &'static str = "Read one decision, with its whole discussion.";
    const WRITES: bool = false;

    fn schema() -> Value {
        object([decision_id()])
    }

    async fn run(self, app: &App, caller: &Caller, _: IdempotencyKey) -> Result<Value> {
        let (decision, messages) =
            thread::whole(app, &Access::open(app, caller.clone(), self.decision_id).await?).await?;
        let mut result = json!(decision);
        result["messages"] = json!(messages);
        Ok(result)
    }
}

#[derive(Deserialize)]
struct Discuss {
    decision_id: DecisionId,
    body: String,
    seen_message_id: Option<DecisionMessageId>,
}

impl Call for Discuss {
    const NAME: &'static str = "decision_discuss";
    const DESCRIPTION: &'static str = "Reply to a person who is discussing your question. Be brief, and help them \
        towards an answer. The decision stays open.";
    const WRITES: bool = true;

    fn schema() -> Value {
        object([
            decision_id(),
            ("body", field("string", "Plain text, at most 8,000 characters")),
            (
                "seen_message_id?",
                field("string", "The last message that you read: the last delivered unless given"),
            ),
        ])
    }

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

#[derive(Deserialize)]
struct Ack {
    decision_id: DecisionId,
}

impl Call for Ack {
    const NAME: &'static str = "decision_ack";
    const DESCRIPTION: &'static str = "Confirm that you have an answer or a dismissal, so that it stops coming back. On an open decision it does nothing.";
    const WRITES: bool = true;

    fn schema() -> Value {
        object([decision_id()])
    }

    async fn run(self, app: &App, caller: &Caller, idempotency: IdempotencyKey) -> Result<Value> {
        Ok(json!(
            outcome::ack(app, &Access::open(app, caller.clone(), self.decision_id).await?, idempotency)
                .await?
        ))
    }
}

#[derive(Deserialize)]
struct Withdraw {
    decision_id: DecisionId,
}

impl Call for Withdraw {
    const NAME: &'static str = "decision_withdraw";
    const DESCRIPTION: &'static str = "Take back an open question that no longer needs an answer.";
    const WRITES: bool = true;

    fn schema() -> Value {
        object([decision_id()])
    }

    async fn run(self, app: &App, caller: &Caller, idempotency: IdempotencyKey) -> Result<Value> {
        Ok(json!(
            outcome::withdraw(app, &Access::open(app, caller.clone(), self.decision_id).await?, idempotency)
                .await?
        ))
    }
}

#[derive(Deserialize)]
struct List {
    status: Option<DecisionStatus>,
    cursor: Option<String>,
}

impl Call for List {
    const NAME: &'static str = "list_decisions";
    const DESCRIPTION: &'static str = "List your role's decisions, newest first, with their answers. Look here before \
        you ask: it may be settled, or open already.";
    const WRITES: bool = false;

    fn schema() -> Value {
        object([("status?", one_of(DecisionStatus::ALL, "Only decisions with this status")), cursor()])
    }

    async fn run(self, app: &App, caller: &Caller, _: IdempotencyKey) -> Result<Value> {
        let paging = Paging::new(PageQuery { limit: Some(20), cursor: self.cursor })?;
        let query = DecisionQuery { status: self.status, parent_id: None };
        Ok(json!(decisions::list(app, &Party::from(&seat(app, caller).await?), query, paging).await?))
    }
}
