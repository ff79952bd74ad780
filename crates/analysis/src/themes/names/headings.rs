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

struct Contender<'a> {
    phrase: &'a Phrase,
    /// A member that uses it.
    source: usize,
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
    let language = corpus.vocabulary.language;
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
        contenders.retain(|other| !other.phrase.overlaps(phrase));
    }
    let is_fair = by_meaning || covered.iter().sum::<f32>() >= MUST_COVER * members.len() as f32;
    let last = forms.pop().filter(|_| is_fair && says_enough)?;

    let text =
        if forms.is_empty() { last.to_owned() } else { [&forms.join(", "), last].join(language.and()) };
    Some(Candidate { text: capitalised(&text), sources })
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
        Contender { phrase, source: users[0], reach, merit }
    };
    weighed.into_iter().take(CONTENDERS).map(contender).collect()
}

/// With a model at hand, a phrase reaches the members that are near it in meaning, as "housing" does those on rent.
fn by_meaning(corpus: &Corpus, contenders: &mut [Contender], members: &[usize]) -> Option<()> {
    let embedder = corpus.input.embeddings.and_then(|embeddings| embeddings.embedder);
    let (embedder, embeddings) = embedder.zip(corpus.embeddings.as_ref())?;
    let forms: Vec<&str> =
        contenders.iter().map(|contender| contender.phrase.form(corpus.vocabulary.language)).collect();
    let vectors = embedder.embed(&forms).ok()?;
    let sample = members.iter().step_by(members.len().div_ceil(COMPARED).max(1));
    for (contender, vector) in contenders.iter_mut().zip(vectors) {
        contender.reach =
            sample.clone().map(|&node| packed_cosine(&vector, embeddings[node]).max(0.0).powi(2)).collect();
        contender.merit = contender.merit.sqrt();
    }
    Some(())
}
