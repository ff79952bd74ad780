//! Brings a stored document of format 0 up to today's. That format did not record what its names and tables were made
//! from, so this works it out from what is left, and takes out whatever cannot be accounted for.

use std::collections::BTreeSet;

use waggle_core::{attributes, ids::ImportId, phrase};
use waggle_language::Language;

use crate::{
    document::{BACKGROUND, Block, Document, EVIDENCE, FORMAT, WHO, each_block, each_span, ids_in},
    line::{Span, Texts, Use, plain},
    name_sources::{Trace, Wording},
    voice::Voice,
};

/// The conversation as it is now.
#[derive(Default)]
pub struct Today {
    /// The report's texts that are not deleted or edited. Hidden ones may come back, so they are here.
    pub texts: Texts,
    /// The names that facilitators typed.
    pub typed_names: BTreeSet<String>,
    /// Those that are older than the report.
    pub imports: Vec<ImportId>,
    /// The questions and the attributes' values of those imports, each as its [`attributes::key`].
    pub labels: BTreeSet<String>,
}

impl Document {
    pub fn needs_upgrade(&self) -> bool {
        self.format < FORMAT
    }

    pub fn upgrade(&mut self, today: &Today) {
        let voice = self.voice();
        self.sections.retain(|section| section.id != BACKGROUND);
        let quoted = ids_in(&self.sections, Use::Quoted);
        let is_whole = self.responses().all(|id| today.texts.contains_key(&id));
        let wording =
            Wording::of(self.responses().filter_map(|id| Some((id, today.texts.get(&id)?.as_str()))));
        for section in &mut self.sections {
            each_span(&mut section.blocks, &mut |span| {
                let Span::Name { text, sources, .. } = &*span else { return };
                let mut trace = wording.trace(text);
                trace.sources.extend(sources);
                *span = match () {
                    () if today.typed_names.contains(text) => Trace::default().name(text),
                    () if trace.has_other_words && !is_whole => {
                        voice.say(phrase!("report-name-removed")).into()
                    }
                    () => trace.name(text),
                };
            });
            match &mut section.blocks[..] {
                blocks if section.id == WHO => {
                    blocks.iter_mut().for_each(|block| tie_to_imports(block, today))
                }
                [lead @ Block::Paragraph(_), parts @ ..] if section.id == EVIDENCE => {
                    *lead = Block::text(voice.say(phrase!("report-evidence-lead")));
                    each_block(parts, &mut |block| {
                        if let Block::Evidence { cited, others } = block {
                            others.splice(..0, cited.extract_if(.., |id| !quoted.contains(id)));
                        }
                    });
                }
                _ => {}
            }
        }
        self.format = FORMAT;
    }
}

fn tie_to_imports(block: &mut Block, today: &Today) {
    // Every document of format 0 is in English.
    let voice = Voice(Language::english());
    let Block::Chart { columns, rows } = &*block else { return };
    if columns[0] == "Kind of response" {
        return;
    }
    let mut labels = rows.iter().map(|row| plain(&row.label, &today.texts, voice.0));
    *block =
        match labels.all(|label| label == "All others" || today.labels.contains(&attributes::key(&label))) {
            true => Block::Imported { imports: today.imports.clone(), blocks: vec![block.clone()] },
            false => Block::text(voice.say(phrase!("report-table-removed"))),
        };
}
