//! The level-by-level search on tiles. It replaces the loop that pops a cell and pushes its
//! unvisited neighbours.

use crate::bfs::Bfs;
use crate::grid::direction::{Moves, reverse_direction};
use crate::grid::mask::Mask;
use crate::grid::tile::{Bitboard, ZERO_OFFSET, expand_cells, offset_tile_index};
use std::mem;

/// A level of several tiles is wide if it is in more than one tile in this many.
const WIDE_LEVEL_DIVISOR: usize = 8;

/// A search in progress. Each array is by tile.
pub struct Wavefront {
    stride: usize,
    pub unvisited: Vec<Bitboard>,
    /// The cells at `depth`, which are not recorded or expanded yet.
    pub frontier: Vec<Bitboard>,
    next_frontier: Vec<Bitboard>,
    /// The tiles of `frontier` that are not empty.
    pub queue: Bfs<usize>,
    pub depth: usize,
}

impl Wavefront {
    pub fn new(passable: &Mask, starts: impl Iterator<Item = (usize, Bitboard)>) -> Wavefront {
        let mut unvisited = passable.tiles.clone();
        let mut frontier = vec![0; unvisited.len()];
        let mut queue = Bfs::new();
        starts.for_each(|(tile, cells)| {
            visit_cells(tile, cells, &mut unvisited, &mut frontier, &mut queue)
        });
        let next_frontier = vec![0; unvisited.len()];
        Wavefront { stride: passable.stride, unvisited, frontier, next_frontier, queue, depth: 0 }
    }

    /// Expands levels while they have 1 to `max_tile_count` tiles, and calls `record(tile, cells,
    /// depth)` for each part of them. Returns the depth of the first that has one of `get_goals(tile)`.
    #[inline(always)]
    pub fn advance<M: Moves>(
        &mut self,
        max_tile_count: usize,
        get_goals: impl Fn(usize) -> Bitboard,
        mut record: impl FnMut(usize, Bitboard, usize),
    ) -> Option<usize> {
        let Wavefront { stride, mut depth, .. } = *self;
        let unvisited = &mut self.unvisited[..];
        let mut queue = mem::take(&mut self.queue);
        let mut goal_cells = 0;
        while !queue.is_empty() && queue.len() <= max_tile_count && goal_cells == 0 {
            // Equal lengths let one bounds check serve all three.
            let frontier = &mut self.frontier[..unvisited.len()];
            let next_frontier = &mut self.next_frontier[..unvisited.len()];
            let is_single_tile = queue.len() == 1;
            let is_wide = !is_single_tile && queue.len() * WIDE_LEVEL_DIVISOR > unvisited.len();
            if is_wide {
                expand_all_tiles::<M>(frontier, unvisited, next_frontier, stride);
            }
            queue.expand_level(|tile, queue| {
                let mut cells = mem::take(&mut frontier[tile]);
                if is_single_tile {
                    cells = advance_within_tile::<M>(
                        tile,
                        cells,
                        get_goals(tile),
                        unvisited,
                        stride,
                        |level| {
                            record(tile, level, depth);
                            depth += 1;
                        },
                    );
                }
                goal_cells |= cells & get_goals(tile);
                record(tile, cells, depth);
                if !is_wide {
                    expand_tile::<M>(tile, cells, unvisited, next_frontier, stride, queue);
                }
            });
            if is_wide {
                (0..unvisited.len()).for_each(|tile| queue.push_if(next_frontier[tile] != 0, tile));
            }
            mem::swap(&mut self.frontier, &mut self.next_frontier);
            depth += 1;
        }
        self.queue = queue;
        self.depth = depth;
        (goal_cells != 0).then(|| depth - 1)
    }
}

/// Expands levels without the queue while the whole frontier stays in one tile, as in a corridor.
/// Records them, and returns the first that has one of `goals` or can leave the tile.
#[inline(always)]
fn advance_within_tile<M: Moves>(
    tile: usize,
    mut cells: Bitboard,
    goals: Bitboard,
    unvisited: &mut [Bitboard],
    stride: usize,
    mut record: impl FnMut(Bitboard),
) -> Bitboard {
    let mut exit_cells = goals;
    for_each_adjacent_tile!(M, offset => {
        let targets = unvisited[offset_tile_index(tile, offset, stride)];
        exit_cells |= expand_cells::<M>(targets, reverse_direction(offset));
    });
    while cells != 0 && cells & exit_cells == 0 {
        record(cells);
        cells = expand_cells::<M>(cells, ZERO_OFFSET) & unvisited[tile];
        unvisited[tile] ^= cells;
    }
    cells
}

/// Visits what is one move from `cells`, in their own tile and in each adjacent one.
#[inline(always)]
fn expand_tile<M: Moves>(
    tile: usize,
    cells: Bitboard,
    unvisited: &mut [Bitboard],
    next_frontier: &mut [Bitboard],
    stride: usize,
    queue: &mut Bfs<usize>,
) {
    visit_cells(tile, expand_cells::<M>(cells, ZERO_OFFSET), unvisited, next_frontier, queue);
    for_each_adjacent_tile!(M, offset => {
        let other = offset_tile_index(tile, offset, stride);
        visit_cells(other, expand_cells::<M>(cells, offset), unvisited, next_frontier, queue);
    });
}

/// Moves the unvisited `cells` to the frontier. A tile is queued once per level.
#[inline(always)]
fn visit_cells(
    tile: usize,
    cells: Bitboard,
    unvisited: &mut [Bitboard],
    frontier: &mut [Bitboard],
    queue: &mut Bfs<usize>,
) {
    let discovered = cells & unvisited[tile];
    if discovered != 0 {
        queue.push_if(frontier[tile] == 0, tile);
        frontier[tile] |= discovered;
        unvisited[tile] ^= discovered;
    }
}

/// Expands a wide level from the other side: every tile collects what enters it. That has no
/// branch, so it is vectorised.
#[inline(never)]
fn expand_all_tiles<M: Moves>(
    frontier: &[Bitboard],
    unvisited: &mut [Bitboard],
    next_frontier: &mut [Bitboard],
    stride: usize,
) {
    // The first and the last `stride + 1` tiles are the border.
    let first = stride + 1;
    let count = frontier.len() - 2 * first;
    let get_sources =
        |offset| &frontier[offset_tile_index(first, reverse_direction(offset), stride)..][..count];
    let unvisited = &mut unvisited[first..][..count];
    let next_frontier = &mut next_frontier[first..][..count];
    for tile in 0..count {
        let mut cells = expand_cells::<M>(get_sources(ZERO_OFFSET)[tile], ZERO_OFFSET);
        for_each_adjacent_tile!(M, offset => cells |= expand_cells::<M>(get_sources(offset)[tile], offset));
        next_frontier[tile] = cells & unvisited[tile];
        unvisited[tile] &= !cells;
    }
}
