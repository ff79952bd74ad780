//! Names. Each is one phrase that says what a cluster is about, and never what one of its members thinks.

mod headings;
mod phrases;
mod subjects;

use std::{cell::OnceCell, cmp::Reverse, collections::BTreeMap};

use waggle_core::text::shortened;

use self::headings::{Candidate, Headings};
use super::{Author, Name, ThemeId, Themes, corpus::Corpus, graph::renumber, grouping::Grouping};
use crate::vectors::dot;

/// A name that was chosen for a few points is chosen again when there are this many times as many.
const OUTGROWN: usize = 6;
/// Two themes are one if the likeness of their names and that of their points add up to this.
const SAME: f32 = 0.85;
/// A theme that no phrase describes counts as this like any name, and so joins one that it resembles at all.
const VAGUE: f32 = 0.65;

pub(super) struct Namer<'a> {
    corpus: &'a Corpus<'a>,
    grouping: Grouping,
    /// Most runs name nothing.
    headings: OnceCell<Headings<'a>>,
}

impl<'a> Namer<'a> {
    pub fn new(corpus: &'a Corpus<'a>, grouping: &Grouping) -> Self {
        Self { corpus, grouping: grouping.clone(), headings: OnceCell::new() }
    }

    fn candidates(&self, members: &[usize]) -> Vec<Candidate> {
        self.headings.get_or_init(|| Headings::new(self.corpus, &self.grouping)).of(members)
    }

    /// The theme of each subtheme, after themes that would say the same have become one. The largest is first.
    pub fn join_namesakes(&self, grouping: &Grouping) -> Vec<usize> {
        let mut members = vec![Vec::new(); grouping.theme_count()];
        grouping.members().for_each(|(node, subtheme)| members[grouping.theme[subtheme]].push(node));
        let centroids = self
            .corpus
            .vectors
            .centroids(members.len(), grouping.members().map(|(node, at)| (node, grouping.theme[at])));
        let mut order: Vec<usize> = (0..members.len()).collect();
        order.sort_by_key(|&theme| Reverse(members[theme].len()));
        let (mut joined, mut named) = (Vec::from_iter(0..members.len()), Vec::<(usize, Candidate)>::new());
        for &theme in &order {
            let Some(best) = self.candidates(&members[theme]).into_iter().next() else { continue };
            let sameness = |(other, name): &(usize, Candidate)| {
                let by_name =
                    if best.is_vague() { best.likeness(name).max(VAGUE) } else { best.likeness(name) };
                let by_points = dot(centroids.row(theme), centroids.row(*other));
                // "Parks" is near "Parking", so a name must be all but the same to count by itself.
                (
                    *other,
                    if by_name >= SAME {
                        1.0 + by_points
                    } else {
                        (by_name + by_points).min(3.5 * by_points)
                    },
                )
            };
            match named.iter().map(sameness).max_by(|a, b| a.1.total_cmp(&b.1)).filter(|best| best.1 >= SAME)
            {
                Some((larger, _)) => joined[theme] = larger,
                None => named.push((theme, best)),
            }
        }
        let ranks = renumber(order.iter().map(|&theme| joined[theme])).0;
        order.iter().zip(ranks).for_each(|(&theme, rank)| joined[theme] = rank);
        grouping.theme.iter().map(|&theme| joined[theme]).collect()
    }

    /// Names whatever has no name, or has outgrown it or halved since. `members` are ids, each with a node.
    pub fn give(&self, result: &mut Themes, members: impl Iterator<Item = (ThemeId, usize)>) {
        let Corpus { input, parts, nodes, .. } = self.corpus;
        let id_of = |node: usize| input.responses[parts[nodes[node].copies[0]].response].id;
        let (parents, mut clusters) = (result.parents(), BTreeMap::<_, Vec<usize>>::new());
        // Themes have the first choice.
        members
            .for_each(|(id, node)| clusters.entry((parents.contains_key(&id), id)).or_default().push(node));
        for ((_, id), members) in clusters {
            let size = members.len();
            if result.name(id).is_some_and(|name| size < OUTGROWN * name.size && name.size < 2 * size) {
                continue;
            }
            let mut options: Vec<_> =
                self.candidates(&members).into_iter().map(|one| (one.text, one.source)).collect();
            // "Bus" beside "Buses" would say nothing new.
            for (text, _) in &mut options {
                let stem = |text: &str| text.to_lowercase().trim_end_matches('s').to_owned();
                let taken = result.names().find(|(_, name)| stem(&name.text) == stem(text));
                *text = taken.map_or(text.clone(), |(_, name)| name.text.clone());
            }
            // A text that stands alone speaks only for itself.
            if let [only] = members[..] {
                let line = nodes[only].text.split_whitespace().collect::<Vec<_>>().join(" ");
                options.push((shortened(line.trim_end_matches(['.', '!', '。']), 60), Some(only)));
            }
            options.extend(options.first().map(|(best, source)| (format!("{best} ({id})"), *source)));
            for (text, source) in options {
                let sources = source.map(id_of).into_iter().collect();
                if result.set_name(id, Name { text, author: Author::Responses, sources, size }) {
                    break;
                }
            }
        }
    }
}
