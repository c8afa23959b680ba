//! A set of cells at one bit each, in tiles. A million cells take 31 pages of memory, not 245, and
//! at that size a page fault costs more than searching the page.

use super::cell::{Cell, check_cell, is_in_bounds};
use super::direction::Moves;
use super::iterators::NeighbourIter;
use super::table::write_table;
use super::tile::{Bitboard, count_set_bits, gather_row, iter_set_bits};
use std::{array, fmt};

/// A set of cells of a rectangle: the water of a field, or the passable cells of a maze.
///
/// # Complexity
///
/// O(1) for one cell, and O(cells) to create, count or iterate.
///
/// # Examples
///
/// ```
/// use grid_bfs::{Cell, Mask};
///
/// let mut walls = Mask::empty(2, 3);
/// walls.insert(Cell::new(1, 2));
/// assert!(walls.contains(Cell::new(1, 2)));
/// assert!(!walls.contains(Cell::new(9, 9)));
/// assert!(walls.iter_cells().eq([Cell::new(1, 2)]));
/// assert_eq!(format!("{walls:?}"), "Mask 2 x 3\n0 0 0\n0 0 1");
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Mask {
    row_count: usize,
    column_count: usize,
    /// The difference between the indices of vertically adjacent tiles.
    pub(crate) stride: usize,
    /// Includes a border of empty tiles, so that a search needs no test for the edge.
    pub(crate) tiles: Vec<Bitboard>,
}

impl Mask {
    /// Creates a mask that contains no cell.
    pub fn empty(row_count: usize, column_count: usize) -> Mask {
        let stride = (column_count + 7) / 8 + 1;
        let tiles = vec![0; ((row_count + 7) / 8 + 2) * stride + 1];
        Mask { row_count, column_count, stride, tiles }
    }

    /// Creates a mask that contains every cell.
    pub fn full(row_count: usize, column_count: usize) -> Mask {
        Mask::from_rows(row_count, column_count, |_, row_bit, columns| {
            columns.iter_mut().for_each(|column| *column |= row_bit)
        })
    }

    /// Calls `fill_row(row, row_bit, columns)` for each row. It sets `row_bit` in the `columns`
    /// that belong to the mask.
    #[inline(always)]
    pub(crate) fn from_rows(
        row_count: usize,
        column_count: usize,
        mut fill_row: impl FnMut(usize, u8, &mut [u8]),
    ) -> Mask {
        let mut mask = Mask::empty(row_count, column_count);
        let mut columns = vec![0; column_count + 7];
        for row in 0..row_count {
            fill_row(row, 1 << (row % 8), &mut columns[..column_count]);
            if row % 8 == 7 || row + 1 == row_count {
                let (first_tile, _) = mask.locate_cell(Cell::new(row, 0));
                for (tile, chunk) in
                    mask.tiles[first_tile..].iter_mut().zip(columns.chunks_exact(8))
                {
                    *tile = Bitboard::from_le_bytes(array::from_fn(|col| chunk[col]));
                }
                columns.fill(0);
            }
        }
        mask
    }

    /// Returns the number of rows of the rectangle.
    pub fn rows(&self) -> usize {
        self.row_count
    }

    /// Returns the number of columns of the rectangle.
    pub fn cols(&self) -> usize {
        self.column_count
    }

    /// Returns true if `cell` is in the set. A cell outside the rectangle never is.
    ///
    /// A mask suits the searches on tiles. A loop over cells is about a tenth faster on a
    /// [`Grid`](crate::Grid).
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.is_in_bounds(cell) && {
            let (tile, bit) = self.locate_cell(cell);
            self.tiles[tile] & bit != 0
        }
    }

    /// Iterates over the cells of the set that are one move from `cell`, in the order of the table.
    #[inline]
    pub fn neighbours<M: Moves>(&self, cell: Cell, moves: M) -> impl Iterator<Item = Cell> + '_ {
        let _ = moves;
        NeighbourIter { cell, moves: M::TABLE.iter(), size: self.get_size() }
            .filter(move |&target| self.contains(target))
    }

    /// Iterates over the cells of the set in row-major order.
    pub fn iter_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.row_count).flat_map(move |row| {
            let (first_tile, _) = self.locate_cell(Cell::new(row, 0));
            let chunks = self.tiles[first_tile..][..self.stride - 1].chunks(8);
            chunks.enumerate().flat_map(move |(index, tiles)| {
                iter_set_bits(gather_row(tiles, row % 8))
                    .map(move |col| Cell::new(row, 64 * index + col))
            })
        })
    }

    /// Returns the number of cells in the set.
    pub fn count_cells(&self) -> usize {
        count_set_bits(self.tiles.iter().copied())
    }

    /// Adds `cell` to the set.
    ///
    /// # Panics
    ///
    /// If `cell` is outside the rectangle.
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, cell: Cell) {
        let (tile, bit) = self.locate_cell(check_cell(cell, self.get_size()));
        self.tiles[tile] |= bit;
    }

    /// Removes `cell` from the set.
    ///
    /// # Panics
    ///
    /// If `cell` is outside the rectangle.
    #[inline]
    #[track_caller]
    pub fn remove(&mut self, cell: Cell) {
        let (tile, bit) = self.locate_cell(check_cell(cell, self.get_size()));
        self.tiles[tile] &= !bit;
    }

    #[inline]
    pub(crate) fn get_size(&self) -> (usize, usize) {
        (self.row_count, self.column_count)
    }

    #[inline]
    pub(crate) fn is_in_bounds(&self, cell: Cell) -> bool {
        is_in_bounds(cell, self.get_size())
    }

    /// Returns the tile index and the bit of `cell`, which may be up to 8 cells out of bounds.
    #[inline]
    pub(crate) fn locate_cell(&self, Cell { row, col }: Cell) -> (usize, Bitboard) {
        let tile = row.wrapping_add(8) / 8 * self.stride + col.wrapping_add(8) / 8;
        (tile, 1 << (col % 8 * 8 + row % 8))
    }

    #[track_caller]
    pub(crate) fn assert_same_size(&self, other: &Mask) {
        let size = self.get_size();
        let other_size = other.get_size();
        assert!(size == other_size, "mask sizes differ: {:?} and {:?}", size, other_size);
    }
}

impl fmt::Debug for Mask {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_table(f, "Mask", self.get_size(), |cell| u8::from(self.contains(cell)).to_string())
    }
}
