//! When a statement counts as common ground, on screen and in reports alike. A pass counts as a vote.

use crate::responses::Counts;

pub const VOTES_NEEDED: i64 = 5;
pub const AGREED_PERCENT: i64 = 70;
/// Fewer people than this are a small sample.
pub const SMALL_SAMPLE: i64 = 30;
/// No figure is given for fewer people than this: it would give one of them away.
pub const FEWEST: i64 = 3;

/// The votes on one statement.
pub struct Support<Id> {
    pub id: Id,
    pub everyone: Counts,
    /// Of each opinion group that is large enough for figures.
    pub by_group: Vec<Counts>,
    /// A smaller group voted on it, and no majority of it agreed.
    pub small_group_objects: bool,
}

/// Whether `part` is at least `percent` of the votes.
pub const fn reaches(part: i64, counts: Counts, percent: i64) -> bool {
    part * 100 >= counts.total() * percent
}

/// Whether it has enough votes to be judged, and enough of them agree.
pub const fn is_agreed(counts: Counts) -> bool {
    counts.total() >= VOTES_NEEDED && reaches(counts.agree, counts, AGREED_PERCENT)
}

/// The chance that the next vote is one of `part`.
pub fn chance(part: i64, counts: Counts) -> f64 {
    (part + 1) as f64 / (counts.total() + 2) as f64
}

/// The product of each group's chance to agree. Every group has the same say, whatever its size.
pub fn strength(groups: impl IntoIterator<Item = Counts>) -> f64 {
    groups.into_iter().map(|counts| chance(counts.agree, counts)).product()
}

/// Those that are agreed, and by most of every group: the strongest first, and small samples last.
pub fn common_ground<Id: Ord>(statements: impl IntoIterator<Item = Support<Id>>) -> Vec<Id> {
    let shared = statements.into_iter().filter(|support| {
        is_agreed(support.everyone)
            && !support.small_group_objects
            && support.by_group.iter().all(|counts| counts.most_agree())
    });
    let weigh = |Support { id, everyone, by_group, .. }| {
        let voices = if by_group.is_empty() { vec![everyone] } else { by_group };
        (everyone.total() < SMALL_SAMPLE, strength(voices), id)
    };
    let mut ranked: Vec<(bool, f64, Id)> = shared.map(weigh).collect();
    ranked.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)).then(a.2.cmp(&b.2)));
    ranked.into_iter().map(|(.., id)| id).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From each group's agree and disagree.
    fn support(id: u8, groups: &[(i64, i64)]) -> Support<u8> {
        let counts = |&(agree, disagree)| Counts { agree, pass: 0, disagree };
        let everyone = groups.iter().fold((0, 0), |sum, group| (sum.0 + group.0, sum.1 + group.1));
        let by_group = groups.iter().map(counts).collect();
        Support { id, everyone: counts(&everyone), by_group, small_group_objects: false }
    }

    #[test]
    fn a_majority_cannot_outvote_a_minority_into_common_ground() {
        let statements = [support(1, &[(90, 0), (1, 5)]), support(2, &[(70, 20), (4, 2)])];
        assert_eq!(common_ground(statements), [2]);
        assert!(common_ground([Support { small_group_objects: true, ..support(3, &[(90, 0)]) }]).is_empty());
    }

    #[test]
    fn the_strongest_come_first_and_small_samples_last() {
        let votes = [(4, 0), (9, 0), (70, 30), (69, 31), (90, 10)];
        assert_eq!(common_ground((0..).zip(votes).map(|(id, votes)| support(id, &[votes]))), [4, 2, 1]);
    }
}
