//! The report of an understand conversation: an executive summary, then what it rests on.

mod attributes;
mod campaigns;
mod chapter;
mod chart;
mod evidence;
mod facts;
mod figure;
mod findings;
mod judgment;
mod method;
mod next;
mod opinion;
mod participation;
mod positions;
mod quotes;
mod small_cells;
mod study;
mod theme_entry;
mod themes;

use waggle_core::phrase;

use self::study::Study;
pub use self::{
    chapter::section_of,
    facts::{Facts, Said, Turnout},
};
pub use crate::document::Attribute;
use crate::{
    document::{Document, FORMAT, Source, ids_in},
    line::Use,
};

pub fn write(facts: &Facts) -> Document {
    let study = Study::of(facts, attributes::safe_to_show(facts));
    let opening = [
        Some(findings::section(&study)),
        participation::section(&study),
        participation::closed_questions(&study),
    ];
    let chapters = study.chapters.iter().map(|chapter| Some(themes::section(&study, chapter)));
    let closing = [
        attributes::section(&study),
        opinion::common_ground(&study),
        opinion::divisions(&study),
        opinion::groups(&study),
        next::section(&study),
        Some(method::section(&study)),
    ];
    let mut sections: Vec<_> = opening.into_iter().chain(chapters).chain(closing).flatten().collect();
    sections.extend(evidence::section(&study, &ids_in(&sections, Use::Quoted)));
    let source =
        |id| study.by_id.get(&id).map(|said| (id, Source { number: said.number, counts: said.counts }));
    let mut document = Document {
        heading: facts.heading.clone(),
        kind: study.voice.say(phrase!("report-consultation")),
        figures: study.figures(),
        sources: ids_in(&sections, Use::Any).into_iter().filter_map(source).collect(),
        sections,
        attributes: study.attributes.iter().copied().cloned().collect(),
        format: FORMAT,
    };
    document.list_quoted();
    document
}
