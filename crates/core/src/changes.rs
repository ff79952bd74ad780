//! A JSON text, told as the steps that make it from an earlier version which the reader has.

use std::{collections::HashMap, hash::BuildHasher};

use serde::{Deserialize, Serialize};

/// In bytes. An id in quotes is longer, and a shorter piece is cheaper to send than to point to.
const WORTH_COPYING: usize = 24;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Changes {
    /// What to give as `since` next time.
    pub version: String,
    /// Joined, they are the JSON text.
    pub steps: Vec<ChangeStep>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(untagged)]
pub enum ChangeStep {
    /// The start and the length, in UTF-8 bytes, of a part of the earlier text.
    Kept([usize; 2]),
    New(String),
}

impl Changes {
    /// `None` if the steps were not made for `earlier`.
    pub fn apply(&self, earlier: &str) -> Option<String> {
        let parts = self.steps.iter().map(|step| match step {
            ChangeStep::Kept([start, length]) => earlier.get(*start..)?.get(..*length),
            ChangeStep::New(text) => Some(text.as_str()),
        });
        parts.collect()
    }
}

/// All that the sender keeps of a version, and none of its words: each piece's hash, and where it ends.
#[derive(Default)]
pub struct Outline(Vec<(u64, usize)>);

impl Outline {
    /// A piece ends before an object, and after a long string such as an id or a quote.
    pub fn of(text: &str, hasher: &impl BuildHasher) -> Self {
        let (bytes, mut pieces, mut start) = (text.as_bytes(), Vec::new(), 0);
        for at in 1..=bytes.len() {
            let ends = match bytes.get(at) {
                None | Some(b'{') => true,
                Some(b',') => bytes[at - 1] == b'"' && at - start >= WORTH_COPYING,
                Some(_) => false,
            };
            if ends {
                pieces.push((hasher.hash_one(&bytes[start..at]), at));
                start = at;
            }
        }
        Self(pieces)
    }

    fn start(&self, nth: usize) -> usize {
        nth.checked_sub(1).map_or(0, |before| self.0[before].1)
    }

    /// From `earlier` to `text`, which this is the outline of. Both must come from one hasher.
    pub fn steps(&self, text: &str, earlier: &Self) -> Vec<ChangeStep> {
        let places: HashMap<u64, usize> = earlier.0.iter().map(|piece| piece.0).zip(0..).collect();
        let (mut steps, mut next) = (Vec::new(), 0);
        for (nth, &(hash, end)) in self.0.iter().enumerate() {
            let piece = &text[self.start(nth)..end];
            let goes_on = earlier.0.get(next).is_some_and(|piece| piece.0 == hash);
            let place = match goes_on {
                true => Some(next),
                false => places.get(&hash).copied().filter(|_| piece.len() >= WORTH_COPYING),
            };
            match (place.map(|place| earlier.start(place)), steps.last_mut()) {
                (Some(from), Some(ChangeStep::Kept([start, length]))) if *start + *length == from => {
                    *length += piece.len()
                }
                (Some(from), _) => steps.push(ChangeStep::Kept([from, piece.len()])),
                (None, Some(ChangeStep::New(new))) => new.push_str(piece),
                (None, _) => steps.push(ChangeStep::New(piece.to_owned())),
            }
            next = place.unwrap_or(next) + 1;
        }
        steps
    }
}

#[cfg(test)]
mod tests {
    use std::hash::RandomState;

    use proptest::prelude::*;

    use super::*;

    fn changes(earlier: &str, text: &str) -> Changes {
        let hasher = RandomState::new();
        let steps = Outline::of(text, &hasher).steps(text, &Outline::of(earlier, &hasher));
        Changes { version: String::new(), steps }
    }

    fn list(counts: impl Iterator<Item = (usize, usize)>) -> String {
        counts.map(|(id, count)| format!(r#"{{"id":"{id:036}","count":{count}}},"#)).collect()
    }

    #[test]
    fn a_row_that_changes_and_moves_is_all_that_travels() {
        let others = || (0..1_000).filter(|&id| id != 500).map(|id| (id, 1));
        let (earlier, text) =
            (list((0..1_000).map(|id| (id, 1))), list([(500, 2)].into_iter().chain(others())));
        let changes = changes(&earlier, &text);
        assert!(serde_json::to_string(&changes).unwrap().len() < 100, "{changes:?}");
        assert_eq!((changes.apply(&earlier), changes.apply("")), (Some(text), None));
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn the_steps_always_make_the_text(
            pieces in prop::collection::vec("[{}\",aé語]{0,40}", 1..8),
            picks in prop::array::uniform2(prop::collection::vec(0..8_usize, 0..20)),
        ) {
            let [earlier, text]: [String; 2] =
                picks.map(|picks| picks.iter().map(|pick| pieces[pick % pieces.len()].as_str()).collect());
            prop_assert_eq!(changes(&earlier, &text).apply(&earlier), Some(text));
        }
    }
}
