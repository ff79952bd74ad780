//! The evidence that a response has a code: a regression on its meaning and its words, its best sentence, its most
//! telling word, and what the code's name and adopted points say before anyone has checked.

use std::{
    collections::{BTreeSet, HashMap},
    ops::Range,
};

use rayon::prelude::*;
use waggle_core::analysis::ThemeId;

use super::{
    Book, Placement,
    ridge::{Features, Ridge},
};
use crate::{
    points::Response,
    text::{hash, words},
    vectors::{Vectors, add, dot, normalise},
};

pub(super) const SIGNALS: usize = 12;

const RIDGE: f32 = 0.8;
/// How near a sentence must be to a code's name, or to its adopted points, to get it unchecked. The second is by words.
const NEAR_ENOUGH: [f32; 2] = [0.3, 0.12];
/// Unchecked responses tell which words go with which code. So many are enough.
const READ_FOR_WORDS: usize = 4_000;

pub(super) struct Signals {
    pub values: [f32; SIGNALS],
    /// The first byte of the best sentence.
    pub at: usize,
}

/// What does not depend on which checks are learnt from. Codes are counted by their place in `codes`.
pub(super) struct Material<'a> {
    pub responses: &'a [Response],
    pub codes: Vec<ThemeId>,
    questions: Vec<Option<&'a str>>,
    /// For each response that a person has judged, whether it has each code, if they could judge that.
    pub judged: Vec<Option<Vec<Option<bool>>>>,
    pub features: Features,
    /// Each response's words, numbered from 0.
    words: Vec<Vec<usize>>,
    word_count: usize,
    /// The mean of all responses' vectors.
    common: Vec<f32>,
    /// Each code's name and adopted points, without `common`.
    anchors: Vectors,
    /// For each response and code: how near they are, the same without `common`, and whether it has the code unchecked.
    priors: Vec<[f32; 3]>,
    mean_length: f32,
}

impl<'a> Material<'a> {
    pub fn new(responses: &'a [Response], book: &'a Book, names: &[Vec<u8>]) -> Self {
        let (codes, questions): (Vec<_>, Vec<_>) =
            book.in_use().map(|(id, code)| (id, code.question.as_deref())).unzip();
        let unjudged: Vec<_> = codes.iter().map(|&id| book.unjudged(id)).collect();
        let judge = |response: &Response| {
            let (given, edit) =
                (book.judgment(response.id)?, book.check(response.id).map(|check| check.edit));
            let could =
                |gaps: &[Range<i64>]| edit.is_some_and(|edit| !gaps.iter().any(|gap| gap.contains(&edit)));
            let has = |(id, gaps): (_, &Vec<_>)| Some(given.contains(id)).filter(|&has| has || could(gaps));
            Some(codes.iter().zip(&unjudged).map(has).collect())
        };
        let judged = responses.iter().map(judge).collect();
        let descriptions = book.descriptions();
        let texts = responses.iter().map(|response| &response.text).chain(&descriptions);
        let (mut sparse, mut words, word_count) = by_words(texts.map(String::as_str).collect());
        let named = sparse.split_off(responses.len());
        words.truncate(responses.len());
        let whole: Vec<_> =
            responses.par_iter().map(|response| response.vector().unwrap_or_default()).collect();
        let mut dense = Vectors::unpack(&whole)
            .filter(|all| !all.is_empty())
            .unwrap_or_else(|| Vectors::zeros(whole.len(), 1));
        let mut common = vec![0.0; dense.width()];
        dense.rows().for_each(|row| add(&mut common, row, 1.0 / (whole.len() + 2) as f32));
        dense.centre(&Vec::from_iter(0..whole.len()));
        let mean_length = responses.iter().map(length).sum::<f32>() / responses.len() as f32;
        let (features, anchors, priors) = (Features { dense, sparse }, Vectors::default(), Vec::new());
        let mut material = Self {
            responses,
            codes,
            questions,
            judged,
            features,
            words,
            word_count,
            common,
            anchors,
            priors,
            mean_length,
        };
        material.weigh_priors(book, names, &named);
        material
    }

    pub fn applies(&self, response: usize, code: usize) -> bool {
        self.questions[code].is_none() || self.questions[code] == self.responses[response].question.as_deref()
    }

    pub fn truth(&self, response: usize, code: usize) -> Option<bool> {
        self.judged[response].as_ref()?[code].filter(|_| self.applies(response, code))
    }

    fn sentences(&self, response: &Response) -> Vectors {
        let vectors = Vectors::unpack(&response.vectors)
            .filter(|all| all.width() == self.common.len() && !all.is_empty());
        vectors.unwrap_or_else(|| Vectors::zeros(response.sentences.len(), self.common.len()))
    }

    fn centred(&self, mut vectors: Vectors) -> Vectors {
        for row in vectors.rows_mut() {
            add(row, &self.common, -1.0);
            normalise(row);
        }
        vectors
    }

    fn weigh_priors(&mut self, book: &Book, names: &[Vec<u8>], named: &[Vec<(u32, f32)>]) {
        let (count, has_model) = (self.codes.len(), self.common.len() > 1);
        let names =
            Vectors::unpack(names).filter(|names| (names.len(), names.width()) == (count, self.common.len()));
        let mut anchors = names.unwrap_or_else(|| Vectors::zeros(count, self.common.len()));
        let mut shared = HashMap::<u32, Vec<(usize, f32)>>::new();
        for (code, terms) in named.iter().enumerate() {
            terms.iter().for_each(|&(term, weight)| shared.entry(term).or_default().push((code, weight)));
        }
        let (mut adopted, mut is_typed) = (Vectors::zeros(count, self.common.len()), vec![true; count]);
        for response in self.responses.iter().filter(|response| !book.placements(response.id).is_empty()) {
            let sentences = self.sentences(response);
            for placement in book.placements(response.id) {
                let code = placement.code.and_then(|id| self.codes.binary_search(&book.code(id)?).ok());
                let sentence =
                    response.sentences.partition_point(|span| span.end <= placement.at.unwrap_or(0));
                if let Some(code) = code.filter(|_| sentence < sentences.len()) {
                    add(adopted.row_mut(code), sentences.row(sentence), 1.0);
                    is_typed[code] = false;
                }
            }
        }
        for (anchor, adopted) in anchors.rows_mut().zip(adopted.rows_mut()) {
            normalise(adopted);
            add(anchor, adopted, 2.0);
            normalise(anchor);
        }
        self.anchors = self.centred(anchors.clone());
        let weigh = |(at, response): (usize, &Response)| {
            let mut by_words = vec![0.0; count];
            for (term, weight) in &self.features.sparse[at] {
                shared
                    .get(term)
                    .into_iter()
                    .flatten()
                    .for_each(|&(code, other)| by_words[code] += weight * other);
            }
            let (sentences, mut priors) = (self.sentences(response), vec![[-1.0_f32, -1.0, 0.0]; count]);
            let (placed, centred) = (book.placed(response.id), self.centred(sentences.clone()));
            for ((plain, centred), span) in sentences.rows().zip(centred.rows()).zip(&response.sentences) {
                let near = |code: usize| {
                    dot(plain, anchors.row(code)) + by_words[code] * if has_model { 0.3 } else { 1.0 }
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
                    self.applies(at, code)
                        && placed_by
                            .is_none_or(|edit| is_typed[code] && book.codes[&self.codes[code]].since > edit)
                };
                let needed =
                    NEAR_ENOUGH[usize::from(!has_model)] * if placed_by.is_some() { 1.5 } else { 1.0 };
                let nearest = (0..count).filter(is_open).max_by(|&a, &b| nears[a].total_cmp(&nears[b]));
                if let Some(code) = nearest.filter(|&code| !response.no_comment && nears[code] >= needed) {
                    priors[code][2] = 1.0;
                }
            }
            placed
                .iter()
                .filter_map(|id| self.codes.binary_search(id).ok())
                .for_each(|code| priors[code][2] = 1.0);
            priors
        };
        self.priors = self.responses.par_iter().enumerate().flat_map_iter(weigh).collect();
    }

    /// What the regression starts from.
    fn expected(&self, response: usize, code: usize) -> f32 {
        let [_, near, unchecked] = self.priors[response * self.codes.len() + code];
        0.45 * near + 0.1 * unchecked
    }
}

fn length(response: &Response) -> f32 {
    (response.text.len() as f32 + 1.0).ln()
}

/// Each text's stems and runs of four letters, weighted by rarity; its stems alone, numbered; and how many there are.
/// Stop words stay, since "could not" tells codes apart.
#[expect(clippy::type_complexity)]
fn by_words(texts: Vec<&str>) -> (Vec<Vec<(u32, f32)>>, Vec<Vec<usize>>, usize) {
    let terms = |text: &&str| {
        let (mut stems, mut runs, mut before) = (BTreeSet::new(), BTreeSet::new(), None);
        for word in words(text) {
            let letters: Vec<char> = [' '].into_iter().chain(word.folded.chars()).chain([' ']).collect();
            stems.insert(hash(word.folded.chars().take(5)) as u32);
            runs.extend(letters.windows(4).map(|run| !hash(run.iter().copied()) as u32));
            let last = std::mem::replace(&mut before, word.is_unspaced().then_some(letters[1]));
            runs.extend(last.zip(before).map(|pair| hash(<[char; 2]>::from(pair).into_iter()) as u32));
        }
        [stems, runs].map(Vec::from_iter)
    };
    let found: Vec<[Vec<u32>; 2]> = texts.par_iter().map(terms).collect();
    let mut counts = HashMap::<u32, f32>::new();
    found.iter().flatten().flatten().for_each(|&term| *counts.entry(term).or_default() += 1.0);
    let weigh = |terms: &Vec<u32>| {
        let mut weights: Vec<f32> =
            terms.iter().map(|term| 1.0 + ((found.len() + 1) as f32 / (counts[term] + 1.0)).ln()).collect();
        normalise(&mut weights);
        terms.iter().zip(weights).map(|(&term, weight)| (term, weight * 0.5_f32.sqrt())).collect::<Vec<_>>()
    };
    let sparse = found.par_iter().map(|kinds| kinds.iter().flat_map(weigh).collect()).collect();
    let mut numbers = HashMap::new();
    let mut number = |stem: &u32| {
        let next = numbers.len();
        *numbers.entry(*stem).or_insert(next)
    };
    let stems = found
        .iter()
        .map(|[stems, _]| stems.iter().filter(|&stem| counts[stem] > 1.0).map(&mut number).collect())
        .collect();
    (sparse, stems, numbers.len())
}

/// What some of the checks teach.
pub(super) struct Learnt<'a> {
    material: &'a Material<'a>,
    ridge: Ridge,
    /// For each code, the mean of what the regression had to add, and the share of the checks that have it.
    offsets: Vec<f32>,
    shares: Vec<f32>,
    /// For each code, the direction of the responses that have it.
    prototypes: Vectors,
    /// For each word and code, how much likelier the word makes it: by the checks, and by the unchecked too.
    lifts: Vec<[f32; 2]>,
}

impl<'a> Learnt<'a> {
    pub fn new(material: &'a Material<'a>, checks: &[usize]) -> Self {
        let count = material.codes.len();
        let (mut offsets, mut shares, mut prototypes) =
            (vec![0.0; count], vec![0.0; count], material.anchors.clone());
        for code in 0..count {
            let known: Vec<_> =
                checks.iter().filter_map(|&at| Some((at, material.truth(at, code)?))).collect();
            let errors = known.iter().map(|&(at, has)| f32::from(has) - material.expected(at, code));
            offsets[code] = errors.sum::<f32>() / (known.len() + 2) as f32;
            let having = known.iter().filter(|(_, has)| *has);
            shares[code] = (having.clone().count() + 1) as f32 / (known.len() + count + 1) as f32;
            having.for_each(|&(at, _)| add(prototypes.row_mut(code), material.features.dense.row(at), 0.5));
            normalise(prototypes.row_mut(code));
        }
        let error = |at: usize, code: usize| {
            material
                .truth(at, code)
                .map_or(0.0, |has| f32::from(has) - material.expected(at, code) - offsets[code])
        };
        let errors = checks
            .iter()
            .flat_map(|&at| (0..count).map(move |code| (at, code)))
            .map(|(at, code)| error(at, code));
        let ridge = Ridge::fit(&material.features, checks, errors.collect(), count, RIDGE);
        let mut learnt = Self { material, ridge, offsets, shares, prototypes, lifts: Vec::new() };
        learnt.lifts = learnt.lifts(checks);
        learnt
    }

    fn scores(&self, rows: &[usize]) -> Vec<f32> {
        let mut scores = self.ridge.predict(&self.material.features, rows);
        for (&at, row) in rows.iter().zip(scores.chunks_exact_mut(self.offsets.len())) {
            row.iter_mut()
                .enumerate()
                .for_each(|(code, score)| *score += self.offsets[code] + self.material.expected(at, code));
        }
        scores
    }

    fn lifts(&self, checks: &[usize]) -> Vec<[f32; 2]> {
        let (material, count) = (self.material, self.offsets.len());
        let total = material.responses.len();
        let rows: Vec<usize> = (0..total).step_by(total.div_ceil(READ_FOR_WORDS)).collect();
        let sums = |rows: &[usize], values: &[f32]| {
            let (mut sums, mut users) =
                (vec![0.0; material.word_count * count], vec![0.0_f32; material.word_count]);
            for (&at, values) in rows.iter().zip(values.chunks_exact(count)) {
                for &word in &material.words[at] {
                    add(&mut sums[word * count..][..count], values, 1.0);
                    users[word] += 1.0;
                }
            }
            (sums, users)
        };
        let guessed: Vec<f32> = self.scores(&rows).into_iter().map(|score| score.clamp(0.0, 1.0)).collect();
        let mut means = vec![0.0; count];
        guessed.chunks_exact(count).for_each(|row| add(&mut means, row, 1.0 / rows.len() as f32));
        let given = checks.iter().flat_map(|&at| {
            (0..count).map(move |code| material.truth(at, code).map_or(self.shares[code], f32::from))
        });
        let ((guessed, readers), (given, checkers)) =
            (sums(&rows, &guessed), sums(checks, &given.collect::<Vec<_>>()));
        let lift = |at: usize| {
            let (word, code) = (at / count, at % count);
            let by_all = (guessed[at] + 3.0 * means[code]) / (readers[word] + 3.0);
            [
                (given[at] + 4.0 * self.shares[code]) / (checkers[word] + 4.0) - self.shares[code],
                (given[at] + 6.0 * by_all) / (checkers[word] + 6.0) - means[code],
            ]
        };
        (0..given.len()).map(lift).collect()
    }

    /// For each of these responses, the signals of each code. Each signal is scaled to vary by about one.
    pub fn read(&self, rows: &[usize]) -> Vec<Vec<Signals>> {
        let (material, count) = (self.material, self.offsets.len());
        let read = |(&at, scores): (&usize, &[f32])| {
            let (response, priors) = (&material.responses[at], &material.priors[at * count..][..count]);
            let own = || (0..count).filter(|&code| material.applies(at, code));
            let best = own().map(|code| scores[code]).fold(0.0, f32::max);
            let nearest = own().map(|code| priors[code][0]).fold(0.0, f32::max);
            let (sentences, length) =
                (material.centred(material.sentences(response)), length(response) - material.mean_length);
            let mut lifts = vec![[0.0_f32; 2]; count];
            for &word in &material.words[at] {
                for (most, lift) in lifts.iter_mut().zip(&self.lifts[word * count..][..count]) {
                    *most = [most[0].max(lift[0]), most[1].max(lift[1])];
                }
            }
            let signals = |code: usize| {
                let fits = sentences.rows().map(|sentence| dot(sentence, self.prototypes.row(code)));
                let (sentence, fit) =
                    fits.enumerate().fold((0, -1.0), |best, one| if one.1 > best.1 { one } else { best });
                let (score, [near, _, unchecked]) = (scores[code], priors[code]);
                let values = [
                    1.0,
                    unchecked,
                    6.0 * score,
                    10.0 * score.min(0.25),
                    4.0 * (score - best),
                    8.0 * (near - nearest),
                    6.0 * fit,
                    10.0 * lifts[code][0],
                    10.0 * lifts[code][1],
                    (self.shares[code] * count as f32).ln(),
                    length,
                    6.0 * length * score,
                ];
                Signals { values, at: response.sentences[sentence].start }
            };
            (0..count).map(signals).collect()
        };
        rows.iter().zip(self.scores(rows).chunks_exact(count)).map(read).collect()
    }
}
