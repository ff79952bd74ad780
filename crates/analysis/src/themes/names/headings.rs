//! Ranks the phrases that could head a cluster: those that its members use, and common subjects.

use std::{cell::RefCell, collections::HashMap};

use super::{
    phrases::{self, Phrase},
    subjects::{self, SUBJECTS},
};
use crate::{
    embed::Embedder,
    personal,
    stance::Restating,
    text::Terms,
    themes::{corpus::Corpus, grouping::Grouping},
    vectors::{Vectors, add, dot, packed_cosine},
};

/// How many of the members' phrases are weighed by meaning, and how many members are read for that.
const CONTENDERS: usize = 16;
const COMPARED: usize = 400;

/// So many users show that a phrase is not shared by chance.
const WELL_USED: f32 = 10.0;

/// By meaning, a phrase with a lower score describes nothing that the members share.
const TELLING: f32 = 0.14;

/// A common subject with less support from the members' words must be telling by its meaning alone.
const BORNE_OUT: f32 = 0.2;

pub(super) struct Candidate {
    pub text: String,
    /// A node that uses it. A common subject has none.
    pub source: Option<usize>,
    vector: Option<Vec<u8>>,
    score: f32,
}

impl Candidate {
    /// From 0 to 1, how far two names say the same.
    pub fn likeness(&self, other: &Self) -> f32 {
        match self.vector.as_ref().zip(other.vector.as_ref()) {
            Some((a, b)) => packed_cosine(a, b),
            None => f32::from(self.text == other.text),
        }
    }

    pub fn is_vague(&self) -> bool {
        self.vector.is_some() && self.score < TELLING
    }
}

pub(super) struct Headings<'a> {
    corpus: &'a Corpus<'a>,
    phrases: Vec<Phrase>,
    meanings: Option<Meanings<'a>>,
}

/// With a model at hand, a phrase describes the members that are near it, as "housing" does those on rent.
struct Meanings<'a> {
    embedder: &'a Embedder,
    nodes: &'a [&'a [u8]],
    /// What all points share, which is the question and names none of its themes.
    common: Vec<f32>,
    /// Empty unless the names are in English.
    subjects: Vectors,
    known: RefCell<HashMap<String, Vec<u8>>>,
}

impl<'a> Headings<'a> {
    pub fn new(corpus: &'a Corpus<'a>, grouping: &Grouping) -> Self {
        let meanings = corpus.input.embedder.zip(corpus.embeddings.as_deref()).map(|(embedder, nodes)| {
            let subjects = if corpus.language.is_english() { subjects::vectors(embedder) } else { &[] };
            let mut common = mean(nodes, &Vec::from_iter(0..nodes.len()));
            // The mean of a handful is mostly the points themselves.
            common.iter_mut().for_each(|value| *value *= nodes.len() as f32 / (nodes.len() + 20) as f32);
            let subjects = Vectors::unpack(subjects).unwrap_or_default();
            Meanings { embedder, nodes, common, subjects, known: RefCell::default() }
        });
        Self { corpus, phrases: phrases::of(corpus, grouping), meanings }
    }

    /// The best first. `members` are nodes in rising order.
    pub fn of(&self, members: &[usize]) -> Vec<Candidate> {
        let used = self.by_use(members);
        let most = used.iter().map(|&(_, users, _)| users).fold(1.0, f32::max);
        // A third of the members is always enough. In a large cluster no phrase has so many.
        let enough = most.max(WELL_USED).min(members.len() as f32 / 3.0).max(2.0);
        let mut candidates = Vec::new();
        for (phrase, users, merit) in used {
            let support = (users / enough).min(1.0);
            let length = if phrase.is_long() { 1.1 } else { 1.0 };
            let form = phrase.form(self.corpus.language);
            let source = phrase.nodes.iter().copied().find(|node| members.binary_search(node).is_ok());
            // Half of a neighbour's name no longer looks like one, and would not be masked.
            if users < 3.0
                && source.is_some_and(|node| personal::touches_details(self.corpus.nodes[node].text, form))
            {
                continue;
            }
            candidates.push(Candidate {
                text: capitalised(form),
                source,
                vector: None,
                score: if self.meanings.is_some() {
                    phrase.appeal().sqrt() * support.powf(0.4) * length
                } else {
                    users * merit
                },
            });
        }
        if let Some(meanings) = &self.meanings {
            meanings.weigh(self.corpus, members, &mut candidates);
        }
        let statement = Restating::new(self.corpus.input.statement);
        candidates.retain(|candidate| !statement.is_all_of(&candidate.text));
        candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
        candidates
    }

    /// The phrases that the members use most and others least, each with its users and its merit.
    fn by_use(&self, members: &[usize]) -> Vec<(&Phrase, f32, f32)> {
        // In a large cluster, a couple of points share some phrase by chance.
        let luck = (0.2 * (members.len() as f32).sqrt()).min(1.5);
        let mut weighed = Vec::new();
        for phrase in &self.phrases {
            let users = phrase.nodes.iter().filter(|node| members.binary_search(node).is_ok()).count() as f32;
            let length = if phrase.is_long() { 1.6 } else { 1.0 };
            let merit = (users - luck) / phrase.nodes.len() as f32 * phrase.appeal() * length;
            weighed.extend((merit > 0.005).then_some((phrase, users, merit)));
        }
        weighed.sort_by(|a, b| (b.1 * b.2.sqrt()).total_cmp(&(a.1 * a.2.sqrt())));
        weighed.truncate(CONTENDERS);
        weighed
    }
}

impl Meanings<'_> {
    /// Scales each score by how well the phrase tells the members from the rest, and adds the subjects that do so.
    fn weigh(&self, corpus: &Corpus, members: &[usize], candidates: &mut Vec<Candidate>) {
        let mut direction = mean(self.nodes, members);
        add(&mut direction, &self.common, -0.7);
        let mut known = self.known.borrow_mut();
        let new: Vec<&str> = candidates
            .iter()
            .map(|one| one.text.as_str())
            .filter(|&text| !known.contains_key(text))
            .collect();
        known.extend(
            new.iter().map(|&text| text.to_owned()).zip(self.embedder.embed(&new).unwrap_or_default()),
        );
        for candidate in candidates.iter_mut() {
            candidate.vector = known.get(&candidate.text).cloned();
            let vector = Vectors::unpack(candidate.vector.as_slice()).unwrap_or_default();
            candidate.score *= vector.rows().next().map_or(0.0, |vector| dot(vector, &direction));
        }
        let mut nearest: Vec<_> =
            self.subjects.rows().map(|subject| dot(subject, &direction)).enumerate().collect();
        nearest.sort_by(|a, b| b.1.total_cmp(&a.1));
        let sample = members.iter().step_by(members.len().div_ceil(COMPARED).max(1));
        let words: Vec<&Terms> = sample.map(|&node| &corpus.terms[node]).collect();
        for (at, fit) in nearest.into_iter().take(CONTENDERS) {
            // One that nobody's words bear out may be a neighbour of the real subject.
            let borne_out = corpus.vocabulary.bears_out(SUBJECTS[at], &words);
            if borne_out < BORNE_OUT && fit < TELLING {
                continue;
            }
            candidates.push(Candidate {
                text: SUBJECTS[at].to_owned(),
                source: None,
                vector: subjects::vectors(self.embedder).get(at).cloned(),
                score: fit * (0.7 + 0.65 * borne_out.powf(0.8)),
            });
        }
    }
}

/// The mean of these nodes' vectors, or of a sample of them.
fn mean(nodes: &[&[u8]], members: &[usize]) -> Vec<f32> {
    let sample: Vec<_> = members
        .iter()
        .step_by(members.len().div_ceil(5 * COMPARED).max(1))
        .map(|&node| nodes[node])
        .collect();
    let vectors = Vectors::unpack(&sample).unwrap_or_default();
    let mut mean = vec![0.0; vectors.width()];
    vectors.rows().for_each(|row| add(&mut mean, row, 1.0 / sample.len() as f32));
    mean
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
