//! Flood fill on tiles. It replaces the loop that starts a search from each unvisited cell: a
//! queue entry is part of a tile, and one step fills all that it reaches within the tile.

use crate::bfs::Bfs;
use crate::grid::cell::Cell;
use crate::grid::direction::{Direction, Moves, reverse_direction};
use crate::grid::mask::Mask;
use crate::grid::tile::{
    Bitboard, TOP_ROW, ZERO_OFFSET, isolate_lowest_bit, offset_tile_index, shift_cells,
};
use std::marker::PhantomData;

/// A graph on cells. Unless `HAS_EDGE_MASKS`, every move between two of its cells is an edge.
#[derive(Clone)]
pub struct FloodFill<M, const HAS_EDGE_MASKS: bool> {
    pub cells: Mask,
    /// For each forward move, which leads to a later cell in row-major order: the cells from which
    /// it is an edge.
    pub edge_masks: Vec<Mask>,
    pub moves: PhantomData<M>,
}

impl<M: Moves, const HAS_EDGE_MASKS: bool> FloodFill<M, HAS_EDGE_MASKS> {
    /// Fills the components that contain a cell of `get_seeds(tile)`, and calls
    /// `record(component, tile, cells)` for each part. Returns their number and the unvisited cells.
    /// Isolated cells stay unvisited, to be counted in bulk.
    #[inline(always)]
    pub fn fill_components(
        &self,
        get_seeds: impl Fn(usize) -> Bitboard,
        mut record: impl FnMut(usize, usize, Bitboard),
    ) -> (usize, Vec<Bitboard>) {
        let mut unvisited = self.cells.tiles.clone();
        let stride = self.cells.stride;
        let mut queue = Bfs::new();
        let mut count = 0;
        for tile in 0..unvisited.len() {
            if unvisited[tile] & get_seeds(tile) == 0 {
                continue;
            }
            let mut exit_cells = 0;
            for_each_adjacent_tile!(M, offset => {
                let other = offset_tile_index(tile, offset, stride);
                exit_cells |= self.follow_edges(other, unvisited[other], reverse_direction(offset));
            });
            let seeds = get_seeds(tile)
                & (exit_cells | self.follow_edges(tile, unvisited[tile], ZERO_OFFSET));
            while let Some(seed) = isolate_lowest_bit(unvisited[tile] & seeds) {
                let cells = self.fill_tile(tile, seed, unvisited[tile]);
                // Most small components end inside their tile.
                if cells & exit_cells == 0 {
                    unvisited[tile] ^= cells;
                    record(count, tile, cells);
                } else {
                    queue.push((tile, cells));
                    self.fill_queued_tiles(&mut queue, &mut unvisited, |tile, cells| {
                        record(count, tile, cells)
                    });
                }
                count += 1;
            }
        }
        (count, unvisited)
    }

    /// Fills every component, numbered in row-major order of their first cells, and calls
    /// `record(component, tile, cells)` for each part.
    #[inline(always)]
    pub fn fill_in_row_major_order(&self, mut record: impl FnMut(usize, usize, Bitboard)) {
        let mut unvisited = self.cells.tiles.clone();
        let mut queue = Bfs::new();
        let mut count = 0;
        for row in 0..self.cells.rows() {
            let (first_tile, _) = self.cells.locate_cell(Cell::new(row, 0));
            for tile in first_tile..first_tile + self.cells.stride {
                while let Some(seed) = isolate_lowest_bit(unvisited[tile] & TOP_ROW << (row % 8)) {
                    queue.push((tile, seed));
                    self.fill_queued_tiles(&mut queue, &mut unvisited, |tile, cells| {
                        record(count, tile, cells)
                    });
                    count += 1;
                }
            }
        }
    }

    /// Fills the rest of the component that the entries of `queue` belong to.
    #[inline(always)]
    fn fill_queued_tiles(
        &self,
        queue: &mut Bfs<(usize, Bitboard)>,
        unvisited: &mut [Bitboard],
        mut record: impl FnMut(usize, Bitboard),
    ) {
        while !queue.is_empty() {
            queue.expand_level(|(tile, cells), queue| {
                let entry_cells = cells & unvisited[tile];
                if entry_cells == 0 {
                    return;
                }
                let cells = self.fill_tile(
                    tile,
                    self.fill_lines(tile, entry_cells, unvisited[tile]),
                    unvisited[tile],
                );
                unvisited[tile] ^= cells;
                record(tile, cells);
                for_each_adjacent_tile!(M, offset => {
                    let target = offset_tile_index(tile, offset, self.cells.stride);
                    let discovered = self.follow_edges(tile, cells, offset) & unvisited[target];
                    if discovered != 0 {
                        queue.push((target, discovered));
                    }
                });
            });
        }
    }

    /// Returns all that `cells` reach within the `unvisited` cells of their tile.
    #[inline(always)]
    fn fill_tile(&self, tile: usize, mut cells: Bitboard, unvisited: Bitboard) -> Bitboard {
        // An edge never leads to a visited cell, since the part of a tile is filled whole.
        let allowed_cells = if HAS_EDGE_MASKS { !0 } else { unvisited };
        loop {
            let previous = cells;
            cells |= self.follow_edges(tile, cells, ZERO_OFFSET) & allowed_cells;
            if cells == previous {
                return cells;
            }
        }
    }

    /// Returns all that `seeds` reach along one row or column, so that a corridor takes one step.
    #[inline(always)]
    fn fill_lines(&self, tile: usize, seeds: Bitboard, unvisited: Bitboard) -> Bitboard {
        let mut cells = seeds;
        let mut move_index = 0;
        for_each_move!(M, direction => if direction > ZERO_OFFSET {
            if direction.0 + direction.1.abs() == 1 {
                let sources = self.get_edges(tile, move_index) & unvisited;
                let targets = shift_cells(sources, direction, ZERO_OFFSET) & unvisited;
                cells |= fill_runs(seeds, targets, direction) | fill_runs(seeds, sources, reverse_direction(direction));
            }
            move_index += 1;
        });
        cells
    }

    /// Returns the cells of the tile at `offset` that are one edge from `cells`.
    #[inline(always)]
    fn follow_edges(&self, tile: usize, cells: Bitboard, offset: Direction) -> Bitboard {
        let target = offset_tile_index(tile, offset, self.cells.stride);
        let mut targets = 0;
        let mut move_index = 0;
        for_each_move!(M, direction => if direction > ZERO_OFFSET {
            targets |= shift_cells(cells & self.get_edges(tile, move_index), direction, offset);
            targets |= shift_cells(cells, reverse_direction(direction), offset) & self.get_edges(target, move_index);
            move_index += 1;
        });
        targets
    }

    #[inline]
    fn get_edges(&self, tile: usize, move_index: usize) -> Bitboard {
        if HAS_EDGE_MASKS { self.edge_masks[move_index].tiles[tile] } else { !0 }
    }
}

/// Repeats the move `direction` from `cells` while it ends in `targets`, by doubling its length
/// (a Kogge-Stone fill).
#[inline(always)]
fn fill_runs(mut cells: Bitboard, mut targets: Bitboard, (down, right): Direction) -> Bitboard {
    for length in [1, 2, 4] {
        let jump = (length * down, length * right);
        cells |= targets & shift_cells(cells, jump, ZERO_OFFSET);
        targets &= shift_cells(targets, jump, ZERO_OFFSET);
    }
    cells
}
