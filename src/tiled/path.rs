//! Shortest paths between two cells, searched from both ends. Three bits per cell replace
//! the array of parents.

#[cfg(feature = "show")]
use super::depths::Depths;
use super::wavefront::Wavefront;
use crate::grid::cell::Cell;
use crate::grid::direction::Moves;
use crate::grid::mask::Mask;
use crate::grid::tile::{Bitboard, assert_valid_moves};
#[cfg(feature = "show")]
use crate::show::Visualization;
use std::iter;

/// A route costs twice for what the search from the goal visits, so that side must be much narrower.
const BACKWARD_WIDTH_RATIO: usize = 4;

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
/// O(cells × moves) time. Memory is at most 80 bytes per 8 × 8 tile of the map and of a border of
/// tiles around it: about a byte per cell of a large square map, but up to 30 for a single row.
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
    let [mut forward, mut backward] = start_searches(passable, moves, start, goal)?;
    find_meeting::<M>(&mut forward, &mut backward, 1, |_, _, _| {})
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
) -> Option<RouteIter> {
    // Neighbours differ in depth by at most one, so the depth modulo 3 identifies the closer one.
    let mut visited_by_depth = vec![[0; 3]; passable.tiles.len()];
    let [mut forward, mut backward] = start_searches(passable, moves, start, goal)?;
    let mut record = |tile: usize, cells, depth: usize| visited_by_depth[tile][depth % 3] |= cells;
    let distance =
        find_meeting::<M>(&mut forward, &mut backward, BACKWARD_WIDTH_RATIO, &mut record)?;
    // Ties are broken by depth from the start, so that search goes on, through what the other visited.
    if forward.depth <= distance {
        for (cells, other) in forward.unvisited.iter_mut().zip(&backward.unvisited) {
            *cells &= !other;
        }
        let (goal_tile, goal_bit) = passable.locate_cell(goal);
        let get_goals = |tile| if tile == goal_tile { goal_bit } else { 0 };
        forward.advance::<M>(usize::MAX, get_goals, record);
    }
    let backward_moves = backtrack_moves::<M>(passable, &visited_by_depth, goal, distance);
    Some(RouteIter { next: Some(start), backward_moves })
}

/// The iterator of [`shortest_route`].
#[derive(Clone, Debug)]
pub struct RouteIter {
    next: Option<Cell>,
    /// From the goal to `next`.
    backward_moves: Vec<(i8, i8)>,
}

impl Iterator for RouteIter {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let cell = self.next?;
        let step_forward = |(down, right): (i8, i8)| cell.step((-down as isize, -right as isize));
        self.next = self.backward_moves.pop().map(step_forward);
        Some(cell)
    }
}

/// Returns the moves from `cell` back to the start: each the first in the table that gets closer.
#[inline(never)]
fn backtrack_moves<M: Moves>(
    passable: &Mask,
    visited_by_depth: &[[Bitboard; 3]],
    mut cell: Cell,
    distance: usize,
) -> Vec<(i8, i8)> {
    let mut moves = vec![(0, 0); distance];
    let mut residue = distance % 3;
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

#[track_caller]
fn start_searches<M: Moves>(
    passable: &Mask,
    _: M,
    start: Cell,
    goal: Cell,
) -> Option<[Wavefront; 2]> {
    assert_valid_moves::<M>();
    #[cfg(feature = "show")]
    Visualization::draw(|visualization| {
        // The search keeps too little to draw, so the picture comes from one that keeps depths.
        let starts = passable.contains(start).then(|| passable.locate_cell(start));
        let depths = Depths::compute_depths::<M>(passable, starts.into_iter());
        let route = depths.find_path(goal).unwrap_or_default();
        visualization.draw_route(passable, |cell| depths.get(cell), &route)
    });
    let start_search = |cell| Wavefront::new(passable, iter::once(passable.locate_cell(cell)));
    (passable.contains(start) && passable.contains(goal))
        .then(|| [start_search(start), start_search(goal)])
}

/// Advances `backward` while it is `width_ratio` times narrower, and otherwise `forward`, whose levels it
/// records. Returns the distance between their starts.
#[inline(always)]
fn find_meeting<M: Moves>(
    forward: &mut Wavefront,
    backward: &mut Wavefront,
    width_ratio: usize,
    mut record: impl FnMut(usize, Bitboard, usize),
) -> Option<usize> {
    while !forward.queue.is_empty() && !backward.queue.is_empty() {
        let max_tile_count = width_ratio * backward.queue.len();
        if let Some(depth) =
            forward.advance::<M>(max_tile_count, |tile| backward.frontier[tile], &mut record)
        {
            return Some(depth + backward.depth);
        }
        let max_tile_count = forward.queue.len() / width_ratio;
        if let Some(depth) =
            backward.advance::<M>(max_tile_count, |tile| forward.frontier[tile], |_, _, _| {})
        {
            return Some(depth + forward.depth);
        }
    }
    None
}
