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
        if let Some(column) = self.column(statement) {
            self.rows.entry(person).or_default().push(Cell { column, feedback });
        }
    }

    fn column(&self, statement: &S) -> Option<u32> {
        let hidden = |_| self.hidden.binary_search(statement).map(|at| self.visible.len() + at);
        self.visible.binary_search(statement).or_else(hidden).ok().map(|column| column as u32)
    }

    /// How many people have voted on a visible statement, and how often.
    pub fn turnout(&self) -> (usize, usize) {
        let count = |cells: &Vec<Cell>| {
            cells.iter().filter(|cell| (cell.column as usize) < self.visible.len()).count()
        };
        let counts = self.rows.values().map(count).filter(|&count| count > 0);
        counts.fold((0, 0), |(voters, votes), count| (voters + 1, votes + count))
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

/// Everyone's votes, kept from run to run, whatever becomes of the statements.
pub struct Ledger<P, S> {
    /// The columns of `rows`, in the order in which they came up.
    columns: BTreeMap<S, u32>,
    rows: BTreeMap<P, Vec<Cell>>,
}

impl<P, S> Default for Ledger<P, S> {
    fn default() -> Self {
        Self { columns: BTreeMap::new(), rows: BTreeMap::new() }
    }
}

impl<P: Ord + Clone, S: Ord> Ledger<P, S> {
    /// Takes out the votes of those who are not kept.
    pub fn retain(&mut self, keep: impl Fn(&P) -> bool) {
        self.rows.retain(|person, _| keep(person));
    }

    pub fn cast(&mut self, person: P, statement: S, feedback: Feedback) {
        let next = self.columns.len() as u32;
        let column = *self.columns.entry(statement).or_insert(next);
        self.rows.entry(person).or_default().push(Cell { column, feedback });
    }

    /// Casts them all into `votes`, which has none yet.
    pub fn fill(&self, mut votes: Votes<P, S>) -> Votes<P, S> {
        let mut columns = vec![None; self.columns.len()];
        self.columns.iter().for_each(|(statement, &own)| columns[own as usize] = votes.column(statement));
        let cell = |cell: &Cell| Some(Cell { column: columns[cell.column as usize]?, ..*cell });
        let rows = self
            .rows
            .iter()
            .map(|(person, cells)| (person.clone(), Vec::from_iter(cells.iter().filter_map(cell))));
        votes.rows = rows.filter(|(_, cells)| !cells.is_empty()).collect();
        votes
    }
}

fn sorted<S: Ord>(statements: impl IntoIterator<Item = S>) -> Vec<S> {
    let mut statements: Vec<S> = statements.into_iter().collect();
    statements.sort_unstable();
    statements.dedup();
    statements
}
