//! Rooms: a hive's chats.
//!
//! | Route | Body → answer |
//! |---|---|
//! | `POST`, `GET /api/hives/{id}/rooms` | [`NewRoom`] → [`Room`] |
//! | `GET`, `PATCH`, `DELETE /api/rooms/{id}` | [`RoomChange`] → [`Room`] |
//! | `PUT /api/rooms/{id}/read` | [`ReadMark`] → [`Room`] |
//! | `POST`, `GET /api/rooms/{id}/messages` | [`NewMessage`] → [`Message`] |
//! | `GET`, `PATCH`, `DELETE /api/messages/{id}` | [`MessageEdit`] → [`Message`] |
//! | `POST /api/messages/{id}/retry` | → [`Message`] |
//! | `POST`, `GET /api/rooms/{id}/agents` | [`RoomAgentChoice`] → [`RoomAgent`] |
//! | `DELETE /api/rooms/{id}/agents/{agentId}` | → 204 |

pub mod mentions;
mod timeline;

use serde::{Deserialize, Serialize};

pub use self::timeline::Timeline;
use crate::{
    Timestamp,
    accounts::UserKind,
    ids::{HiveId, MessageId, PollId, PollOptionId, RoomId, TurnId, UserId},
    macros::words,
    polls::{OptionCount, Poll, PollVote},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "sql", derive(sqlx_macros::FromRow))]
#[serde(rename_all = "camelCase")]
pub struct Room {
    pub id: RoomId,
    pub hive_id: HiveId,
    /// Set for the chat of a document. Such a room is not listed.
    pub parent_room_id: Option<RoomId>,
    #[cfg_attr(feature = "schema", schema(example = "General"))]
    pub name: String,
    /// Whether its messages may be analysed for research offers and decision threads.
    pub conversation_plan: bool,
    /// It can be read, and takes no change but deleting.
    pub archived: bool,
    pub creator_id: UserId,
    pub created_at: Timestamp,
    /// The `position` of its latest message; 0 before the first.
    pub last_position: i64,
    /// How many of the latest messages the caller has not read.
    pub unread_count: i64,
    /// How many of those mention the caller.
    pub mention_count: i64,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewRoom {
    #[cfg_attr(feature = "schema", schema(example = "General"))]
    pub name: String,
    /// True unless given.
    pub conversation_plan: Option<bool>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct RoomChange {
    /// For the room's creator or an admin.
    pub name: Option<String>,
    /// For any person in the hive.
    pub conversation_plan: Option<bool>,
    /// For the room's creator or an admin.
    pub archived: Option<bool>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
#[serde(rename_all = "camelCase")]
pub struct RoomQuery {
    /// True lists the archived rooms in place of the others.
    pub archived: Option<bool>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
#[serde(rename_all = "camelCase")]
pub struct MessageQuery {
    /// Start with the message before this `position`.
    pub before: Option<i64>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ReadMark {
    /// The latest message that the caller has seen. The mark never moves back.
    pub position: i64,
}

words! {
    pub enum MessageKind {
        Text = "text",
        /// A poll, shown as a message from its creator. The text is its question.
        Poll = "poll",
        /// The server's word on why its author, an agent, did not answer.
        Notice = "notice",
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "sql", derive(sqlx_macros::FromRow))]
#[serde(rename_all = "camelCase")]
pub struct Message {
    pub id: MessageId,
    pub room_id: RoomId,
    /// Its number in the room, from 1 with no gap.
    pub position: i64,
    pub kind: MessageKind,
    pub author_id: UserId,
    pub author_name: String,
    pub author_kind: UserKind,
    /// Markdown, as it was written.
    #[cfg_attr(feature = "schema", schema(example = "@Scout, what did we decide about **dues**?"))]
    pub text: String,
    /// The text as HTML that is safe to show: no markup of the author's, no images, and no script links.
    pub html: String,
    /// The members whom it names.
    #[cfg_attr(feature = "sql", sqlx(skip))]
    pub mentions: Vec<UserId>,
    #[cfg_attr(feature = "sql", sqlx(skip))]
    pub poll_id: Option<PollId>,
    #[cfg_attr(feature = "sql", sqlx(skip))]
    pub poll: Option<Box<Poll>>,
    /// Whether it is the notice of a failed turn that can be tried again.
    #[cfg_attr(feature = "sql", sqlx(skip))]
    pub can_retry: bool,
    pub client_id: Option<String>,
    pub created_at: Timestamp,
    pub edited_at: Option<Timestamp>,
    /// A deleted message keeps its place, with no text and no poll.
    pub deleted: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct MessageEdit {
    pub text: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewMessage {
    #[cfg_attr(feature = "schema", schema(example = "@Scout, what did we decide about **dues**?"))]
    pub text: String,
    /// Any label of the sender's. It comes back on the message, so that they know it when its event arrives.
    pub client_id: Option<String>,
}

/// One of the hive's hosted agents, as a room sees it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct RoomAgent {
    pub id: UserId,
    pub name: String,
    /// Whether it takes part here: it then answers `@all`, and considers new polls.
    pub in_room: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct RoomAgentChoice {
    pub agent_id: UserId,
}

/// Events on `room:ID`. They are the same for everyone, so a poll in them has no `myOptionIds`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum RoomEvent {
    MessageCreated {
        message: Box<Message>,
    },
    /// It was edited or deleted, or can no longer be retried.
    MessageUpdated {
        message: Box<Message>,
    },
    PollCreated {
        poll: Box<Poll>,
    },
    /// Someone voted, changed their vote or retracted it. What is secret is null.
    PollVote {
        poll_id: PollId,
        voter_id: Option<UserId>,
        /// Empty for a retraction.
        option_ids: Option<Vec<PollOptionId>>,
        vote: Option<PollVote>,
        voter_count: i64,
        counts: Option<Vec<OptionCount>>,
        poll: Box<Poll>,
    },
    PollClosed {
        poll_id: PollId,
        closed_by: Option<UserId>,
        poll: Box<Poll>,
    },
    PollDeleted {
        poll_id: PollId,
    },
    /// It is sent on `hive:ID` too.
    RoomDeleted {
        room_id: RoomId,
    },
    /// Its name, a switch or its agents changed. It is sent on `hive:ID` too.
    RoomUpdated {
        room_id: RoomId,
    },
    /// On `hive:ID` alone.
    RoomCreated {
        room_id: RoomId,
    },
    /// On `hive:ID` alone: the room has a new message.
    RoomActivity {
        room_id: RoomId,
    },
    /// A passing frame on `user:ID`: they voted in a poll whose events name no voter, perhaps on another device.
    OwnVoteChanged {
        poll_id: PollId,
    },
    /// A passing frame, sent at least every few seconds while a hosted agent works.
    AgentStreaming(Streamed),
}

/// A piece of an agent's reply. The whole of it follows as a message.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Streamed {
    pub turn_id: TurnId,
    pub agent_id: UserId,
    pub agent_name: String,
    /// How many characters of the reply come before `text`.
    pub offset: usize,
    pub text: String,
    /// The turn is over, with or without a message.
    pub done: bool,
}
