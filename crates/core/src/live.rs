//! The frames of the WebSocket at `GET /api/ws`, and of its stand-in, `GET /api/events`.
//!
//! An event is `{type, scope, seq, …}`, where `type` and the rest come from a feature's own enum, such as
//! [`ConversationEvent`](crate::conversations::ConversationEvent). A passing frame has no `seq`. Read a frame as a
//! [`Header`] first, and ignore types that you do not know.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    WordedRefusal,
    ids::{AgentRoleId, ConversationId, HiveId, RoomId, UserId},
};

/// A stream of events with its own numbering and its own audience.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Scope {
    Conversation(ConversationId),
    /// What wakes the agents that hold one role.
    Role(AgentRoleId),
    Hive(HiveId),
    /// A conversation's moderation queue, for its facilitators.
    Moderation(ConversationId),
    Room(RoomId),
    User(UserId),
}

impl fmt::Display for Scope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Conversation(id) => write!(f, "conversation:{id}"),
            Self::Role(id) => write!(f, "role:{id}"),
            Self::Hive(id) => write!(f, "hive:{id}"),
            Self::Moderation(id) => write!(f, "moderation:{id}"),
            Self::Room(id) => write!(f, "room:{id}"),
            Self::User(id) => write!(f, "user:{id}"),
        }
    }
}

impl FromStr for Scope {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "expected a scope such as conversation:ID or hive:ID";
        let (kind, id) = text.split_once(':').ok_or(EXPECTED)?;
        let id: uuid::Uuid = id.parse().map_err(|_| EXPECTED)?;
        match kind {
            "conversation" => Ok(Self::Conversation(id.into())),
            "role" => Ok(Self::Role(id.into())),
            "hive" => Ok(Self::Hive(id.into())),
            "moderation" => Ok(Self::Moderation(id.into())),
            "room" => Ok(Self::Room(id.into())),
            "user" => Ok(Self::User(id.into())),
            _ => Err(EXPECTED),
        }
    }
}

impl TryFrom<String> for Scope {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Scope> for String {
    fn from(scope: Scope) -> Self {
        scope.to_string()
    }
}

/// What a client sends to run its socket. Any frame may also carry a `requestId`, which the answer repeats.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum ClientFrame {
    Auth {
        token: String,
    },
    Subscribe {
        #[cfg_attr(feature = "schema", schema(value_type = String))]
        scope: Scope,
        after: Option<i64>,
    },
    Unsubscribe {
        #[cfg_attr(feature = "schema", schema(value_type = String))]
        scope: Scope,
    },
    /// Answered with `pong`, so that a browser can tell a dead connection from a quiet one.
    Ping,
}

/// What the server sends about the socket itself.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum ServerFrame {
    /// `seq` is the scope's latest event. Those between `after` and it follow at once.
    Subscribed {
        #[cfg_attr(feature = "schema", schema(value_type = String))]
        scope: Scope,
        seq: i64,
    },
    /// The missed events are gone: read the state again. The subscription goes on from `seq`.
    Reset {
        #[cfg_attr(feature = "schema", schema(value_type = String))]
        scope: Scope,
        seq: i64,
    },
    /// An event whose subject has since been hidden or removed.
    Redacted {
        #[cfg_attr(feature = "schema", schema(value_type = String))]
        scope: Scope,
        seq: i64,
    },
    Ack {
        request_id: serde_json::Value,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        result: Option<serde_json::Value>,
    },
    /// With a `scope`, that subscription was refused or has ended. With `UNAUTHENTICATED`, the socket closes.
    Error {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        request_id: Option<serde_json::Value>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schema", schema(value_type = Option<String>))]
        scope: Option<Scope>,
        #[serde(flatten)]
        refusal: WordedRefusal,
    },
    Pong,
}

/// The fields that tell what any frame from the server is.
#[derive(Debug, Clone, PartialEq, Deserialize)]
pub struct Header {
    #[serde(rename = "type")]
    pub kind: String,
    pub scope: Option<Scope>,
    pub seq: Option<i64>,
}

/// The answer of `GET /api/events?scope=&after=`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct EventPage {
    /// The events after `after`, oldest first, as a socket would get them; or one `reset`.
    #[cfg_attr(feature = "schema", schema(value_type = Vec<Object>))]
    pub items: Vec<serde_json::Value>,
    /// Set when more events wait. Send it as `cursor`, or as `after`.
    pub next_cursor: Option<String>,
    /// The scope's latest event.
    pub seq: i64,
}
