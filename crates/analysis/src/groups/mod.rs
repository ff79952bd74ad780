//! Opinion groups: who agrees with whom, by the published Polis method.
//!
//! Collect feedback in [`Votes`] and call [`find`]. The result is a function of the votes, the
//! group count and the previous result alone: the order in which votes arrive does not matter.
//! People are named by `P` and statements by `S`, which can be any ids.

mod eigen;
mod figures;
mod firmness;
mod kmeans;
mod matrix;
mod next_statement;
mod partition;
mod principal_components;
mod stability;
mod statistics;
#[cfg(test)]
mod tests;
mod votes;

use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};
use waggle_core::analysis::Firmness;
use waggle_core::responses::{Counts, Feedback};
use waggle_core::{Phrase, phrase};

pub use self::figures::{Representative, StatementFigures};
pub use self::firmness::Evidence;
pub use self::next_statement::{draw, extremity, priority};
pub use self::statistics::{Contrast, Stance};
pub use self::votes::{Ledger, Votes};

use self::figures::Tallies;
use self::matrix::votes_to_be_grouped;
use self::principal_components::{Axis, Plane};
use self::stability::Earlier;

/// No figures are given for fewer people than this: they would give a person's votes away.
pub const MIN_PEOPLE_FOR_FIGURES: usize = waggle_core::agreement::FEWEST as usize;

/// The most groups that can be asked for.
pub const MAX_GROUP_COUNT: usize = 8;

/// A place on the map of people.
pub type Point = [f64; 2];

/// What the votes say. Store it, and hand it to the next run as `previous`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opinions<P, S> {
    pub evidence: Evidence,
    /// The group count that was asked for, if any.
    pub group_count: Option<usize>,
    /// In order of id. Empty when the firmness is [`Firmness::None`].
    pub groups: Vec<Group<S>>,
    /// Everyone with enough votes to be grouped, in order of id.
    pub people: Vec<Person<P>>,
    /// Every visible statement that has a vote, in order of id.
    pub statements: Vec<StatementFigures<S>>,
    /// How many statements were visible, and how many hidden.
    visible: usize,
    hidden: usize,
}

/// People who vote alike.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group<S> {
    /// A small number that follows the members from run to run. It gives the name and the colour.
    pub id: u8,
    pub size: usize,
    pub centre: Point,
    /// What sets the group apart, best first. Empty for a group too small for figures.
    pub representatives: Vec<Representative<S>>,
}

impl<S> Group<S> {
    /// "Group A" for id 0, and so on.
    pub fn name(&self) -> Phrase {
        phrase!("group-name", letter = char::from(b'A'.saturating_add(self.id)).to_string())
    }
}

/// Where one person stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person<P> {
    pub id: P,
    pub place: Point,
    /// The [`Group::id`]; `None` when the votes hold no groups.
    pub group: Option<u8>,
}

impl<P: Ord, S: Ord> Opinions<P, S> {
    pub fn person(&self, id: &P) -> Option<&Person<P>> {
        self.people.binary_search_by(|person| person.id.cmp(id)).ok().map(|at| &self.people[at])
    }

    pub fn statement(&self, id: &S) -> Option<&StatementFigures<S>> {
        self.statements.binary_search_by(|figures| figures.id.cmp(id)).ok().map(|at| &self.statements[at])
    }

    /// Where someone with this feedback stands on this map, and the nearest group. It needs no new run, so a
    /// person sees themselves move as they vote. `None` until they have voted enough.
    pub fn place(&self, feedback: impl IntoIterator<Item = (S, Feedback)>) -> Option<(Point, Option<u8>)> {
        let known = |(id, feedback)| Some((self.statement(&id)?.axis, feedback));
        let votes: Vec<(Axis, Feedback)> = feedback.into_iter().filter_map(known).collect();
        if votes.len() < votes_to_be_grouped(self.visible).max(1) {
            return None;
        }
        let place = principal_components::project(votes.into_iter(), self.visible, self.hidden);
        let centres: Vec<Point> = self.groups.iter().map(|group| group.centre).collect();
        Some((place, self.groups.get(kmeans::nearest(&centres, place).0).map(|group| group.id)))
    }

    /// A sentence for people on how firm the groups are, or on why there are none.
    pub fn note(&self) -> Phrase {
        match self.evidence.firmness {
            Firmness::Firm => {
                phrase!("groups-firm")
            }
            Firmness::Tentative => {
                phrase!("groups-tentative")
            }
            Firmness::None if self.people.len() < MIN_PEOPLE_FOR_FIGURES => {
                phrase!("groups-too-few")
            }
            Firmness::None if self.evidence.ratio == 0.0 => {
                phrase!("groups-alike")
            }
            Firmness::None => {
                phrase!("groups-none")
            }
        }
    }
}

/// Finds the opinion groups in `votes`.
///
/// `group_count` overrides the choice by silhouette, but does not conjure groups out of votes that
/// hold none. With `previous`, groups keep their ids and the map keeps its orientation.
pub fn find<P: Ord + Clone, S: Ord + Clone>(
    votes: Votes<P, S>,
    group_count: Option<usize>,
    previous: Option<&Opinions<P, S>>,
) -> Opinions<P, S> {
    let (people, statements, matrix) = votes.into_matrix();
    let mut plane = Plane::of(&matrix);
    let rows = matrix.rows_to_group();
    let evidence = Evidence::weigh(&matrix, plane.first_eigenvalue, rows.len());

    let earlier = Earlier::of(rows.iter().map(|&row| &people[row]), previous);
    plane.turn(earlier.orientation(&plane.places(&matrix, &rows)));
    let places = plane.places(&matrix, &rows);

    let members = match evidence.firmness {
        Firmness::None => None,
        Firmness::Tentative | Firmness::Firm => partition::split(&places, group_count, &earlier),
    };
    let evidence = if members.is_some() { evidence } else { evidence.without_groups() };
    let members = members.map(|labels| earlier.identify(&labels)).unwrap_or_default();

    let tallies = Tallies::count(&matrix, &rows, &members);
    Opinions {
        evidence,
        group_count,
        groups: tallies.groups(&statements, &places, &members),
        people: persons(&people, &rows, &places, &members),
        statements: tallies.statements(&statements, &plane),

        visible: statements.len(),
        hidden: matrix.hidden,
    }
}

/// Counts `votes` on the map and with the groups of `previous`: people move and figures change, but nothing is looked
/// for anew. A statement that is newer than the map moves nobody. `None` if a group is left empty.
pub fn follow<P: Ord + Clone, S: Ord + Clone>(
    votes: Votes<P, S>,
    previous: &Opinions<P, S>,
) -> Option<Opinions<P, S>> {
    let (people, statements, matrix) = votes.into_matrix();
    let axis =
        |(id, mean)| previous.statement(id).map_or(Axis { mean, loading: [0.0; 2] }, |known| known.axis);
    let plane =
        Plane { first_eigenvalue: 0.0, axes: statements.iter().zip(matrix.means()).map(axis).collect() };
    let rows = matrix.rows_to_group();
    let place = |&row: &usize| {
        let votes = matrix.row(row).iter().map(|cell| (plane.axes[cell.column as usize], cell.feedback));
        principal_components::project(votes, previous.visible, previous.hidden)
    };
    let places: Vec<Point> = rows.iter().map(place).collect();
    let centres: Vec<Point> = previous.groups.iter().map(|group| group.centre).collect();
    let group = |&place: &Point| Some(previous.groups.get(kmeans::nearest(&centres, place).0)?.id);
    let members: Vec<u8> = places.iter().filter_map(group).collect();

    let tallies = Tallies::count(&matrix, &rows, &members);
    let groups = tallies.groups(&statements, &places, &members);
    (groups.len() == previous.groups.len()).then(|| Opinions {
        groups,
        people: persons(&people, &rows, &places, &members),
        statements: tallies.statements(&statements, &plane),
        ..*previous
    })
}

fn persons<P: Clone>(people: &[P], rows: &[usize], places: &[Point], members: &[u8]) -> Vec<Person<P>> {
    let person = |at: usize| Person {
        id: people[rows[at]].clone(),
        place: places[at],
        group: members.get(at).copied(),
    };
    (0..rows.len()).map(person).collect()
}

/// Parallel tasks each take their own `stream`.
fn seeded(stream: usize) -> Xoshiro256PlusPlus {
    crate::random(stream as u64)
}
