//! What is taken out of a finished report: all that was made from something removed, and what it does not quote.

use std::collections::BTreeSet;

use waggle_core::{
    ids::{ImportId, ResponseId},
    phrase,
};

use crate::{
    document::{Block, Document, EVIDENCE, each_block, each_span},
    line::{Span, Texts},
};

/// What is left of the things that a report was written from.
#[derive(Default)]
pub struct Remains {
    pub texts: Texts,
    pub imports: BTreeSet<ImportId>,
}

impl Document {
    /// Takes out the names, tables and passages that were made from what does not remain. The figures stay.
    pub fn redact(&mut self, remains: &Remains) {
        let stands = |id: &ResponseId| remains.texts.contains_key(id);
        let is_held = |sample: &Vec<ResponseId>| sample.iter().filter(|id| stands(id)).count() >= 2;
        let are_kept = |imports: &[ImportId]| imports.iter().all(|id| remains.imports.contains(id));
        let (mut lost_a_name, voice) = (false, self.voice());
        for section in &mut self.sections {
            each_block(&mut section.blocks, &mut |block| {
                if matches!(block, Block::Imported { imports, .. } if !are_kept(imports)) {
                    *block = Block::text(voice.say(phrase!("report-table-removed")));
                }
            });
            each_span(&mut section.blocks, &mut |span| {
                if let Span::Name { sources, held_by, .. } = span
                    && !(sources.iter().all(stands) && held_by.iter().all(is_held))
                {
                    (*span, lost_a_name) = (voice.say(phrase!("report-name-removed")).into(), true);
                }
            });
        }
        // The model was told the names, and may have put one in its own words.
        for section in &mut self.sections {
            section.blocks.retain(|block| match block {
                Block::ModelProse { sources, .. } => !lost_a_name && sources.iter().all(stands),
                _ => true,
            });
        }
        self.attributes.retain(|attribute| are_kept(&attribute.imports));
    }

    /// Leaves out the responses that it lists under their themes and does not quote.
    pub fn keep_quoted_only(&mut self) {
        let voice = self.voice();
        let listing = self.sections.iter_mut().filter(|section| section.id == EVIDENCE);
        for block in listing.flat_map(|section| &mut section.blocks) {
            if let Block::Part { blocks, .. } = block {
                *blocks = vec![match blocks.first() {
                    Some(Block::Evidence { cited, .. }) if !cited.is_empty() => {
                        Block::Evidence { cited: cited.clone(), others: Vec::new() }
                    }
                    _ => Block::text(voice.say(phrase!("report-evidence-unquoted"))),
                }];
            }
        }
    }
}
