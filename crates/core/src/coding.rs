//! The codebook, people's checks, and counts that say how far they can be off.
//!
//! | Route under `/api/conversations/{id}` | Body → answer |
//! |---|---|
//! | `GET`, `POST /codes` | [`NewCode`] → [`Code`] |
//! | `PATCH`, `DELETE /codes/{code}` | [`CodeChange`] → [`Code`]; 204 |
//! | `POST /codes/{code}/merge`, `/split` | [`CodeMerge`], [`CodeSplit`] → [`Code`] |
//! | `GET`, `POST /codebook` | [`NewCodes`] → [`Codebook`] |
//! | `POST /codebook/file` | a spreadsheet → [`Codebook`] |
//! | `DELETE /codebook/edits/{number}` | → [`Codebook`] |
//! | `GET /next-to-check` | [`DrawQuery`] → [`Draw`] |
//! | `GET`, `PATCH /questions` | [`QuestionsChange`] → [`Questions`] |
//! | `GET`, `PUT /api/responses/{id}/codes` | [`Check`] → [`ResponseCodes`] |

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{
    Timestamp,
    analysis::{Quote, ThemeId},
    ids::{ConversationId, ResponseId},
    macros::words,
    responses::Response,
};

words! {
    /// Where a response stands on a statement.
    pub enum Stance {
        For = "for",
        Against = "against",
        Mixed = "mixed",
        Unclear = "unclear",
    }
}

words! {
    pub enum Source {
        Person = "person",
        Model = "model",
    }
}

words! {
    pub enum Purpose {
        /// At random, so that it measures.
        Sample = "sample",
        /// What the model would learn most from.
        Teach = "teach",
        /// One that someone else has checked, without their codes.
        Second = "second",
    }
}

/// A share of the responses, with its 95% interval. It says nothing of people who did not respond.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Estimate {
    pub share: f64,
    pub low: f64,
    pub high: f64,
}

/// Responses by their stance.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Sides {
    #[serde(rename = "for")]
    pub in_favour: usize,
    pub against: usize,
    pub mixed: usize,
    pub unclear: usize,
}

impl FromIterator<Stance> for Sides {
    fn from_iter<I: IntoIterator<Item = Stance>>(stances: I) -> Self {
        let mut sides = Self::default();
        for stance in stances {
            *match stance {
                Stance::For => &mut sides.in_favour,
                Stance::Against => &mut sides.against,
                Stance::Mixed => &mut sides.mixed,
                Stance::Unclear => &mut sides.unclear,
            } += 1;
        }
        sides
    }
}

/// Who is for a statement, and who against.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Positions {
    pub statement: String,
    /// The closed question that stances are taken from.
    pub closed_question: Option<String>,
    /// Only those that a closed question or a person's check gave. The model's own totals lean one way, and are not
    /// given.
    pub stated: Sides,
    /// Null until a random sample has been checked, or every stance is stated.
    pub in_favour: Option<Estimate>,
    pub against: Option<Estimate>,
    /// Largest first.
    pub reasons: Vec<Reason>,
}

/// What one side raises: a code, or without a codebook a subtheme that is on that side.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Reason {
    #[cfg_attr(feature = "schema", schema(value_type = u32))]
    pub id: ThemeId,
    pub stance: Stance,
    /// The responses of that side that raise it.
    pub size: usize,
}

/// Copies and near-copies of one text.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Campaign {
    /// The most typical copy.
    #[serde(flatten)]
    pub quote: Quote,
    pub size: usize,
}

/// How far people have checked the codings.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Checks {
    pub checked: usize,
    /// Those that were drawn at random.
    pub sampled: usize,
    /// How well the model matched people on those, before it had seen them: micro-F1, from 0 to 1.
    pub matched: Option<f64>,
    /// How many a second person checked blind.
    pub checked_twice: usize,
    /// Cohen's kappa between the two people, over all codes.
    pub agreement: Option<f64>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Code {
    #[cfg_attr(feature = "schema", schema(value_type = u32))]
    pub id: ThemeId,
    #[cfg_attr(feature = "schema", schema(example = "Parking"))]
    pub name: String,
    pub description: Option<String>,
    #[cfg_attr(feature = "schema", schema(value_type = Option<u32>))]
    pub parent_id: Option<ThemeId>,
    /// The one question that it is for. Null for all.
    pub question: Option<String>,
    /// The responses that have it, or a code under it.
    pub count: usize,
    /// How many of those a person gave it.
    pub checked: usize,
    /// Of the responses to its question, or of all. Null while too few are checked.
    pub estimate: Option<Estimate>,
    /// The F1 of the model against people on the random sample. Null while the code has hardly come up there.
    pub matched: Option<f64>,
    /// Cohen's kappa between two people.
    pub agreement: Option<f64>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewCode {
    #[cfg_attr(feature = "schema", schema(example = "Parking"))]
    pub name: String,
    pub description: Option<String>,
    #[cfg_attr(feature = "schema", schema(value_type = Option<u32>))]
    pub parent_id: Option<ThemeId>,
    pub question: Option<String>,
    /// The offer that it takes up, whose points it starts with.
    #[cfg_attr(feature = "schema", schema(value_type = Option<u32>))]
    pub offer_id: Option<ThemeId>,
}

/// A field that is left out stays as it is.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct CodeChange {
    #[cfg_attr(feature = "schema", schema(example = "Parking near the shops"))]
    pub name: Option<String>,
    /// Blank takes the description away.
    pub description: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct CodeMerge {
    #[cfg_attr(feature = "schema", schema(value_type = u32))]
    pub into: ThemeId,
}

/// Some of a code's subthemes become a new code.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct CodeSplit {
    #[cfg_attr(feature = "schema", schema(example = "Disabled parking"))]
    pub name: String,
    #[cfg_attr(feature = "schema", schema(value_type = Vec<u32>))]
    pub subthemes: Vec<ThemeId>,
}

/// Many codes at once, as one edit.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "from", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum NewCodes {
    /// The themes that were found.
    Themes {},
    /// A name on each line, or a table with a `name` and optionally a `description`, `parent` and `question`.
    Table { text: String },
    /// The codebook of another conversation that you facilitate.
    Conversation {
        #[serde(rename = "conversationId")]
        conversation_id: ConversationId,
    },
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Codebook {
    /// False while the themes are as found.
    pub fixed: bool,
    pub codes: Vec<Code>,
    pub checks: Checks,
    /// The code that most needs more checks.
    #[cfg_attr(feature = "schema", schema(value_type = Option<u32>))]
    pub weakest: Option<ThemeId>,
    /// Groups of points that fit no code, the largest first.
    pub offers: Vec<Offer>,
    /// The latest 50, the newest first.
    pub edits: Vec<Edit>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = CodeOffer))]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    #[cfg_attr(feature = "schema", schema(value_type = u32))]
    pub id: ThemeId,
    pub name: String,
    pub question: Option<String>,
    pub size: usize,
    pub quotes: Vec<Quote>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = CodebookEdit))]
#[serde(rename_all = "camelCase")]
pub struct Edit {
    pub number: i64,
    /// A sentence on what was done.
    pub summary: String,
    /// Null when the account is gone, or the edit is older than this record.
    pub author: Option<String>,
    pub created_at: Timestamp,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
pub struct DrawQuery {
    /// Left out, two draws in three are for the sample and the third teaches.
    #[serde(default, deserialize_with = "unless_blank")]
    pub purpose: Option<Purpose>,
    /// Only responses to this question.
    pub question: Option<String>,
}

fn unless_blank<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<Purpose>, D::Error> {
    let word = Some(String::deserialize(deserializer)?).filter(|word| !word.is_empty());
    word.map(|word| word.parse()).transpose().map_err(serde::de::Error::custom)
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Draw {
    /// Null when none is left.
    pub response: Option<Response>,
    /// What Waggle suggests.
    #[cfg_attr(feature = "schema", schema(value_type = Vec<u32>))]
    pub code_ids: Vec<ThemeId>,
    /// The statement that the response answers, if there is one.
    pub statement: Option<String>,
    pub stance: Option<Stance>,
    pub purpose: Purpose,
    pub checked: usize,
    pub total: usize,
}

/// A person's whole judgment of a response.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = ResponseCheck))]
#[serde(rename_all = "camelCase")]
pub struct Check {
    #[cfg_attr(feature = "schema", schema(value_type = Vec<u32>))]
    pub code_ids: Vec<ThemeId>,
    pub stance: Option<Stance>,
    /// True for a blind second check, which is only compared with the first.
    pub second: Option<bool>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ResponseCodes {
    #[cfg_attr(feature = "schema", schema(value_type = Vec<u32>))]
    pub code_ids: Vec<ThemeId>,
    pub stance: Option<Stance>,
    pub source: Source,
    /// Who checked it.
    pub author: Option<String>,
}

/// How a survey's questions are analysed.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Questions {
    /// Whether they share one set of themes.
    pub pooled: bool,
    pub items: Vec<Question>,
    /// The attributes that could give a stance, with their values.
    pub closed_questions: Vec<ClosedQuestion>,
}

/// What is left out stays as it is.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct QuestionsChange {
    pub pooled: Option<bool>,
    #[serde(default)]
    pub items: Vec<Question>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = SurveyQuestion))]
#[serde(rename_all = "camelCase")]
pub struct Question {
    /// Null for the responses that answer none.
    pub question: Option<String>,
    /// Null leaves it to the conversation's own statement.
    pub statement: Option<String>,
    pub stance_from: Option<StanceFrom>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ClosedQuestion {
    pub attribute: String,
    pub values: Vec<String>,
}

/// A closed question, and the stance that each of its answers means. Other answers leave it to the model.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct StanceFrom {
    pub attribute: String,
    pub answers: Vec<StanceAnswer>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct StanceAnswer {
    pub value: String,
    pub stance: Stance,
}

/// What has been made of one response. Lists, maps, breakdowns, reports and exports all count from it.
#[derive(Debug, Clone, PartialEq)]
pub struct Coded {
    /// In the order of the text. Empty for a response that has no comment.
    pub points: Vec<Point>,
    /// Each once, that of the main point first. A check can give a theme that no point has.
    pub themes: Vec<ThemeId>,
    /// Each once: the subthemes, and the codes that are under others.
    pub subthemes: Vec<ThemeId>,
    /// `None` without a statement.
    pub stance: Option<Stance>,
    /// The typical copy of the campaign that it is part of.
    pub campaign: Option<ResponseId>,
    pub source: Source,
}

impl Coded {
    /// The first that has its main theme, and its main subtheme if that is under it.
    pub fn main_point(&self) -> Option<&Point> {
        let own = || self.points.iter().filter(|point| point.theme == self.themes.first().copied());
        self.subthemes
            .iter()
            .find_map(|&id| own().find(|point| point.subtheme == Some(id)))
            .or_else(|| own().next())
    }
}

/// A span of a response's own words.
#[derive(Debug, Clone, PartialEq)]
pub struct Point {
    /// In bytes. `None` is the whole text.
    pub span: Option<Range<usize>>,
    pub theme: Option<ThemeId>,
    pub subtheme: Option<ThemeId>,
    /// The higher, the better it would stand for its theme as a quote.
    pub typicality: f32,
    /// Whether these are a campaign's words, and not the sender's own.
    pub copied: bool,
}

impl Point {
    /// Its words. A text that was edited since the analysis may no longer have them, and is given whole.
    pub fn of<'a>(&self, text: &'a str) -> &'a str {
        self.span.clone().and_then(|span| text.get(span)).unwrap_or(text)
    }
}
