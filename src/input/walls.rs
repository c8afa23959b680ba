//! Grids whose cells list the walls around them.

use super::error::exit_with_parse_error;
use super::markers::parse_bounded_number;
use super::numbers::parse_tokens;
use super::separators::ALL_SEPARATORS;
use super::short_digits::parse_short_row;
use super::source::Input;
use crate::grid::direction::{DOWN, Direction, LEFT, RIGHT, UP, reverse_direction};
use crate::grid::values::Grid;

const MAX_SUM: u8 = 15;

/// The walls around a cell, written as a sum: 1 left, 2 up, 4 right and 8 down.
///
/// # Examples
///
/// ```
/// use grid_bfs::{Input, direction::RIGHT};
///
/// let castle = Input::from_text("11 14").walls(1, 2);
/// assert!(!castle[(0, 0)].has(RIGHT) && castle[(0, 1)].has(RIGHT));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walls(u8);

impl Walls {
    /// Returns true if there is a wall in `direction`. A diagonal has none.
    #[inline]
    pub fn has(self, direction: Direction) -> bool {
        let bit = match direction {
            LEFT => 1,
            UP => 2,
            RIGHT => 4,
            DOWN => 8,
            _ => 0,
        };
        self.0 & bit != 0
    }
}

impl Input {
    /// Reads a grid of [`Walls`], and rejects a wall that only one of its two cells has.
    pub fn walls(&mut self, row_count: usize, column_count: usize) -> Grid<Walls> {
        let mut values = Vec::with_capacity(row_count * column_count);
        let mut slots = Vec::new();
        for _ in 0..row_count {
            let text = self.read_row_text(column_count, ALL_SEPARATORS, false);
            let start = values.len();
            match parse_short_row(text.as_bytes(), MAX_SUM, &mut slots) {
                Some(sums) if sums.len() == column_count => {
                    values.extend(sums.iter().map(|&sum| Walls(sum)))
                }
                _ => parse_tokens(text, ALL_SEPARATORS, column_count, &mut values, |token| {
                    Walls(parse_bounded_number(token, 0, MAX_SUM.into()) as u8)
                }),
            }
            let above = &values[start.saturating_sub(column_count)..start];
            let row = &values[start..];
            check_shared_walls(row, row.get(1..).unwrap_or_default(), RIGHT, "east");
            check_shared_walls(row, above, UP, "north");
        }
        Grid::from_values(row_count, column_count, values)
    }
}

/// Exits unless each cell of `row` agrees with its neighbour in `direction` on the wall between them.
#[inline(always)]
fn check_shared_walls(row: &[Walls], neighbours: &[Walls], direction: Direction, side: &str) {
    let opposite = reverse_direction(direction);
    let mut mismatches =
        row.iter().zip(neighbours).map(|(cell, other)| cell.has(direction) != other.has(opposite));
    // Unlike `any`, this has no early exit, so it is vectorised.
    if mismatches.clone().fold(false, |any, mismatch| any | mismatch) {
        let col = mismatches.position(|mismatch| mismatch).unwrap_or(0);
        exit_with_parse_error(
            format_args!("matching walls {side} of cell {}", col + 1),
            format_args!("the sums {} and {}", row[col].0, neighbours[col].0),
        );
    }
}
