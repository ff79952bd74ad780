//! The texts in a report that neither Waggle nor a facilitator wrote, and how masks are put over them.

use std::collections::BTreeSet;

use waggle_core::{
    ids::ResponseId,
    phrase,
    publishing::{Mask, pieces},
};

use crate::{
    document::{Block, Document, each_block, each_span, ids_in},
    line::{Span, Texts, Use},
    voice::Voice,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// The response with this number.
    Response(i64),
    /// A theme's name or description, or a model's passage.
    Derived,
    /// A value from a file, such as a ward.
    Label,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Outgoing {
    pub origin: Origin,
    pub text: String,
}

impl Document {
    /// Each different text that it shows, in the order of their origins.
    pub fn outgoing(&mut self, texts: &Texts) -> Vec<Outgoing> {
        let response = |id| {
            Some(Outgoing { origin: Origin::Response(self.source(id).number), text: texts.get(&id)?.clone() })
        };
        let mut all: BTreeSet<_> = self.shown().into_iter().filter_map(response).collect();
        self.each_wording(&mut |origin, text| _ = all.insert(Outgoing { origin, text: text.clone() }));
        let mut seen = BTreeSet::new();
        all.into_iter()
            .filter(|outgoing| !outgoing.text.trim().is_empty() && seen.insert(outgoing.text.clone()))
            .collect()
    }

    /// Puts a word in brackets in place of each mask, and drops the texts that it does not show.
    pub fn mask<'m>(&mut self, texts: &mut Texts, masks_of: impl Fn(&str) -> &'m [Mask]) {
        let (voice, shown) = (self.voice(), self.shown());
        texts.retain(|id, _| shown.contains(id));
        for section in &mut self.sections {
            each_block(&mut section.blocks, &mut |block| {
                if let Block::Statement { id, excerpt: Some((start, end)), .. } = block
                    && let Some(text) = texts.get(id)
                {
                    (*start, *end) = moved(voice, (*start, *end), masks_of(text));
                }
            });
        }
        let cover = |text: &mut String| {
            let piece = |(_, words, mask): (usize, String, Option<Mask>)| {
                mask.map_or(words, |mask| stand_in(voice, mask))
            };
            *text = pieces(text, masks_of(text)).into_iter().map(piece).collect();
        };
        texts.values_mut().for_each(cover);
        self.each_wording(&mut |_, text| cover(text));
    }

    /// The responses that it quotes or lists.
    fn shown(&self) -> BTreeSet<ResponseId> {
        ids_in(&self.sections, Use::Quoted).into_iter().chain(self.entries()).collect()
    }

    fn each_wording(&mut self, visit: &mut dyn FnMut(Origin, &mut String)) {
        for section in &mut self.sections {
            each_span(&mut section.blocks, &mut |span| {
                if let Span::Name { text, .. } = span {
                    visit(Origin::Derived, text);
                }
            });
            each_block(&mut section.blocks, &mut |block| match block {
                Block::ModelProse { line, .. } => each_text(line, &mut |text| visit(Origin::Derived, text)),
                Block::Imported { blocks, .. } => {
                    blocks
                        .iter_mut()
                        .for_each(|block| each_label(block, &mut |text| visit(Origin::Label, text)));
                }
                _ => {}
            });
        }
    }
}

fn each_text(line: &mut [Span], visit: &mut dyn FnMut(&mut String)) {
    for span in line {
        if let Span::Text(text) = span {
            visit(text);
        }
    }
}

fn each_label(block: &mut Block, visit: &mut dyn FnMut(&mut String)) {
    match block {
        Block::Chart { rows, .. } => rows.iter_mut().for_each(|row| each_text(&mut row.label, visit)),
        Block::Table { columns, .. } => {
            for column in columns.iter_mut().skip(1) {
                // It ends with its size, in brackets.
                let size = column.split_off(column.rfind(" (").unwrap_or(column.len()));
                visit(column);
                column.push_str(&size);
            }
        }
        _ => {}
    }
}

fn stand_in(voice: Voice, mask: Mask) -> String {
    voice.say(phrase!("report-masked", kind = mask.kind.as_str()))
}

/// Where an excerpt lies once the masks are on. It takes in the whole of a mask that it cuts.
fn moved(voice: Voice, (start, end): (usize, usize), masks: &[Mask]) -> (usize, usize) {
    let start =
        masks.iter().find(|mask| mask.start < start && start < mask.end).map_or(start, |mask| mask.start);
    let end = masks.iter().find(|mask| mask.start < end && end < mask.end).map_or(end, |mask| mask.end);
    let shifted = |place: usize| {
        let before = masks.iter().filter(|mask| mask.end <= place);
        before.fold(place, |place, &mask| {
            place + stand_in(voice, mask).chars().count() - (mask.end - mask.start)
        })
    };
    (shifted(start), shifted(end))
}
