//! The sample texts, all made up, and how the sample people feel about them.
//!
//! People belong to one of three camps: those who want calmer streets, those who depend on a car, and those who
//! want homes and evenings out. A text's `appeal` has a digit for each camp, from 0 (against) to 9 (in favour).

use anyhow::Result;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::Deserialize;
use waggle_core::responses::Feedback;

pub const SURVEY: &str = include_str!("content/survey.csv");
/// Its last two columns are model-labelled codes, which stand in for an officer's judgment.
pub const CLOSURE: &str = include_str!("content/closure.csv");
pub const CLOSURE_CODES: &str = include_str!("content/closure-codes.csv");
pub const STATEMENTS: &str = include_str!("content/statements.csv");
pub const STREET_FUND: &str = include_str!("content/street-fund.csv");
pub const SUMMER: &str = include_str!("content/summer.csv");

/// The camp of each person in turn.
const CAMPS: [usize; 9] = [0, 1, 2, 0, 1, 0, 2, 1, 0];
/// Ways to spend nearly all of 99 credits.
const BALLOTS: [&[i64]; 5] = [&[7, 6, 3, 2], &[9, 4, 1], &[6, 5, 5, 3], &[7, 7, 1], &[8, 5, 3]];

#[derive(Deserialize)]
pub struct Sample {
    appeal: String,
    pub tag: Option<String>,
    pub text: String,
}

pub fn samples(file: &str) -> Result<Vec<Sample>> {
    Ok(csv::Reader::from_reader(file.as_bytes()).into_deserialize().collect::<Result<_, _>>()?)
}

/// The views of one person. They are the same in every demo.
pub struct Outlook {
    person: usize,
    random: Xoshiro256PlusPlus,
}

impl Outlook {
    pub fn of(person: usize) -> Self {
        Self { person, random: Xoshiro256PlusPlus::seed_from_u64(person as u64) }
    }

    /// From 0 to 1.
    fn appeal(&self, sample: &Sample) -> f64 {
        let digit =
            sample.appeal.chars().nth(CAMPS[self.person % CAMPS.len()]).and_then(|digit| digit.to_digit(10));
        (f64::from(digit.unwrap_or_default()) + 0.5) / 10.0
    }

    pub fn likes(&mut self, sample: &Sample) -> bool {
        self.random.random_bool(self.appeal(sample) / 2.0)
    }

    /// `None` for a statement that they did not get to.
    pub fn feedback(&mut self, sample: &Sample) -> Option<Feedback> {
        match self.random.random_range(0..100) {
            0..12 => None,
            12..18 => Some(Feedback::Pass),
            _ if self.random.random_bool(self.appeal(sample)) => Some(Feedback::Agree),
            _ => Some(Feedback::Disagree),
        }
    }

    /// The votes for their favourites, which are named by their place in `proposals`.
    pub fn ballot(&mut self, proposals: &[Sample]) -> Vec<(usize, i64)> {
        let mut liking = |sample| self.appeal(sample) + self.random.random_range(0.0..0.5);
        let mut ranked: Vec<(usize, f64)> = proposals.iter().map(&mut liking).enumerate().collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
            .into_iter()
            .map(|(place, _)| place)
            .zip(BALLOTS[self.person % BALLOTS.len()].iter().copied())
            .collect()
    }
}
