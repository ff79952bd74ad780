//! Picks the responses whose checks would teach most: for the code with the fewest examples, the one that is most in doubt.

use waggle_core::ids::ResponseId;

use super::{Book, Guess, material::Material, turn};
use crate::vectors::dot;

/// Enough for several people until the next run.
const LESSONS: usize = 200;
/// Two responses that are this alike teach the same.
const ALIKE: f32 = 0.7;

pub(super) fn lessons(material: &Material, book: &Book, guesses: &[Guess]) -> Vec<ResponseId> {
    let (count, responses) = (material.basis.codes.len(), material.responses);
    let mut doubts = vec![Vec::new(); count];
    for (at, guess) in guesses.iter().enumerate() {
        for one in &guess.0 {
            let Ok(code) = material.basis.codes.binary_search(&one.code) else { continue };
            // A response that was checked before the code existed comes up again if it seems to have it.
            let is_checked = book.check(responses[at].id).is_some();
            if !is_checked || (material.truth(at, code).is_none() && one.chosen) {
                let doubt = if is_checked { 0 } else { 1 + one.percent.abs_diff(50) };
                doubts[code].push((doubt, turn(responses[at].id), at));
            }
        }
    }
    doubts.iter_mut().for_each(|doubts| doubts.sort_unstable_by(|a, b| b.cmp(a)));
    let examples =
        |code| (0..responses.len()).filter(|&at| material.truth(at, code) == Some(true)).count() as f32;
    let (mut examples, mut picked) = (Vec::from_iter((0..count).map(examples)), Vec::<usize>::new());
    while picked.len() < LESSONS {
        let open = (0..count).filter(|&code| !doubts[code].is_empty());
        let Some(code) = open.min_by(|&a, &b| examples[a].total_cmp(&examples[b])) else { break };
        let Some((doubt, _, at)) = doubts[code].pop() else { break };
        let vector = |at| material.features.dense.row(at);
        if !picked.iter().any(|&other| other == at || (doubt > 0 && dot(vector(at), vector(other)) > ALIKE)) {
            picked.push(at);
            examples[code] += 2.0;
        }
    }
    picked.into_iter().map(|at| responses[at].id).collect()
}
