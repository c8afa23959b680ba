//! Cells, grids and masks, against nested vectors.

use crate::assert_panics_with;
use fastrand::Rng;
use grid_bfs::*;
use itertools::{Itertools, iproduct};

#[test]
fn grid_and_mask_match_nested_vectors() {
    for mut rng in (0..200).map(Rng::with_seed) {
        let (row_count, column_count) = (rng.usize(1..20), rng.usize(..150));
        let rows = (0..row_count)
            .map(|_| (0..column_count).map(|_| rng.i8(..)).collect_vec())
            .collect_vec();
        let (grid, positions) =
            (Grid::from(rows.clone()), iproduct!(0..row_count, 0..column_count));
        assert!(grid.cells().eq(positions.clone().map(Cell::from)));
        assert!(positions.clone().all(|(row, col)| grid[(row, col)] == rows[row][col]));
        assert_eq!(grid.get(Cell::new(0, column_count)), None);

        let negative_cells =
            positions.filter(|&(row, col)| rows[row][col] < 0).map(Cell::from).collect_vec();
        let (mask, mut inserted) =
            (grid.mask(|value| value < 0), Mask::empty(row_count, column_count));
        negative_cells.iter().for_each(|&cell| inserted.insert(cell));
        assert_eq!(mask, inserted);
        assert_eq!(
            (mask.count_cells(), mask.iter_cells().collect()),
            (negative_cells.len(), negative_cells)
        );

        let (cell, direction) =
            (Cell::new(rng.usize(..9), rng.usize(..9)), (rng.isize(-9..9), rng.isize(-9..9)));
        assert_eq!(cell.get_direction(cell.step(direction)), direction);
    }
}

#[test]
fn iterators_do_not_borrow_their_map() {
    let (mut grid, mut mask) = (Grid::from_fn(2, 2, |_| 0), Mask::full(2, 2));
    for cell in grid.cells() {
        grid[cell] += 1;
    }
    for cell in grid.neighbours(Cell::new(0, 0), Sides) {
        grid[cell] += 10;
    }
    for cell in shortest_route(&mask, Sides, Cell::new(0, 0), Cell::new(1, 1)).unwrap() {
        mask.insert(cell);
        grid[(cell.row, cell.col)] += 100;
    }
    assert_eq!([grid.row(0), grid.row(1)], [[101, 111], [11, 101]]);
}

#[test]
fn maps_debug_as_tables() {
    let grid = Grid::from(vec![vec![1, -20], vec![3, 4]]);
    assert_eq!(format!("{grid:?}"), "Grid 2 x 2\n  1 -20\n  3   4");
    let depths = Depths::from_cells(&grid.mask(|value| value > 0), Sides, [Cell::new(0, 0)]);
    assert_eq!(format!("{depths:?}"), "Depths 2 x 2\n 0 -1\n 1  2");
}

#[test]
fn panics_give_the_values() {
    assert_panics_with("row 1 has length 1, but row 0 has length 2", || {
        Grid::from(vec![vec![1, 2], vec![3]])
    });
    assert_panics_with("(0, 3) is out of bounds for a 2 x 3", || {
        Grid::from_fn(2, 3, |_| 0)[(0, 3)]
    });
    assert_panics_with("(2, 0) is out of bounds for a 2 x 3", || {
        Mask::empty(2, 3).insert(Cell::new(2, 0))
    });
}
