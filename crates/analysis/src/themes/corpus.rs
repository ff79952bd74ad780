//! The distinct texts of one run, and which of them resemble each other.

use std::{borrow::Cow, collections::HashMap};

use rayon::prelude::*;

use super::{
    Input, Place, Themes,
    neighbours::{self, Nearest},
};
use crate::{
    text::{Language, Languages, Locality, Terms, Vocabulary, fingerprint},
    vectors::{Vectors, packed_cosine},
};

/// Neighbours proposed by the vectors, and how many are kept once shared words have had their say.
const PROPOSED: usize = 30;
const KEPT: usize = 15;

/// The share of similarity that comes from shared rare words, with a model and without one.
const WORDS_BESIDE_MODEL: f32 = 0.35;
const WORDS_ALONE: f32 = 0.9;

/// A text, with every response that says exactly that.
pub(super) struct Node<'a> {
    pub text: &'a str,
    pub fingerprint: u64,
    /// Positions in the input.
    pub copies: Vec<usize>,
    /// Where the previous result had it.
    pub earlier: Option<&'a Place>,
}

impl Node<'_> {
    pub fn is_pinned(&self) -> bool {
        self.earlier.is_some_and(|place| place.pinned)
    }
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
    /// As the model gave them.
    pub embeddings: Option<Vec<&'a [u8]>>,
}

impl<'a> Corpus<'a> {
    pub fn new(input: &'a Input<'a>, previous: &'a Themes) -> Self {
        let nodes = nodes(input, previous);
        let texts: Vec<&str> = nodes.iter().map(|node| node.text).collect();
        let found = Languages::of(&texts);
        let languages = found.of_each(&texts);
        let language = input.language.filter(|wanted| languages.contains(wanted)).unwrap_or(found.main());
        let locality = Locality::of(&texts, found.main());
        let plain: Vec<Cow<str>> = texts.par_iter().map(|text| locality.remove_from(text)).collect();
        let (vocabulary, terms) =
            Vocabulary::of(&plain.iter().map(|text| &**text).collect::<Vec<_>>(), &languages, found);
        let embeddings = input.embeddings.and_then(|embeddings| {
            let rows = nodes.iter().map(|node| embeddings.vectors.get(node.copies[0]).map(Vec::as_slice));
            let rows: Vec<_> = rows.collect::<Option<_>>()?;
            Some((Vectors::unpack(&rows).filter(|vectors| !vectors.is_empty())?, rows))
        });
        let (vectors, embeddings) = embeddings.unzip();
        let mut vectors = vectors.unwrap_or_else(|| vocabulary.hashed(&terms));
        // Texts that name the locality would otherwise form a theme for that reason alone.
        let (naming, others): (Vec<_>, Vec<_>) = (0..texts.len()).partition(|&at| plain[at] != texts[at]);
        vectors.centre(&naming);
        vectors.centre(&others);
        Self { input, nodes, languages, language, locality, vocabulary, terms, vectors, embeddings }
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

    fn weigh(&self, node: usize, mut nearest: Nearest) -> Ties {
        let share = if self.embeddings.is_some() { WORDS_BESIDE_MODEL } else { WORDS_ALONE };
        let words = |other: usize| self.terms[node].cosine(&self.terms[other]);
        for (other, similarity) in &mut nearest {
            *similarity = ((1.0 - share) * *similarity + share * words(*other)).max(0.0).powi(2);
        }
        nearest.sort_by(|a, b| b.1.total_cmp(&a.1));
        nearest.truncate((self.nodes.len() / 4).clamp(2, KEPT));
        nearest.retain(|&(_, strength)| strength > 0.0);
        // The more texts there are, the nearer the nearest comes by chance.
        let related = (0.13 + 0.03 * (self.nodes.len() as f32).ln()).min(0.35);
        let is_related = |&(other, _): &(usize, f32)| match &self.embeddings {
            Some(embeddings) => packed_cosine(embeddings[node], embeddings[other]) >= related,
            None => words(other) > 0.0,
        };
        Ties { lone: !nearest.iter().any(is_related), nearest }
    }
}

/// Copies of a text are one node, or they would be each other's only neighbours. Copies that a
/// facilitator put in different places stay apart.
fn nodes<'a>(input: &'a Input<'a>, previous: &'a Themes) -> Vec<Node<'a>> {
    let mut nodes: Vec<Node> = Vec::new();
    let mut seen = HashMap::new();
    for (at, (id, text)) in input.responses.iter().enumerate() {
        let fingerprint = fingerprint(text);
        let earlier = previous.place(id).filter(|place| place.pinned || place.fingerprint == fingerprint);
        let pin = earlier.filter(|place| place.pinned).map(|place| place.subtheme);
        let node = *seen.entry((fingerprint, pin)).or_insert_with(|| {
            nodes.push(Node { text, fingerprint, copies: Vec::new(), earlier });
            nodes.len() - 1
        });
        nodes[node].copies.push(at);
        nodes[node].earlier = nodes[node].earlier.or(earlier);
    }
    nodes
}
