//! Sorts texts into subthemes, and subthemes into themes, starting from where they were.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{
    MAX_THEMES, ThemeId, Themes,
    corpus::{Corpus, Ties},
    graph::{Graph, Rules, renumber},
    identity::{Member, inherit},
};

/// How much stronger the reasons to move must be than those to stay, once something has a place.
const RELUCTANCE: f64 = 0.4;
/// After a small change, at most this share of the texts change theme along with their subthemes.
const MOVE_ONE_IN: usize = 40;
const ALWAYS_TOLERATED: usize = 12;
const MAX_SUBTHEMES: usize = 500;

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
        let joined = |ties: &Ties| {
            let votes =
                ties.nearest.iter().filter_map(|&(other, strength)| Some((earlier(other)?, strength)));
            heaviest(votes).filter(|_| !ties.lone)
        };
        let ids: Vec<_> =
            ties.iter().enumerate().map(|(node, ties)| earlier(node).or_else(|| joined(ties))).collect();
        let (subtheme, count) = compact(&ids);
        let (parents, mut themes) = (previous.parents(), vec![None; count]);
        for (subtheme, id) in subtheme.iter().flatten().zip(ids.iter().flatten()) {
            themes[*subtheme] = parents.get(id);
        }
        Self { subtheme, theme: renumber(themes).0 }
    }

    /// Looks at everything again. With `afresh`, only what a facilitator pinned is carried over.
    pub fn regroup(corpus: &Corpus, ties: &[Ties], previous: &Themes, afresh: bool) -> Self {
        let nodes = &corpus.nodes;
        let earlier = |node: usize| nodes[node].earlier.filter(|place| place.pinned || !afresh)?.subtheme;
        let is_out =
            |node: usize| if nodes[node].is_pinned() { earlier(node).is_none() } else { ties[node].lone };
        let links = ties
            .iter()
            .enumerate()
            .flat_map(|(a, ties)| ties.nearest.iter().map(move |&(b, tie)| (a, b, tie)));
        let mut graph = Graph::new(nodes.len(), links.filter(|&(a, b, _)| !is_out(a) && !is_out(b)));
        graph.hold(|node| reluctance(nodes[node].is_pinned(), earlier(node).is_some()));
        // A text that has become lone leaves its subtheme, since no tie could ever draw it out.
        let start =
            renumber((0..nodes.len()).map(|node| earlier(node).filter(|_| !is_out(node)).ok_or(node))).0;
        let resolution = resolution(nodes.len());
        let labels = graph.communities(start, Rules { resolution, may_split: true });
        let (subtheme, count) = compact(&large_enough(corpus, &labels));

        let mut grouping = Self { subtheme, theme: vec![0; count] };
        let parents = previous.parents();
        let (mut votes, mut pinned) = (vec![Vec::new(); count], vec![None; count]);
        for (node, subtheme) in grouping.members() {
            let parent = earlier(node).and_then(|id| parents.get(&id).copied());
            votes[subtheme].push((parent, 1.0));
            pinned[subtheme] = pinned[subtheme].or(parent.filter(|_| nodes[node].is_pinned()));
        }
        let inherited =
            votes.into_iter().zip(&pinned).map(|(votes, pinned)| pinned.or(heaviest(votes).flatten()));
        let graph = graph.collapse(count, |node| grouping.subtheme[node]);
        let pinned: Vec<bool> = pinned.iter().map(Option::is_some).collect();
        grouping.gather(corpus, graph, &inherited.collect::<Vec<_>>(), &pinned);
        grouping
    }

    /// Puts subthemes into themes, given the theme that each comes from and whether it must stay there.
    fn gather(&mut self, corpus: &Corpus, mut graph: Graph, inherited: &[Option<ThemeId>], pinned: &[bool]) {
        let start = renumber(inherited.iter().enumerate().map(|(subtheme, theme)| theme.ok_or(subtheme))).0;
        let rules = Rules { resolution: 1.0, may_split: compact(inherited).1 < MAX_THEMES };
        let newcomers = corpus.nodes.iter().filter(|node| node.earlier.is_none()).count();
        let tolerated = (corpus.nodes.len() / MOVE_ONE_IN).max(ALWAYS_TOLERATED) + 2 * newcomers;
        // People should find their bearings after a small change, so try again more firmly if many moved.
        for firmness in [1.0, 3.0, 10.0, f64::INFINITY] {
            graph.hold(|subtheme| {
                if inherited[subtheme].is_some() {
                    firmness * reluctance(pinned[subtheme], true)
                } else {
                    0.0
                }
            });
            self.theme = graph.communities(start.clone(), rules);
            self.merge_likest_themes(corpus, pinned);
            self.theme = renumber(&self.theme).0;
            if self.moved(inherited) <= tolerated {
                break;
            }
        }
        if inherited.iter().all(Option::is_none) {
            // Settle now what the next run would otherwise move.
            self.theme = graph.communities(self.theme.clone(), Rules { may_split: false, ..rules });
        }
    }

    /// How many texts are in another theme than the one that their subtheme comes from.
    fn moved(&self, inherited: &[Option<ThemeId>]) -> usize {
        let members = self.members().map(|(_, subtheme)| Member {
            cluster: self.theme[subtheme],
            earlier: inherited[subtheme],
            pinned: false,
        });
        let heirs = inherit(self.theme_count(), members.clone(), &mut { ThemeId::MAX / 2 });
        members.filter(|member| member.earlier.is_some_and(|id| id != heirs[member.cluster].id)).count()
    }

    /// Ward's method: merges the pairs whose union loses the least, until few enough are left.
    fn merge_likest_themes(&mut self, corpus: &Corpus, pinned: &[bool]) {
        let count = self.theme_count();
        let (mut sizes, mut fixed) = (vec![0.0_f32; count], vec![false; count]);
        self.members().for_each(|(_, subtheme)| sizes[self.theme[subtheme]] += 1.0);
        self.theme.iter().zip(pinned).for_each(|(&theme, pinned)| fixed[theme] |= pinned);
        let centroids = corpus
            .vectors
            .centroids(count, self.members().map(|(node, subtheme)| (node, self.theme[subtheme])));
        let mut losses = centroids.similarities(&centroids);
        for (at, loss) in losses.iter_mut().enumerate() {
            let (a, b) = (sizes[at / count], sizes[at % count]);
            *loss = (1.0 - *loss) * a * b / (a + b);
        }
        let mut left: Vec<usize> = (0..count).collect();
        while left.len() > MAX_THEMES {
            let pairs = left.iter().flat_map(|&a| left.iter().map(move |&b| (a, b)));
            let allowed = pairs.filter(|&(a, b)| a < b && !(fixed[a] && fixed[b]));
            let loss = |losses: &[f32], a: usize, b: usize| losses[a * count + b];
            let Some((a, b)) =
                allowed.min_by(|x, y| loss(&losses, x.0, x.1).total_cmp(&loss(&losses, y.0, y.1)))
            else {
                break;
            };
            left.retain(|&theme| theme != b);
            for &c in left.iter().filter(|&&c| c != a) {
                let apart =
                    (sizes[a] + sizes[c]) * loss(&losses, a, c) + (sizes[b] + sizes[c]) * loss(&losses, b, c);
                let joined = (apart - sizes[c] * loss(&losses, a, b)) / (sizes[a] + sizes[b] + sizes[c]);
                (losses[a * count + c], losses[c * count + a]) = (joined, joined);
            }
            (sizes[a], fixed[a]) = (sizes[a] + sizes[b], fixed[a] || fixed[b]);
            self.theme.iter_mut().filter(|theme| **theme == b).for_each(|theme| *theme = a);
        }
    }
}

/// More texts make more different points: 1 for a handful, 2 from 50 to 200, and 3 from 600 on.
fn resolution(texts: usize) -> f64 {
    let rise = |from: f64, to: f64| ((texts as f64 - from) / (to - from)).clamp(0.0, 1.0);
    1.0 + rise(0.0, 50.0) + rise(200.0, 600.0)
}

fn reluctance(pinned: bool, placed: bool) -> f64 {
    match (pinned, placed) {
        (true, _) => f64::INFINITY,
        (false, true) => RELUCTANCE,
        (false, false) => 0.0,
    }
}

/// Each node's community, if that is worth calling a subtheme.
fn large_enough(corpus: &Corpus, labels: &[usize]) -> Vec<Option<usize>> {
    let responses = corpus.input.responses.len();
    let set_aside = |node: usize| {
        corpus.nodes[node].earlier.is_some_and(|place| place.pinned && place.subtheme.is_none())
    };
    let mut sizes = vec![0_usize; labels.len()];
    for (at, &label) in labels.iter().enumerate().filter(|&(node, _)| !set_aside(node)) {
        let node = &corpus.nodes[at];
        sizes[label] =
            sizes[label].saturating_add(if node.is_pinned() { usize::MAX } else { node.copies.len() });
    }
    let mut ranked = sizes.clone();
    ranked.sort_unstable_by_key(|&size| Reverse(size));
    // When most of a handful stand alone, a list of them says more than a large "Other".
    let mostly_alone =
        responses <= MAX_THEMES && sizes.iter().filter(|&&size| size == 1).count() * 2 >= responses;
    let least = if mostly_alone { 1 } else { 2 + responses.isqrt() / 16 };
    let least = least.max(ranked.get(MAX_SUBTHEMES).map_or(0, |size| size.saturating_add(1)));
    labels.iter().map(|&label| (sizes[label] >= least).then_some(label)).collect()
}

/// Numbers the keys that are there from 0, and says how many there are.
fn compact<T: std::hash::Hash + Eq>(keys: &[Option<T>]) -> (Vec<Option<usize>>, usize) {
    let (numbers, count) = renumber(keys.iter().flatten());
    let mut numbers = numbers.into_iter();
    (keys.iter().map(|key| key.as_ref().and_then(|_| numbers.next())).collect(), count)
}

/// The key with the greatest total weight.
fn heaviest<T: Ord>(votes: impl IntoIterator<Item = (T, f32)>) -> Option<T> {
    let mut totals = BTreeMap::<T, f32>::new();
    votes.into_iter().for_each(|(key, weight)| *totals.entry(key).or_default() += weight);
    totals.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(key, _)| key)
}
