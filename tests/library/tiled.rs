//! The searches on tiles, against naive searches.

use crate::assert_panics_with;
use fastrand::Rng;
use grid_bfs::*;
use itertools::Itertools;
use std::cell::RefCell;
use std::collections::HashMap;
use test_support::naive::{Position, find_components, list_ancestors, list_neighbours, run_bfs};

fn to_position(cell: Cell) -> Position {
    (cell.row as isize, cell.col as isize)
}

fn to_cell((row, col): Position) -> Cell {
    Cell::new(row as usize, col as usize)
}

fn list_targets(cell: Cell, table: &[Direction], predicate: impl Fn(Cell) -> bool) -> Vec<Cell> {
    list_neighbours(to_position(cell), table, |target| predicate(to_cell(target)))
        .into_iter()
        .map(to_cell)
        .collect()
}

pub fn assert_distances<M: Moves + Copy>(grid: &Grid<bool>, moves: M, starts: &[Cell], goal: Cell) {
    let passable = grid.mask(|is_open| is_open);
    let is_open = |cell| grid.get(cell) == Some(true);
    let get_successors = |cell| list_targets(cell, M::TABLE, is_open);
    let search_from = |cells: &[Cell]| {
        run_bfs(&cells.iter().copied().filter(|&cell| is_open(cell)).collect_vec(), get_successors)
    };

    let depths = Depths::from_cells(&passable, moves, starts.iter().copied());
    let tree = search_from(starts);
    let expected = grid.cells().filter_map(|cell| Some((cell, tree.get(&cell)?.0))).collect_vec();
    assert_eq!(depths.iter_reached().collect_vec(), expected);
    assert_eq!(depths.get(goal), tree.get(&goal).map(|&(depth, _)| depth));
    assert_eq!(depths.find_path(goal).map(|path| path.len() - 1), depths.get(goal));
    if let Some(path) = depths.find_path(goal) {
        assert!(starts.contains(&path[0]) && path.last() == Some(&goal));
        assert!(
            path.array_windows().all(|[source, target]| get_successors(*source).contains(target))
        );
    }

    let expected = list_ancestors(&search_from(&[goal]), starts[0]);
    assert_eq!(
        fewest_steps(&passable, moves, starts[0], goal),
        expected.as_ref().map(|path| path.len() - 1)
    );
    assert_eq!(shortest_route(&passable, moves, starts[0], goal).map(Vec::from_iter), expected);
    assert_eq!(Depths::from_cells(&passable, moves, [starts[0]]).find_path(goal), expected);
}

fn assert_regions<M: Moves, const E: bool>(
    regions: &Regions<M, E>,
    expected: &[Vec<Cell>],
    excluded: &Mask,
) {
    let areas = expected.iter().map(Vec::len).collect_vec();
    assert_eq!(regions.compute_areas(), areas);
    assert_eq!(regions.count(), areas.len());
    assert_eq!(
        regions.census(),
        Census { count: areas.len(), largest: areas.into_iter().max().unwrap_or(0) }
    );
    let mut labels = Grid::from_fn(excluded.rows(), excluded.cols(), |_| None);
    for (label, cells) in expected.iter().enumerate() {
        cells.iter().for_each(|&cell| labels[cell] = Some(label));
    }
    assert_eq!(regions.labels(), labels);
    let disjoint =
        expected.iter().filter(|cells| !cells.iter().any(|&cell| excluded.contains(cell)));
    assert_eq!(regions.count_avoiding([excluded]), [disjoint.count()]);
}

pub fn assert_all_searches<M: Moves + Copy>(moves: M) {
    for mut rng in (0..4000 / (M::TABLE.len() as u64 + 40)).map(Rng::with_seed) {
        let row_count = rng.usize(1..35);
        let column_count = rng.usize(1..35);
        let percent = rng.u8(2..=100);
        let grid = Grid::from_fn(row_count, column_count, |_| rng.u8(..100) < percent);
        let excluded =
            Grid::from_fn(row_count, column_count, |_| rng.u8(..9)).mask(|value| value == 0);
        let open_cells = grid.cells().filter(|&cell| grid[cell]).collect_vec();
        let cells = [(); 4].map(|()| {
            *rng.choice(&open_cells).filter(|_| rng.u8(..9) > 0).unwrap_or(&Cell::new(0, 0))
        });
        assert_distances(&grid, moves, &cells[..3], cells[3]);

        let list_equal_neighbours =
            |cell| list_targets(cell, M::TABLE, |target| grid.get(target) == Some(grid[cell]));
        let regions = Regions::of(grid.mask(|is_open| is_open), moves);
        assert_regions(&regions, &find_components(open_cells, list_equal_neighbours), &excluded);

        let cell_grid = Grid::from_fn(row_count, column_count, |cell| cell);
        let pairs = RefCell::new(Vec::new());
        let regions = Regions::joined(&cell_grid, moves, |cell, direction, other| {
            assert!(cell < other && cell.step(direction) == other);
            pairs.borrow_mut().push((cell, other));
            grid[cell] == grid[other]
        });
        assert!(pairs.borrow().iter().all_unique());
        assert_regions(&regions, &find_components(grid.cells(), list_equal_neighbours), &excluded);

        let expected = grid.cells().filter(|&cell| !list_equal_neighbours(cell).is_empty());
        assert!(
            grid.with_neighbour(moves, |value, other| value == other).iter_cells().eq(expected)
        );
    }
}

#[test]
fn searches_by_sides_match_naive_search() {
    assert_all_searches(Sides);
}

#[test]
fn depths_that_differ_by_more_than_255_within_a_tile() {
    let is_corridor = |Cell { row, col }| row % 2 == 0 || col == if row % 4 == 1 { 299 } else { 0 };
    assert_distances(
        &Grid::from_fn(9, 300, is_corridor),
        Sides,
        &[Cell::new(0, 0)],
        Cell::new(8, 299),
    );
}

#[test]
fn end_outside_the_map_has_no_path() {
    let passable = Mask::full(2, 2);
    let inside = Cell::new(0, 0);
    let outside = Cell::new(99, 99);
    for (start, goal) in [(inside, outside), (outside, inside)] {
        assert_eq!(fewest_steps(&passable, Sides, start, goal), None);
        assert!(shortest_route(&passable, Sides, start, goal).is_none());
    }
}

#[test]
fn invalid_tables_panic_with_the_move() {
    struct OneWayMoves;
    impl Moves for OneWayMoves {
        const TABLE: &'static [Direction] = &[(1, 0)];
    }
    struct LongMoves;
    impl Moves for LongMoves {
        const TABLE: &'static [Direction] = &[(0, -9), (0, 9)];
    }
    let mask = Mask::full(2, 2);
    let outside = Cell::new(5, 5);
    assert_panics_with("has (1, 0)", || Regions::of(mask.clone(), OneWayMoves));
    assert_panics_with("has (0, -9)", || fewest_steps(&mask, LongMoves, outside, outside));
    assert_panics_with("(2, 2) and (2, 3)", || {
        Depths::from_starts(&mask, Sides, &Mask::empty(2, 3))
    });
}

#[test]
fn swapped_and_reversed_route_is_the_alphabetically_first() {
    struct Alphabetical;
    impl Moves for Alphabetical {
        const TABLE: &'static [Direction] = &[(1, 0), (0, -1), (0, 1), (-1, 0)];
    }
    for mut rng in (0..500).map(Rng::with_seed) {
        let open = Grid::from_fn(12, 12, |_| rng.u8(..5)).mask(|value| value > 0);
        let [start, goal] = [(); 2].map(|()| rng.choice(open.iter_cells().collect_vec()).unwrap());
        // Each level keeps the least text that reaches each of its cells.
        let mut texts = HashMap::from([(start, String::new())]);
        let mut level = vec![start];
        while !level.is_empty() {
            let steps = itertools::iproduct!(level, Alphabetical::TABLE.iter().zip("DLRU".chars()));
            let steps = steps.map(|(cell, (&step, letter))| {
                (cell.step(step), format!("{}{letter}", texts[&cell]))
            });
            let next = steps
                .filter(|(cell, _)| open.contains(*cell) && !texts.contains_key(cell))
                .into_grouping_map()
                .min();
            level = next.keys().copied().collect();
            texts.extend(next);
        }
        let route = shortest_route(&open, Alphabetical, goal, start).map(Vec::from_iter);
        let text = route.map(|route| format_moves(route.iter().rev(), Alphabetical, "DLRU"));
        assert_eq!(text.as_ref(), texts.get(&goal));
    }
}

/// One start keeps the levels narrow, and many make them wide enough for the pass over all tiles.
#[test]
#[cfg_attr(not(feature = "slow-tests"), ignore = "needs the feature slow-tests")]
fn open_map_of_a_million_cells_has_manhattan_distances() {
    let open = Mask::full(1200, 1200);
    for period in [1200, 60, 7] {
        let starts = Grid::from_fn(1200, 1200, |cell| cell)
            .mask(|cell| cell.row % period + cell.col % period == 0);
        let get_distance = |index: usize| {
            (0..1200).step_by(period).map(|start| index.abs_diff(start)).min().unwrap()
        };
        let distances = (0..1200).map(get_distance).collect_vec();
        let depths = Depths::from_starts(&open, Sides, &starts);
        assert!(
            open.iter_cells()
                .all(|cell| depths.get(cell) == Some(distances[cell.row] + distances[cell.col]))
        );
    }
}
