//! Texts and votes in; themes, a map and opinion groups out.

mod background;
pub mod coding;
pub mod embed;
pub mod groups;
pub mod offers;
pub mod personal;
pub mod points;
pub mod search;
pub mod similar;
pub mod stance;
pub mod text;
pub mod themes;
pub mod threads;
pub mod vectors;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

pub use self::background::in_background;

/// Randomness that repeats, on every platform.
fn random(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases: 64, failure_persistence: None, rng_seed: RngSeed::Fixed(7), ..Config::default() }
}
