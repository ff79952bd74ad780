//! When a statement counts as agreed, as rejected, or as dividing people. A pass counts as a vote.

use waggle_core::{
    agreement::{self, AGREED_PERCENT, SMALL_SAMPLE, Support, VOTES_NEEDED, chance, is_agreed, reaches},
    responses::Counts,
};

use super::facts::{Facts, Said};
use crate::voice::ratio;

/// How far apart two groups' agreement must be, with one for and one against, to differ sharply.
pub const SHARP_POINTS: f64 = 40.0;

/// Each list is strongest first, and has its small samples last.
pub struct Judgments<'a> {
    /// How many statements have enough votes.
    pub count: usize,
    /// How many of them reach the share for agreement, whatever the groups think.
    pub agreed: usize,
    /// Agreed, and by most of every group.
    pub common: Vec<&'a Said>,
    pub rejected: Vec<&'a Said>,
    /// Groups differ sharply.
    pub between_groups: Vec<&'a Said>,
    /// Evenly split, and not along the groups' lines.
    pub split: Vec<&'a Said>,
}

pub fn is_small(said: &Said) -> bool {
    said.counts.total() < SMALL_SAMPLE
}

fn is_split(counts: Counts) -> bool {
    reaches(counts.agree, counts, 40)
        && counts.agree * 100 <= counts.total() * 60
        && reaches(counts.disagree, counts, 35)
}

fn common_ground<'a>(judged: &[&'a Said]) -> Vec<&'a Said> {
    let support = |(place, said): (usize, &&Said)| Support {
        id: (said.id, place),
        everyone: said.counts,
        by_group: said.by_group.iter().map(|&(_, counts)| counts).collect(),
        small_group_objects: said.small_group_objects,
    };
    let ranked = agreement::common_ground(judged.iter().enumerate().map(support));
    ranked.into_iter().map(|(_, place)| judged[place]).collect()
}

/// The points of agreement between the group most for it and the group most against, if there is one of each.
fn gap(said: &Said, facts: &Facts) -> f64 {
    let heard = |&&(id, counts): &&(u32, Counts)| {
        let size = facts.analysis.groups.iter().find(|group| group.id == id).map(|group| group.size as i64);
        size.is_some_and(|size| counts.total() >= VOTES_NEEDED.min(size))
    };
    let side = |lean: i64| {
        let groups = said.by_group.iter().filter(heard).map(|&(_, counts)| counts);
        let leaning = groups.filter(move |counts| (counts.agree - counts.disagree).signum() == lean);
        leaning.map(|counts| ratio(counts.agree * 100, counts.total()))
    };
    side(1).reduce(f64::max).zip(side(-1).reduce(f64::min)).map_or(0.0, |(most, least)| most - least)
}

impl<'a> Judgments<'a> {
    pub fn of(facts: &'a Facts) -> Self {
        let judged: Vec<_> =
            facts.responses.iter().filter(|said| said.counts.total() >= VOTES_NEEDED).collect();
        let ranked = |test: &dyn Fn(&Said) -> bool, strength: &dyn Fn(&Said) -> f64| {
            let mut list: Vec<_> =
                judged.iter().filter(|said| test(said)).map(|&said| (said, strength(said))).collect();
            list.sort_by(|a, b| is_small(a.0).cmp(&is_small(b.0)).then(b.1.total_cmp(&a.1)));
            list.into_iter().map(|(said, _)| said).collect()
        };
        let sharp = |said: &Said| gap(said, facts) >= SHARP_POINTS;
        let against = |said: &Said| chance(said.counts.disagree, said.counts);
        // How many stand on the smaller side: a close vote of hundreds says more than one of ten.
        let weight = |said: &Said| said.counts.agree.min(said.counts.disagree) as f64;
        Self {
            count: judged.len(),
            agreed: judged.iter().filter(|said| is_agreed(said.counts)).count(),
            common: common_ground(&judged),
            rejected: ranked(
                &|said| reaches(said.counts.disagree, said.counts, AGREED_PERCENT) && !sharp(said),
                &against,
            ),
            between_groups: ranked(&sharp, &|said| gap(said, facts)),
            split: ranked(&|said| is_split(said.counts) && !sharp(said), &weight),
        }
    }

    pub fn dividing(&self) -> impl Iterator<Item = &'a Said> {
        self.between_groups.iter().chain(&self.split).copied()
    }
}
