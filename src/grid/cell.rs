//! Positions on a grid.

use super::direction::Direction;
use std::fmt;

/// A position on a grid, counted from 0 at the top left.
///
/// # Examples
///
/// ```
/// use grid_bfs::{Cell, direction::DOWN};
///
/// let cell = Cell::new(2, 5);
/// assert_eq!(cell.step(DOWN), Cell::from((3, 5)));
/// assert_eq!(cell.get_direction(Cell::new(3, 5)), DOWN);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row index, from the top.
    pub row: usize,
    /// The column index, from the left.
    pub col: usize,
}

impl Cell {
    /// Creates the cell at `row` and `col`.
    #[inline]
    pub fn new(row: usize, col: usize) -> Cell {
        Cell { row, col }
    }

    /// Returns the cell one move away. A negative index wraps, so it is outside every grid.
    #[inline]
    pub fn step(self, direction: Direction) -> Cell {
        let (down, right) = direction;
        Cell::new(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(right))
    }

    /// Returns the move that leads to `target`, so that `cell.step(direction) == target`.
    #[inline]
    pub fn get_direction(self, target: Cell) -> Direction {
        (target.row.wrapping_sub(self.row) as isize, target.col.wrapping_sub(self.col) as isize)
    }
}

impl From<(usize, usize)> for Cell {
    #[inline]
    fn from((row, col): (usize, usize)) -> Cell {
        Cell { row, col }
    }
}

/// An index that [`Cell::step`] has wrapped prints as a negative number.
impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.row as isize, self.col as isize)
    }
}

#[inline]
pub fn is_in_bounds(cell: Cell, (row_count, column_count): (usize, usize)) -> bool {
    cell.row < row_count && cell.col < column_count
}

/// Returns `cell`, or panics if it is outside the rectangle.
#[inline]
#[track_caller]
pub fn check_cell(cell: Cell, size: (usize, usize)) -> Cell {
    if is_in_bounds(cell, size) { cell } else { panic_out_of_bounds(cell.row, cell.col, size) }
}

/// Returns the row-major index of `cell`, or panics if it is outside the rectangle.
#[inline]
#[track_caller]
pub fn get_cell_index(cell: Cell, size: (usize, usize)) -> usize {
    check_cell(cell, size).row * size.1 + cell.col
}

#[cold]
#[track_caller]
fn panic_out_of_bounds(row: usize, col: usize, (row_count, column_count): (usize, usize)) -> ! {
    panic!(
        "cell {:?} is out of bounds for a {} x {} map",
        Cell { row, col },
        row_count,
        column_count
    )
}
