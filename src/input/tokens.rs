//! Single values and lines: `Input` as a proconio source.

use super::markers::{IS_READING_NUMBER, read_number};
use super::separators::{ALL_SEPARATORS, WHITESPACE};
use super::source::Input;
use proconio::source::Source;
use std::cell::Cell;
use std::io;

impl Source<io::Empty> for Input {
    #[inline(always)]
    fn next_token(&mut self) -> Option<&str> {
        let separators =
            if IS_READING_NUMBER.with(Cell::get) { ALL_SEPARATORS } else { WHITESPACE };
        self.start_value(separators).then_some(())?;
        let bytes = self.reader.peek_bytes();
        let length = separators.measure_token(bytes);
        // The comma that ends a number does not start the next word.
        let comma_count = usize::from(bytes.get(length) == Some(&b','));
        let start = self.reader.offset;
        // `consume` would slice the text a second time, which checks two more character boundaries.
        self.reader.offset += length + comma_count;
        self.reader.text.get(start..start + length)
    }

    fn is_empty(&mut self) -> bool {
        Input::is_empty(self)
    }
}

impl Input {
    /// Returns true if only whitespace is left. It consumes nothing, not even a blank line.
    ///
    /// Beyond 32 MiB of whitespace it only counts the lines, which then read as empty.
    pub fn is_empty(&mut self) -> bool {
        self.reader.is_blank()
    }

    /// Returns the next line without its line end, or `None` at the end of the input. After a value
    /// or a grid, it first skips the rest of that line if only whitespace is left there.
    ///
    /// ```
    /// let mut input = grid_bfs::Input::from_text("2\n# .\n\n");
    /// proconio::input! { from &mut input, _count: usize }
    /// assert!(std::iter::from_fn(|| input.read_line()).eq(["# .", ""]));
    /// ```
    pub fn read_line(&mut self) -> Option<String> {
        if self.reader.line_number == self.last_value_line
            && self.reader.peek_line().trim().is_empty()
        {
            self.reader.take_line();
        }
        let line = self.reader.take_line()?;
        self.last_value_line = self.reader.line_number - 1;
        Some(line)
    }

    /// Reads a number of cases, from 1 to `max_count`, that some judges put first and others omit.
    ///
    /// The count is alone on its line. Without one there is one case, as there is when the whole
    /// input is `values_per_case` values. At a terminal, a lone number is always the count.
    ///
    /// # Examples
    ///
    /// ```
    /// use grid_bfs::Input;
    ///
    /// assert_eq!(Input::from_text("2\n5 17\n3 1\n").case_count(2, 1000), 2);
    /// assert_eq!(Input::from_text("5 17\n").case_count(2, 1000), 1);
    /// ```
    pub fn case_count(&mut self, values_per_case: usize, max_count: usize) -> usize {
        self.reader.skip(ALL_SEPARATORS);
        let is_only_token = ALL_SEPARATORS.split_tokens(self.reader.peek_line()).count() == 1;
        if is_only_token
            && (self.is_terminal || self.has_values_below(values_per_case, ALL_SEPARATORS))
        {
            return read_number(self, 1, max_count);
        }
        1
    }
}
