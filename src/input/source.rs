//! `Input` itself: opening it, tracking its position, and checking that all of it was read.

use super::error::{exit_with_parse_error, format_token, set_error_line};
use super::reader::Reader;
use super::separators::{ALL_SEPARATORS, Separators};
use super::stdin_guard::acquire_stdin;
use std::fmt;
use std::io::{self, Cursor, IsTerminal, Read, Write};

/// The program's input: a source for proconio's `input!`, with methods that read whole grids.
///
/// proconio's own types get the tokens that its own sources give. For grids and this crate's markers,
/// commas separate values too. A grid has one row per line, unless the whole input is on one line.
///
/// Invalid input **ends the process** with status 1 and one line on standard error, such as
/// `line 4: expected 12 cells, found 11`.
///
/// Each method takes time in proportion to the text that it reads. The [crate's page](crate) has an
/// example.
pub struct Input {
    pub(crate) reader: Reader,
    pub(crate) is_terminal: bool,
    /// The lines of the first and of the latest value read. Both are 0 until there is one.
    pub(crate) first_value_line: usize,
    pub(crate) last_value_line: usize,
    /// Whether all values are on one line. The first grid row on that line determines it.
    pub(crate) is_single_line: Option<bool>,
}

impl Input {
    /// Reads standard input. At a terminal, it first prints `format_hint` on standard error.
    ///
    /// It must be the only reader. A second `Input::stdin`, or an `input!` without
    /// `from &mut input`, ends the process with a message that names the mistake.
    pub fn stdin(format_hint: &str) -> Input {
        acquire_stdin();
        let is_terminal = io::stdin().is_terminal();
        if is_terminal {
            let _ = writeln!(io::stderr(), "Enter {format_hint}.");
        }
        Input::new(Box::new(io::stdin()), is_terminal)
    }

    /// Reads `text`, for tests and examples.
    pub fn from_text(text: &str) -> Input {
        Input::new(Box::new(Cursor::new(text.to_owned())), false)
    }

    fn new(source: Box<dyn Read>, is_terminal: bool) -> Input {
        let reader = Reader::new(source);
        Input { reader, is_terminal, first_value_line: 0, last_value_line: 0, is_single_line: None }
    }

    /// Rejects any value that is left. At a terminal, it does not wait for another line.
    pub fn finish(mut self) {
        if !self.is_terminal {
            self.reader.skip(ALL_SEPARATORS);
        }
        self.assert_end_of_line("the end of the input");
    }

    pub(crate) fn assert_end_of_line(&self, expected: &str) {
        if let Some(token) = ALL_SEPARATORS.split_tokens(self.reader.peek_line()).next() {
            set_error_line(self.reader.line_number);
            exit_with_parse_error(expected, format_token(token));
        }
    }

    /// Skips `separators` up to the next value, and returns false at the end of the input.
    #[inline(always)]
    pub(crate) fn start_value(&mut self, separators: Separators) -> bool {
        let has_value = self.reader.skip(separators);
        if self.last_value_line == 0 {
            self.first_value_line = self.reader.line_number;
        }
        self.last_value_line =
            if has_value { self.reader.line_number } else { self.last_value_line + 1 };
        set_error_line(self.last_value_line);
        has_value
    }

    /// Returns true if at least `count` values follow the current line.
    pub(crate) fn has_values_below(&mut self, count: usize, separators: Separators) -> bool {
        let line_length = self.reader.peek_line().len();
        let find_value_end = |start, _| {
            let start = self.reader.find_value(start, separators, separators)?;
            Some(start + separators.measure_token(&self.reader.peek_bytes()[start..]))
        };
        (0..count).try_fold(line_length, find_value_end).is_some()
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Input")
            .field("line_number", &self.reader.line_number)
            .finish_non_exhaustive()
    }
}
