//! Makes a heading of up to three phrases that between them describe most of a cluster.

use std::collections::BTreeSet;

use super::{Candidate, capitalised, phrases::Phrase};
use crate::{themes::corpus::Corpus, vectors::packed_cosine};

/// How many phrases are weighed closely, and against how many members by meaning.
const CONTENDERS: usize = 40;
const COMPARED: usize = 400;
const LONGEST: usize = 50;

/// What a first, second and third phrase must add, as a share of what the first did.
const MUST_ADD: [f32; 3] = [0.0, 0.08, 0.3];

/// With only their use to go by, two phrases must be in this share of the members.
const MUST_COVER: f32 = 0.55;
/// In a smaller cluster, one shared word is too little to go by.
const WORD_SUFFICES: usize = 20;

/// A phrase counts in full if one in so many members uses it, or this many do.
const SUPPORT_ONE_IN: f32 = 10.0;
const SUPPORT_ENOUGH: f32 = 8.0;
/// Phrases that are this near in meaning say the same thing.
const SYNONYM: f32 = 0.85;

struct Contender<'a> {
    phrase: &'a Phrase,
    /// A member that uses it.
    source: usize,
    /// How many do.
    users: usize,
    /// Its vector, with a model at hand.
    vector: Option<Vec<u8>>,
    /// How well it describes each member, from 0 to 1.
    reach: Vec<f32>,
    /// How far it is a noun, and belongs to this cluster alone.
    merit: f32,
}

impl Contender<'_> {
    fn gain(&self, covered: &[f32]) -> f32 {
        self.merit
            * self
                .reach
                .iter()
                .zip(covered)
                .map(|(reach, covered)| (reach - 0.8 * covered).max(0.0))
                .sum::<f32>()
    }
}

/// `None` when the phrases would describe the cluster worse than one of its own statements.
pub(super) fn of(corpus: &Corpus, phrases: &[Phrase], members: &[usize]) -> Option<Candidate> {
    let language = corpus.language;
    let mut contenders = by_use(phrases, members);
    let by_meaning = by_meaning(corpus, &mut contenders, members).is_some();
    let mut covered = vec![0.0; contenders.first()?.reach.len()];
    let (mut forms, mut sources, mut first_gain) = (Vec::<&str>::new(), Vec::new(), None);
    let mut says_enough = members.len() >= WORD_SUFFICES;
    for must_add in &MUST_ADD[..if by_meaning { 3 } else { 2 }] {
        let Some(best) = contenders.iter().max_by(|a, b| a.gain(&covered).total_cmp(&b.gain(&covered)))
        else {
            break;
        };
        let (phrase, gain) = (best.phrase, best.gain(&covered));
        let length: usize =
            forms.iter().chain([&phrase.form(language)]).map(|form| form.chars().count()).sum();
        if gain <= must_add * *first_gain.get_or_insert(gain) || length > LONGEST {
            break;
        }
        says_enough |= phrase.is_long() || !forms.is_empty();
        forms.push(phrase.form(language));
        sources.push(best.source);
        covered.iter_mut().zip(&best.reach).for_each(|(covered, reach)| *covered = reach.max(*covered));
        let vector = best.vector.clone();
        let is_synonym = |other: &Contender| {
            vector.as_ref().zip(other.vector.as_ref()).is_some_and(|(a, b)| packed_cosine(a, b) >= SYNONYM)
        };
        contenders.retain(|other| !other.phrase.overlaps(phrase) && !is_synonym(other));
    }
    let speakers = members.iter().filter(|&&node| corpus.languages[node] == language).count();
    let is_fair = by_meaning || covered.iter().sum::<f32>() >= MUST_COVER * speakers as f32;
    (is_fair && says_enough && !forms.is_empty())
        .then(|| Candidate { text: capitalised(&language.list(&forms)), sources })
}

/// The phrases that the members use most and others least. Each reaches the members that use it.
fn by_use<'a>(phrases: &'a [Phrase], members: &[usize]) -> Vec<Contender<'a>> {
    let is_member: BTreeSet<usize> = members.iter().copied().collect();
    // In a large cluster, a couple of texts share some phrase by chance.
    let luck = (0.2 * (members.len() as f32).sqrt()).min(1.5);
    let weigh = |phrase: &'a Phrase| {
        let users: Vec<usize> =
            phrase.nodes.iter().copied().filter(|node| is_member.contains(node)).collect();
        let (inside, length) = (users.len() as f32, if phrase.is_long() { 1.6 } else { 1.0 });
        let merit = (1.0 - luck / inside) * inside / phrase.nodes.len() as f32 * phrase.appeal() * length;
        (users.len() > 1 && merit > 0.03).then_some((phrase, users, merit))
    };
    let mut weighed: Vec<_> = phrases.iter().filter_map(weigh).collect();
    weighed.sort_by(|a, b| (b.2 * b.1.len() as f32).total_cmp(&(a.2 * a.1.len() as f32)));
    let contender = |(phrase, users, merit): (&'a Phrase, Vec<usize>, f32)| {
        let reach = members.iter().map(|node| f32::from(users.binary_search(node).is_ok())).collect();
        Contender { phrase, source: users[0], users: users.len(), vector: None, reach, merit }
    };
    weighed.into_iter().take(CONTENDERS).map(contender).collect()
}

/// With a model at hand, a phrase reaches the members that are near it in meaning, as "housing" does those on rent.
fn by_meaning(corpus: &Corpus, contenders: &mut [Contender], members: &[usize]) -> Option<()> {
    let embedder = corpus.input.embeddings.and_then(|embeddings| embeddings.embedder);
    let (embedder, embeddings) = embedder.zip(corpus.embeddings.as_ref())?;
    let forms: Vec<&str> =
        contenders.iter().map(|contender| contender.phrase.form(corpus.language)).collect();
    let vectors = embedder.embed(&forms).ok()?;
    let sample = members.iter().step_by(members.len().div_ceil(COMPARED).max(1));
    // A rare word can seem near to everything in a loose cluster, and would name it for a corner of it.
    let support = (members.len() as f32 / SUPPORT_ONE_IN).min(SUPPORT_ENOUGH);
    for (contender, vector) in contenders.iter_mut().zip(vectors) {
        contender.reach =
            sample.clone().map(|&node| packed_cosine(&vector, embeddings[node]).max(0.0).powi(2)).collect();
        contender.merit = contender.merit.sqrt() * (contender.users as f32 / support).min(1.0);
        contender.vector = Some(vector);
    }
    Some(())
}
