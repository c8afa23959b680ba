//! Grids whose cells are one character each. The row loops replace a `match` per cell: they have
//! no early exit, so the compiler vectorises them.

use super::alphabet::{Alphabet, format_symbol};
use super::error::{exit_with_parse_error, set_error_line};
use super::source::Input;
use crate::grid::cell::Cell;
use crate::grid::mask::Mask;
use crate::grid::values::Grid;
use std::{array, slice};

impl Input {
    /// Reads a grid of two kinds of cell, and returns the cells that hold one of `included_symbols`.
    ///
    /// Symbols match as for [`Input::symbols`].
    ///
    /// # Panics
    ///
    /// If a symbol is in both lists, is a line end, or is not ASCII.
    ///
    /// # Examples
    ///
    /// ```
    /// let water = grid_bfs::Input::from_text("W.\n.w").mask(2, 2, b"W", b".");
    /// assert_eq!(water.count_cells(), 2);
    /// ```
    #[track_caller]
    pub fn mask<const I: usize, const E: usize>(
        &mut self,
        row_count: usize,
        column_count: usize,
        included_symbols: &[u8; I],
        excluded_symbols: &[u8; E],
    ) -> Mask {
        let groups = [&included_symbols[..], excluded_symbols];
        let alphabet = Alphabet::new(&groups);
        let size = (row_count, column_count);
        self.read_mask(size, &alphabet, included_symbols, excluded_symbols, |_, _| {})
    }

    /// Reads a grid of passable cells and walls in which each of `unique_symbols` occurs exactly
    /// once. Returns the passable cells, these included, and the cell of each unique symbol.
    ///
    /// Symbols match as for [`Input::symbols`].
    ///
    /// # Panics
    ///
    /// If a symbol is listed with two meanings, is a line end, or is not ASCII.
    ///
    /// # Examples
    ///
    /// ```
    /// use grid_bfs::{Cell, Input};
    ///
    /// let (passable, [start, goal]) = Input::from_text("S#\n.T").maze(2, 2, b".", b"#", b"ST");
    /// assert_eq!((start, goal), (Cell::new(0, 0), Cell::new(1, 1)));
    /// assert!(passable.contains(start) && !passable.contains(Cell::new(0, 1)));
    /// ```
    #[track_caller]
    pub fn maze<const P: usize, const W: usize, const U: usize>(
        &mut self,
        row_count: usize,
        column_count: usize,
        passable_symbols: &[u8; P],
        wall_symbols: &[u8; W],
        unique_symbols: &[u8; U],
    ) -> (Mask, [Cell; U]) {
        let mut groups = vec![&passable_symbols[..], &wall_symbols[..]];
        groups.extend(unique_symbols.chunks(1));
        let alphabet = Alphabet::new(&groups);
        let mut unique_cells = [None; U];
        let inspect_row = |row, symbols: &[u8]| {
            for (&symbol, cell) in unique_symbols.iter().zip(&mut unique_cells) {
                find_unique_symbol(symbol, symbols, row, cell);
            }
        };
        let size = (row_count, column_count);
        let mask = self.read_mask(size, &alphabet, passable_symbols, wall_symbols, inspect_row);
        (mask, array::from_fn(|index| expect_symbol(unique_cells[index], unique_symbols[index])))
    }

    /// Reads a grid of the symbols in `alphabet`, for maps with more than two kinds of cell.
    ///
    /// A symbol matches itself. A letter also matches its other case, unless that is listed too.
    /// Cells may have spaces or commas between them, except that a listed space or comma is a cell.
    ///
    /// # Panics
    ///
    /// If a symbol is a line end or is not ASCII.
    ///
    /// # Examples
    ///
    /// ```
    /// let map = grid_bfs::Input::from_text("aAb\n# B").symbols(2, 3, b" #aAb");
    /// assert_eq!([map.row(0), map.row(1)], [b"aAb", b"# b"]);
    /// ```
    // Inlined, so that the compiler knows the size of the grid and drops repeated bounds checks.
    #[inline]
    #[track_caller]
    pub fn symbols(&mut self, row_count: usize, column_count: usize, alphabet: &[u8]) -> Grid<u8> {
        let alphabet = Alphabet::new(slice::from_ref(&alphabet));
        let mut buffer = Vec::new();
        let mut values = Vec::with_capacity(row_count * column_count);
        let mut line_numbers = Vec::with_capacity(row_count);
        for _ in 0..row_count {
            let cells = self.read_symbol_row(column_count, &alphabet, &mut buffer);
            alphabet.decode_row(cells, &mut values);
            line_numbers.push(self.last_value_line);
        }
        let mut grid = Grid::from_values(row_count, column_count, values);
        grid.line_numbers = line_numbers;
        grid
    }

    /// Returns the one cell of `grid` that holds `symbol`, and rejects none or a second.
    ///
    /// # Complexity
    ///
    /// O(cells).
    ///
    /// # Examples
    ///
    /// ```
    /// let mut input = grid_bfs::Input::from_text("a.A\n.@#");
    /// let map = input.symbols(2, 3, b".#@aA");
    /// assert_eq!(input.landmark(&map, b'@'), grid_bfs::Cell::new(1, 1));
    /// ```
    pub fn landmark(&self, grid: &Grid<u8>, symbol: u8) -> Cell {
        let mut cell = None;
        for row in 0..grid.rows() {
            set_error_line(grid.line_numbers.get(row).copied().unwrap_or(self.last_value_line));
            find_unique_symbol(symbol, grid.row(row), row, &mut cell);
        }
        expect_symbol(cell, symbol)
    }

    /// Returns the cells that are not `walls`. Calls `inspect_row(row, symbols)` for each row that
    /// has anything but exact matches of `passable` and `walls`.
    #[inline(always)]
    fn read_mask<const P: usize, const W: usize>(
        &mut self,
        (row_count, column_count): (usize, usize),
        alphabet: &Alphabet,
        &passable: &[u8; P],
        &walls: &[u8; W],
        mut inspect_row: impl FnMut(usize, &[u8]),
    ) -> Mask {
        let mut buffer = Vec::new();
        Mask::from_rows(row_count, column_count, |row, row_bit, columns| {
            let cells = self.read_symbol_row(column_count, alphabet, &mut buffer);
            if !classify_cells(cells, passable, walls, row_bit, columns) {
                let mut symbols = Vec::new();
                alphabet.decode_row(cells, &mut symbols);
                for (column, symbol) in columns.iter_mut().zip(&symbols) {
                    *column |= if walls.contains(symbol) { 0 } else { row_bit };
                }
                inspect_row(row, &symbols);
            }
        })
    }

    /// Returns the next row as `column_count` unchecked bytes.
    fn read_symbol_row<'a>(
        &'a mut self,
        column_count: usize,
        alphabet: &Alphabet,
        buffer: &'a mut Vec<u8>,
    ) -> &'a [u8] {
        let text = self.read_row_text(column_count, alphabet.separators, true).as_bytes();
        if text.len() == column_count {
            return text;
        }
        buffer.resize(column_count, 0);
        if !alphabet.separators.contains(b' ') || !strip_cell_separators(text, buffer) {
            buffer.clear();
            buffer.extend(text.iter().filter(|&&byte| !alphabet.separators.contains(byte)));
            if buffer.len() != column_count {
                alphabet.exit_with_row_error(text, column_count);
            }
        }
        buffer
    }
}

/// Copies every other byte of `text` to `cells`, and returns true if the rest were single spaces.
/// That is how judges space a row.
fn strip_cell_separators(text: &[u8], cells: &mut [u8]) -> bool {
    if text.len() + 1 != 2 * cells.len() {
        return false;
    }
    let mut mismatch_bits = 0;
    for (cell, pair) in cells.iter_mut().zip(text.chunks_exact(2)) {
        let pair = u16::from_le_bytes([pair[0], pair[1]]);
        *cell = pair as u8;
        mismatch_bits |= pair ^ 0x2000;
    }
    cells[cells.len() - 1] = text[text.len() - 1];
    mismatch_bits < 0x100
}

/// Sets `row_bit` for the exact matches of `passable`, and returns true if all the other cells are
/// exact matches of `walls`.
#[inline(always)]
fn classify_cells<const P: usize, const W: usize>(
    cells: &[u8],
    passable: [u8; P],
    walls: [u8; W],
    row_bit: u8,
    columns: &mut [u8],
) -> bool {
    let mut are_all_matched = true;
    for (column, &cell) in columns.iter_mut().zip(cells) {
        let matches_any =
            |symbols: &[u8]| symbols.iter().fold(false, |any, &symbol| any | (cell == symbol));
        *column |= if matches_any(&passable) { row_bit } else { 0 };
        are_all_matched &= matches_any(&passable) | matches_any(&walls);
    }
    are_all_matched
}

/// Stores the cell of `symbol` if it is in this row, and exits if that is its second occurrence.
fn find_unique_symbol(symbol: u8, symbols: &[u8], row: usize, cell: &mut Option<Cell>) {
    if symbols.contains(&symbol) {
        for col in (0..symbols.len()).filter(|&col| symbols[col] == symbol) {
            if cell.replace(Cell::new(row, col)).is_some() {
                exit_with_symbol_count_error(symbol, "a second");
            }
        }
    }
}

fn expect_symbol(cell: Option<Cell>, symbol: u8) -> Cell {
    cell.unwrap_or_else(|| exit_with_symbol_count_error(symbol, "none"))
}

fn exit_with_symbol_count_error(symbol: u8, found: &str) -> ! {
    exit_with_parse_error(format_args!("one {} in the grid", format_symbol(symbol.into())), found)
}

#[test]
fn fast_paths_accept_judge_rows_and_decline_others() {
    let mut cells = [0; 3];
    assert!(strip_cell_separators(b"1 0 x", &mut cells) && cells == *b"10x");
    for text in ["1 0", "1,0 1", "1 0\t1", "1 001", "1 0 1 "] {
        assert!(!strip_cell_separators(text.as_bytes(), &mut cells), "{text:?}");
    }
    let mut columns = [1, 0, 0];
    assert!(classify_cells(b".#*", *b".", *b"#*", 4, &mut columns) && columns == [5, 0, 0]);
    assert!(!classify_cells(b".S#", *b".", *b"#*", 4, &mut columns));
}
