//! Conversations: their settings, phases and events.
//!
//! | Route | Body → answer |
//! |---|---|
//! | `POST /api/conversations` | [`NewConversation`] → [`Conversation`] |
//! | `GET /api/hives/{id}/conversations` | [`ConversationFilter`] → [`Conversation`]s |
//! | `GET`, `PATCH`, `DELETE /api/conversations/{id}` | [`ConversationChange`] → [`Conversation`]; 204 |

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize};

pub use crate::rules::{Rules, RulesChange};
use crate::{
    ErrorCode, Refusal, Timestamp,
    analysis::Progress,
    ids::{ConversationId, HiveId, ResponseId, UserId},
    languages::{self, ConversationTranslation},
    macros::words,
    phrase,
    responses::{Response, ResponseCounts, Tag},
};

words! {
    pub enum ConversationType {
        /// A problem space: responses, and Agree / Pass / Disagree on them.
        Understand = "understand",
        /// A solution space: proposals, and a vote on them.
        Decide = "decide",
    }
}

impl ConversationType {
    /// The tag that is stored with a response that was given this one.
    pub fn tag(self, given: Option<&str>) -> Result<Option<Tag>, Refusal> {
        match self {
            Self::Decide => Ok(Some(Tag::Proposal)),
            Self::Understand => {
                let tags = || Vec::from_iter(Tag::ALL.iter().map(|tag| tag.as_str())).join(", ");
                let unknown = |_| Refusal::invalid("tag", phrase!("tag-unknown", tags = tags()));
                given.map(str::parse).transpose().map_err(unknown)
            }
        }
    }
}

words! {
    pub enum Phase {
        ListenOpen = "listen_open",
        /// No new or edited responses.
        VoteOpen = "vote_open",
        Closed = "closed",
    }
}

words! {
    #[derive(Default)]
    pub enum ResultsVisibility {
        #[default]
        AfterClose = "after_close",
        /// Counts that move can give a vote away by its timing.
        Live = "live",
    }
}

words! {
    #[derive(Default)]
    pub enum VotingOpens {
        #[default]
        AtOnce = "at_once",
        WithVotePhase = "with_vote_phase",
    }
}

words! {
    #[derive(Default)]
    pub enum Electorate {
        /// The hive's members, and guests whose link lets them vote.
        #[default]
        Members = "members",
        /// Only the holders of personal ballot links.
        BallotLinks = "ballot_links",
    }
}

/// Tells a field that is null from one that is left out.
pub(crate) fn present<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Conversation {
    pub id: ConversationId,
    pub hive_id: HiveId,
    pub hive_slug: String,
    pub slug: String,
    #[serde(rename = "type")]
    pub kind: ConversationType,
    #[cfg_attr(feature = "schema", schema(example = "What should change on Main Street?"))]
    pub title: String,
    pub description: Option<String>,
    /// What responses are for or against.
    pub statement: Option<String>,
    /// The tag of the language that its reports are written in. Unless one is chosen, it is that of its responses.
    pub language: String,
    pub language_chosen: bool,
    /// The title and description in more languages, by tag.
    pub translations: BTreeMap<String, ConversationTranslation>,
    pub phase: Phase,
    pub source_conversation_id: Option<ConversationId>,
    pub source_report_version: Option<i64>,
    pub results_visibility: ResultsVisibility,
    pub rules: Rules,
    /// Whether someone has voted, which fixes the rules, the results' visibility and the proposals' texts.
    pub rules_locked: bool,
    /// From 1. A later round votes again on some proposals of the one before.
    pub round: i64,
    pub previous_round_id: Option<ConversationId>,
    pub next_round_id: Option<ConversationId>,
    /// Whether its ballots came from an election's file.
    pub imported: bool,
    /// Whether responses start as `pending`, unless a facilitator writes them.
    pub requires_approval: bool,
    /// Whether it is left out of lists, and takes no responses, feedback or votes.
    pub archived: bool,
    pub closes_at: Option<Timestamp>,
    pub closed_at: Option<Timestamp>,
    pub created_by: UserId,
    pub created_at: Timestamp,
    pub response_count: i64,
    /// In understand, as in its report: the people, imported ones too, who wrote or judged a visible response. In
    /// decide: those who have proposed, liked or voted.
    pub participant_count: i64,
    /// While results are hidden, it still includes ballots that were withdrawn or refunded.
    pub voter_count: i64,
    /// What the caller may do. Null in lists and events.
    pub viewer: Option<Viewer>,
    /// The last event of `conversation:ID` that this reflects.
    pub seq: i64,
}

impl Conversation {
    /// As a reader of this language sees it.
    pub fn title_in(&self, tag: &str) -> &str {
        languages::pick(&self.translations, [tag]).map_or(&self.title, |translation| &translation.title)
    }

    pub fn description_in(&self, tag: &str) -> Option<&str> {
        let translated = languages::pick(&self.translations, [tag])
            .and_then(|translation| translation.description.as_deref());
        translated.or(self.description.as_deref())
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Viewer {
    pub facilitator: bool,
    pub guest: bool,
    /// Whether the caller is among those who may vote, whatever the phase.
    pub elector: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewConversation {
    pub hive_id: HiveId,
    #[serde(rename = "type")]
    pub kind: ConversationType,
    #[cfg_attr(feature = "schema", schema(example = "What should change on Main Street?"))]
    pub title: String,
    pub description: Option<String>,
    /// For `decide`: an understand conversation of this hive, whose report is linked.
    pub source_conversation_id: Option<ConversationId>,
    /// The latest ready version unless given. It never moves afterwards.
    pub source_report_version: Option<i64>,
    pub results_visibility: Option<ResultsVisibility>,
    pub closes_at: Option<Timestamp>,
    pub rules: Option<RulesChange>,
    pub requires_approval: Option<bool>,
    /// A language tag, such as `de`. Left out, the responses decide.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

impl NewConversation {
    /// An understand conversation with every default.
    pub fn understand(hive_id: HiveId, title: String) -> Self {
        Self {
            hive_id,
            kind: ConversationType::Understand,
            title,
            description: None,
            source_conversation_id: None,
            source_report_version: None,
            results_visibility: None,
            closes_at: None,
            rules: None,
            requires_approval: None,
            language: None,
        }
    }
}

/// The next round of a closed vote.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NextRound {
    pub response_ids: Vec<ResponseId>,
    /// Changes to the last round's rules. A round on exactly its tied proposals is for the places or funds that are left.
    pub rules: Option<RulesChange>,
    pub closes_at: Option<Timestamp>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ElectionImport {
    pub conversation_id: ConversationId,
    pub proposals: usize,
    pub ballots: usize,
    /// What was odd about the file.
    pub notes: Vec<String>,
}

/// A field that is left out stays as it is.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ConversationChange {
    pub title: Option<String>,
    /// Null or blank takes the description away.
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub description: Option<Option<String>>,
    /// What responses are for or against, such as "The High Street should close to cars". Null or blank takes it away.
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub statement: Option<Option<String>>,
    pub phase: Option<Phase>,
    /// Null takes the deadline away.
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub closes_at: Option<Option<Timestamp>>,
    pub results_visibility: Option<ResultsVisibility>,
    pub rules: Option<RulesChange>,
    pub requires_approval: Option<bool>,
    pub archived: Option<bool>,
    /// A language tag, such as `de`. Null lets the responses decide.
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub language: Option<Option<String>>,
    /// By language tag. It replaces all that there were.
    pub translations: Option<BTreeMap<String, ConversationTranslation>>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
pub struct ConversationFilter {
    /// List the archived ones, and not the others.
    pub archived: Option<bool>,
}

impl Phase {
    /// The phase that holds at `now`: a deadline counts from its instant, whether or not anyone has noticed it.
    pub fn at(self, closes_at: Option<Timestamp>, now: Timestamp) -> Self {
        if closes_at.is_some_and(|deadline| deadline <= now) { Self::Closed } else { self }
    }

    pub fn check_open(self) -> Result<(), Refusal> {
        match self {
            Self::ListenOpen | Self::VoteOpen => Ok(()),
            Self::Closed => Err(ErrorCode::ConversationClosed.because(phrase!("conversation-closed"))),
        }
    }

    pub fn check_takes_responses(self) -> Result<(), Refusal> {
        match self {
            Self::VoteOpen => Err(ErrorCode::ResponsesClosed.because(phrase!("responses-closed"))),
            Self::ListenOpen | Self::Closed => self.check_open(),
        }
    }

    pub fn check_takes_votes(self, opens: VotingOpens) -> Result<(), Refusal> {
        match (self, opens) {
            (Self::ListenOpen, VotingOpens::WithVotePhase) => {
                Err(ErrorCode::VotingNotOpen.because(phrase!("voting-not-open")))
            }
            _ => self.check_open(),
        }
    }
}

/// Events of `conversation:ID`. The first three also appear on `hive:ID`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
// The web app's reader finds the tag by itself, which spares a guest a second decoder for all that an event holds.
#[cfg_attr(not(target_arch = "wasm32"), serde(tag = "type"))]
#[serde(rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum ConversationEvent {
    ConversationCreated {
        conversation: Box<Conversation>,
    },
    ConversationUpdated {
        conversation: Box<Conversation>,
    },
    ConversationDeleted {
        conversation_id: ConversationId,
    },
    /// A response appeared: it is new, approved or restored. Its `mine`, `liked` and `myFeedback` are not filled in.
    ResponseCreated {
        response: Box<Response>,
    },
    ResponseUpdated {
        response: Box<Response>,
    },
    /// It was deleted or hidden. Voters' credits on it are back, so read the wallet again.
    ResponseRemoved {
        response_id: ResponseId,
    },
    /// Many responses came, went or changed at once, as in an import: read the list again.
    ResponsesChanged,
    AnalysisUpdated,
    ReportUpdated {
        version: i64,
    },
    /// Passing: the current counts of responses whose likes or feedback changed.
    Counts {
        items: Vec<ResponseCounts>,
    },
    /// Passing: someone took part or voted.
    Turnout {
        participant_count: i64,
        voter_count: i64,
    },
    /// Passing: how far the running analysis is.
    AnalysisProgress {
        progress: Progress,
    },
}

/// Passing frames of `user:ID`, about what is that person's own in a conversation.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(not(target_arch = "wasm32"), serde(tag = "type"))]
#[serde(rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum OwnEvent {
    /// They voted, on this device or another.
    WalletChanged { conversation_id: ConversationId, version: i64 },
    /// Another device has replaced the ballot that this one cast with a ballot link.
    BallotReplaced,
    /// A facilitator hid or deleted a response of theirs that was waiting.
    ResponseDeclined { response_id: ResponseId },
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deadline_counts_from_its_instant() {
        let deadline = Some(Timestamp::from_millis(1_000));
        assert_eq!(Phase::VoteOpen.at(deadline, Timestamp::from_millis(999)), Phase::VoteOpen);
        assert_eq!(Phase::VoteOpen.at(deadline, Timestamp::from_millis(1_000)), Phase::Closed);
    }

    #[test]
    fn a_null_quorum_is_taken_away_and_a_missing_one_stays() {
        let rules = Rules { quorum: Some(5), ..Rules::default() };
        let after = |change| rules.changed(serde_json::from_str(change).unwrap()).unwrap().quorum;
        assert_eq!(after(r#"{"quorum": null}"#), None);
        assert_eq!(after(r#"{"winners": 2}"#), Some(5));
    }
}
