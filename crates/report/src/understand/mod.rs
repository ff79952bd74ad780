//! The report of an understand conversation: an executive summary, then what it rests on.

mod attributes;
mod chart;
mod evidence;
mod facts;
mod findings;
mod judgment;
mod next;
mod opinion;
mod participation;
mod study;
mod theme_entry;
mod themes;

use waggle_core::phrase;

pub use self::facts::{Facts, Said, Turnout};
use self::study::Study;
pub use crate::document::Attribute;
use crate::{
    document::{Document, FORMAT, Source, ids_in},
    line::Use,
};

pub fn write(facts: &Facts) -> Document {
    let study = Study::of(facts, attributes::safe_to_show(facts));
    let sections = [
        Some(findings::section(&study)),
        participation::section(&study),
        themes::section(&study),
        attributes::section(&study),
        opinion::common_ground(&study),
        opinion::divisions(&study),
        opinion::groups(&study),
        Some(next::section(&study)),
        Some(evidence::method(&study)),
    ];
    let mut sections: Vec<_> = sections.into_iter().flatten().collect();
    sections.extend(evidence::section(&study, &ids_in(&sections, Use::Quoted)));
    let source =
        |id| study.by_id.get(&id).map(|said| (id, Source { number: said.number, counts: said.counts }));
    Document {
        heading: facts.heading.clone(),
        kind: study.voice.say(phrase!("report-consultation")),
        figures: study.figures(),
        sources: ids_in(&sections, Use::Any).into_iter().filter_map(source).collect(),
        sections,
        attributes: study.attributes.iter().copied().cloned().collect(),
        format: FORMAT,
    }
}
