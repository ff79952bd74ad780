//! What a room is deciding: questions, their options, and who said what for and against.
//!
//! | Route | Body → answer |
//! |---|---|
//! | `GET /api/rooms/{id}/threads` | [`Thread`] |
//! | `PATCH /api/threads/{id}` | [`ThreadChange`] → [`Thread`] |

use serde::{Deserialize, Serialize};

use super::Named;
use crate::{
    Refusal,
    ids::MessageId,
    limits,
    macros::{ids, words},
    phrase,
    removal::{Erasure, REMOVED},
    text,
};

ids! { ThreadId, ThreadOptionId }

pub const MAX_OPTIONS: usize = 12;
/// For each side of each option. The oldest give way.
const MAX_QUOTES: usize = 50;

words! {
    pub enum ThreadState {
        Open = "open",
        /// Two people support one option.
        Leaning = "leaning",
        /// Someone declared it settled.
        ResolutionProposed = "resolution_proposed",
        /// Only a person's click leads here.
        Decided = "decided",
        Discarded = "discarded",
    }
}

words! {
    /// What a remark does in a discussion.
    pub enum Move {
        Question = "question",
        Option = "option",
        Support = "support",
        Objection = "objection",
        Resolution = "resolution",
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Thread {
    pub id: ThreadId,
    #[cfg_attr(feature = "schema", schema(example = "Where should we hold the retreat?"))]
    pub question: String,
    pub options: Vec<ThreadOption>,
    pub state: ThreadState,
    /// The option that was declared or decided.
    pub chosen_option_id: Option<ThreadOptionId>,
    pub resolution: Option<ThreadQuote>,
    pub decided_by: Option<Named>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ThreadOption {
    pub id: ThreadOptionId,
    pub text: String,
    pub support: Vec<ThreadQuote>,
    pub objections: Vec<ThreadQuote>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ThreadQuote {
    /// The exact words.
    pub quote: String,
    pub message_id: MessageId,
    pub author: Named,
}

/// A person's correction. What is left out stays.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ThreadChange {
    pub question: Option<String>,
    /// All the options that should remain. One without an id is new.
    pub options: Option<Vec<ThreadOptionChange>>,
    /// `decided`, `discarded`, or `open` to reopen.
    pub state: Option<ThreadState>,
    pub chosen_option_id: Option<ThreadOptionId>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ThreadOptionChange {
    pub id: Option<ThreadOptionId>,
    pub text: String,
}

impl Thread {
    pub fn new(id: ThreadId, question: &str) -> Self {
        let (question, state) = (text::shortened(question, limits::TITLE), ThreadState::Open);
        Self {
            id,
            question,
            options: vec![],
            state,
            chosen_option_id: None,
            resolution: None,
            decided_by: None,
        }
    }

    /// Whether chat may still change it.
    pub fn is_live(&self) -> bool {
        !matches!(self.state, ThreadState::Decided | ThreadState::Discarded)
    }

    pub fn chosen(&self) -> Option<&ThreadOption> {
        self.options.iter().find(|option| Some(option.id) == self.chosen_option_id)
    }

    /// Gives the option's place, unless the thread is full.
    pub fn add_option(&mut self, id: ThreadOptionId, wording: &str) -> Option<usize> {
        let known = self.options.iter().position(|option| text::fold(&option.text) == text::fold(wording));
        if known.is_some() || self.options.len() == MAX_OPTIONS {
            return known;
        }
        let text = text::shortened(wording, limits::TITLE);
        self.options.push(ThreadOption { id, text, support: vec![], objections: vec![] });
        Some(self.options.len() - 1)
    }

    /// A person has one stance on an option: their latest.
    pub fn record(&mut self, kind: Move, option: Option<usize>, quote: ThreadQuote) {
        match (kind, option.and_then(|at| self.options.get_mut(at))) {
            (Move::Resolution, option) => {
                self.chosen_option_id = option.map(|option| option.id);
                self.resolution = Some(quote);
            }
            (Move::Support | Move::Objection, Some(ThreadOption { support, objections, .. })) => {
                support.retain(|earlier| earlier.author.id != quote.author.id);
                objections.retain(|earlier| earlier.author.id != quote.author.id);
                let side = if kind == Move::Support { support } else { objections };
                side.drain(..side.len().saturating_sub(MAX_QUOTES - 1));
                side.push(quote);
            }
            _ => {}
        }
        self.state = self.state_by_chat();
    }

    fn state_by_chat(&self) -> ThreadState {
        match self.resolution {
            Some(_) => ThreadState::ResolutionProposed,
            None if self.options.iter().any(|option| option.support.len() >= 2) => ThreadState::Leaning,
            None => ThreadState::Open,
        }
    }

    pub fn change(
        &mut self,
        change: ThreadChange,
        by: Named,
        new_id: impl Fn() -> ThreadOptionId,
    ) -> Result<(), Refusal> {
        if let Some(question) = change.question {
            self.question = text::required("question", &question, limits::TITLE)?;
        }
        if let Some(options) = change.options {
            self.replace_options(options, new_id)?;
        }
        self.chosen_option_id = change.chosen_option_id.or(self.chosen().map(|option| option.id));
        if self.chosen_option_id.is_some() && self.chosen().is_none() {
            return Err(Refusal::invalid("chosenOptionId", phrase!("thread-option-foreign")));
        }
        match change.state {
            Some(ThreadState::Decided) => (self.state, self.decided_by) = (ThreadState::Decided, Some(by)),
            Some(ThreadState::Discarded) => (self.state, self.decided_by) = (ThreadState::Discarded, None),
            Some(ThreadState::Open) => {
                (self.resolution, self.chosen_option_id, self.decided_by) = (None, None, None);
                self.state = self.state_by_chat();
            }
            Some(_) => {
                return Err(Refusal::invalid("state", phrase!("thread-state")));
            }
            None if self.is_live() => self.state = self.state_by_chat(),
            None => {}
        }
        Ok(())
    }

    fn replace_options(
        &mut self,
        wanted: Vec<ThreadOptionChange>,
        new_id: impl Fn() -> ThreadOptionId,
    ) -> Result<(), Refusal> {
        text::counted("options", wanted.len().max(1), MAX_OPTIONS)?;
        let mut old = std::mem::take(&mut self.options);
        for option in wanted {
            let text = text::required("option", &option.text, limits::TITLE)?;
            match (option.id, old.iter().position(|known| Some(known.id) == option.id)) {
                (_, Some(at)) => self.options.push(ThreadOption { text, ..old.swap_remove(at) }),
                (None, None) => drop(self.add_option(new_id(), &text)),
                (Some(_), None) => {
                    return Err(Refusal::invalid("options", phrase!("thread-option-foreign")));
                }
            }
        }
        Ok(())
    }

    /// Takes back what `message` gave it. A wording in `vouched` stays, since another message has it too.
    pub fn erase(&mut self, message: MessageId, erasure: &Erasure, vouched: &[String]) {
        let stays = |said: &mut ThreadQuote| {
            if said.message_id == message {
                said.quote = erasure.clean(&said.quote);
            }
            said.message_id != message || (!erasure.is_deletion() && said.quote != REMOVED)
        };
        let clean = |wording: &mut String| {
            if !vouched.contains(wording) {
                *wording = text::shortened(&erasure.clean(wording), limits::TITLE);
            }
        };
        clean(&mut self.question);
        for option in &mut self.options {
            clean(&mut option.text);
            option.support.retain_mut(stays);
            option.objections.retain_mut(stays);
        }
        let is_live = self.is_live();
        if self.resolution.take_if(|said| !stays(said)).is_some() && is_live {
            self.chosen_option_id = None;
        }
        let chosen = self.chosen_option_id;
        self.options.retain(|option| {
            let is_argued = !option.support.is_empty() || !option.objections.is_empty();
            option.text != REMOVED || is_argued || Some(option.id) == chosen
        });
        if is_live {
            let is_empty = self.question == REMOVED && self.options.is_empty();
            self.state = if is_empty { ThreadState::Discarded } else { self.state_by_chat() };
        }
    }

    /// Everyone whom it names.
    pub fn people(&mut self) -> impl Iterator<Item = &mut Named> {
        let stances = self
            .options
            .iter_mut()
            .flat_map(|option| option.support.iter_mut().chain(&mut option.objections));
        stances.chain(&mut self.resolution).map(|quote| &mut quote.author).chain(&mut self.decided_by)
    }
}
