//! The evidence that a response has a code: a regression on its meaning and its words, its best sentence, and its most
//! telling word.

use super::{material::Material, ridge::Ridge};
use crate::vectors::{Vectors, add, dot, normalise};

pub(super) const SIGNALS: usize = 12;

const RIDGE: f32 = 0.8;
/// Unchecked responses tell which words go with which code. So many are enough.
const READ_FOR_WORDS: usize = 4_000;

pub(super) struct Signals {
    pub values: [f32; SIGNALS],
    /// The first byte of the best sentence.
    pub at: usize,
}

/// What some of the checks teach.
pub(super) struct Learnt {
    ridge: Ridge,
    /// For each code, the mean of what the regression had to add, and the share of the checks that have it.
    offsets: Vec<f32>,
    shares: Vec<f32>,
    /// For each code, the direction of the responses that have it.
    prototypes: Vectors,
    /// For each word and code, how much likelier the word makes it: by the checks, and by the unchecked too.
    lifts: Vec<[f32; 2]>,
}

impl Learnt {
    pub fn new(material: &Material, checks: &[usize]) -> Self {
        let count = material.basis.codes.len();
        let (mut offsets, mut shares, mut prototypes) =
            (vec![0.0; count], vec![0.0; count], material.basis.anchors.clone());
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
        let mut learnt = Self { ridge, offsets, shares, prototypes, lifts: Vec::new() };
        learnt.lifts = learnt.lifts(material, checks);
        learnt
    }

    fn scores(&self, material: &Material, rows: &[usize]) -> Vec<f32> {
        let mut scores = self.ridge.predict(&material.features, rows);
        for (&at, row) in rows.iter().zip(scores.chunks_exact_mut(self.offsets.len())) {
            row.iter_mut()
                .enumerate()
                .for_each(|(code, score)| *score += self.offsets[code] + material.expected(at, code));
        }
        scores
    }

    fn lifts(&self, material: &Material, checks: &[usize]) -> Vec<[f32; 2]> {
        let (count, total, words) =
            (self.offsets.len(), material.responses.len(), material.basis.word_count());
        let rows: Vec<usize> = (0..total).step_by(total.div_ceil(READ_FOR_WORDS)).collect();
        let sums = |rows: &[usize], values: &[f32]| {
            let (mut sums, mut users) = (vec![0.0; words * count], vec![0.0_f32; words]);
            for (&at, values) in rows.iter().zip(values.chunks_exact(count)) {
                for &word in &material.words[at] {
                    add(&mut sums[word * count..][..count], values, 1.0);
                    users[word] += 1.0;
                }
            }
            (sums, users)
        };
        let guessed: Vec<f32> =
            self.scores(material, &rows).into_iter().map(|score| score.clamp(0.0, 1.0)).collect();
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
    pub fn read(&self, material: &Material, rows: &[usize]) -> Vec<Vec<Signals>> {
        let (basis, count) = (material.basis, self.offsets.len());
        let read = |(&at, scores): (&usize, &[f32])| {
            let (response, priors) = (&material.responses[at], &material.priors[at * count..][..count]);
            let own = || (0..count).filter(|&code| material.applies(at, code));
            let best = own().map(|code| scores[code]).fold(0.0, f32::max);
            let nearest = own().map(|code| priors[code][0]).fold(0.0, f32::max);
            let (sentences, length) = (basis.centred(basis.sentences(response)), basis.excess(response));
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
        rows.iter().zip(self.scores(material, rows).chunks_exact(count)).map(read).collect()
    }
}
