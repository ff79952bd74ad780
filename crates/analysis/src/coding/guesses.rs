//! The model's codings of every response. They are stored, and made again after each check or edit.

use std::collections::HashMap;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use waggle_core::{analysis::ThemeId, coding::Stance, ids::ResponseId};

use super::{
    Book, FOLDS,
    material::{Basis, Material, Texts},
    signals::{Learnt, Signals},
    stack::Stack,
    teach,
};
use crate::{points::Response, stance::Verdict};

/// In percent. With a perfect F1 the best threshold would be a half, and it falls with the F1.
const CHOSEN: u8 = 36;
/// The likeliest code is chosen below that too, if some code is this likely.
const SOME_CODE: f32 = 0.4;
/// Lower chances are not kept.
const SLIGHT: u8 = 1;
const RUNNERS_UP: usize = 7;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Guesses {
    /// The edit of the book that they were made from.
    pub edit: i64,
    pub codes: HashMap<ResponseId, Guess>,
    pub stances: HashMap<ResponseId, Standing>,
    /// What to check next, to teach the model most.
    pub lessons: Vec<ResponseId>,
}

/// The likeliest code first. For a checked response, it comes from a model that had not seen the check.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Guess(pub Vec<Likelihood>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "(ThemeId, u8, usize, bool)", into = "(ThemeId, u8, usize, bool)")]
pub struct Likelihood {
    pub code: ThemeId,
    pub percent: u8,
    /// The first byte of the sentence that suits the code best.
    pub at: usize,
    pub chosen: bool,
}

impl From<(ThemeId, u8, usize, bool)> for Likelihood {
    fn from((code, percent, at, chosen): (ThemeId, u8, usize, bool)) -> Self {
        Self { code, percent, at, chosen }
    }
}

impl From<Likelihood> for (ThemeId, u8, usize, bool) {
    fn from(one: Likelihood) -> Self {
        (one.code, one.percent, one.at, one.chosen)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub model: Verdict,
    /// What the closed question says.
    pub stated: Option<Stance>,
}

/// The model behind some [`Guesses`]. It codes later responses too, for as long as the book stays as it was.
pub struct Coder {
    basis: Basis,
    learnt: Learnt,
    stack: Stack,
}

impl Coder {
    /// For responses that nobody has checked or placed.
    pub fn guess(&self, newcomers: &[Response]) -> HashMap<ResponseId, Guess> {
        let material = self.basis.read(Texts::of(newcomers), &Book::default());
        let signals = self.learnt.read(&material, &Vec::from_iter(0..newcomers.len()));
        let guess =
            |(at, signals): (usize, &Vec<_>)| (newcomers[at].id, weigh(&material, &self.stack, at, signals));
        signals.iter().enumerate().map(guess).collect()
    }
}

impl Guess {
    pub fn chosen(&self) -> impl Iterator<Item = &Likelihood> {
        self.0.iter().filter(|one| one.chosen)
    }
}

impl Guesses {
    /// `names` has a packed vector for each of [`Book::descriptions`], or is empty without a sentence model.
    pub fn make(responses: &[Response], book: &Book, names: &[Vec<u8>]) -> (Self, Option<Coder>) {
        if book.in_use().next().is_none() || responses.is_empty() {
            return (Self { edit: book.edit, ..Self::default() }, None);
        }
        let texts = Texts::of(responses);
        let basis = Basis::new(&texts, book, names);
        let material = basis.read(texts, book);
        let checked: Vec<usize> = (0..responses.len()).filter(|&at| material.judged[at].is_some()).collect();
        let fold = |fold: usize| {
            let (held, rest): (Vec<usize>, Vec<usize>) =
                checked.iter().partition(|&&at| super::turn(responses[at].id) as usize % FOLDS == fold);
            let signals = if held.is_empty() {
                Vec::new()
            } else {
                Learnt::new(&material, &rest).read(&material, &held)
            };
            held.into_iter().zip(signals).collect::<Vec<_>>()
        };
        let mut unseen: Vec<_> = (0..FOLDS).into_par_iter().flat_map_iter(fold).collect();
        unseen.sort_by_key(|&(at, _)| at);
        let examples = unseen.iter().flat_map(|(at, signals)| {
            let material = &material;
            signals
                .iter()
                .enumerate()
                .filter_map(move |(code, one)| Some((one.values, material.truth(*at, code)?)))
        });
        let (stack, learnt) = (Stack::fit(examples.collect()), Learnt::new(&material, &checked));
        let all: Vec<usize> = (0..responses.len()).collect();
        let guess = |rows: &[usize]| {
            let guesses = rows.iter().zip(learnt.read(&material, rows)).map(|(&at, signals)| {
                let signals =
                    unseen.binary_search_by_key(&at, |&(at, _)| at).map_or(&signals, |nth| &unseen[nth].1);
                weigh(&material, &stack, at, signals)
            });
            guesses.collect::<Vec<_>>()
        };
        let guesses: Vec<Guess> = all.par_chunks(512).flat_map_iter(guess).collect();
        let lessons = teach::lessons(&material, book, &guesses);
        let codes = responses.iter().map(|response| response.id).zip(guesses).collect();
        (
            Self { edit: book.edit, codes, stances: HashMap::new(), lessons },
            Some(Coder { basis, learnt, stack }),
        )
    }
}

impl Book {
    /// What each code in use means, in words.
    pub fn descriptions(&self) -> Vec<String> {
        let words = |code: &super::Code| {
            Vec::from_iter(code.name.iter().chain(&code.description).cloned()).join(". ")
        };
        self.in_use().map(|(_, code)| words(code)).collect()
    }
}

fn weigh(material: &Material, stack: &Stack, response: usize, signals: &[Signals]) -> Guess {
    let codes = signals.iter().enumerate().filter(|&(code, _)| material.applies(response, code));
    choose(codes.map(|(code, one)| (material.basis.codes[code], stack.chance(&one.values), one.at)).collect())
}

fn choose(mut chances: Vec<(ThemeId, f32, usize)>) -> Guess {
    chances.sort_by(|a, b| b.1.total_cmp(&a.1));
    let has_some = chances.iter().map(|one| one.1).filter(|&chance| chance > 0.05).sum::<f32>() >= SOME_CODE;
    let likelihood = |(rank, (code, chance, at)): (usize, (ThemeId, f32, usize))| {
        let percent = (100.0 * chance).round() as u8;
        Likelihood { code, percent, at, chosen: percent >= CHOSEN || (rank == 0 && has_some) }
    };
    let mut all: Vec<_> =
        chances.into_iter().enumerate().map(likelihood).filter(|one| one.percent >= SLIGHT).collect();
    all.truncate(all.iter().filter(|one| one.chosen).count() + RUNNERS_UP);
    Guess(all)
}
