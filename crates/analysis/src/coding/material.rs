//! Responses as the coding model reads them: their meaning, their words, and what each code's name and adopted points
//! say of them before anyone has checked.

use std::{
    collections::{BTreeSet, HashMap},
    ops::Range,
};

use rayon::prelude::*;
use waggle_core::analysis::ThemeId;

use super::{Book, Placement, ridge::Features};
use crate::{
    points::Response,
    text::{hash, words},
    vectors::{Centre, Vectors, add, dot, normalise},
};

/// How near a sentence must be to a code's name, or to its adopted points, to get it unchecked. The second is by words.
const NEAR_ENOUGH: [f32; 2] = [0.3, 0.12];

/// What each response says by itself.
pub(super) struct Texts<'a> {
    responses: &'a [Response],
    terms: Vec<Terms>,
    meanings: Vectors,
}

/// What all the responses and the codes have in common, against which any one is read. It has no response's text.
/// Codes are counted by their place in `codes`.
pub(super) struct Basis {
    pub codes: Vec<ThemeId>,
    questions: Vec<Option<String>>,
    rarity: Rarity,
    centre: Centre,
    /// For each term of a code's description, the code and the term's weight there.
    described: HashMap<u32, Vec<(usize, f32)>>,
    /// Each code's name and adopted points, as they are and without what is common.
    plain_anchors: Vectors,
    pub anchors: Vectors,
    /// Whether a code has no adopted points.
    is_typed: Vec<bool>,
    mean_length: f32,
}

/// What does not depend on which checks are learnt from.
pub(super) struct Material<'a> {
    pub basis: &'a Basis,
    pub responses: &'a [Response],
    /// For each response that a person has judged, whether it has each code, if they could judge that.
    pub judged: Vec<Option<Vec<Option<bool>>>>,
    pub features: Features,
    /// Each response's words, numbered from 0.
    pub words: Vec<Vec<usize>>,
    /// For each response and code: how near they are, the same without what is common, and whether it has the code
    /// unchecked.
    pub priors: Vec<[f32; 3]>,
}

impl<'a> Texts<'a> {
    pub fn of(responses: &'a [Response]) -> Self {
        let read = |response: &Response| (terms(&response.text), response.vector().unwrap_or_default());
        let (terms, meanings): (Vec<_>, Vec<_>) = responses.par_iter().map(read).unzip();
        let meanings = Vectors::unpack(&meanings).filter(|all| !all.is_empty());
        Self { responses, terms, meanings: meanings.unwrap_or_else(|| Vectors::zeros(responses.len(), 1)) }
    }
}

impl Basis {
    pub fn new(texts: &Texts, book: &Book, names: &[Vec<u8>]) -> Self {
        let (codes, questions): (Vec<_>, Vec<_>) =
            book.in_use().map(|(id, code)| (id, code.question.clone())).unzip();
        let descriptions = Vec::from_iter(book.descriptions().iter().map(|text| terms(text)));
        let (rarity, responses) = (Rarity::among(texts.terms.iter().chain(&descriptions)), texts.responses);
        let mut described = HashMap::<u32, Vec<(usize, f32)>>::new();
        for (code, terms) in descriptions.iter().enumerate() {
            for (term, weight) in rarity.weigh(terms) {
                described.entry(term).or_default().push((code, weight));
            }
        }
        let mut basis = Self {
            is_typed: vec![true; codes.len()],
            codes,
            questions,
            rarity,
            centre: texts.meanings.centre_of(&Vec::from_iter(0..responses.len())),
            described,
            plain_anchors: Vectors::default(),
            anchors: Vectors::default(),
            mean_length: responses.iter().map(length).sum::<f32>() / responses.len() as f32,
        };
        basis.anchor(responses, book, names);
        basis
    }

    fn anchor(&mut self, responses: &[Response], book: &Book, names: &[Vec<u8>]) {
        let shape = (self.codes.len(), self.width());
        let mut adopted = Vectors::zeros(shape.0, shape.1);
        let names = Vectors::unpack(names).filter(|names| (names.len(), names.width()) == shape);
        let mut anchors = names.unwrap_or_else(|| adopted.clone());
        for response in responses.iter().filter(|response| !book.placements(response.id).is_empty()) {
            let sentences = self.sentences(response);
            for placement in book.placements(response.id) {
                let code = placement.code.and_then(|id| self.codes.binary_search(&book.code(id)?).ok());
                let sentence =
                    response.sentences.partition_point(|span| span.end <= placement.at.unwrap_or(0));
                if let Some(code) = code.filter(|_| sentence < sentences.len()) {
                    add(adopted.row_mut(code), sentences.row(sentence), 1.0);
                    self.is_typed[code] = false;
                }
            }
        }
        for (anchor, adopted) in anchors.rows_mut().zip(adopted.rows_mut()) {
            normalise(adopted);
            add(anchor, adopted, 2.0);
            normalise(anchor);
        }
        (self.anchors, self.plain_anchors) = (self.centred(anchors.clone()), anchors);
    }

    pub fn read<'a>(&'a self, texts: Texts<'a>, book: &Book) -> Material<'a> {
        let Texts { responses, terms, meanings } = texts;
        let unjudged: Vec<_> = self.codes.iter().map(|&id| book.unjudged(id)).collect();
        let judge = |response: &Response| {
            let (given, edit) =
                (book.judgment(response.id)?, book.check(response.id).map(|check| check.edit));
            let could =
                |gaps: &[Range<i64>]| edit.is_some_and(|edit| !gaps.iter().any(|gap| gap.contains(&edit)));
            let has = |(id, gaps): (_, &Vec<_>)| Some(given.contains(id)).filter(|&has| has || could(gaps));
            Some(self.codes.iter().zip(&unjudged).map(has).collect())
        };
        let sparse: Vec<_> = terms.par_iter().map(|terms| self.rarity.weigh(terms)).collect();
        let priors = responses.par_iter().zip(&sparse);
        let priors = priors.flat_map_iter(|(response, terms)| self.priors(response, terms, book)).collect();
        let numbers = |[stems, _]: &Terms| {
            stems.iter().filter_map(|stem| self.rarity.words.get(stem).copied()).collect()
        };
        Material {
            basis: self,
            responses,
            judged: responses.iter().map(judge).collect(),
            features: Features { dense: self.centre.taken_from(meanings, responses.len()), sparse },
            words: terms.iter().map(numbers).collect(),
            priors,
        }
    }

    fn priors(&self, response: &Response, terms: &[(u32, f32)], book: &Book) -> Vec<[f32; 3]> {
        let (count, has_model) = (self.codes.len(), self.width() > 1);
        let mut by_words = vec![0.0; count];
        for (term, weight) in terms {
            let codes = self.described.get(term).into_iter().flatten();
            codes.for_each(|&(code, other)| by_words[code] += weight * other);
        }
        let (sentences, mut priors) = (self.sentences(response), vec![[-1.0_f32, -1.0, 0.0]; count]);
        let centred = self.centred(sentences.clone());
        for ((plain, centred), span) in sentences.rows().zip(centred.rows()).zip(&response.sentences) {
            let near = |code: usize| {
                dot(plain, self.plain_anchors.row(code)) + by_words[code] * if has_model { 0.3 } else { 1.0 }
            };
            let nears: Vec<f32> = (0..count).map(near).collect();
            for (code, prior) in priors.iter_mut().enumerate() {
                prior[0] = prior[0].max(nears[code]);
                prior[1] = prior[1].max(dot(centred, self.anchors.row(code)));
            }
            // A sentence that has been placed is open only to codes that were typed since, and must be nearer to them.
            let is_its = |one: &&Placement| {
                Some(one.edit) == book.fixed_since || one.at.is_none_or(|at| span.contains(&at))
            };
            let placed_by = book.placements(response.id).iter().rfind(is_its).map(|one| one.edit);
            let is_open = |&code: &usize| {
                self.applies(response, code)
                    && placed_by
                        .is_none_or(|edit| self.is_typed[code] && book.codes[&self.codes[code]].since > edit)
            };
            let needed = NEAR_ENOUGH[usize::from(!has_model)] * if placed_by.is_some() { 1.5 } else { 1.0 };
            let nearest = (0..count).filter(is_open).max_by(|&a, &b| nears[a].total_cmp(&nears[b]));
            if let Some(code) = nearest.filter(|&code| !response.no_comment && nears[code] >= needed) {
                priors[code][2] = 1.0;
            }
        }
        for code in book.placed(response.id).iter().filter_map(|id| self.codes.binary_search(id).ok()) {
            priors[code][2] = 1.0;
        }
        priors
    }

    pub fn applies(&self, response: &Response, code: usize) -> bool {
        self.questions[code].is_none() || self.questions[code] == response.question
    }

    fn width(&self) -> usize {
        self.centre.mean.len()
    }

    pub fn word_count(&self) -> usize {
        self.rarity.words.len()
    }

    pub fn sentences(&self, response: &Response) -> Vectors {
        let vectors =
            Vectors::unpack(&response.vectors).filter(|all| all.width() == self.width() && !all.is_empty());
        vectors.unwrap_or_else(|| Vectors::zeros(response.sentences.len(), self.width()))
    }

    pub fn centred(&self, mut vectors: Vectors) -> Vectors {
        for row in vectors.rows_mut() {
            add(row, &self.centre.mean, -1.0);
            normalise(row);
        }
        vectors
    }

    /// How much longer than the usual one it is, on a log scale.
    pub fn excess(&self, response: &Response) -> f32 {
        length(response) - self.mean_length
    }
}

impl Material<'_> {
    pub fn applies(&self, response: usize, code: usize) -> bool {
        self.basis.applies(&self.responses[response], code)
    }

    pub fn truth(&self, response: usize, code: usize) -> Option<bool> {
        self.judged[response].as_ref()?[code].filter(|_| self.applies(response, code))
    }

    /// What the regression starts from.
    pub fn expected(&self, response: usize, code: usize) -> f32 {
        let [_, near, unchecked] = self.priors[response * self.basis.codes.len() + code];
        0.45 * near + 0.1 * unchecked
    }
}

fn length(response: &Response) -> f32 {
    (response.text.len() as f32 + 1.0).ln()
}

/// A text's stems, and its runs of four letters, hashed. Stop words stay, since "could not" tells codes apart.
type Terms = [Vec<u32>; 2];

fn terms(text: &str) -> Terms {
    let (mut stems, mut runs, mut before) = (BTreeSet::new(), BTreeSet::new(), None);
    for word in words(text) {
        let letters: Vec<char> = [' '].into_iter().chain(word.folded.chars()).chain([' ']).collect();
        stems.insert(hash(word.folded.chars().take(5)) as u32);
        runs.extend(letters.windows(4).map(|run| !hash(run.iter().copied()) as u32));
        let last = std::mem::replace(&mut before, word.is_unspaced().then_some(letters[1]));
        runs.extend(last.zip(before).map(|pair| hash(<[char; 2]>::from(pair).into_iter()) as u32));
    }
    [stems, runs].map(Vec::from_iter)
}

#[derive(Default)]
struct Rarity {
    texts: usize,
    /// How many of them have each term.
    counts: HashMap<u32, f32>,
    /// A number for each stem that more than one has.
    words: HashMap<u32, usize>,
}

impl Rarity {
    fn among<'a>(texts: impl Iterator<Item = &'a Terms> + Clone) -> Self {
        let mut rarity = Self { texts: texts.clone().count(), ..Self::default() };
        texts.clone().flatten().flatten().for_each(|&term| *rarity.counts.entry(term).or_default() += 1.0);
        for &stem in texts.flat_map(|[stems, _]| stems).filter(|&stem| rarity.counts[stem] > 1.0) {
            let next = rarity.words.len();
            rarity.words.entry(stem).or_insert(next);
        }
        rarity
    }

    /// A term that is new is as rare as one can be.
    fn weigh(&self, terms: &Terms) -> Vec<(u32, f32)> {
        let weight =
            |term| 1.0 + ((self.texts + 1) as f32 / (self.counts.get(term).unwrap_or(&1.0) + 1.0)).ln();
        let mut weighed = Vec::new();
        for kind in terms {
            let mut weights: Vec<f32> = kind.iter().map(weight).collect();
            normalise(&mut weights);
            weighed.extend(kind.iter().zip(weights).map(|(&term, weight)| (term, weight * 0.5_f32.sqrt())));
        }
        weighed
    }
}
