//! Grids whose cells are numbers.

use super::digits::parse_row;
use super::error::{exit_with_parse_error, exit_with_row_length_error, format_token};
use super::markers::parse_bounded_number;
use super::separators::{ALL_SEPARATORS, Separators, WHITESPACE};
use super::source::Input;
use crate::grid::values::Grid;
use std::any::type_name;
use std::str::FromStr;

impl Input {
    /// Reads a grid of numbers from 0 to `max_value`. It is faster than [`Input::read_grid`].
    ///
    /// # Examples
    ///
    /// ```
    /// let heights = grid_bfs::Input::from_text("1 20\n300 4").numbers(2, 2, 1000);
    /// assert_eq!(heights.row(1), [300, 4]);
    /// ```
    pub fn numbers(&mut self, row_count: usize, column_count: usize, max_value: u32) -> Grid<u32> {
        let mut values = Vec::with_capacity(row_count * column_count);
        let mut codes = Vec::new();
        for _ in 0..row_count {
            let text = self.read_row_text(column_count, ALL_SEPARATORS, false);
            let start = values.len();
            values.resize(start + column_count, 0);
            if !parse_row(text.as_bytes(), max_value, &mut values[start..], &mut codes) {
                values.truncate(start);
                parse_tokens(text, ALL_SEPARATORS, column_count, &mut values, |token| {
                    parse_bounded_number(token, 0, max_value as usize) as u32
                });
            }
        }
        Grid::from_values(row_count, column_count, values)
    }

    /// Reads a grid of any `FromStr` type, such as signed numbers.
    ///
    /// Commas separate the cells, unless a comma is itself a valid `T`, as for `String`.
    ///
    /// # Examples
    ///
    /// ```
    /// let temperatures = grid_bfs::Input::from_text("-3 0\n7, -12").read_grid::<i32>(2, 2);
    /// assert_eq!(temperatures.row(1), [7, -12]);
    /// ```
    pub fn read_grid<T: FromStr>(&mut self, row_count: usize, column_count: usize) -> Grid<T> {
        let separators = if ",".parse::<T>().is_ok() { WHITESPACE } else { ALL_SEPARATORS };
        let mut values = Vec::with_capacity(row_count * column_count);
        for _ in 0..row_count {
            let text = self.read_row_text(column_count, separators, false);
            parse_tokens(text, separators, column_count, &mut values, |token| {
                token.parse().unwrap_or_else(|_| {
                    let name = type_name::<T>().rsplit("::").next().unwrap_or_default();
                    exit_with_parse_error(
                        format_args!("a value of type {name}"),
                        format_token(token),
                    )
                })
            });
        }
        Grid::from_values(row_count, column_count, values)
    }
}

/// Appends a row to `values` one token at a time, and exits unless it has `column_count` tokens.
pub fn parse_tokens<T>(
    text: &str,
    separators: Separators,
    column_count: usize,
    values: &mut Vec<T>,
    parse: impl FnMut(&str) -> T,
) {
    let start = values.len();
    values.extend(separators.split_tokens(text).map(parse));
    if values.len() - start != column_count {
        exit_with_row_length_error(column_count, values.len() - start);
    }
}
