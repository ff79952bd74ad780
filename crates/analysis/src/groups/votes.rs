//! Collects feedback under the caller's ids, in any order.

use std::collections::BTreeMap;

use waggle_core::responses::Feedback;

use super::matrix::{Cell, Matrix};

/// The feedback of one conversation: about eight bytes a vote.
#[derive(Clone, Debug)]
pub struct Votes<P, S> {
    /// Sorted; a statement's position is its column.
    visible: Vec<S>,
    /// Sorted.
    hidden: Vec<S>,
    /// Hidden statements have the columns after the visible ones.
    rows: BTreeMap<P, Vec<Cell>>,
}

impl<P: Ord, S: Ord> Votes<P, S> {
    pub fn new(visible: impl IntoIterator<Item = S>, hidden: impl IntoIterator<Item = S>) -> Self {
        Self { visible: sorted(visible), hidden: sorted(hidden), rows: BTreeMap::new() }
    }

    /// Records a vote. A person's latest vote on a statement counts; one on an unknown statement
    /// is ignored.
    pub fn cast(&mut self, person: P, statement: &S, feedback: Feedback) {
        let column = (self.visible.binary_search(statement))
            .or_else(|_| self.hidden.binary_search(statement).map(|at| self.visible.len() + at));
        if let Ok(column) = column {
            self.rows.entry(person).or_default().push(Cell { column: column as u32, feedback });
        }
    }

    /// The people by row, the visible statements by column, and the votes between them.
    pub(super) fn into_matrix(self) -> (Vec<P>, Vec<S>, Matrix) {
        let mut matrix = Matrix::new(self.visible.len(), self.hidden.len());
        let mut people = Vec::with_capacity(self.rows.len());
        for (person, mut cells) in self.rows {
            // The sort is stable, so after reversing the latest vote comes first and survives.
            cells.reverse();
            cells.sort_by_key(|cell| cell.column);
            cells.dedup_by_key(|cell| cell.column);
            matrix.push_row(&cells);
            people.push(person);
        }
        (people, self.visible, matrix)
    }
}

fn sorted<S: Ord>(statements: impl IntoIterator<Item = S>) -> Vec<S> {
    let mut statements: Vec<S> = statements.into_iter().collect();
    statements.sort_unstable();
    statements.dedup();
    statements
}
