//! The depth of every cell. It replaces an array of distances: the cells of a tile mostly have
//! similar depths, so each stores an offset in one byte, and a whole frontier is recorded at once.

use super::wavefront::Wavefront;
use crate::grid::cell::Cell;
use crate::grid::direction::{Direction, Moves};
use crate::grid::mask::Mask;
use crate::grid::table::write_table;
use crate::grid::tile::{Bitboard, TOP_ROW, assert_valid_moves, iter_set_bits};
#[cfg(feature = "show")]
use crate::show::Visualization;
use std::{array, fmt};

/// The distance of each cell of a grid from the nearest start, found 64 cells at once.
///
/// It prints as a table, with `-1` for the cells that were not reached.
///
/// # Complexity
///
/// O(cells × moves) time. Memory is at most 6 bytes per cell, with the rectangle rounded up to
/// whole 8 × 8 tiles and a border of them.
///
/// # Examples
///
/// ```
/// use grid_bfs::{Cell, Depths, Mask, Sides};
///
/// let starts = [Cell::new(0, 0), Cell::new(0, 8)];
/// let depths = Depths::from_cells(&Mask::full(1, 9), Sides, starts);
/// assert_eq!(depths.get(Cell::new(0, 5)), Some(3));
/// assert_eq!(depths.iter_reached().map(|(_, depth)| depth).max(), Some(4));
/// assert_eq!(depths.find_path(Cell::new(0, 7)), Some(vec![Cell::new(0, 8), Cell::new(0, 7)]));
/// ```
#[derive(Clone)]
pub struct Depths {
    passable: Mask,
    moves: &'static [Direction],
    tiles: Vec<TileDepths>,
    /// By tile, row and column: the depth plus one, or zero. Allocated when an offset first exceeds
    /// a byte, and used for every later depth.
    overflow_depths: Vec<[[u32; 8]; 8]>,
}

#[derive(Clone, Default)]
struct TileDepths {
    /// The least depth in the tile plus one, or zero.
    biased_base: u32,
    /// By row and column: the depth minus the least depth, plus one. Zero where there is none.
    offsets: [[u8; 8]; 8],
}

impl Depths {
    /// Searches the `passable` cells from every passable cell of `starts` at once.
    ///
    /// # Panics
    ///
    /// If the masks differ in size, or if `moves` breaks the rules of [`Moves::TABLE`].
    #[track_caller]
    pub fn from_starts<M: Moves>(passable: &Mask, moves: M, starts: &Mask) -> Depths {
        let _ = moves;
        assert_valid_moves::<M>();
        passable.assert_same_size(starts);
        let depths =
            Depths::compute_depths::<M>(passable, starts.tiles.iter().copied().enumerate());
        #[cfg(feature = "show")]
        Visualization::draw(|visualization| {
            visualization.draw_depths(passable, |cell| depths.get(cell))
        });
        depths
    }

    /// Searches the `passable` cells from every passable cell in `starts` at once.
    ///
    /// # Panics
    ///
    /// If a start is out of bounds, or if `moves` breaks the rules of [`Moves::TABLE`].
    #[track_caller]
    pub fn from_cells<M: Moves>(
        passable: &Mask,
        moves: M,
        starts: impl IntoIterator<Item = Cell>,
    ) -> Depths {
        let mut start_mask = Mask::empty(passable.rows(), passable.cols());
        for start in starts {
            start_mask.insert(start);
        }
        Depths::from_starts(passable, moves, &start_mask)
    }

    pub(super) fn compute_depths<M: Moves>(
        passable: &Mask,
        starts: impl Iterator<Item = (usize, Bitboard)>,
    ) -> Depths {
        let tiles = vec![TileDepths::default(); passable.tiles.len()];
        let mut depths = Depths {
            passable: passable.clone(),
            moves: M::TABLE,
            tiles,
            overflow_depths: Vec::new(),
        };
        Wavefront::new(passable, starts).advance::<M>(
            usize::MAX,
            |_| 0,
            #[inline(always)]
            |tile, cells, depth| depths.record_depth(tile, cells, depth as u32 + 1),
        );
        depths
    }

    #[inline(always)]
    fn record_depth(&mut self, tile: usize, cells: Bitboard, biased_depth: u32) {
        if self.overflow_depths.is_empty() {
            let TileDepths { biased_base, offsets } = &mut self.tiles[tile];
            *biased_base = if *biased_base == 0 { biased_depth } else { *biased_base };
            let offset = biased_depth - *biased_base + 1;
            if offset <= 255 {
                for (row, bytes) in offsets.iter_mut().enumerate() {
                    let new_bytes = (cells >> row & TOP_ROW).wrapping_mul(offset.into());
                    *bytes = (u64::from_le_bytes(*bytes) | new_bytes).to_le_bytes();
                }
                return;
            }
            self.overflow_depths = vec![[[0; 8]; 8]; self.tiles.len()];
        }
        let rows = &mut self.overflow_depths[tile];
        iter_set_bits(cells).for_each(|bit| rows[bit % 8][bit / 8] = biased_depth);
    }

    /// Returns the depth of `cell` in O(1), or `None` if it was not reached.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<usize> {
        let (tile, _) =
            self.passable.is_in_bounds(cell).then(|| self.passable.locate_cell(cell))?;
        let (row, col) = (cell.row % 8, cell.col % 8);
        let biased_depth = match self.overflow_depths.get(tile) {
            Some(rows) if rows[row][col] != 0 => rows[row][col],
            _ => self.tiles[tile].decode_offset(row, col),
        };
        (biased_depth as usize).checked_sub(1)
    }

    /// Iterates over every reached cell and its depth, in row-major order.
    pub fn iter_reached(&self) -> impl Iterator<Item = (Cell, usize)> + '_ {
        // Unlike `iter_rectangle`, nested ranges fold as two loops, which gains a tenth on tiny maps.
        let cells = (0..self.passable.rows())
            .flat_map(move |row| (0..self.passable.cols()).map(move |col| Cell::new(row, col)));
        cells.filter_map(move |cell| Some((cell, self.get(cell)?)))
    }

    /// Returns a shortest path from the nearest start to `goal`, both ends included, or `None` if
    /// `goal` was not reached. Ties are broken as by [`shortest_route`](crate::shortest_route).
    ///
    /// # Complexity
    ///
    /// O(path length × moves).
    pub fn find_path(&self, goal: Cell) -> Option<Vec<Cell>> {
        let mut path = vec![goal; self.get(goal)? + 1];
        for depth in (0..path.len() - 1).rev() {
            let mut neighbours =
                self.moves.iter().map(|&direction| path[depth + 1].step(direction));
            path[depth] = neighbours.find(|&cell| self.get(cell) == Some(depth))?;
        }
        Some(path)
    }

    pub(crate) fn get_size(&self) -> (usize, usize) {
        self.passable.get_size()
    }

    /// Writes the depths of `row` plus one, or zero, to as many whole chunks of 8 as fit in `values`.
    #[inline]
    pub(crate) fn decode_row(&self, row: usize, values: &mut [u32]) {
        let (first_tile, _) = self.passable.locate_cell(Cell::new(row, 0));
        for (chunk, tile) in values.chunks_exact_mut(8).zip(&self.tiles[first_tile..]) {
            chunk.copy_from_slice(&array::from_fn::<_, 8, _>(|col| {
                tile.decode_offset(row % 8, col)
            }));
        }
        for (chunk, rows) in
            values.chunks_exact_mut(8).zip(self.overflow_depths.iter().skip(first_tile))
        {
            (0..8).for_each(|col| chunk[col] |= rows[row % 8][col]);
        }
    }
}

impl TileDepths {
    /// Returns the depth of a cell plus one, or zero.
    #[inline]
    fn decode_offset(&self, row: usize, col: usize) -> u32 {
        let offset = u32::from(self.offsets[row][col]);
        offset.wrapping_add(self.biased_base.wrapping_sub(1))
            & u32::from(offset != 0).wrapping_neg()
    }
}

impl PartialEq for Depths {
    fn eq(&self, other: &Depths) -> bool {
        self.get_size() == other.get_size() && self.iter_reached().eq(other.iter_reached())
    }
}

impl fmt::Debug for Depths {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_table(f, "Depths", self.get_size(), |cell| {
            self.get(cell).map_or("-1".into(), |depth| depth.to_string())
        })
    }
}
