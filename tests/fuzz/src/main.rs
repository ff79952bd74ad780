//! libFuzzer on the target that `WAGGLE_FUZZ` names. `tests/fuzz/run` builds and runs it.

#![cfg_attr(feature = "libfuzzer", no_main)]
#![allow(clippy::expect_used, reason = "in test code, a panic is how to fail")]

use std::sync::LazyLock;

use waggle_fuzz::{TARGETS, Target};

static TARGET: LazyLock<Target> = LazyLock::new(|| {
    let wanted = std::env::var("WAGGLE_FUZZ").unwrap_or_default();
    TARGETS.iter().find(|(name, _)| *name == wanted).expect("WAGGLE_FUZZ should name a target").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(bytes));

#[cfg(not(feature = "libfuzzer"))]
fn main() -> Result<(), &'static str> {
    Err("this was built without libFuzzer; use tests/fuzz/run")
}
