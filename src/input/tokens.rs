//! Single values: `Input` as a proconio source, and which commas separate values.

use super::markers::{IS_READING_NUMBER, parse_bounded_number};
use super::separators::{ALL_SEPARATORS, WHITESPACE};
use super::source::Input;
use proconio::source::Source;
use std::cell::Cell;
use std::io;

/// The number of bytes that decide whether a comma is a separator. The bound keeps reading linear.
const MAX_LOOKAHEAD: usize = 64;

impl Source<io::Empty> for Input {
    #[inline(always)]
    fn next_token(&mut self) -> Option<&str> {
        while self.start_value(WHITESPACE) {
            let bytes = self.reader.peek_bytes();
            let length = ALL_SEPARATORS.measure_token(bytes);
            if bytes.get(length) != Some(&b',') {
                return Some(self.reader.consume(length));
            } else if !IS_READING_NUMBER.with(Cell::get) && !self.has_separating_commas(0) {
                return Some(self.reader.consume(WHITESPACE.measure_token(bytes)));
            } else if length > 0 {
                return Some(&self.reader.consume(length + 1)[..length]);
            }
            self.reader.offset += 1;
        }
        None
    }

    fn is_empty(&mut self) -> bool {
        let mut start = 0;
        while let Some(index) = self.reader.find_value(start, WHITESPACE) {
            if self.reader.peek_bytes()[index] != b',' || !self.has_separating_commas(index) {
                return false;
            }
            start = index + 1;
        }
        true
    }
}

impl Input {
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
            self.start_value(ALL_SEPARATORS);
            let length = ALL_SEPARATORS.measure_token(self.reader.peek_bytes());
            return parse_bounded_number(self.reader.consume(length), 1, max_count);
        }
        1
    }

    /// Returns true if the unread word at `index` is a list of numbers, or commas next to a number.
    #[cold]
    fn has_separating_commas(&self, index: usize) -> bool {
        let (before, after) = self.reader.text.as_bytes().split_at(self.reader.offset + index);
        let word = &after[..WHITESPACE.measure_token(&after[..after.len().min(MAX_LOOKAHEAD)])];
        let is_digit_next = |bytes: &mut dyn Iterator<Item = &u8>, skipped: &[u8]| {
            bytes
                .take(MAX_LOOKAHEAD)
                .find(|byte| !skipped.contains(byte))
                .is_some_and(u8::is_ascii_digit)
        };
        let is_number = |part: &[u8]| {
            part.iter().all(|byte| b"+-.0123456789".contains(byte)) && !part.starts_with(b".")
        };
        word.split(|&byte| byte == b',').all(is_number)
            && (is_digit_next(&mut after.iter(), b" \t,+-.")
                || is_digit_next(&mut before.iter().rev(), b" \t,"))
    }
}
