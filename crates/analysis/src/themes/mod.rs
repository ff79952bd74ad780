//! Themes: what was said. Two levels, names, typical quotes and a map, with no number given.
//!
//! [`Found::next`] takes the responses and the previous result. What people have corrected is laid over it in
//! [`coding`](crate::coding). An [`Index`] adds a few responses without reading the others again.

mod campaigns;
mod corpus;
mod fitting;
mod graph;
mod grouping;
mod identity;
mod layout;
mod names;
mod neighbours;
mod parts;
mod questions;
mod result;
#[cfg(test)]
pub(crate) mod tests;

pub use waggle_core::analysis::ThemeId;
use waggle_core::{coding::Stance, ids::ResponseId};

use self::{
    corpus::Corpus,
    fitting::Neighbourhood,
    grouping::Grouping,
    identity::{Heir, Member},
    names::Namer,
};
pub use self::{
    fitting::Index,
    questions::{Found, Section},
    result::{Author, Name, Place, Subtheme, Theme, Themes, Wording},
};
use crate::{
    embed::Embedder,
    points::Response,
    text::{Language, fingerprint},
    vectors::dot,
};

/// How many colours the palette has. More themes use them again.
pub const COLORS: usize = 12;

/// With fewer responses than this there is nothing to sort.
pub const MIN_RESPONSES: usize = 3;

/// Until one point in this many has come or gone, newcomers are fitted in and nothing else moves.
const REGROUP_AFTER_ONE_IN: usize = 50;

/// A place on the map.
pub type Spot = [f32; 2];

#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub responses: &'a [Response],
    /// The name of the model that made their vectors. Without one, points are compared by their words alone.
    pub model: Option<&'a str>,
    /// The model itself, if it runs in this process. It helps to choose among names.
    pub embedder: Option<&'a Embedder>,
    /// The language to name themes in, if any response is in it. Otherwise that of most responses is taken.
    pub language: Option<Language>,
    /// What people are for or against. Its words name no theme.
    pub statement: &'a str,
}

fn find(input: &Input, previous: &Themes, last_id: &mut ThemeId) -> (Themes, Neighbourhood) {
    let pairs = campaigns::pairs(input.responses);
    let campaigns = campaigns::find(input.responses, &pairs);
    let parts = parts::of(input.responses, &campaigns);
    let corpus = Corpus::new(input, &parts, previous);
    let model = input.model.map(str::to_owned);
    let count = corpus.nodes.len();
    let known = corpus.nodes.iter().filter(|node| node.earlier.is_some()).count();
    let drift = previous.drift + (count - known) + previous.distinct.saturating_sub(known);
    let afresh = model != previous.model || known * 3 <= count * 2;
    let regroup = afresh || drift * REGROUP_AFTER_ONE_IN >= count;

    let ties = if regroup { corpus.ties() } else { corpus.ties_of_newcomers() };
    let mut grouping = match regroup {
        true => Grouping::regroup(&corpus, &ties, previous, afresh),
        false => Grouping::extend(&corpus, &ties, previous),
    };
    let namer = Namer::new(&corpus, &grouping);
    if regroup {
        grouping.theme = namer.join_namesakes(&grouping);
    }
    let drifted = if regroup { (drift as f32 / count as f32).min(0.9) } else { 0.0 };
    let spots = layout::lay_out(&corpus, &ties, &grouping, if afresh { 1.0 } else { drifted });

    let (themes, subthemes) = heirs(&corpus, &grouping, previous, last_id);
    let ids = |members: &[usize]| members.iter().map(|&at| input.responses[at].id).collect();
    let mut result = Themes {
        themes: Vec::new(),
        places: places(&corpus, &grouping, &subthemes, &spots),
        campaigns: campaigns.iter().map(|campaign| ids(&campaign.members)).collect(),
        model,
        named_in: Some(corpus.language.code().to_owned()),
        distinct: count,
        drift: if regroup { 0 } else { drift },
    };
    result.themes = tree(&corpus, &grouping, [&themes, &subthemes], previous, &result);
    let members = grouping
        .members()
        .flat_map(|(node, at)| [(themes[grouping.theme[at]].id, node), (subthemes[at].id, node)]);
    namer.give(&mut result, members);
    drop(namer);
    (result, Neighbourhood::of(corpus, pairs))
}

fn places(corpus: &Corpus, grouping: &Grouping, subthemes: &[Heir], spots: &[Spot]) -> Vec<Place> {
    let (responses, typicality) = (corpus.input.responses, typicality(corpus, grouping));
    let mut places = Vec::with_capacity(corpus.parts.len());
    for (at, node) in corpus.nodes.iter().enumerate() {
        places.extend(node.copies.iter().map(|&copy| &corpus.parts[copy]).enumerate().map(|(nth, part)| {
            Place {
                id: responses[part.response].id,
                span: part.span_unless_whole(responses),
                subtheme: grouping.subtheme[at].map(|subtheme| subthemes[subtheme].id),
                spot: layout::around(spots[at], nth),
                typicality: if nth == 0 { typicality[at].max(0.0) } else { -typicality[at].max(0.001) },
                fingerprint: fingerprint(part.text(responses)),
                side: node.side,
                wording: if part.copied { Wording::Campaign } else { Wording::Own },
            }
        }));
    }
    let corner = [0, 1].map(|axis| spots.iter().map(|spot| spot[axis]).fold(0.0, f32::max) + 1.0);
    let silent = responses.iter().filter(|response| response.no_comment).enumerate();
    places
        .extend(silent.map(|(nth, response)| Place::without_comment(response, layout::around(corner, nth))));
    places.sort_unstable_by_key(|place| (place.id, place.start()));
    places
}

/// The ids of the themes and of the subthemes.
fn heirs(
    corpus: &Corpus,
    grouping: &Grouping,
    previous: &Themes,
    last_id: &mut ThemeId,
) -> (Vec<Heir>, Vec<Heir>) {
    let subtheme_members = grouping.members().map(|(node, cluster)| Member {
        cluster,
        earlier: corpus.nodes[node].earlier.and_then(|place| place.subtheme),
    });
    let parents = previous.parents();
    let theme_members = subtheme_members.clone().map(|member| Member {
        cluster: grouping.theme[member.cluster],
        earlier: member.earlier.and_then(|id| parents.get(&id).copied()),
    });
    let themes = identity::inherit(grouping.theme_count(), theme_members, last_id);
    (themes, identity::inherit(grouping.theme.len(), subtheme_members, last_id))
}

/// How well each point would stand for its subtheme: near its centre, and of a length to quote.
fn typicality(corpus: &Corpus, grouping: &Grouping) -> Vec<f32> {
    let centroids = corpus.vectors.centroids(grouping.theme.len(), grouping.members());
    let mut typicality = vec![0.0; corpus.nodes.len()];
    for (node, subtheme) in grouping.members() {
        let nearness = dot(corpus.vectors.row(node), centroids.row(subtheme));
        typicality[node] = nearness / unwieldiness(corpus.nodes[node].text);
    }
    typicality
}

fn unwieldiness(text: &str) -> f32 {
    let length = text.len() as f32;
    (length / 300.0).max(40.0 / length).max(1.0).sqrt()
}

/// The side of each subtheme, where that is safe to say. None of its points surely takes the other. The model can be
/// wrong about a whole subtheme, so without a person's word it must be sure of nearly all of it.
fn stances(corpus: &Corpus, grouping: &Grouping) -> Vec<Option<Stance>> {
    let mut members = vec![Vec::new(); grouping.theme.len()];
    grouping.members().for_each(|(node, subtheme)| members[subtheme].push(&corpus.nodes[node]));
    let is_stated = |&copy: &usize| corpus.input.responses[corpus.parts[copy].response].stated;
    let stance = |members: Vec<&corpus::Node>| {
        let sure: Vec<_> = members.iter().filter(|node| node.side.is_some()).collect();
        let needed = if sure.iter().any(|node| node.copies.iter().any(is_stated)) { 0.6 } else { 0.85 };
        sure.first()?.side.filter(|_| (sure.len() + 1) as f32 >= needed * (members.len() + 2) as f32)
    };
    members.into_iter().map(stance).collect()
}

/// The themes with their subthemes, under the colours and names that can be carried over.
fn tree(
    corpus: &Corpus,
    grouping: &Grouping,
    [themes, subthemes]: [&[Heir]; 2],
    previous: &Themes,
    now: &Themes,
) -> Vec<Theme> {
    let unchanged = |&id: &ResponseId| {
        let [now, before] =
            [now, previous].map(|result| result.places_of(id).iter().map(|place| place.fingerprint));
        now.len() > 0 && now.eq(before)
    };
    // Above all, a name that was chosen without a model must not outlive the themes that stood in.
    let same_reading = previous.model == now.model && previous.named_in == now.named_in;
    let name = |heir: &Heir, same_side: bool| {
        let fits =
            |name: &&Name| heir.alike && same_reading && same_side && name.sources.iter().all(unchanged);
        previous.name(heir.id).filter(fits).cloned().unwrap_or_else(|| Name::missing(heir.id))
    };
    let stances = stances(corpus, grouping);
    let subtheme = |at: usize| {
        let (id, stance) = (subthemes[at].id, stances[at]);
        let mut earlier = previous.themes.iter().flat_map(|theme| &theme.subthemes);
        Subtheme {
            id,
            stance,
            name: name(&subthemes[at], earlier.any(|one| (one.id, one.stance) == (id, stance))),
        }
    };
    let color =
        |heir: &Heir| previous.themes.iter().find(|theme| theme.id == heir.id).map(|theme| theme.color);
    let free = (0..COLORS as u8).filter(|&free| !themes.iter().any(|heir| color(heir) == Some(free)));
    let mut free = free.chain((0..COLORS as u8).cycle());
    let theme = |(at, heir): (usize, &Heir)| Theme {
        id: heir.id,
        name: name(heir, true),
        color: color(heir).or_else(|| free.next()).unwrap_or(0),
        subthemes: (0..subthemes.len()).filter(|&own| grouping.theme[own] == at).map(subtheme).collect(),
    };
    themes.iter().enumerate().map(theme).collect()
}
