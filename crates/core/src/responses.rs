//! Responses and proposals, with their likes and feedback.
//!
//! | Route | Body → answer |
//! |---|---|
//! | `POST`, `GET /api/conversations/{id}/responses` | [`NewResponse`]; [`ResponseFilter`] → [`Response`] |
//! | `POST /api/conversations/{id}/responses/bulk` | [`NewResponses`] → a page of [`Response`]s |
//! | `GET`, `PATCH`, `DELETE /api/responses/{id}` | [`ResponseEdit`] → [`Response`]; 204 |
//! | `PUT`, `DELETE /api/responses/{id}/like` | → [`Response`] |
//! | `POST /api/conversations/{id}/feedback` | [`NewFeedback`] → [`FeedbackResult`] |

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    Timestamp,
    accounts::Author,
    conversations::present,
    ids::{ConversationId, ResponseId},
    languages,
    macros::words,
    money::Money,
};

words! {
    pub enum Tag {
        Need = "need",
        Data = "data",
        Want = "want",
        Problem = "problem",
        Risk = "risk",
        Proposal = "proposal",
    }
}

words! {
    pub enum ResponseStatus {
        Visible = "visible",
        /// Waiting for approval. Only its author and facilitators see it.
        Pending = "pending",
        /// Only facilitators see it, in the moderation queue.
        Hidden = "hidden",
    }
}

words! {
    pub enum Feedback {
        Agree = "agree",
        Pass = "pass",
        Disagree = "disagree",
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "sql", derive(sqlx_macros::FromRow))]
pub struct Counts {
    #[cfg_attr(feature = "schema", schema(example = 41))]
    pub agree: i64,
    #[cfg_attr(feature = "schema", schema(example = 5))]
    pub pass: i64,
    #[cfg_attr(feature = "schema", schema(example = 12))]
    pub disagree: i64,
}

impl Counts {
    pub const fn total(self) -> i64 {
        self.agree + self.pass + self.disagree
    }

    /// More than half of all votes, passes included.
    pub const fn most_agree(self) -> bool {
        self.agree * 2 > self.total()
    }

    /// The counts after one person changes their choice.
    pub fn moved(mut self, from: Option<Feedback>, to: Option<Feedback>) -> Self {
        for (choice, step) in [(from, -1), (to, 1)] {
            match choice {
                Some(Feedback::Agree) => self.agree += step,
                Some(Feedback::Pass) => self.pass += step,
                Some(Feedback::Disagree) => self.disagree += step,
                None => {}
            }
        }
        self
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
// Generated clients have a `Response` of their own.
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = ConversationResponse))]
#[serde(rename_all = "camelCase")]
pub struct Response {
    pub id: ResponseId,
    pub conversation_id: ConversationId,
    /// Its place in the order of arrival, which is the order of the feed.
    pub number: i64,
    #[cfg_attr(feature = "schema", schema(example = "The crossing by the school needs a light."))]
    pub text: String,
    /// A proposal in more languages, by tag, as a facilitator gave it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub translations: BTreeMap<String, String>,
    pub tag: Option<Tag>,
    pub anonymous: bool,
    /// Null for everyone when the response is anonymous or imported, or its author's account was deleted.
    pub author: Option<Author>,
    pub status: ResponseStatus,
    /// For an imported response, the column that it answered.
    pub question: Option<String>,
    pub like_count: i64,
    /// A proposal's longer description.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub details: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
    /// The path of its picture, which needs no sign-in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    /// Where there are funds. It is only its author's suggestion until `costConfirmed`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cost: Option<Money>,
    pub cost_confirmed: bool,
    /// Its visible arguments.
    pub comment_count: i64,
    pub counts: Counts,
    pub created_at: Timestamp,
    pub edited_at: Option<Timestamp>,
    /// Whether the caller wrote it.
    pub mine: bool,
    /// Whether the caller likes it.
    pub liked: bool,
    pub my_feedback: Option<Feedback>,
}

impl Response {
    /// As a reader of this language sees it.
    pub fn text_in(&self, tag: &str) -> &str {
        languages::pick(&self.translations, [tag]).unwrap_or(&self.text)
    }

    /// Tells one text of it from the next.
    pub fn version(&self) -> Timestamp {
        self.edited_at.unwrap_or(self.created_at)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "sql", derive(sqlx_macros::FromRow))]
#[serde(rename_all = "camelCase")]
pub struct ResponseCounts {
    pub response_id: ResponseId,
    pub like_count: i64,
    #[cfg_attr(feature = "sql", sqlx(flatten))]
    pub counts: Counts,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewResponse {
    #[cfg_attr(feature = "schema", schema(example = "The crossing by the school needs a light."))]
    pub text: String,
    /// `need`, `data`, `want`, `problem`, `risk` or `proposal`. A decide conversation stores `proposal` whatever is sent.
    #[cfg_attr(feature = "schema", schema(example = "problem"))]
    pub tag: Option<String>,
    pub anonymous: Option<bool>,
    /// This and the next three are for a proposal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub details: Option<String>,
    /// An `http` or `https` address.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
    /// A PNG, JPEG or WebP file as a `data:` address in base64. It is stored as it is, with any metadata.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    /// A facilitator's is confirmed at once, unless the proposal is anonymous.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cost: Option<Money>,
}

/// Many responses at once, by a facilitator. All are added or none.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewResponses {
    #[cfg_attr(feature = "schema", schema(example = json!(["Add a crossing light", "Widen the pavement"])))]
    pub texts: Vec<String>,
    /// Where there are funds: one for each text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub costs: Option<Vec<Option<Money>>>,
}

/// A field that is left out stays as it is, and null takes it away. The fields are those of a new response.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ResponseEdit {
    #[cfg_attr(feature = "schema", schema(example = "The crossing by the primary school needs a light."))]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub details: Option<Option<String>>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub link: Option<Option<String>>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub picture: Option<Option<String>>,
    /// A facilitator confirms anyone's cost by sending it.
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub cost: Option<Option<Money>>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
#[serde(rename_all = "camelCase")]
pub struct ResponseFilter {
    /// Words that must all appear, in any letter case.
    pub q: Option<String>,
    pub tag: Option<Tag>,
    /// The id of a theme or subtheme, `other` or `no_comment`.
    pub theme: Option<String>,
    /// The column that imported responses answered.
    pub question: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewFeedback {
    pub response_id: ResponseId,
    /// Null withdraws the caller's feedback.
    #[serde(deserialize_with = "Option::deserialize")]
    #[cfg_attr(feature = "schema", schema(required = true))]
    pub feedback: Option<Feedback>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct FeedbackResult {
    pub counts: Counts,
    pub mine: Option<Feedback>,
}
