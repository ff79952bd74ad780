//! Finds each vector's nearest others: exactly among a few thousand, and nearly so among more.

use rayon::prelude::*;

use crate::vectors::Vectors;

/// Up to here, comparing everything with everything is as quick as avoiding it.
const EXACT_UP_TO: usize = 4_000;
const CELL_SIZE: usize = 200;
/// How many of its nearest cells a vector is offered to.
const PROBES: usize = 8;
/// Rows compared in one matrix product. It bounds the memory in use.
const BLOCK: usize = 128;

/// Rows with their similarity, the most similar first.
pub(super) type Nearest = Vec<(usize, f32)>;

/// The `count` nearest others of each of `rows`, by comparing it with all.
pub(super) fn of_rows(vectors: &Vectors, rows: &[usize], count: usize) -> Vec<Nearest> {
    let all: Vec<usize> = (0..vectors.len()).collect();
    search(vectors, rows, (&all, vectors), count)
}

/// The `count` nearest others of every row. The rows are sorted into cells of like vectors, and a
/// cell's own rows are compared with those that have it among their nearest cells.
pub(super) fn of_all(vectors: &Vectors, count: usize) -> Vec<Nearest> {
    let mut rows: Vec<usize> = (0..vectors.len()).collect();
    if rows.len() <= EXACT_UP_TO {
        return of_rows(vectors, &rows, count);
    }
    rows.retain(|&row| vectors.row(row).iter().any(|&value| value != 0.0));
    let centres = centres(vectors, &rows);
    let mut cells = vec![(Vec::new(), Vec::new()); centres.len()];
    for (&row, nearest) in rows.iter().zip(nearest_cells(vectors, &rows, &centres, PROBES)) {
        nearest.iter().take(1).for_each(|&(cell, _)| cells[cell].0.push(row));
        nearest.iter().for_each(|&(cell, _)| cells[cell].1.push(row));
    }
    let search_cell =
        |(own, near): &(Vec<usize>, Vec<usize>)| search(vectors, own, (near, &vectors.select(near)), count);
    let found: Vec<_> = cells.par_iter().map(search_cell).collect();
    let mut nearest = vec![Vec::new(); vectors.len()];
    for (&row, found) in cells.iter().flat_map(|(own, _)| own).zip(found.into_iter().flatten()) {
        nearest[row] = found;
    }
    nearest
}

/// A few rounds of k-means on a fifth of the rows.
fn centres(vectors: &Vectors, rows: &[usize]) -> Vectors {
    let every = |step| rows.iter().copied().step_by(step).collect::<Vec<_>>();
    let (mut centres, sample) = (vectors.select(&every(CELL_SIZE)), every(5));
    for _ in 0..3 {
        let nearest = nearest_cells(vectors, &sample, &centres, 1);
        let members =
            sample.iter().zip(&nearest).filter_map(|(&row, nearest)| Some((row, nearest.first()?.0)));
        centres = vectors.centroids(centres.len(), members);
    }
    centres
}

fn nearest_cells(vectors: &Vectors, rows: &[usize], centres: &Vectors, count: usize) -> Vec<Nearest> {
    compare(vectors, rows, centres, |_, similarities| best(similarities.iter().copied().enumerate(), count))
}

fn search(
    vectors: &Vectors,
    rows: &[usize],
    (ids, among): (&[usize], &Vectors),
    count: usize,
) -> Vec<Nearest> {
    compare(vectors, rows, among, |row, similarities| {
        best(ids.iter().copied().zip(similarities.iter().copied()).filter(|&(other, _)| other != row), count)
    })
}

fn compare(
    vectors: &Vectors,
    rows: &[usize],
    among: &Vectors,
    pick: impl Fn(usize, &[f32]) -> Nearest + Sync,
) -> Vec<Nearest> {
    let block = |rows: &[usize]| {
        let similarities = vectors.select(rows).similarities(among);
        let of_row = |at: usize| &similarities[at * among.len()..][..among.len()];
        rows.iter().enumerate().map(|(at, &row)| pick(row, of_row(at))).collect::<Vec<_>>()
    };
    rows.par_chunks(BLOCK).flat_map_iter(block).collect()
}

pub(super) fn best(candidates: impl Iterator<Item = (usize, f32)>, count: usize) -> Nearest {
    let mut best: Nearest = Vec::with_capacity(count + 1);
    let mut least = f32::MIN;
    for (row, similarity) in candidates {
        if similarity > least {
            best.insert(best.partition_point(|&(_, kept)| kept >= similarity), (row, similarity));
            best.truncate(count);
            least = best.get(count - 1).map_or(f32::MIN, |&(_, last)| last);
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    #[test]
    fn the_quick_search_finds_nearly_all_true_neighbours() {
        let mut random = crate::random(1);
        let rows: Vec<Vec<u8>> =
            (0..EXACT_UP_TO + 2_000).map(|_| (0..8).map(|_| random.random()).collect()).collect();
        let vectors = Vectors::unpack(&rows).unwrap();
        let sample: Vec<usize> = (0..200).collect();
        let (quick, exact) = (of_all(&vectors, 10), of_rows(&vectors, &sample, 10));
        let found = |row: usize| exact[row].iter().filter(|a| quick[row].iter().any(|b| a.0 == b.0)).count();
        assert!(sample.iter().copied().map(found).sum::<usize>() >= 1_900);
    }
}
