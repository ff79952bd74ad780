//! Finds copies and near-copies of one text, by the pairs of words that they share.

use std::collections::BTreeMap;

use rayon::prelude::*;

use crate::{
    points::Response,
    text::{fingerprint, scramble, words},
};

/// A campaign has at least so many pairs of words in so many copies, where they are so many tenths of the text. People
/// write short sentences alike by chance, and many open by repeating the question.
const ENOUGH: [(usize, usize, usize); 2] = [(14, 5, 5), (7, 20, 7)];
/// Texts are compared if they agree in one of these MinHash bands.
const BANDS: u64 = 16;

pub(super) struct Campaign {
    /// Positions among the responses, the most typical first.
    pub members: Vec<usize>,
    /// The pairs that most members have.
    template: Pairs,
}

impl Campaign {
    pub fn is_source_of(&self, sentence: &str) -> bool {
        let pairs = Pairs::of(sentence);
        2 * pairs.shared(&self.template) >= pairs.0.len().max(1)
    }
}

/// Hashed, in rising order.
pub(super) struct Pairs(Vec<u64>);

impl Pairs {
    pub fn of(text: &str) -> Self {
        let words: Vec<u64> = words(text).iter().map(|word| fingerprint(word.text)).collect();
        let mut pairs: Vec<u64> =
            words.windows(2).map(|pair| scramble(pair[0].rotate_left(1) ^ pair[1])).collect();
        pairs.sort_unstable();
        pairs.dedup();
        Self(pairs)
    }

    fn shared(&self, other: &Self) -> usize {
        self.0.iter().filter(|pair| other.0.binary_search(pair).is_ok()).count()
    }

    /// One may have a good deal added to it.
    fn is_like(&self, other: &Self) -> bool {
        let (shared, sizes) = (self.shared(other), [self.0.len(), other.0.len()]);
        10 * shared >= 6 * sizes[0].min(sizes[1]) && 3 * shared >= sizes[0].max(sizes[1])
    }

    /// Whether it may belong to a campaign among `others`, or complete one.
    pub fn has_likes(&self, others: &[Self]) -> bool {
        self.0.len() >= ENOUGH[1].0 && others.iter().filter(|other| self.is_like(other)).nth(1).is_some()
    }

    fn band(&self, band: u64) -> [Option<u64>; 2] {
        [0, 1].map(|row| self.0.iter().map(|&pair| scramble(pair ^ scramble(2 * band + row + 1))).min())
    }
}

pub(super) fn pairs(responses: &[Response]) -> Vec<Pairs> {
    responses.par_iter().map(|response| Pairs::of(&response.text)).collect()
}

pub(super) fn find(responses: &[Response], pairs: &[Pairs]) -> Vec<Campaign> {
    let mut long: Vec<usize> = (0..responses.len())
        .filter(|&at| pairs[at].0.len() >= ENOUGH[1].0 && !responses[at].no_comment)
        .collect();
    // The order of arrival must not matter.
    long.sort_by_key(|&at| &responses[at].text);
    let mut heads: Vec<usize> = (0..long.len()).collect();
    for band in 0..BANDS {
        let mut keyed: Vec<_> =
            long.par_iter().enumerate().map(|(nth, &at)| (pairs[at].band(band), nth)).collect();
        keyed.sort_unstable();
        for bucket in keyed.chunk_by(|a, b| a.0 == b.0) {
            for (a, b) in bucket.windows(2).flat_map(|two| [(bucket[0].1, two[1].1), (two[0].1, two[1].1)]) {
                let (head_a, head_b) = (head(&mut heads, a), head(&mut heads, b));
                if head_a != head_b && pairs[long[a]].is_like(&pairs[long[b]]) {
                    heads[head_a.max(head_b)] = head_a.min(head_b);
                }
            }
        }
    }
    let mut linked = BTreeMap::<usize, Vec<usize>>::new();
    long.iter().enumerate().for_each(|(nth, &at)| linked.entry(head(&mut heads, nth)).or_default().push(at));
    linked.into_values().filter_map(|members| confirm(members, pairs)).collect()
}

fn head(heads: &mut [usize], mut at: usize) -> usize {
    while heads[at] != at {
        heads[at] = heads[heads[at]];
        at = heads[at];
    }
    at
}

/// A chain of likenesses can lead anywhere, so the members must also have one text in common.
fn confirm(mut members: Vec<usize>, pairs: &[Pairs]) -> Option<Campaign> {
    let mut all: Vec<u64> = members.iter().flat_map(|&at| &pairs[at].0).copied().collect();
    all.sort_unstable();
    let common = all.chunk_by(|a, b| a == b).filter(|run| 2 * run.len() >= members.len());
    let template = Pairs(common.map(|run| run[0]).collect());
    members.retain(|&at| 2 * pairs[at].shared(&template) >= template.0.len());
    members.sort_by_cached_key(|&at| (usize::MAX - pairs[at].shared(&template), pairs[at].0.len()));
    let is_enough = |&(length, copies, tenths): &(usize, usize, usize)| {
        let close =
            members.iter().filter(|&&at| 10 * pairs[at].shared(&template) >= tenths * pairs[at].0.len());
        template.0.len() >= length && close.count() >= copies
    };
    ENOUGH.iter().any(is_enough).then_some(Campaign { members, template })
}
