//! One question, with its responses and its themes. A report with at most one question has one chapter.

use std::cmp::Reverse;

use waggle_core::{analysis::Analysis, phrase};

use super::{
    facts::{Facts, Said},
    theme_entry::Entry,
};
use crate::{
    document::{QUESTION, Section},
    line::{Line, Span},
    voice::Voice,
};

pub struct Chapter<'a> {
    /// Its section's id, if there are several.
    pub section: Option<String>,
    number: usize,
    pub question: Option<Span>,
    pub analysis: &'a Analysis,
    pub responses: Vec<&'a Said>,
    /// Largest first.
    pub themes: Vec<Entry<'a>>,
}

/// The id of a question's section. It is the same in every version, and holds none of the question's words.
pub fn section_of(question: Option<&str>) -> String {
    let step = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{QUESTION}{:08x}", question.unwrap_or_default().bytes().fold(0x811c_9dc5, step))
}

pub fn chapters(facts: &Facts) -> Vec<Chapter<'_>> {
    let (is_one, mut number, mut all) = (facts.questions.len() == 1, 0, Vec::new());
    for (question, analysis) in &facts.questions {
        let responses: Vec<_> =
            facts.responses.iter().filter(|said| is_one || said.question == *question).collect();
        let section = (!is_one).then(|| section_of(question.as_deref()));
        let entry = |theme| Entry::of(facts, theme, &responses, section.as_deref());
        let mut themes: Vec<_> =
            analysis.themes.iter().map(entry).filter(|entry| !entry.members.is_empty()).collect();
        themes.sort_by_key(|entry| Reverse(entry.figure.count));
        number += usize::from(question.is_some());
        let question = question.clone().map(|text| Span::Imported { text, imports: facts.imports.clone() });
        all.push(Chapter { section, number, question, analysis, responses, themes });
    }
    all.retain(|chapter| !chapter.responses.is_empty());
    all
}

impl Chapter<'_> {
    pub fn total(&self) -> i64 {
        self.responses.len() as i64
    }

    pub fn count(&self, is_counted: impl Fn(&Said) -> bool) -> i64 {
        self.responses.iter().filter(|said| is_counted(said)).count() as i64
    }

    pub fn id(&self) -> &str {
        self.section.as_deref().unwrap_or("themes")
    }

    /// Its section, with nothing in it yet.
    pub fn section(&self, voice: Voice) -> Section {
        let (title, question) = match (&self.section, &self.question) {
            (None, _) => (phrase!("report-themes"), None),
            (_, None) => (phrase!("report-no-question"), None),
            (_, Some(question)) => (phrase!("report-question", number = self.number), Some(question)),
        };
        let full_title = question.map(|question| {
            voice.rich(|insets| {
                phrase!(
                    "report-question-titled",
                    number = self.number,
                    question = insets.put(vec![question.clone()])
                )
            })
        });
        Section { full_title, ..Section::new(self.id(), voice.say(title), Vec::new()) }
    }

    /// What a main finding about it starts with.
    pub fn opening(&self, voice: Voice) -> Option<Line> {
        let section = self.section.as_ref().map(|_| self.section(voice))?;
        let title = Span::link(format!("#{}", section.id), Span::Strong(section.title));
        Some(voice.rich(|insets| {
            let title = insets.put(vec![title]);
            match self.question.clone() {
                Some(question) => {
                    phrase!("report-about-question", title = title, question = insets.put(vec![question]))
                }
                None => phrase!("report-about", title = title),
            }
        }))
    }
}
