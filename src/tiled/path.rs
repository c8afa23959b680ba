//! Shortest paths between two cells. Three bits per cell replace the array of parents.

#[cfg(feature = "show")]
use super::depths::Depths;
use super::distance::search_levels;
use crate::grid::cell::Cell;
use crate::grid::direction::Moves;
use crate::grid::mask::Mask;
use crate::grid::tile::{Bitboard, assert_valid_moves};
#[cfg(feature = "show")]
use crate::show::Visualization;
use std::iter;

/// Returns the fewest moves between two cells of a grid, searching 64 cells at once.
///
/// Returns `None` if there is no path, or if either end is not passable. For states other than
/// cells, use [`DenseSearch`](crate::DenseSearch) or [`fewest_moves`](crate::fewest_moves).
///
/// # Panics
///
/// If `moves` breaks the rules of [`Moves::TABLE`].
///
/// # Complexity
///
/// O(cells × moves) time. Memory is at most 40 bytes per 8 × 8 tile of the map and of a border of
/// tiles around it: under a byte per cell of a square map, but 15 for a single row.
///
/// # Examples
///
/// ```
/// use grid_bfs::{Cell, Knight, Mask, fewest_steps};
///
/// let board = Mask::full(8, 8);
/// assert_eq!(fewest_steps(&board, Knight, Cell::new(0, 0), Cell::new(7, 7)), Some(6));
/// ```
#[track_caller]
pub fn fewest_steps<M: Moves>(passable: &Mask, moves: M, start: Cell, goal: Cell) -> Option<usize> {
    search_to_goal(passable, moves, start, goal, |_, _, _| {})
}

/// Returns the cells of a shortest path between two cells of a grid, both ends included.
///
/// Of several, it is the one that a search from `goal` finds when it tries the moves in the order
/// of the table. Returns `None` if there is no path, or if either end is not passable. The iterator
/// does not borrow `passable`.
///
/// # Panics
///
/// If `moves` breaks the rules of [`Moves::TABLE`].
///
/// # Complexity
///
/// O(cells × moves) time and O(cells) memory.
///
/// # Examples
///
/// ```
/// use grid_bfs::{Cell, Mask, Sides, shortest_route};
///
/// let (start, goal) = (Cell::new(0, 0), Cell::new(1, 1));
/// let route = shortest_route(&Mask::full(2, 2), Sides, start, goal).unwrap();
/// assert!(route.eq([start, Cell::new(0, 1), goal]));
/// ```
///
/// For the alphabetically first path, list the moves in the order of their letters, **swap the ends**
/// and reverse the route. Without the swap, ties are broken from the goal, which is sometimes wrong.
///
/// ```
/// use grid_bfs::{Cell, Direction, Mask, Moves, direction::*, format_moves, shortest_route};
///
/// struct Alphabetical;
/// impl Moves for Alphabetical {
///     const TABLE: &'static [Direction] = &[DOWN, LEFT, RIGHT, UP];
/// }
///
/// let (start, goal) = (Cell::new(0, 0), Cell::new(1, 2));
/// let backwards = shortest_route(&Mask::full(2, 3), Alphabetical, goal, start).unwrap();
/// let route = backwards.collect::<Vec<_>>().into_iter().rev();
/// assert_eq!(format_moves(route, Alphabetical, "DLRU"), "DRR");
/// ```
#[track_caller]
pub fn shortest_route<M: Moves>(
    passable: &Mask,
    moves: M,
    start: Cell,
    goal: Cell,
) -> Option<impl Iterator<Item = Cell> + 'static> {
    // Neighbours differ in depth by at most one, so the depth modulo 3 identifies the closer one.
    let mut visited_by_depth = vec![[0; 3]; passable.tiles.len()];
    let record = |tile: usize, cells, depth: usize| visited_by_depth[tile][depth % 3] |= cells;
    let distance = search_to_goal(passable, moves, start, goal, record)?;
    Some(replay_moves(start, backtrack_moves::<M>(passable, &visited_by_depth, goal, distance)))
}

/// Returns the moves from `cell` back to the start: each the first in the table that gets closer.
#[inline(never)]
fn backtrack_moves<M: Moves>(
    passable: &Mask,
    visited_by_depth: &[[Bitboard; 3]],
    mut cell: Cell,
    distance: usize,
) -> Vec<(i8, i8)> {
    let (mut moves, mut residue) = (vec![(0, 0); distance], distance % 3);
    'path: for slot in &mut moves {
        residue = if residue == 0 { 2 } else { residue - 1 };
        for_each_move!(M, direction => {
            let (tile, bit) = passable.locate_cell(cell.step(direction));
            if visited_by_depth[tile][residue] & bit != 0 {
                cell = cell.step(direction);
                *slot = (direction.0 as i8, direction.1 as i8);
                continue 'path;
            }
        });
        unreachable!("every visited cell has a parent");
    }
    moves
}

#[inline]
fn replay_moves(start: Cell, mut backward_moves: Vec<(i8, i8)>) -> impl Iterator<Item = Cell> {
    iter::successors(Some(start), move |cell| {
        backward_moves.pop().map(|(down, right)| cell.step((-down as isize, -right as isize)))
    })
}

#[track_caller]
fn search_to_goal<M: Moves>(
    passable: &Mask,
    _: M,
    start: Cell,
    goal: Cell,
    record: impl FnMut(usize, Bitboard, usize),
) -> Option<usize> {
    assert_valid_moves::<M>();
    #[cfg(feature = "show")]
    Visualization::draw(|picture| {
        // The search keeps too little to draw, so the picture comes from one that keeps depths.
        let starts = passable.contains(start).then(|| passable.locate_cell(start));
        let depths = Depths::compute::<M>(passable, starts.into_iter());
        picture.draw_route(
            passable,
            |cell| depths.get(cell),
            &depths.find_path(goal).unwrap_or_default(),
        )
    });
    if !passable.contains(start)
        || !passable.contains(goal)
        || is_goal_enclosed::<M>(passable, start, goal)
    {
        return None;
    }
    search_levels::<M>(
        passable,
        iter::once(passable.locate_cell(start)),
        passable.locate_cell(goal),
        record,
    )
}

/// Returns true if a bounded search from `goal` exhausts its component without visiting `start`.
/// A search from `start` would have to cover the whole map to find that out.
fn is_goal_enclosed<M: Moves>(passable: &Mask, start: Cell, goal: Cell) -> bool {
    // The bound keeps this a small fraction of the main search.
    let (max_cell_count, mut visited) = ((passable.tiles.len() / 128).min(100), vec![goal]);
    for index in 0..max_cell_count {
        let Some(&cell) = visited.get(index) else { return !visited.contains(&start) };
        for &direction in M::TABLE {
            let target = cell.step(direction);
            if passable.contains(target) && !visited.contains(&target) {
                visited.push(target);
            }
        }
    }
    false
}

#[test]
fn detects_a_small_enclosed_component_and_nothing_else() {
    use crate::grid::{direction::Sides, values::Grid};

    let (inside, outside) = (Cell::new(0, 0), Cell::new(999, 999));
    for (side, is_detected) in [(1, true), (9, true), (100, false)] {
        let passable =
            Grid::from_fn(1000, 1000, |cell| cell.row.max(cell.col)).mask(|ring| ring != side);
        assert_eq!(
            is_goal_enclosed::<Sides>(&passable, outside, inside),
            is_detected,
            "side {side}"
        );
        assert!(!is_goal_enclosed::<Sides>(&passable, Cell::new(side - 1, 0), inside));
    }
}
