//! A value for each cell, in one flat array.

use super::cell::{Cell, get_cell_index, is_in_bounds};
use super::direction::Moves;
use super::iterators::{CellIter, NeighbourIter, iter_rectangle};
use super::mask::Mask;
use super::table::write_table;
use std::fmt;
use std::ops::{Index, IndexMut};

/// A value for each cell of a rectangle, indexed by a [`Cell`] or by `(row, col)`.
///
/// # Panics
///
/// Indexing panics outside the rectangle. `Grid::from` panics if the rows differ in length.
///
/// # Complexity
///
/// O(1) for an index, and O(cells) to create.
///
/// # Examples
///
/// ```
/// use grid_bfs::{Cell, Grid, Sides};
///
/// let grid = Grid::from(vec![vec![0, 1, 2], vec![10, 11, 12]]);
/// assert_eq!(grid[(1, 2)], 12);
/// assert_eq!(grid, Grid::from_fn(2, 3, |cell| 10 * cell.row + cell.col));
/// let values = grid.neighbours(Cell::new(0, 0), Sides).map(|cell| grid[cell]);
/// assert!(values.eq([1, 10]));
/// ```
#[derive(Clone)]
pub struct Grid<T> {
    row_count: usize,
    column_count: usize,
    /// In row-major order.
    pub(crate) values: Vec<T>,
    /// The input line of each row, for error messages. Empty unless its cells are symbols.
    pub(crate) line_numbers: Vec<usize>,
}

impl<T> Grid<T> {
    pub(crate) fn from_values(row_count: usize, column_count: usize, values: Vec<T>) -> Self {
        Grid { row_count, column_count, values, line_numbers: Vec::new() }
    }

    /// Creates a grid that holds `compute_value(cell)` at each cell, called in row-major order.
    #[inline]
    pub fn from_fn(
        row_count: usize,
        column_count: usize,
        mut compute_value: impl FnMut(Cell) -> T,
    ) -> Self {
        let mut values = Vec::with_capacity(row_count * column_count);
        for row in 0..row_count {
            values.extend((0..column_count).map(|col| compute_value(Cell::new(row, col))));
        }
        Grid::from_values(row_count, column_count, values)
    }

    /// Returns the number of rows.
    pub fn rows(&self) -> usize {
        self.row_count
    }

    /// Returns the number of columns.
    pub fn cols(&self) -> usize {
        self.column_count
    }

    /// Returns the values of one row.
    ///
    /// # Panics
    ///
    /// If `row` is out of bounds.
    #[track_caller]
    pub fn row(&self, row: usize) -> &[T] {
        assert!(
            row < self.row_count,
            "row {} is out of bounds for {} rows",
            row as isize,
            self.row_count
        );
        &self.values[row * self.column_count..][..self.column_count]
    }

    /// Iterates over every cell in row-major order. The iterator does not borrow the grid.
    pub fn cells(&self) -> CellIter {
        iter_rectangle(self.row_count, self.column_count)
    }

    /// Iterates over the cells of the grid that are one move from `cell`, in the order of the
    /// table. The iterator does not borrow the grid.
    #[inline]
    pub fn neighbours<M: Moves>(&self, cell: Cell, moves: M) -> NeighbourIter {
        let _ = moves;
        NeighbourIter { cell, moves: M::TABLE.iter(), size: (self.row_count, self.column_count) }
    }

    #[inline]
    #[track_caller]
    fn get_index(&self, cell: Cell) -> usize {
        get_cell_index(cell, (self.row_count, self.column_count))
    }
}

impl<T: Copy> Grid<T> {
    /// Returns the value at `cell`, or `None` outside the grid.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<T> {
        is_in_bounds(cell, (self.row_count, self.column_count)).then(|| self[cell])
    }

    /// Iterates over the cells whose value satisfies `predicate`, in row-major order.
    ///
    /// # Examples
    ///
    /// ```
    /// let map = grid_bfs::Input::from_text("P.\n.P").read_map();
    /// assert!(map.find_cells(|symbol| symbol == b'P').eq([(0, 0).into(), (1, 1).into()]));
    /// ```
    pub fn find_cells<'a>(
        &'a self,
        mut predicate: impl FnMut(T) -> bool + 'a,
    ) -> impl Iterator<Item = Cell> + 'a {
        let matches = self.values.iter().enumerate().filter(move |&(_, &value)| predicate(value));
        matches
            .map(move |(index, _)| Cell::new(index / self.column_count, index % self.column_count))
    }

    /// Returns the cells whose value satisfies `predicate`.
    ///
    /// # Complexity
    ///
    /// O(cells).
    ///
    /// # Examples
    ///
    /// ```
    /// let grid = grid_bfs::Grid::from(vec![vec!['#', '.', '.']]);
    /// assert_eq!(grid.mask(|symbol| symbol == '.').count_cells(), 2);
    /// ```
    pub fn mask(&self, predicate: impl Fn(T) -> bool) -> Mask {
        Mask::from_rows(self.row_count, self.column_count, |row, row_bit, columns| {
            for (column, &value) in columns.iter_mut().zip(self.row(row)) {
                *column |= if predicate(value) { row_bit } else { 0 };
            }
        })
    }
}

impl<T> From<Vec<Vec<T>>> for Grid<T> {
    #[track_caller]
    fn from(rows: Vec<Vec<T>>) -> Self {
        let (row_count, column_count) = (rows.len(), rows.first().map_or(0, Vec::len));
        let mut values = Vec::with_capacity(rows.iter().map(Vec::len).sum());
        for (index, row) in rows.into_iter().enumerate() {
            let length = row.len();
            assert!(
                length == column_count,
                "row {} has length {}, but row 0 has length {}",
                index,
                length,
                column_count
            );
            values.extend(row);
        }
        Grid::from_values(row_count, column_count, values)
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[self.get_index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let index = self.get_index(cell);
        &mut self.values[index]
    }
}

impl<T> Index<(usize, usize)> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, (row, col): (usize, usize)) -> &T {
        &self[Cell::new(row, col)]
    }
}

impl<T> IndexMut<(usize, usize)> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, (row, col): (usize, usize)) -> &mut T {
        &mut self[Cell::new(row, col)]
    }
}

impl<T: PartialEq> PartialEq for Grid<T> {
    fn eq(&self, other: &Self) -> bool {
        (self.row_count, self.column_count) == (other.row_count, other.column_count)
            && self.values == other.values
    }
}

impl<T: fmt::Debug> fmt::Debug for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let size = (self.row_count, self.column_count);
        write_table(f, "Grid", size, |cell| format!("{:?}", self[cell]))
    }
}
