//! Maps and paths as the letters that a statement uses.

use crate::grid::cell::Cell;
use crate::grid::direction::Moves;
use crate::grid::values::Grid;
use std::borrow::Borrow;

impl Grid<u8> {
    /// Returns the map as it was read, with `"\n"` between rows and none after the last.
    ///
    /// # Examples
    ///
    /// ```
    /// let mut map = grid_bfs::Input::from_text("S.\n#T").symbols(2, 2, b"ST.#");
    /// map[(0, 1)] = b'*';
    /// assert_eq!(map.format_symbols(), "S*\n#T");
    /// ```
    pub fn format_symbols(&self) -> String {
        String::from_utf8_lossy(&join_rows(self, b'\n')).into_owned()
    }
}

impl Grid<char> {
    /// Returns the map as it was read, with `"\n"` between rows and none after the last.
    pub fn format_symbols(&self) -> String {
        join_rows(self, '\n').into_iter().collect()
    }
}

fn join_rows<T: Clone>(grid: &Grid<T>, line_feed: T) -> Vec<T> {
    let rows: Vec<&[T]> = (0..grid.rows()).map(|row| grid.row(row)).collect();
    rows.join(&line_feed)
}

/// Returns a letter for each step of `path`: the one of `letters` at the step's index in `moves`.
///
/// # Panics
///
/// If a step is not in the table, or if there is not one letter for each move.
///
/// # Examples
///
/// ```
/// use grid_bfs::{Cell, Sides, format_moves};
///
/// let path = [(0, 0), (0, 1), (1, 1)].map(Cell::from);
/// assert_eq!(format_moves(path, Sides, "URDL"), "RD");
/// ```
#[track_caller]
pub fn format_moves<M: Moves>(
    path: impl IntoIterator<Item = impl Borrow<Cell>>,
    moves: M,
    letters: &str,
) -> String {
    let _ = moves;
    let table = M::TABLE;
    let symbols: Vec<char> = letters.chars().collect();
    let count = symbols.len();
    assert!(count == table.len(), "{:?} has {} letters for {} moves", letters, count, table.len());
    let mut text = String::new();
    let mut previous = None::<Cell>;
    for next in path.into_iter().map(|cell| *cell.borrow()) {
        if let Some(cell) = previous.replace(next) {
            match table.iter().position(|&direction| cell.step(direction) == next) {
                Some(index) => text.push(symbols[index]),
                None => panic!("the step from {:?} to {:?} is not in {:?}", cell, next, table),
            }
        }
    }
    text
}
