//! Coding: what people decided, laid over what was found, and how far the counts can be off.
//!
//! A [`Book`] holds the people's part. [`Guesses::make`] learns from it, [`Coding::new`] joins it with the guesses and the
//! found themes, and [`Coding::outline`] and [`Audit`] count.

mod audit;
mod book;
mod estimate;
mod guesses;
mod material;
mod outline;
mod resolve;
pub(crate) mod ridge;
mod signals;
mod stack;
mod teach;
#[cfg(test)]
mod tests;

pub use self::{
    audit::{Audit, Matches},
    book::{Book, Check, Code, Fate, Placement},
    estimate::turn,
    guesses::{Coder, Guess, Guesses, Likelihood, Standing},
    outline::{Entry, Outline, Said},
    resolve::{Coding, Label},
};

/// A checked response is also predicted by a model that lacks its part of the checks, to learn how often models err.
pub(crate) const FOLDS: usize = 5;
