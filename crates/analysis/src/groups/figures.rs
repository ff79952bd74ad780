//! Counts votes per group, and picks the statements that tell groups apart.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::matrix::Matrix;
use super::principal_components::{Axis, Plane};
use super::statistics::seen;
use super::{Contrast, Counts, Group, MIN_PEOPLE_FOR_FIGURES, Point, Stance, extremity, kmeans};

const REPRESENTATIVES: usize = 5;

/// A statement that sets a group apart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Representative<S> {
    pub statement: S,
    pub stance: Stance,
    /// The group's own votes on it.
    pub counts: Counts,
    pub contrast: Contrast,
    /// No statement passed the tests, and this is only the nearest.
    pub weak: bool,
}

/// What the groups make of one statement.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StatementFigures<S> {
    pub id: S,
    /// Votes by group id, for the groups large enough for figures.
    pub by_group: Vec<(u8, Counts)>,
    /// A group too small for figures voted on it, and no majority of it agreed.
    #[serde(default)]
    pub small_group_objects: bool,
    /// For [`priority`](super::priority).
    pub extremity: f64,
    pub(super) axis: Axis,
}

/// One group's votes, per column.
struct Tally {
    size: usize,
    counts: Vec<Counts>,
}

pub(super) struct Tallies<'a> {
    totals: &'a [Counts],
    hidden: usize,
    groups: BTreeMap<u8, Tally>,
}

impl<'a> Tallies<'a> {
    /// `members` holds the group of each of `rows`.
    pub fn count(matrix: &'a Matrix, rows: &[usize], members: &[u8]) -> Self {
        let empty = || Tally { size: 0, counts: vec![Counts::default(); matrix.totals.len()] };
        let mut groups = BTreeMap::new();
        for (&row, &id) in rows.iter().zip(members) {
            let tally = groups.entry(id).or_insert_with(empty);
            tally.size += 1;
            for cell in matrix.row(row) {
                let counts = &mut tally.counts[cell.column as usize];
                *counts = counts.moved(None, Some(cell.feedback));
            }
        }
        Self { totals: &matrix.totals, hidden: matrix.hidden, groups }
    }

    pub fn groups<S: Clone>(&self, statements: &[S], places: &[Point], members: &[u8]) -> Vec<Group<S>> {
        let centres = kmeans::means(members.iter().map(|&id| usize::from(id)).zip(places.iter().copied()));
        let describe = |((&id, tally), centre): ((&u8, &Tally), Point)| {
            let shown = tally.size >= MIN_PEOPLE_FOR_FIGURES;
            let representatives = if shown { self.representatives(id, statements) } else { Vec::new() };
            Group { id, size: tally.size, centre, representatives }
        };
        self.groups.iter().zip(centres).map(describe).collect()
    }

    pub fn statements<S: Clone>(&self, statements: &[S], plane: &Plane) -> Vec<StatementFigures<S>> {
        let shown = self.groups.iter().filter(|(_, tally)| tally.size >= MIN_PEOPLE_FOR_FIGURES);
        let small = self.groups.values().filter(|tally| tally.size < MIN_PEOPLE_FOR_FIGURES);
        let objects = |counts: Counts| counts.total() > 0 && !counts.most_agree();
        let figures = |column: usize| StatementFigures {
            id: statements[column].clone(),
            by_group: shown.clone().map(|(&id, tally)| (id, tally.counts[column])).collect(),
            small_group_objects: small.clone().any(|tally| objects(tally.counts[column])),

            extremity: extremity(
                plane.axes[column].mean,
                plane.axes[column].loading,
                statements.len() + self.hidden,
            ),
            axis: plane.axes[column],
        };
        self.voted_on().map(figures).collect()
    }

    fn representatives<S: Clone>(&self, id: u8, statements: &[S]) -> Vec<Representative<S>> {
        let mut candidates = Vec::new();
        for column in self.voted_on() {
            let (counts, rest) = (self.groups[&id].counts[column], self.rest(id, column));
            for stance in
                [Stance::Agree, Stance::Disagree].into_iter().filter(|stance| stance.votes(counts) > 0.0)
            {
                let contrast = Contrast::new(stance, counts, rest);
                let (statement, weak) = (statements[column].clone(), !contrast.is_significant());
                candidates.push(Representative { statement, stance, counts, contrast, weak });
            }
        }
        candidates.sort_by(|a, b| a.weak.cmp(&b.weak).then(b.contrast.rank().total_cmp(&a.contrast.rank())));
        let significant = candidates.partition_point(|candidate| !candidate.weak);
        candidates.truncate(significant.clamp(1, REPRESENTATIVES));
        candidates
    }

    /// The votes of all groups but one.
    fn rest(&self, id: u8, column: usize) -> Counts {
        let others =
            self.groups.iter().filter(|&(&other, _)| other != id).map(|(_, tally)| tally.counts[column]);
        others.fold(Counts::default(), |sum, counts| Counts {
            agree: sum.agree + counts.agree,
            pass: sum.pass + counts.pass,
            disagree: sum.disagree + counts.disagree,
        })
    }

    fn voted_on(&self) -> impl Iterator<Item = usize> {
        (0..self.totals.len()).filter(|&column| seen(self.totals[column]) > 0.0)
    }
}
