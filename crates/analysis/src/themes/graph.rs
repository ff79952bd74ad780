//! Communities of a weighted graph, by modularity (the Leiden method), from any starting partition.

use std::collections::{HashMap, VecDeque};

use rand::seq::SliceRandom;

pub(super) struct Graph {
    /// Both directions of every tie, without those of a node to itself.
    links: Vec<Vec<(u32, f32)>>,
    degrees: Vec<f64>,
    /// Each node's degree times its reluctance to leave its community.
    holds: Vec<f64>,
}

impl Graph {
    pub fn new(nodes: usize, ties: impl Iterator<Item = (usize, usize, f32)>) -> Self {
        let mut links = vec![Vec::new(); nodes];
        for (a, b, weight) in ties {
            links[a].push((b as u32, weight));
            links[b].push((a as u32, weight));
        }
        let degrees =
            links.iter().map(|links| links.iter().map(|&(_, weight)| f64::from(weight)).sum()).collect();
        Self { links, degrees, holds: vec![0.0; nodes] }
    }

    /// With a reluctance of 0.5, a node moves only when the reasons for it are half as strong again
    /// as those against.
    pub fn hold(&mut self, reluctance: impl Fn(usize) -> f64) {
        self.holds = (0..self.len()).map(|node| reluctance(node) * self.degrees[node].max(1e-12)).collect();
    }

    fn len(&self) -> usize {
        self.links.len()
    }

    /// One node per group, given the group of each node.
    fn collapse(&self, count: usize, groups: &[usize]) -> Self {
        let mut members = vec![Vec::new(); count];
        (0..self.len()).for_each(|node| members[groups[node]].push(node));
        let sum = |values: &[f64]| {
            members.iter().map(|nodes| nodes.iter().map(|&node| values[node]).sum()).collect()
        };
        let mut tally = Tally::new(count);
        let links = members.iter().enumerate().map(|(own, nodes)| {
            let outward = nodes.iter().flat_map(|&node| &self.links[node]);
            tally.count(
                outward.map(|&(to, weight)| (groups[to as usize], weight)).filter(|&(to, _)| to != own),
            );
            tally.touched.iter().map(|&to| (to as u32, tally.weights[to] as f32)).collect()
        });
        Self { links: links.collect(), degrees: sum(&self.degrees), holds: sum(&self.holds) }
    }

    /// Improves on `labels`, which must be below the number of nodes. The result is numbered from 0. A higher
    /// `resolution` gives more and smaller communities.
    pub fn communities(&self, mut labels: Vec<usize>, resolution: f64) -> Vec<usize> {
        for round in 0..3 {
            labels = self.improve(labels, resolution, round);
        }
        renumber(labels).0
    }

    /// Moves nodes, then the tight parts of each community, then parts of parts, and so on.
    fn improve(&self, mut labels: Vec<usize>, resolution: f64, seed: u64) -> Vec<usize> {
        self.move_nodes(&mut labels, resolution, None, seed);
        let mut parts: Vec<usize> = (0..self.len()).collect();
        self.move_nodes(&mut parts, resolution, Some(&labels), seed);
        let (parts, count) = renumber(parts);
        if count == self.len() {
            return labels;
        }
        let mut part_labels = vec![0; count];
        parts.iter().zip(renumber(labels).0).for_each(|(&part, label)| part_labels[part] = label);
        let part_labels = self.collapse(count, &parts).improve(part_labels, resolution, seed);
        parts.into_iter().map(|part| part_labels[part]).collect()
    }

    /// Moves each node to the community that suits it best. `within` keeps nodes inside those
    /// communities, where nothing holds them.
    fn move_nodes(&self, labels: &mut [usize], resolution: f64, within: Option<&[usize]>, seed: u64) {
        let cost = resolution / self.degrees.iter().sum::<f64>().max(1e-12);
        let (mut totals, mut sizes) = (vec![0.0; self.len()], vec![0_usize; self.len()]);
        for (&label, degree) in labels.iter().zip(&self.degrees) {
            totals[label] += degree;
            sizes[label] += 1;
        }
        let mut unused: Vec<usize> = (0..self.len()).filter(|&label| sizes[label] == 0).collect();
        let mut order: Vec<usize> = (0..self.len()).filter(|&node| self.degrees[node] > 0.0).collect();
        order.shuffle(&mut crate::random(seed));
        let (mut queue, mut queued) = (VecDeque::from(order), vec![true; self.len()]);
        let mut tally = Tally::new(self.len());
        while let Some(node) = queue.pop_front() {
            queued[node] = false;
            let (own, degree) = (labels[node], self.degrees[node]);
            let links = self.links[node]
                .iter()
                .filter(|&&(to, _)| within.is_none_or(|of| of[to as usize] == of[node]));
            tally.count(links.clone().map(|&(to, weight)| (labels[to as usize], weight)));
            let crowding = |label| cost * degree * (totals[label] - if label == own { degree } else { 0.0 });
            let gain = |label: usize| tally.weights[label] - crowding(label);
            let options = tally.touched.iter().chain(unused.last()).copied();
            let Some(best) = options.max_by(|&a, &b| gain(a).total_cmp(&gain(b))) else { continue };

            let reluctance = if within.is_some() { 0.0 } else { self.holds[node] / degree };
            let (reasons, objections) =
                (tally.weights[best] + crowding(own), tally.weights[own] + crowding(best));
            if reasons <= objections * (1.0 + reluctance) + degree * 1e-6 {
                continue;
            }
            unused.pop_if(|&mut label| label == best);
            (totals[own], sizes[own]) = (totals[own] - degree, sizes[own] - 1);
            (totals[best], sizes[best]) = (totals[best] + degree, sizes[best] + 1);
            unused.extend((sizes[own] == 0).then_some(own));
            labels[node] = best;
            let affected = links.map(|&(to, _)| to as usize).filter(|&to| labels[to] != best);
            queue.extend(affected.filter(|&to| !std::mem::replace(&mut queued[to], true)));
        }
    }
}

/// Sums weights by label, in time that depends only on how many are counted.
struct Tally {
    weights: Vec<f64>,
    touched: Vec<usize>,
}

impl Tally {
    fn new(labels: usize) -> Self {
        Self { weights: vec![0.0; labels], touched: Vec::new() }
    }

    fn count(&mut self, links: impl Iterator<Item = (usize, f32)>) {
        self.touched.drain(..).for_each(|label| self.weights[label] = 0.0);
        for (label, weight) in links {
            if self.weights[label] == 0.0 {
                self.touched.push(label);
            }
            self.weights[label] += f64::from(weight);
        }
    }
}

/// Numbers keys from 0 in order of appearance, and says how many there are.
pub(super) fn renumber<T: std::hash::Hash + Eq>(keys: impl IntoIterator<Item = T>) -> (Vec<usize>, usize) {
    let mut numbers = HashMap::new();
    let number = |key| {
        let next = numbers.len();
        *numbers.entry(key).or_insert(next)
    };
    (keys.into_iter().map(number).collect(), numbers.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two cliques of four, with one weak tie between them.
    fn barbell() -> Graph {
        let pairs = (0..8).flat_map(|a| (0..a).map(move |b| (a, b, 1.0))).filter(|(a, b, _)| a / 4 == b / 4);
        Graph::new(8, pairs.chain([(3, 4, 0.2)]))
    }

    #[test]
    fn cliques_are_found_from_single_nodes_and_from_one_lump() {
        for start in [(0..8).collect(), vec![0; 8]] {
            assert_eq!(barbell().communities(start, 1.0), [0, 0, 0, 0, 1, 1, 1, 1]);
        }
    }
}
