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
            let mut undo = |span: &mut Span| {
                if matches!(span, Span::Imported { imports, .. } if !are_kept(imports)) {
                    *span = voice.say(phrase!("report-quote-removed")).into();
                }
            };
            section.full_title.iter_mut().flatten().for_each(&mut undo);
            each_span(&mut section.blocks, &mut undo);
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
        for section in self.sections.iter_mut().filter(|section| section.id == EVIDENCE) {
            section.blocks.retain_mut(|block| {
                let Block::Part { blocks, .. } = block else { return true };
                let Some(Block::Evidence { cited, .. }) = blocks.first() else { return false };
                let quotes_any = !cited.is_empty();
                *blocks = vec![Block::Evidence { cited: cited.clone(), others: Vec::new() }];
                quotes_any
            });
        }
        self.unlink_what_is_gone();
    }
}
