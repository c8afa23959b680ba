//! Maps whose size is not given.

use super::alphabet::format_symbol;
use super::error::{
    exit_with_parse_error, exit_with_row_length_error, format_token, set_error_line,
};
use super::markers::MAX_SIDE;
use super::source::Input;
use crate::grid::values::Grid;
use std::iter;

impl Input {
    /// Reads a map with no sizes: after any empty lines, the rows up to an empty line or the end.
    ///
    /// Every printable ASCII character is a cell, a space included. It rejects any other character,
    /// rows that differ in length, no row at all, and a side over 5,000.
    ///
    /// # Examples
    ///
    /// ```
    /// let mut input = grid_bfs::Input::from_text("S #\n.ab\n\n7");
    /// let map = input.read_map();
    /// assert_eq!([map.row(0), map.row(1)], [b"S #", b".ab"]);
    /// assert_eq!(input.landmark(&map, b'S'), grid_bfs::Cell::new(0, 0));
    /// ```
    pub fn read_map(&mut self) -> Grid<u8> {
        if self.reader.line_number == self.last_value_line {
            self.assert_end_of_line("the map to start on a new line");
            self.reader.take_line();
        }
        let mut row = iter::from_fn(|| self.read_line()).find(|line| !line.is_empty());
        let Some(column_count) = row.as_ref().map(String::len) else {
            set_error_line(self.reader.line_number);
            exit_with_parse_error("a map", format_token(""))
        };
        let mut values = Vec::new();
        let mut line_numbers = Vec::new();
        while let Some(cells) = row {
            set_error_line(self.last_value_line);
            line_numbers.push(self.last_value_line);
            if let Some(symbol) = cells.chars().find(|symbol| !matches!(symbol, ' '..='~')) {
                exit_with_parse_error("a printable ASCII character", format_symbol(symbol));
            } else if cells.len() != column_count {
                exit_with_row_length_error(column_count, cells.len());
            } else if column_count.max(line_numbers.len()) > MAX_SIDE {
                exit_with_parse_error(format!("at most {MAX_SIDE} rows and columns"), "more");
            }
            values.extend(cells.as_bytes());
            row = self.read_line().filter(|line| !line.is_empty());
        }
        let mut map = Grid::from_values(line_numbers.len(), column_count, values);
        map.line_numbers = line_numbers;
        map
    }
}
