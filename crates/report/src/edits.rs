//! What a facilitator adds to a report and leaves out of it. It is kept apart from the document, so that it outlasts a
//! version and can reach no figure.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use waggle_core::{
    Refusal,
    analysis::Quote,
    ids::ResponseId,
    limits, phrase,
    publishing::{OutlineSection, OutlineTheme, ReportEdit, ReportOutline},
    text,
};

use crate::{
    document::{Block, Document, EVIDENCE, METHOD, SUMMARY, Section, each_block},
    line::{Line, Span, Texts, Use, excerpt, plain},
};

/// Under one theme.
const MOST_QUOTES: usize = 8;

/// It is stored, so only ever add to it. A theme goes by the anchor of its part.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Edits {
    foreword: String,
    answers: BTreeMap<String, String>,
    quotes: BTreeMap<String, Vec<ResponseId>>,
    left_out: BTreeSet<String>,
}

impl Edits {
    pub(crate) fn chosen(&self, theme: &str) -> &[ResponseId] {
        self.quotes.get(theme).map_or(&[], Vec::as_slice)
    }

    /// Makes one change, given the outline of a version with the changes before it.
    pub fn change(&mut self, edit: ReportEdit, outline: &ReportOutline) -> Result<(), Refusal> {
        let find = |id: &str| {
            let mut themes =
                outline.sections.iter().flat_map(|section| &section.themes).chain(&outline.stray_answers);
            themes
                .find(|theme| theme.id == id)
                .ok_or_else(|| Refusal::invalid("theme", phrase!("report-no-such-theme")))
        };
        match edit {
            ReportEdit::Foreword { text } => {
                self.foreword = text::optional("text", Some(&text), limits::FOREWORD)?.unwrap_or_default();
            }
            ReportEdit::Answer { theme, text } => {
                match text::optional("text", Some(&text), limits::ANSWER)? {
                    Some(text) => _ = self.answers.insert(find(&theme)?.id.clone(), text),
                    None => _ = self.answers.remove(&theme),
                }
            }
            ReportEdit::Swap { theme, quote, with } => {
                let chosen = swapped(find(&theme)?, quote, with)?;
                self.quotes.insert(theme, chosen);
            }
            ReportEdit::LeaveOut { section } => {
                if !outline.sections.iter().any(|known| known.id == section && !known.required) {
                    return Err(Refusal::invalid("section", phrase!("report-no-such-section")));
                }
                self.left_out.insert(section);
            }
            ReportEdit::PutBack { section } => _ = self.left_out.remove(&section),
        }
        limits::check_total(self.answers.len().max(self.quotes.len()), limits::EDITED_THEMES, |limit| {
            phrase!("report-too-many-edits", limit = limit)
        })
    }

    /// A choice of which nothing is left in this version counts as none.
    fn choose(&self, theme: &str, shown: &mut Vec<Block>, spares: &mut Vec<Block>) -> bool {
        let Some(chosen) = self.quotes.get(theme) else { return false };
        let place = |block: &Block| chosen.iter().position(|id| block.ids(Use::Quoted) == [*id]);
        if !chosen.is_empty() && shown.iter().chain(&*spares).all(|block| place(block).is_none()) {
            return false;
        }
        (*shown, *spares) = shown.drain(..).chain(spares.drain(..)).partition(|block| place(block).is_some());
        shown.sort_by_key(place);
        true
    }
}

fn swapped(
    theme: &OutlineTheme,
    quote: Option<ResponseId>,
    with: Option<ResponseId>,
) -> Result<Vec<ResponseId>, Refusal> {
    let mut chosen: Vec<_> = theme.quotes.iter().map(|quote| quote.response_id).collect();
    if with.is_some_and(|id| theme.spares.iter().all(|spare| spare.response_id != id)) {
        return Err(Refusal::invalid("with", phrase!("report-no-such-quote")));
    }
    match quote.map(|quote| chosen.iter().position(|&id| id == quote)) {
        None => chosen.extend(with),
        Some(Some(place)) => _ = chosen.splice(place..=place, with),
        Some(None) => return Err(Refusal::invalid("quote", phrase!("report-no-such-quote"))),
    }
    limits::check_total(chosen.len(), MOST_QUOTES, |limit| phrase!("report-too-many-quotes", limit = limit))?;
    Ok(chosen)
}

/// Hands over the anchor, the title and the blocks of each part that has quotes to choose from.
fn each_theme(section: &mut Section, visit: &mut dyn FnMut(&str, &Line, &mut Vec<Block>)) {
    each_block(&mut section.blocks, &mut |block| {
        if let Block::Part { anchor, title, blocks, .. } = block
            && blocks.iter().any(|block| matches!(block, Block::Quotes { .. }))
        {
            visit(anchor, title, blocks);
        }
    });
}

impl Document {
    pub fn outline(mut self, edits: &Edits, texts: &Texts) -> ReportOutline {
        let (voice, mut answers) = (self.voice(), edits.answers.clone());
        let quote = |block: &Block| {
            let &Block::Statement { id, excerpt: span, .. } = block else { return None };
            let text = texts
                .get(&id)
                .map_or_else(|| voice.say(phrase!("report-quote-removed")), |text| excerpt(text, span));
            Some(Quote { response_id: id, text })
        };
        let mut sections = Vec::new();
        for section in &mut self.sections {
            let mut themes = Vec::new();
            each_theme(section, &mut |anchor, title, blocks| {
                for block in blocks {
                    let Block::Quotes { shown, spares } = block else { continue };
                    edits.choose(anchor, shown, spares);
                    themes.push(OutlineTheme {
                        id: anchor.into(),
                        name: plain(title, texts, voice.0),
                        answer: answers.remove(anchor).unwrap_or_default(),
                        quotes: shown.iter().filter_map(quote).collect(),
                        spares: spares
                            .iter()
                            .filter_map(quote)
                            .filter(|spare| texts.contains_key(&spare.response_id))
                            .collect(),
                    });
                }
            });
            sections.push(OutlineSection {
                id: section.id.clone(),
                title: plain(&section.heading(), texts, voice.0),
                required: section.id == METHOD,
                left_out: edits.left_out.contains(&section.id),
                themes,
            });
        }
        let stray = |(id, answer)| OutlineTheme { id, answer, ..OutlineTheme::default() };
        ReportOutline {
            foreword: edits.foreword.clone(),
            sections,
            stray_answers: answers.into_iter().map(stray).collect(),
        }
    }

    /// The method then says what was left out, and that quotes were chosen.
    pub fn edit(&mut self, edits: &Edits) {
        let voice = self.voice();
        let gone = self.sections.extract_if(.., |section| edits.left_out.contains(&section.id));
        let gone: Vec<_> = gone.map(|section| phrase!("report-theme", name = section.title)).collect();
        let mut chose = false;
        for section in &mut self.sections {
            each_theme(section, &mut |anchor, _, blocks| {
                for block in blocks.iter_mut() {
                    if let Block::Quotes { shown, spares } = block {
                        chose |= edits.choose(anchor, shown, spares);
                    }
                }
                let label = Some(voice.say(phrase!("report-answer")));
                blocks.extend(
                    edits.answers.get(anchor).map(|text| Block::Written { label, text: text.clone() }),
                );
            });
        }
        let notes = [
            chose.then(|| phrase!("report-method-quotes-chosen")),
            (!gone.is_empty()).then(|| phrase!("report-method-left-out", sections = gone)),
        ];
        let method = self.sections.iter_mut().filter(|section| section.id == METHOD);
        if let Some(Block::Bullets(points)) = method.flat_map(|section| &mut section.blocks).next() {
            points.extend(notes.into_iter().flatten().map(|note| vec![voice.say(note).into()]));
        }
        if !edits.foreword.is_empty() {
            let words = Block::Written { label: None, text: edits.foreword.clone() };
            self.sections
                .insert(0, Section::new("foreword", voice.say(phrase!("report-foreword")), vec![words]));
        }
        self.unlink_what_is_gone();
        self.list_quoted();
    }

    pub fn mark_as_draft(&mut self) {
        self.kind = self.voice().say(phrase!("report-draft", kind = self.kind));
    }

    /// A main finding goes with the section that it sums up. Any other link to what is gone becomes its words.
    pub(crate) fn unlink_what_is_gone(&mut self) {
        let mut anchors = BTreeSet::new();
        for section in &mut self.sections {
            anchors.insert(section.id.clone());
            each_block(&mut section.blocks, &mut |block| {
                if let Block::Part { anchor, .. } = block {
                    anchors.insert(anchor.clone());
                }
            });
        }
        let lost = |span: &Span| match span {
            Span::Link { to, .. } => {
                to.strip_prefix('#').filter(|&to| !anchors.contains(to)).map(str::to_owned)
            }
            _ => None,
        };
        for section in &mut self.sections {
            let is_summary = section.id == SUMMARY;
            each_block(&mut section.blocks, &mut |block| {
                if let (true, Block::Bullets(findings)) = (is_summary, &mut *block) {
                    findings.retain(|line| line.iter().filter_map(lost).all(|anchor| anchor == EVIDENCE));
                }
                for line in block.lines() {
                    let unlinked = |span: Span| match (lost(&span), span) {
                        (Some(_), Span::Link { label, .. }) => label,
                        (_, span) => vec![span],
                    };
                    *line = line.drain(..).flat_map(unlinked).collect();
                }
            });
        }
    }
}
