//! Themes: what was said. Two levels, names, typical quotes and a map, with no number given.
//!
//! [`find`] takes the responses, their embeddings if there are any, and the previous result, which
//! also carries a facilitator's corrections.

mod corpus;
mod edits;
mod graph;
mod grouping;
mod identity;
mod layout;
mod names;
mod neighbours;
mod outline;
mod result;
#[cfg(test)]
mod tests;

pub use waggle_core::analysis::ThemeId;
use waggle_core::ids::ResponseId;

use self::{
    corpus::Corpus,
    grouping::Grouping,
    identity::{Heir, Member},
};
pub use self::{
    edits::EditError,
    outline::{Outline, Section},
    result::{Author, Name, Place, Subtheme, Theme, Themes},
};
use crate::{embed::Embedder, text::Language, vectors::dot};

/// As many as a person can take in, and as the palette has colours.
pub const MAX_THEMES: usize = 12;

/// With fewer responses than this there is nothing to sort.
pub const MIN_RESPONSES: usize = 3;

/// Until one text in this many has come or gone, newcomers are fitted in and nothing else moves.
const REGROUP_AFTER_ONE_IN: usize = 50;

/// A place on the map.
pub type Point = [f32; 2];

pub struct Input<'a> {
    /// Oldest first, or in any other order that is the same from run to run.
    pub responses: &'a [(ResponseId, String)],
    /// Without them, texts are compared by their words alone.
    pub embeddings: Option<Embeddings<'a>>,
    /// The language to name themes in, if any response is in it. Otherwise that of most responses is taken.
    pub language: Option<Language>,
}

#[derive(Clone, Copy)]
pub struct Embeddings<'a> {
    /// Tells one model from another.
    pub model: &'a str,
    /// One [packed](crate::vectors::pack) vector per response, all of one length.
    pub vectors: &'a [Vec<u8>],
    /// The model itself, if it runs in this process. It helps to choose among names.
    pub embedder: Option<&'a Embedder>,
}

/// Finds the themes. For a first run, `previous` is the default.
pub fn find(input: &Input, previous: &Themes) -> Themes {
    let corpus = Corpus::new(input, previous);
    let model = input.embeddings.map(|embeddings| embeddings.model.to_owned());
    let count = corpus.nodes.len();
    let known = corpus.nodes.iter().filter(|node| node.earlier.is_some()).count();
    let drift = previous.drift + (count - known) + previous.distinct.saturating_sub(known);
    let afresh = model != previous.model || known * 3 <= count * 2;
    let regroup = afresh || drift * REGROUP_AFTER_ONE_IN >= count;

    let (grouping, points) = if regroup {
        let ties = corpus.ties();
        let grouping = Grouping::regroup(&corpus, &ties, previous, afresh);
        let mobility = if afresh { 1.0 } else { (drift as f32 / count as f32).min(0.9) };
        let points = layout::lay_out(&corpus, &ties, &grouping, mobility);
        (grouping, points)
    } else {
        let ties = corpus.ties_of_newcomers();
        let grouping = Grouping::extend(&corpus, &ties, previous);
        let points = layout::lay_out(&corpus, &ties, &grouping, 0.0);
        (grouping, points)
    };

    let mut last_id = previous.last_id;
    let (themes, subthemes) = heirs(&corpus, &grouping, previous, &mut last_id);
    let typicality = typicality(&corpus, &grouping);
    let mut places = Vec::with_capacity(input.responses.len());
    for (at, node) in corpus.nodes.iter().enumerate() {
        places.extend(node.copies.iter().enumerate().map(|(nth, &copy)| Place {
            id: input.responses[copy].0,
            subtheme: grouping.subtheme[at].map(|subtheme| subthemes[subtheme].id),
            point: layout::around(points[at], nth),
            typicality: typicality[at],
            pinned: node.is_pinned(),
            fingerprint: node.fingerprint,
        }));
    }
    places.sort_unstable_by_key(|place| place.id);
    let drift = if regroup { 0 } else { drift };
    let named_in = Some(corpus.language.code().to_owned());
    let mut result = Themes { themes: Vec::new(), places, last_id, model, named_in, distinct: count, drift };
    result.themes = tree(&grouping, &themes, &subthemes, previous, &result);
    names::give(&mut result, &corpus);
    result
}

/// The ids of the themes and of the subthemes.
fn heirs(
    corpus: &Corpus,
    grouping: &Grouping,
    previous: &Themes,
    last_id: &mut ThemeId,
) -> (Vec<Heir>, Vec<Heir>) {
    let subtheme_members = grouping.members().map(|(node, cluster)| {
        let node = &corpus.nodes[node];
        Member { cluster, earlier: node.earlier.and_then(|place| place.subtheme), pinned: node.is_pinned() }
    });
    let parents = previous.parents();
    let theme_members = subtheme_members.clone().map(|member| Member {
        cluster: grouping.theme[member.cluster],
        earlier: member.earlier.and_then(|id| parents.get(&id).copied()),
        ..member
    });
    let themes = identity::inherit(grouping.theme_count(), theme_members, last_id);
    (themes, identity::inherit(grouping.theme.len(), subtheme_members, last_id))
}

/// How well each text would stand for its subtheme: near its centre, and of a length to quote.
fn typicality(corpus: &Corpus, grouping: &Grouping) -> Vec<f32> {
    let centroids = corpus.vectors.centroids(grouping.theme.len(), grouping.members());
    let mut typicality = vec![0.0; corpus.nodes.len()];
    for (node, subtheme) in grouping.members() {
        let overlong = (corpus.nodes[node].text.len() as f32 / 300.0).max(1.0);
        typicality[node] = dot(corpus.vectors.row(node), centroids.row(subtheme)) / overlong.sqrt();
    }
    typicality
}

/// The themes with their subthemes, under the colours and names that can be carried over.
fn tree(
    grouping: &Grouping,
    themes: &[Heir],
    subthemes: &[Heir],
    previous: &Themes,
    now: &Themes,
) -> Vec<Theme> {
    let unchanged = |id: &ResponseId| {
        now.place(id).zip(previous.place(id)).is_some_and(|(a, b)| a.fingerprint == b.fingerprint)
    };
    // Above all, a name that was chosen without a model must not outlive the themes that stood in.
    let same_reading =
        previous.model == now.model && (previous.named_in.is_none() || previous.named_in == now.named_in);
    let name = |heir: &Heir| {
        let fits = |name: &&Name| {
            name.author == Author::Facilitator
                || (heir.alike && same_reading && name.sources.iter().all(unchanged))
        };
        previous.name(heir.id).filter(fits).cloned().unwrap_or_else(|| Name::missing(heir.id))
    };
    let color =
        |heir: &Heir| previous.themes.iter().find(|theme| theme.id == heir.id).map(|theme| theme.color);
    let mut free = (0..).filter(|&free| !themes.iter().any(|heir| color(heir) == Some(free)));
    let theme = |(at, heir): (usize, &Heir)| {
        let own = subthemes.iter().zip(&grouping.theme).filter(|&(_, &theme)| theme == at);
        Theme {
            id: heir.id,
            name: name(heir),
            color: color(heir).or_else(|| free.next()).unwrap_or(0),
            subthemes: own.map(|(heir, _)| Subtheme { id: heir.id, name: name(heir) }).collect(),
        }
    };
    themes.iter().enumerate().map(theme).collect()
}
