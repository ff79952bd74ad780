//! A hosted agent's tool calls: which it is offered, and how they are kept to its room and done once.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use waggle_core::{ErrorCode, Refusal, phrase, polls::Poll, text};
use waggle_language::Language;
use waggle_platform::{App, Error, Result, http::IdempotencyKey};
use waggle_providers::chat::{self, Message as Said, ToolCall};
use waggle_rooms::{polls, rooms::InRoom};

use super::store::Turn;
use crate::tools::{
    Call, Tool,
    polls::{ClosePoll, VoteOnPoll, for_hosted_agents},
};

const CALLS_PER_ROUND: usize = 8;

/// To consider a poll, voting is enough.
fn allowed(about_a_poll: bool) -> impl Iterator<Item = Tool> {
    for_hosted_agents()
        .into_iter()
        .filter(move |tool| !about_a_poll || !tool.writes || tool.name == VoteOnPoll::NAME)
}

/// A tool that acts on a poll is offered only with one of the `open` polls that it can act on, and lists their ids,
/// since a small model would invent some. The room is always the turn's own, so the model is not asked for it.
pub fn offered(turn: &Turn, open: &[&Poll]) -> Vec<chat::Tool> {
    let offer = |tool: Tool| {
        let mut parameters = (tool.schema)();
        parameters["properties"].as_object_mut().map(|properties| properties.remove("room_id"));
        parameters["required"]
            .as_array_mut()
            .into_iter()
            .for_each(|names| names.retain(|name| name != "room_id"));
        let suits = |poll: &&&Poll| match tool.name {
            VoteOnPoll::NAME => poll.llms_can_vote,
            ClosePoll::NAME => poll.creator_id == turn.agent_id,
            _ => true,
        };
        let polls: Vec<_> = open.iter().filter(suits).collect();
        if let Some(id) = parameters.pointer_mut("/properties/poll_id") {
            polls.first()?;
            id["enum"] = polls.iter().map(|poll| json!(poll.id)).collect();
        }
        // The options of several polls would take too much of the prompt.
        if let (Some(id), [poll]) = (parameters.pointer_mut("/properties/option_ids/items"), &polls[..]) {
            id["enum"] = poll.options.iter().map(|option| json!(option.id)).collect();
        }
        Some(chat::Tool { name: tool.name.into(), description: tool.description.into(), parameters })
    };
    allowed(turn.about_poll).filter_map(offer).collect()
}

pub struct Round<'a> {
    pub app: &'a App,
    pub access: &'a InRoom,
    pub turn: &'a Turn,
}

impl Round<'_> {
    /// A result for each call, and whether one cast a vote. A refusal is a result too, so the model can mend its call.
    pub async fn carry_out(&self, calls: &[ToolCall], prompt_budget: usize) -> Result<(Vec<Said>, bool)> {
        let (mut results, mut voted) = (Vec::new(), false);
        for (number, call) in calls.iter().enumerate() {
            let outcome = match number {
                ..CALLS_PER_ROUND => self.call(call).await,
                _ => {
                    Err(Refusal::invalid("name", phrase!("tool-calls-too-many", limit = CALLS_PER_ROUND))
                        .into())
                }
            };
            voted |= outcome.is_ok() && call.name == VoteOnPoll::NAME;
            let content = match outcome {
                Ok(poll) => fitted(poll, prompt_budget / 4 / calls.len()),
                Err(Error::Refused(refusal)) if refusal.code == ErrorCode::IdempotencyConflict => {
                    json!(Language::english().refuse(refusal.code.because(phrase!("tool-poll-repeated"))))
                        .to_string()
                }
                Err(Error::Refused(refusal)) => json!(Language::english().refuse(refusal)).to_string(),
                Err(error) => return Err(error),
            };
            results.push(Said::Tool { call_id: call.id.clone(), content });
        }
        Ok((results, voted))
    }

    async fn call(&self, call: &ToolCall) -> Result<Value> {
        let tool = allowed(self.turn.about_poll).find(|tool| tool.name == call.name);
        let tool = tool.ok_or_else(|| Refusal::not_found(phrase!("no-tool")))?;
        let broken = |error: serde_json::Error| {
            Refusal::invalid("arguments", phrase!("tool-arguments-not-json", error = error.to_string()))
        };
        let mut arguments = Value::Object(call.parse().map_err(broken)?);
        if (tool.schema)()["properties"].get("room_id").is_some() {
            arguments["room_id"] = json!(self.access.id());
        }
        if let Some(id) = arguments["poll_id"].as_str().and_then(|id| id.parse().ok())
            && polls::get(&mut self.app.db.snapshot().await?, id, None).await?.room_id != self.access.id()
        {
            return Err(Refusal::not_found(phrase!("no-poll")).into());
        }
        (tool.call)(self.app, &self.access.member.caller, self.idempotency_key(tool, &arguments)?, arguments)
            .await
    }

    /// Within a turn, the same question makes one poll, and the same vote is cast once.
    fn idempotency_key(&self, tool: Tool, arguments: &Value) -> Result<IdempotencyKey, Refusal> {
        let subject =
            arguments["question"].as_str().map_or_else(|| arguments.to_string(), |q| text::fold(q.trim()));
        let key = format!("{} {:x?}", self.turn.id, Sha256::digest(subject).as_slice());
        IdempotencyKey::new(self.access.user(), tool.name, Some(&key))
    }
}

/// A poll in about `room` bytes if it can be: the oldest votes go first, and the counts always stay.
fn fitted(mut poll: Value, room: usize) -> String {
    for kept in [20, 5, 2, 0] {
        for option in poll["options"].as_array_mut().into_iter().flatten() {
            option["votes"].as_array_mut().into_iter().for_each(|votes| votes.truncate(kept));
        }
        if poll.to_string().len() <= room {
            break;
        }
    }
    poll.to_string()
}
