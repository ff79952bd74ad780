//! A theme with its responses, and its name traced to them.

use waggle_core::{
    Phrase,
    analysis::{Theme, ThemeId},
    phrase,
};

use super::{
    facts::{Facts, Said},
    figure::Figure,
};
use crate::{
    document::Tone,
    line::Span,
    name_sources::{Trace, Wording},
    voice::{Insets, Voice},
};

pub struct Entry<'a> {
    pub theme: &'a Theme,
    /// Of its part. A theme that spans questions has one under each.
    pub anchor: String,
    pub members: Vec<&'a Said>,
    pub figure: Figure,
    pub name: Span,
    pub wording: Wording,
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

impl<'a> Entry<'a> {
    pub fn of(facts: &Facts, theme: &'a Theme, responses: &[&'a Said], section: Option<&str>) -> Self {
        let members: Vec<_> =
            responses.iter().copied().filter(|said| said.coded.themes.contains(&theme.id)).collect();
        let wording = Wording::of(members.iter().map(|said| (said.id, said.text.as_str())));
        let anchor = match section.filter(|_| theme.question.is_none()) {
            Some(section) => format!("theme-{}-{section}", theme.id),
            None => format!("theme-{}", theme.id),
        };
        let figure = Figure::new(members.len() as i64, responses.len() as i64, theme.estimate);
        Self { theme, anchor, name: traced(facts, theme.id, &theme.name, &wording), members, figure, wording }
    }

    /// Its count without what campaigns copied, if that differs.
    pub fn without_campaigns(&self) -> Option<i64> {
        let copied = self.theme.size.saturating_sub(self.theme.without_campaigns) as i64;
        (copied > 0).then(|| (self.figure.count - copied).max(0))
    }

    /// How many of its responses a subtheme has.
    pub fn within(&self, subtheme: ThemeId) -> usize {
        self.members.iter().filter(|said| said.coded.subthemes.contains(&subtheme)).count()
    }

    pub fn tone(&self) -> Tone {
        Tone::Series(self.theme.color)
    }

    pub fn link(&self) -> Span {
        Span::link(format!("#{}", self.anchor), self.name.clone())
    }

    /// Its name and its share, for a sentence.
    pub fn mention(&self, voice: Voice, insets: &mut Insets) -> Phrase {
        phrase!("report-theme-at", name = insets.put(vec![self.link()]), figure = self.figure.short(voice))
    }
}
