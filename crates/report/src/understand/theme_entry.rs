//! A theme with its responses, and its name traced to them.

use std::cmp::Reverse;

use waggle_core::{
    Phrase,
    analysis::{Theme, ThemeId},
    phrase,
};

use super::facts::{Facts, Said};
use crate::{
    document::Tone,
    line::Span,
    name_sources::{Trace, Wording},
    voice::Insets,
};

pub struct Entry<'a> {
    pub theme: &'a Theme,
    pub members: Vec<&'a Said>,
    pub name: Span,
    pub wording: Wording,
}

/// Largest first.
pub fn entries<'a>(facts: &'a Facts) -> Vec<Entry<'a>> {
    let entry = |theme: &'a Theme| {
        let Theme { id, name, .. } = theme;
        let members: Vec<_> = facts.responses.iter().filter(|said| said.theme == Some(*id)).collect();
        let wording = Wording::of(members.iter().map(|said| (said.id, said.text.as_str())));
        Entry { theme, name: traced(facts, *id, name, &wording), members, wording }
    };
    let mut entries: Vec<_> =
        facts.analysis.themes.iter().map(entry).filter(|entry| entry.size() > 0).collect();
    entries.sort_by_key(|entry| Reverse(entry.size()));
    entries
}

/// A name that a facilitator typed depends on no response.
pub fn traced(facts: &Facts, id: ThemeId, name: &str, wording: &Wording) -> Span {
    let Some(made_from) = facts.name_sources.get(&id) else { return Trace::default().name(name) };
    let mut trace = wording.trace(name);
    if trace.has_other_words {
        trace.sources.extend(made_from);
    }
    trace.name(name)
}

impl Entry<'_> {
    pub fn size(&self) -> i64 {
        self.members.len() as i64
    }

    pub fn tone(&self) -> Tone {
        Tone::Series(self.theme.color)
    }

    pub fn link(&self) -> Span {
        Span::link(format!("#theme-{}", self.theme.id), self.name.clone())
    }

    /// For a sentence, where a bare name would run into the words around it.
    pub fn mention(&self, insets: &mut Insets) -> Phrase {
        phrase!("report-theme", name = insets.put(vec![self.link()]))
    }

    pub fn holds(&self, said: &Said) -> bool {
        said.theme == Some(self.theme.id)
    }
}
