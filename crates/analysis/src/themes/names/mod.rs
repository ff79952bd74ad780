//! Names from the responses' own words. A theme is a subject, so it is named by its key phrases if it
//! has any; a subtheme makes a point, so it is named by the short statement that puts that point best.

mod headings;
mod phrases;
mod statements;

use std::collections::BTreeMap;

use super::{Author, Name, ThemeId, Themes, corpus::Corpus};

/// A name that was chosen for a few responses is chosen again when there are this many times as many.
const OUTGROWN: usize = 6;

/// A name, and the nodes that its words come from.
struct Candidate {
    text: String,
    sources: Vec<usize>,
}

/// Names whatever has no name, or has outgrown it or halved since.
pub(super) fn give(result: &mut Themes, corpus: &Corpus) {
    let id_of = |node: usize| &corpus.input.responses[corpus.nodes[node].copies[0]].0;
    let parents = result.parents();
    let mut members = BTreeMap::<ThemeId, Vec<(usize, f32)>>::new();
    for (node, place) in (0..corpus.nodes.len()).filter_map(|node| Some((node, result.place(id_of(node))?))) {
        for id in place.subtheme.into_iter().flat_map(|subtheme| [subtheme, parents[&subtheme]]) {
            members.entry(id).or_default().push((node, place.typicality));
        }
    }
    let mut phrases = None;
    // Themes have the lower ids of a run, and so the first choice.
    for (id, mut members) in members {
        let size = members.len();
        let fits = |name: &Name| {
            name.author == Author::Facilitator || (size < OUTGROWN * name.size && name.size < 2 * size)
        };
        if result.name(id).is_some_and(fits) {
            continue;
        }
        members.sort_by(|a, b| b.1.total_cmp(&a.1));
        let nodes: Vec<usize> = members.iter().map(|&(node, _)| node).collect();
        let mut candidates = statements::of(corpus, &members);
        let mut heading = || headings::of(corpus, phrases.get_or_insert_with(|| phrases::of(corpus)), &nodes);
        // A subtheme falls back on its subject when there are too few statements to go round.
        if !parents.contains_key(&id) {
            candidates.splice(..0, heading());
        } else if candidates.len() < 2 {
            candidates.extend(heading());
        }
        let numbered = candidates
            .first()
            .map(|best| Candidate { text: format!("{} ({id})", best.text), sources: best.sources.clone() });
        for Candidate { text, sources } in candidates.into_iter().chain(numbered) {
            let sources = sources.into_iter().map(|node| *id_of(node)).collect();
            if result.set_name(id, Name { text, author: Author::Responses, sources, size }) {
                break;
            }
        }
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
