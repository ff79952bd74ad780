//! The distinct points of one run, and which of them resemble each other.

use std::{borrow::Cow, collections::BTreeMap};

use rayon::prelude::*;
use waggle_core::coding::Stance;

use super::{
    Input, Place, Themes,
    neighbours::{self, Nearest},
    parts::Part,
};
use crate::{
    text::{Language, Languages, Locality, Terms, Vocabulary, fingerprint},
    vectors::{Centre, Vectors, packed_cosine},
};

/// Neighbours proposed by the vectors, and how many are kept once shared words have had their say.
pub(super) const PROPOSED: usize = 30;
const KEPT: usize = 15;

/// The share of similarity that comes from shared rare words, with a model and without one.
const WORDS_BESIDE_MODEL: f32 = 0.35;
const WORDS_ALONE: f32 = 0.9;

/// A point, with all that say exactly that, or are a campaign's copies of it.
pub(super) struct Node<'a> {
    pub text: &'a str,
    vector: Option<&'a [u8]>,
    /// For or against, if its responses are surely so.
    pub side: Option<Stance>,
    pub lean: f32,
    /// Positions among the parts. The first is the one to quote.
    pub copies: Vec<usize>,
    /// Where the previous result had it.
    pub earlier: Option<&'a Place>,
}

/// A node's nearest others with the strength of each tie, the strongest first.
#[derive(Clone, Default)]
pub(super) struct Ties {
    pub nearest: Nearest,
    /// Even the nearest is about something else.
    pub lone: bool,
}

pub(super) struct Corpus<'a> {
    pub input: &'a Input<'a>,
    pub parts: &'a [Part],
    pub nodes: Vec<Node<'a>>,
    /// That of each node.
    pub languages: Vec<Language>,
    /// The one that names are in.
    pub language: Language,
    pub locality: Locality,
    pub vocabulary: Vocabulary,
    pub terms: Vec<Terms>,
    /// Centred.
    pub vectors: Vectors,
    /// That of the texts which do not name the locality, and that of those which do.
    pub centres: [Centre; 2],
    /// As the model gave them.
    pub embeddings: Option<Vec<&'a [u8]>>,
}

impl<'a> Corpus<'a> {
    pub fn new(input: &'a Input<'a>, parts: &'a [Part], previous: &'a Themes) -> Self {
        let nodes = nodes(input, parts, previous);
        let texts: Vec<&str> = nodes.iter().map(|node| node.text).collect();
        let found = Languages::of(&texts);
        let languages = found.of_each(&texts);
        let language = input.language.filter(|wanted| languages.contains(wanted)).unwrap_or(found.main());
        let locality = Locality::of(&texts, found.main());
        let plain: Vec<Cow<str>> = texts.par_iter().map(|text| locality.remove_from(text)).collect();
        let (vocabulary, terms) =
            Vocabulary::of(&plain.iter().map(|text| &**text).collect::<Vec<_>>(), &languages, found);
        let rows: Option<Vec<_>> = nodes.iter().map(|node| node.vector).collect();
        let embeddings =
            rows.and_then(|rows| Some((Vectors::unpack(&rows).filter(|all| !all.is_empty())?, rows)));
        let (vectors, embeddings) = embeddings.unzip();
        let mut vectors = vectors.unwrap_or_else(|| vocabulary.hashed(&terms));
        // Texts that name the locality would otherwise form a theme for that reason alone.
        let (naming, others): (Vec<_>, Vec<_>) = (0..texts.len()).partition(|&at| plain[at] != texts[at]);
        let centres = [vectors.centre(&others), vectors.centre(&naming)];
        Self {
            input,
            parts,
            nodes,
            languages,
            language,
            locality,
            vocabulary,
            terms,
            vectors,
            centres,
            embeddings,
        }
    }

    /// The ties of every node.
    pub fn ties(&self) -> Vec<Ties> {
        let proposed = neighbours::of_all(&self.vectors, PROPOSED);
        proposed.into_par_iter().enumerate().map(|(node, nearest)| self.weigh(node, nearest)).collect()
    }

    /// The ties of the nodes that the previous result did not have. The others get none.
    pub fn ties_of_newcomers(&self) -> Vec<Ties> {
        let newcomers: Vec<usize> =
            (0..self.nodes.len()).filter(|&node| self.nodes[node].earlier.is_none()).collect();
        let mut ties = vec![Ties::default(); self.nodes.len()];
        for (&node, nearest) in newcomers.iter().zip(neighbours::of_rows(&self.vectors, &newcomers, PROPOSED))
        {
            ties[node] = self.weigh(node, nearest);
        }
        ties
    }

    fn weigh(&self, node: usize, nearest: Nearest) -> Ties {
        let traits = |node: usize| Traits {
            terms: &self.terms[node],
            lean: self.nodes[node].lean,
            embedding: self.embeddings.as_ref().map(|embeddings| embeddings[node]),
        };
        Ties::weigh(&traits(node), nearest, self.nodes.len(), traits)
    }
}

/// What a tie rests on, beside the centred vectors.
pub(super) struct Traits<'a> {
    pub terms: &'a Terms,
    pub lean: f32,
    pub embedding: Option<&'a [u8]>,
}

impl Ties {
    /// `nearest` is what the vectors propose, among `count` points.
    pub fn weigh<'a>(
        own: &Traits,
        mut nearest: Nearest,
        count: usize,
        of: impl Fn(usize) -> Traits<'a>,
    ) -> Self {
        let share = if own.embedding.is_some() { WORDS_BESIDE_MODEL } else { WORDS_ALONE };
        let words = |other: usize| own.terms.cosine(of(other).terms);
        for (other, similarity) in &mut nearest {
            *similarity = ((1.0 - share) * *similarity + share * words(*other)).max(0.0).powi(2);
            // People who lean different ways make different points, even in the same words.
            let apart = own.lean - of(*other).lean;
            *similarity *= (-apart * apart).exp();
        }
        nearest.sort_by(|a, b| b.1.total_cmp(&a.1));
        nearest.truncate((count / 4).clamp(2, KEPT));
        nearest.retain(|&(_, strength)| strength > 0.0);
        // The more texts there are, the nearer the nearest comes by chance.
        let related = (0.13 + 0.03 * (count as f32).ln()).min(0.35);
        let is_related = |&(other, _): &(usize, f32)| match own.embedding.zip(of(other).embedding) {
            Some((own, other)) => packed_cosine(own, other) >= related,
            None => words(other) > 0.0,
        };
        Self { lone: !nearest.iter().any(is_related), nearest }
    }
}

/// Copies of a point are one node, or they would be each other's only neighbours. The order of the nodes follows from
/// their texts, so that the order of arrival changes nothing.
fn nodes<'a>(input: &'a Input<'a>, parts: &'a [Part], previous: &'a Themes) -> Vec<Node<'a>> {
    let responses = input.responses;
    let mut copies = BTreeMap::<_, Vec<usize>>::new();
    for (at, part) in parts.iter().enumerate() {
        let side = responses[part.response].side();
        copies.entry((fingerprint(parts[part.original].text(responses)), side)).or_default().push(at);
    }
    let node = |((_, side), mut copies): ((u64, Option<Stance>), Vec<usize>)| {
        copies.sort_by_key(|&at| (parts[at].original != at, parts[at].text(responses)));
        let earlier = copies.iter().find_map(|&at| {
            let (id, print) = (responses[parts[at].response].id, fingerprint(parts[at].text(responses)));
            previous.places_of(id).iter().find(|place| (place.fingerprint, place.side) == (print, side))
        });
        let first = &parts[copies[0]];
        let (text, lean) = (first.text(responses), responses[first.response].lean);
        Node { text, vector: first.vector.as_deref(), side, lean, copies, earlier }
    };
    copies.into_iter().map(node).collect()
}
