//! Themes, maps and opinion groups, as clients see them.
//!
//! | Route under `/api/conversations/{id}` | Body → answer |
//! |---|---|
//! | `GET`, `POST /analysis` | [`OneQuestion`]; [`RunAnalysis`] → [`Analysis`] (202 for `POST`) |
//! | `GET /analysis/map`, `/analysis/people` | → [`ResponseMap`], [`PeopleMap`] |
//! | `GET /analysis/changes` | [`ChangesOf`] → [`Changes`](crate::changes::Changes) |
//! | `GET /analysis/breakdown?by=` | for facilitators, by `question` or an attribute → [`Breakdown`] |
//! | `POST /analysis/edits` | [`ThemeEdit`] → [`Analysis`] |
//! | `POST /similar-responses` | [`Draft`] → a page of responses, the most similar first |
//! | `GET /next-statement` | → [`NextStatement`] |
//! | `GET`, `PUT /shortlist` | [`ShortlistChange`] → [`Shortlist`] |
//!
//! The responses of a theme are at `GET /responses?theme=`.

use serde::{Deserialize, Serialize};

use crate::{
    Timestamp,
    coding::{Campaign, Checks, Estimate, Positions, Stance},
    ids::ResponseId,
    macros::words,
    responses::{Counts, Feedback, Response},
};

/// Names a theme or subtheme within its conversation, and stays with it from run to run.
pub type ThemeId = u32;

words! {
    pub enum AnalysisStatus {
        /// There is too little input.
        Waiting = "waiting",
        Running = "running",
        Ready = "ready",
        Failed = "failed",
    }
}

words! {
    pub enum Method {
        /// By meaning, with a sentence model.
        Embedding = "embedding",
        /// By shared words.
        Lexical = "lexical",
    }
}

words! {
    pub enum Stage {
        Downloading = "downloading",
        Embedding = "embedding",
        Stances = "stances",
        Themes = "themes",
        Groups = "groups",
    }
}

words! {
    pub enum Firmness {
        Firm = "firm",
        Tentative = "tentative",
        /// The votes hold no groups, so none are shown.
        None = "none",
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    pub stage: Stage,
    pub done: u64,
    pub total: u64,
}

/// While a new result is computed, the last one stays here, marked `stale`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Analysis {
    pub status: AnalysisStatus,
    /// Whether input or settings are newer than the result.
    pub stale: bool,
    pub progress: Option<Progress>,
    /// What is missing, or why it failed.
    pub reason: Option<String>,
    pub method: Option<Method>,
    /// A sentence on the method: which model, or why none was used.
    pub method_note: Option<String>,
    pub updated_at: Option<Timestamp>,
    /// How many responses the themes cover, with `other` and `noComment`. It is the base of the shares, which can add
    /// up to more than all, since a response counts under each theme that it raises.
    pub response_count: usize,
    /// Largest first.
    pub themes: Vec<Theme>,
    /// How many responses fit no theme.
    pub other: usize,
    /// How many say no more than "nothing" or "see above", and have no code.
    #[serde(default)]
    pub no_comment: usize,
    /// Largest first.
    #[serde(default)]
    pub campaigns: Vec<Campaign>,
    /// Null without a statement, or when the questions have different ones.
    pub positions: Option<Positions>,
    /// Whether the themes are a codebook, which no run adds to or renames.
    #[serde(default)]
    pub codebook: bool,
    #[serde(default)]
    pub checks: Checks,
    /// The columns that imported responses answered.
    pub questions: Vec<String>,
    /// The imported attributes that themes can be broken down by. Empty for all but facilitators.
    pub attributes: Vec<String>,
    /// How many people gave feedback, and how much.
    pub voter_count: usize,
    pub vote_count: usize,
    pub groups: Vec<OpinionGroup>,
    pub firmness: Option<Firmness>,
    /// A sentence on how firm the groups are, or on why there are none.
    pub groups_note: Option<String>,
    /// The number of groups that a facilitator asked for.
    pub group_count: Option<u32>,
    /// All statements that are common ground by the rule of the reports, the strongest first.
    pub common_ground: Vec<Statement>,
    pub seq: i64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Theme {
    #[cfg_attr(feature = "schema", schema(value_type = u32))]
    pub id: ThemeId,
    #[cfg_attr(feature = "schema", schema(example = "Safer crossings near schools"))]
    pub name: String,
    /// Its place in the palette, from 0 to 11.
    pub color: u8,
    pub description: Option<String>,
    /// The one question that it belongs to. Null when it spans them, or there are none.
    pub question: Option<String>,
    /// The responses that raise it.
    pub size: usize,
    /// The same, without what campaigns copied.
    #[serde(default)]
    pub without_campaigns: usize,
    /// Of the responses to its question, or of all. While it is null, `size` is unchecked.
    pub estimate: Option<Estimate>,
    pub quotes: Vec<Quote>,
    pub subthemes: Vec<Subtheme>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Subtheme {
    #[cfg_attr(feature = "schema", schema(value_type = u32))]
    pub id: ThemeId,
    pub name: String,
    pub size: usize,
    /// `for` or `against`, when it is a reason on that side of the statement.
    pub stance: Option<Stance>,
    pub quotes: Vec<Quote>,
}

impl Theme {
    /// Its own name or a subtheme's, without the side that the name ends with in brackets.
    pub fn subject(&self, id: ThemeId) -> Option<&str> {
        if id == self.id {
            return Some(&self.name);
        }
        let Subtheme { name, stance, .. } = self.subthemes.iter().find(|one| one.id == id)?;
        Some(stance.and(name.rsplit_once(['(', '（'])).map_or(name, |(subject, _)| subject.trim_end()))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Quote {
    pub response_id: ResponseId,
    /// In a theme, the point that was made, which may be a part of the response.
    pub text: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct OpinionGroup {
    /// It stays with the group from run to run, and is its place in the palette.
    pub id: u32,
    #[cfg_attr(feature = "schema", schema(example = "Group A"))]
    pub name: String,
    pub size: usize,
    /// Empty for a group of fewer than 3 people.
    pub representative: Vec<Representative>,
}

/// A statement that sets a group apart.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Representative {
    #[serde(flatten)]
    pub statement: Statement,
    /// `agree` or `disagree`.
    pub stance: Feedback,
    /// No statement passed the tests, and this is the best there was.
    pub weak: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Statement {
    pub response_id: ResponseId,
    pub text: String,
    /// Everyone's feedback.
    pub counts: Counts,
    /// Without groups of fewer than 3 people.
    pub by_group: Vec<GroupCounts>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct GroupCounts {
    pub group_id: u32,
    pub counts: Counts,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
pub struct OneQuestion {
    /// Count only the responses to this question. Empty means those that answer none.
    pub question: Option<String>,
}

words! {
    pub enum AnalysisView {
        /// What `GET /analysis` answers.
        Analysis = "analysis",
        /// `{themes: [{id, name}]}`.
        Names = "names",
        Map = "map",
        People = "people",
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
pub struct ChangesOf {
    /// The default is `analysis`.
    #[cfg_attr(feature = "schema", param(inline))]
    pub of: Option<AnalysisView>,
    /// The `version` that the caller has. Without it, or with one that is too old, the steps hold the whole text.
    pub since: Option<String>,
    /// Count only the responses to this question. Empty means those that answer none.
    pub question: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct RunAnalysis {
    /// How many opinion groups to form. Left out, the votes decide.
    #[cfg_attr(feature = "schema", schema(example = 3))]
    pub group_count: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ResponseMap {
    pub points: Vec<ResponsePoint>,
}

/// Similar texts are close together. `x` and `y` have no unit: fit them to the view.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ResponsePoint {
    pub id: ResponseId,
    pub x: f32,
    pub y: f32,
    /// That of its main point. Null for a response that fits no theme.
    #[cfg_attr(feature = "schema", schema(value_type = Option<u32>))]
    pub theme: Option<ThemeId>,
    #[cfg_attr(feature = "schema", schema(value_type = Option<u32>))]
    pub subtheme: Option<ThemeId>,
    /// Its other themes and subthemes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schema(value_type = Vec<u32>))]
    pub also: Vec<ThemeId>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct PeopleMap {
    /// In no order that tells who is who.
    pub points: Vec<PersonPoint>,
    /// Where the caller stands, once they have given enough feedback.
    pub me: Option<PersonPoint>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct PersonPoint {
    pub x: f32,
    pub y: f32,
    pub group: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
pub struct BreakdownBy {
    /// `question`, or the name of an imported attribute.
    pub by: String,
    /// Count only the responses to this question.
    pub question: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Breakdown {
    pub by: String,
    pub rows: Vec<BreakdownRow>,
    /// How many values are left out because fewer than 3 people have them.
    pub withheld: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct BreakdownRow {
    #[cfg_attr(feature = "schema", schema(example = "North ward"))]
    pub value: String,
    /// True for the last row, which holds the responses that have no value.
    pub blank: bool,
    pub total: usize,
    pub themes: Vec<ThemeCount>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ThemeCount {
    /// Null for the responses that fit no theme.
    #[cfg_attr(feature = "schema", schema(value_type = Option<u32>))]
    pub theme: Option<ThemeId>,
    pub count: usize,
}

/// A facilitator's correction. It survives later runs, and can be undone.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum ThemeEdit {
    Rename {
        #[cfg_attr(feature = "schema", schema(value_type = u32))]
        theme: ThemeId,
        name: String,
    },
    /// Two themes, or two subthemes, become one.
    Merge {
        #[cfg_attr(feature = "schema", schema(value_type = u32))]
        theme: ThemeId,
        #[cfg_attr(feature = "schema", schema(value_type = u32))]
        into: ThemeId,
    },
    /// Responses go to a theme or subtheme; with null, to "Other".
    Move {
        responses: Vec<ResponseId>,
        #[cfg_attr(feature = "schema", schema(value_type = Option<u32>))]
        to: Option<ThemeId>,
    },
}

/// What someone is typing. It travels in a body, so that it stays out of addresses and proxies' logs.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Draft {
    #[cfg_attr(feature = "schema", schema(example = "A light at the school crossing"))]
    pub text: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NextStatement {
    /// Null when the caller has judged them all.
    pub response: Option<Response>,
    /// How many the caller has not judged, this one included.
    pub remaining: usize,
    pub total: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Shortlist {
    /// What the card is limited to. Null while it draws from everything but imported answers.
    pub items: Option<Vec<Quote>>,
    /// About 40: the most typical of each subtheme. Empty for guests.
    pub suggested: Vec<Quote>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ShortlistChange {
    /// Null lifts the limit.
    pub response_ids: Option<Vec<ResponseId>>,
}
