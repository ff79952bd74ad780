//! Sorts points into subthemes, and subthemes into themes, starting from where they were.

use std::{cmp::Reverse, collections::BTreeMap};

use waggle_core::coding::Stance;

use super::{
    ThemeId, Themes,
    corpus::{Corpus, Ties},
    graph::{Graph, renumber},
};

/// How much stronger the reasons to move must be than those to stay, once something has a place.
const RELUCTANCE: f64 = 0.4;
/// How alike subthemes must be, on average, to make one theme.
const ONE_SUBJECT: f32 = 0.42;
/// What is added to the likeness of subthemes that were in one theme, and taken from that of others.
const HABIT: f32 = 0.12;
const MAX_SUBTHEMES: usize = 500;
/// Up to so many points, each may be a theme.
const HANDFUL: usize = 12;

#[derive(Clone)]
pub(super) struct Grouping {
    /// Per node. `None` is "Other".
    pub subtheme: Vec<Option<usize>>,
    /// Per subtheme.
    pub theme: Vec<usize>,
}

impl Grouping {
    pub fn theme_of(&self, node: usize) -> Option<usize> {
        self.subtheme[node].map(|subtheme| self.theme[subtheme])
    }

    pub fn theme_count(&self) -> usize {
        self.theme.iter().max().map_or(0, |last| last + 1)
    }

    /// The nodes that have a subtheme, each with it.
    pub fn members(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        self.subtheme.iter().enumerate().filter_map(|(node, subtheme)| Some((node, (*subtheme)?)))
    }

    /// Nothing moves, and each newcomer joins the subtheme that it has the strongest ties to.
    pub fn extend(corpus: &Corpus, ties: &[Ties], previous: &Themes) -> Self {
        let earlier = |node: usize| corpus.nodes[node].earlier.and_then(|place| place.subtheme);
        let mut ids: Vec<_> = (0..ties.len()).map(earlier).collect();
        settle(corpus, ties, &mut ids, (0..ties.len()).filter(|&node| earlier(node).is_none()).collect());
        let (subtheme, count) = compact(&ids);
        let (parents, mut themes) = (previous.parents(), vec![None; count]);
        for (subtheme, id) in subtheme.iter().flatten().zip(ids.iter().flatten()) {
            themes[*subtheme] = parents.get(id);
        }
        Self { subtheme, theme: renumber(themes).0 }
    }

    /// Looks at everything again. With `afresh`, nothing is carried over.
    pub fn regroup(corpus: &Corpus, ties: &[Ties], previous: &Themes, afresh: bool) -> Self {
        let nodes = &corpus.nodes;
        // A point that has become lone leaves its subtheme, since no tie could ever draw it out.
        let earlier = |node: usize| nodes[node].earlier.filter(|_| !afresh && !ties[node].lone)?.subtheme;
        let links = ties
            .iter()
            .enumerate()
            .flat_map(|(a, ties)| ties.nearest.iter().map(move |&(b, tie)| (a, b, tie)));
        let holds = |&(a, b, _): &_| {
            [a, b].iter().all(|&node: &usize| !ties[node].lone) && !are_opposed(nodes[a].side, nodes[b].side)
        };
        let mut graph = Graph::new(nodes.len(), links.filter(holds));
        graph.hold(|node| if earlier(node).is_some() { RELUCTANCE } else { 0.0 });
        let start = renumber((0..nodes.len()).map(|node| earlier(node).ok_or(node))).0;
        // Sides part the points already.
        let coarser = if nodes.iter().any(|node| node.side.is_some()) { 0.85 } else { 1.0 };
        let mut labels = large_enough(corpus, &graph.communities(start, coarser * resolution(nodes.len())));
        let sides = sides(corpus, &labels);
        let is_stray = |node: &usize| {
            labels[*node].is_some_and(|label| are_opposed(nodes[*node].side, sides.get(&label).copied()))
        };
        let strays: Vec<usize> = (0..nodes.len()).filter(is_stray).collect();
        strays.iter().for_each(|&node| labels[node] = None);
        settle(corpus, ties, &mut labels, strays);
        let (subtheme, count) = compact(&labels);

        let mut grouping = Self { subtheme, theme: (0..count).collect() };
        let (parents, mut votes) = (previous.parents(), vec![Vec::new(); count]);
        for (node, subtheme) in grouping.members() {
            votes[subtheme].push((earlier(node).and_then(|id| parents.get(&id).copied()), 1.0));
        }
        grouping.gather(corpus, &Vec::from_iter(votes.into_iter().map(|votes| heaviest(votes).flatten())));
        grouping
    }

    /// Joins subthemes into themes, by average linkage, given the theme that each comes from. Strangers stay apart,
    /// however many themes that leaves.
    fn gather(&mut self, corpus: &Corpus, inherited: &[Option<ThemeId>]) {
        let count = inherited.len();
        let centroids = corpus.vectors.centroids(count, self.members());
        let mut likeness = centroids.similarities(&centroids);
        for (at, likeness) in likeness.iter_mut().enumerate() {
            if let Some((a, b)) = inherited[at / count].zip(inherited[at % count]) {
                *likeness += if a == b { HABIT } else { -HABIT };
            }
        }
        let (mut left, mut sizes) = (Vec::from_iter(0..count), vec![1.0; count]);

        loop {
            let pairs =
                left.iter().enumerate().flat_map(|(nth, &b)| left[..nth].iter().map(move |&a| (a, b)));
            let best = pairs.map(|(a, b)| (likeness[a * count + b], a, b)).max_by(|x, y| x.0.total_cmp(&y.0));
            let Some((_, a, b)) = best.filter(|best| best.0 >= ONE_SUBJECT) else { break };
            left.retain(|&theme| theme != b);
            for &c in &left {
                let sum = sizes[a] * likeness[a * count + c] + sizes[b] * likeness[b * count + c];
                let mean = sum / (sizes[a] + sizes[b]);
                (likeness[a * count + c], likeness[c * count + a]) = (mean, mean);
            }
            sizes[a] += sizes[b];
            self.theme.iter_mut().filter(|theme| **theme == b).for_each(|theme| *theme = a);
        }
        self.theme = renumber(&self.theme).0;
    }
}

pub(super) fn are_opposed(a: Option<Stance>, b: Option<Stance>) -> bool {
    a.zip(b).is_some_and(|(a, b)| a != b)
}

/// The side that most of each subtheme's points take, if any takes one.
fn sides<T: Ord + Copy>(corpus: &Corpus, labels: &[Option<T>]) -> BTreeMap<T, Stance> {
    let mut votes = BTreeMap::<T, Vec<_>>::new();
    for (node, label) in corpus.nodes.iter().zip(labels) {
        label
            .zip(node.side)
            .into_iter()
            .for_each(|(label, side)| votes.entry(label).or_default().push((side, 1.0)));
    }
    votes.into_iter().filter_map(|(label, votes)| Some((label, heaviest(votes)?))).collect()
}

/// Each of `homeless` joins the subtheme that it has the strongest ties to, of those not on the other side.
fn settle<T: Ord + Copy>(corpus: &Corpus, ties: &[Ties], labels: &mut [Option<T>], homeless: Vec<usize>) {
    let (before, mut sides) = (labels.to_vec(), sides(corpus, labels));
    for node in homeless.into_iter().filter(|&node| !ties[node].lone) {
        let side = corpus.nodes[node].side;
        let votes =
            ties[node].nearest.iter().filter_map(|&(other, strength)| Some((before[other]?, strength)));
        labels[node] = heaviest(votes.filter(|(label, _)| !are_opposed(side, sides.get(label).copied())));
        sides.extend(labels[node].zip(side));
    }
}

/// More texts make more different points: 1 for a handful, 2 from 50 to 200, and 3 from 600 on.
fn resolution(texts: usize) -> f64 {
    let rise = |from: f64, to: f64| ((texts as f64 - from) / (to - from)).clamp(0.0, 1.0);
    1.0 + rise(0.0, 50.0) + rise(200.0, 600.0)
}

/// Each node's community, if that is worth calling a subtheme.
fn large_enough(corpus: &Corpus, labels: &[usize]) -> Vec<Option<usize>> {
    let (points, mut sizes) = (corpus.parts.len(), vec![0_usize; labels.len()]);
    labels.iter().zip(&corpus.nodes).for_each(|(&label, node)| sizes[label] += node.copies.len());
    let mut ranked = sizes.clone();
    ranked.sort_unstable_by_key(|&size| Reverse(size));
    // When most of a handful stand alone, a list of them says more than a large "Other".
    let mostly_alone = points <= HANDFUL && sizes.iter().filter(|&&size| size == 1).count() * 2 >= points;
    let least = if mostly_alone { 1 } else { 2 + points.isqrt() / 16 };
    let least = least.max(ranked.get(MAX_SUBTHEMES).map_or(0, |size| size + 1));
    labels.iter().map(|&label| (sizes[label] >= least).then_some(label)).collect()
}

/// Numbers the keys that are there from 0, and says how many there are.
fn compact<T: std::hash::Hash + Eq>(keys: &[Option<T>]) -> (Vec<Option<usize>>, usize) {
    let (numbers, count) = renumber(keys.iter().flatten());
    let mut numbers = numbers.into_iter();
    (keys.iter().map(|key| key.as_ref().and_then(|_| numbers.next())).collect(), count)
}

/// The key with the greatest total weight.
pub(super) fn heaviest<T: Ord>(votes: impl IntoIterator<Item = (T, f32)>) -> Option<T> {
    let mut totals = BTreeMap::<T, f32>::new();
    votes.into_iter().for_each(|(key, weight)| *totals.entry(key).or_default() += weight);
    totals.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(key, _)| key)
}
