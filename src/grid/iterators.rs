//! Iterators over cells. They have names because in edition 2024 an `impl Iterator` would borrow the
//! grid, and rustc 1.70 lacks the `use<>` that prevents it.

use super::cell::{Cell, is_in_bounds};
use super::direction::Direction;
use std::slice;

/// The iterator of [`Grid::cells`](crate::Grid::cells).
#[derive(Clone, Debug)]
pub struct CellIter {
    next: Cell,
    size: (usize, usize),
}

/// Iterates over the cells of a rectangle in row-major order.
#[inline]
pub fn iter_rectangle(row_count: usize, column_count: usize) -> CellIter {
    CellIter { next: Cell::new(0, 0), size: (row_count, column_count) }
}

impl Iterator for CellIter {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let cell = Some(self.next).filter(|&cell| is_in_bounds(cell, self.size))?;
        self.next.col += 1;
        if self.next.col == self.size.1 {
            self.next = Cell::new(cell.row + 1, 0);
        }
        Some(cell)
    }
}

/// The iterator of [`Grid::neighbours`](crate::Grid::neighbours).
#[derive(Clone, Debug)]
pub struct NeighbourIter {
    pub(super) cell: Cell,
    pub(super) moves: slice::Iter<'static, Direction>,
    pub(super) size: (usize, usize),
}

impl Iterator for NeighbourIter {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        loop {
            let next = self.cell.step(*self.moves.next()?);
            if is_in_bounds(next, self.size) {
                return Some(next);
            }
        }
    }

    /// One loop over the moves, which the compiler unrolls. Calls of `next` would nest two.
    #[inline(always)]
    fn fold<T, F: FnMut(T, Cell) -> T>(self, mut result: T, mut combine: F) -> T {
        for &direction in self.moves {
            if is_in_bounds(self.cell.step(direction), self.size) {
                result = combine(result, self.cell.step(direction));
            }
        }
        result
    }
}
