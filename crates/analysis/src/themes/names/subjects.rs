//! Common subjects in English, for clusters whose members say one thing in many ways.

use std::sync::LazyLock;

use crate::embed::Embedder;

pub(super) static SUBJECTS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let lines = include_str!("../../../data/subjects.txt").lines().filter(|line| !line.starts_with('#'));
    lines.flat_map(|line| line.split(" | ")).filter(|subject| !subject.is_empty()).collect()
});

/// Their packed vectors, which are made once for each model.
pub(super) fn vectors(embedder: &Embedder) -> &[Vec<u8>] {
    // Not inside `get_or_init`: a thread that waits for the embedding takes on other runs meanwhile, and would wait for itself.
    let made = embedder.subjects.get().is_none().then(|| embedder.embed(&SUBJECTS).unwrap_or_default());
    embedder.subjects.get_or_init(|| made.unwrap_or_default())
}
