//! Which cells of a table may be shown, when the sums of its rows and columns may be known.

use waggle_core::{agreement::FEWEST, attributes::Cell};

type Place = (usize, usize);

/// The counts that may be shown, in a table of at most 32 columns. A row whose responses all have one value is hidden,
/// since the report quotes some of them.
pub fn without_small(cells: &[Vec<Cell>]) -> Vec<Vec<Option<i64>>> {
    let hidden_in = |row: &Vec<Cell>| {
        let is_mixed = row.iter().filter(|cell| cell.responses > 0).count() > 1;
        row.iter()
            .enumerate()
            .map(|(column, cell)| u32::from(!is_mixed || cell.people < FEWEST) << column)
            .sum()
    };
    let mut table = Table { cells, hidden: cells.iter().map(hidden_in).collect() };
    while let Some((row, column)) = table.beside_small_sum().or_else(|| table.beside_lone_cell()) {
        table.hidden[row] |= 1 << column;
    }
    let row = |(row, cells): (usize, &Vec<Cell>)| {
        cells
            .iter()
            .enumerate()
            .map(|(column, cell)| (!table.is_hidden((row, column))).then_some(cell.responses))
            .collect()
    };
    cells.iter().enumerate().map(row).collect()
}

struct Table<'a> {
    cells: &'a [Vec<Cell>],
    /// For each row, a bit for each column.
    hidden: Vec<u32>,
}

impl Table<'_> {
    fn is_hidden(&self, (row, column): Place) -> bool {
        self.hidden[row] >> column & 1 == 1
    }

    fn width(&self) -> usize {
        self.cells.first().map_or(0, Vec::len)
    }

    fn places(&self) -> impl Iterator<Item = Place> + '_ {
        (0..self.cells.len()).flat_map(|row| (0..self.width()).map(move |column| (row, column)))
    }

    fn smallest_shown(&self, places: impl Iterator<Item = Place>) -> Option<Place> {
        places
            .filter(|&place| !self.is_hidden(place))
            .min_by_key(|&(row, column)| self.cells[row][column].responses)
    }

    /// A cell to hide in a line whose hidden cells together are one or two people.
    fn beside_small_sum(&self) -> Option<Place> {
        let (height, width) = (self.cells.len(), self.width());
        let across = (0..height).map(|row| (0..width).map(|column| (row, column)).collect());
        let down = (0..width).map(|column| (0..height).map(|row| (row, column)).collect());
        across.chain(down).find_map(|line: Vec<Place>| {
            let hidden = line.iter().filter(|&&place| self.is_hidden(place));
            let people: i64 = hidden.map(|&(row, column)| self.cells[row][column].people).sum();
            (1..FEWEST).contains(&people).then(|| self.smallest_shown(line.into_iter()))?
        })
    }

    /// A cell to hide so that a hidden one can no longer be worked out. That can be done unless it lies on a closed
    /// path of hidden cells, along which amounts could shift with no sum changing.
    fn beside_lone_cell(&self) -> Option<Place> {
        self.places().filter(|&place| self.is_hidden(place)).find_map(|(row, column)| {
            let others = || {
                self.hidden.iter().enumerate().filter(|&(other, _)| other != row).map(|(_, &hidden)| hidden)
            };
            let mut reached = 1 << column;
            while let Some(more) = others().find(|hidden| hidden & reached != 0 && hidden & !reached != 0) {
                reached |= more;
            }
            if self.hidden[row] & reached != 1 << column {
                return None;
            }
            // Any cell that joins what the column reaches to the rest brings a closed path nearer.
            let is_reached = |other: usize| other != row && self.hidden[other] & reached != 0;
            let closing = self.places().filter(|&(other, at)| match reached >> at & 1 == 1 {
                true => other == row,
                false => is_reached(other) && self.is_hidden((row, at)),
            });
            let in_line = self.places().filter(|&(other, at)| match self.hidden[row].count_ones() {
                1 => other == row,
                _ => reached >> at & 1 == 1 && !is_reached(other),
            });
            self.smallest_shown(closing).or_else(|| self.smallest_shown(in_line))
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::{
        prelude::*,
        test_runner::{Config, RngSeed},
    };

    use super::*;

    /// Whether a path of hidden cells leads from a cell's column back to its row without it.
    fn is_on_a_loop(hidden: &[Place], cell: Place) -> bool {
        let (mut rows, mut columns) = (Vec::new(), vec![cell.1]);
        let others = || hidden.iter().filter(|&&other| other != cell);
        while let Some(&(row, column)) =
            others().find(|(row, column)| rows.contains(row) != columns.contains(column))
        {
            rows.push(row);
            columns.push(column);
        }
        rows.contains(&cell.0)
    }

    fn shown(counts: &[[i64; 4]]) -> Vec<Vec<Option<i64>>> {
        let cell = |people| Cell { responses: people, people };
        without_small(&Vec::from_iter(counts.iter().map(|row| row.map(cell).into())))
    }

    #[test]
    fn one_small_cell_takes_three_others_with_it() {
        let shown = shown(&[[1, 9, 30, 40], [8, 7, 30, 40], [50, 60, 70, 80]]);
        assert_eq!(
            shown.iter().flatten().flatten().copied().collect::<Vec<_>>(),
            [30, 40, 30, 40, 50, 60, 70, 80]
        );
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(99), failure_persistence: None, ..Config::default() })]

        #[test]
        fn no_small_cell_is_shown_or_follows_from_the_sums(counts in prop::collection::vec(prop::array::uniform4(0..14i64), 2..7)) {
            let shown = shown(&counts);
            prop_assert!(shown.iter().flatten().flatten().all(|&count| count >= FEWEST));
            let places = (0..counts.len()).flat_map(|row| (0..4).map(move |column| (row, column)));
            let hidden: Vec<_> = places.filter(|&(row, column)| shown[row][column].is_none()).collect();
            prop_assert!(hidden.iter().all(|&cell| is_on_a_loop(&hidden, cell)), "{shown:?}");
            for (counts, shown) in counts.iter().zip(&shown).filter(|(_, shown)| shown.iter().any(Option::is_some)) {
                let left = counts.iter().sum::<i64>() - shown.iter().flatten().sum::<i64>();
                prop_assert!(!(1..FEWEST).contains(&left), "{shown:?}");
            }
        }
    }
}
