//! Finds the text of a grid's next row, on a line of its own or within a single-line input.

use super::error::{exit_with_row_length_error, format_token};
use super::separators::Separators;
use super::source::Input;

impl Input {
    /// Returns the next row, without `separators` at either end. The caller counts its cells.
    pub(crate) fn read_row_text(
        &mut self,
        column_count: usize,
        separators: Separators,
        has_one_character_cells: bool,
    ) -> &str {
        let is_inside_line = self.reader.line_number == self.last_value_line
            && self.reader.peek_bytes().first() != Some(&b'\n');
        if is_inside_line && !self.is_in_single_line(separators) {
            self.assert_end_of_line("the grid to start on a new line");
            self.reader.consume(self.reader.peek_line().len());
        }
        if !self.start_value(separators) {
            exit_with_row_length_error(column_count, format_token(""));
        }
        if self.reader.line_number == self.first_value_line {
            // A row is `column_count` tokens, or one token of unspaced cells.
            let text = &self.reader.text[self.reader.offset..];
            let is_cell = |token: &&str| !has_one_character_cells || token.len() == 1;
            let last = separators.split_tokens(text).take(column_count).take_while(is_cell).last();
            let get_end =
                |token: &str| token.as_ptr() as usize + token.len() - text.as_ptr() as usize;
            let length = last.map_or(separators.measure_token(text.as_bytes()), get_end);
            // If the row is the whole line, no later line matters, and an open pipe is not waited for.
            let mut rest = text[length..].bytes().take_while(|&byte| byte != b'\n');
            let is_whole_line =
                !text[..length].contains('\n') && rest.all(|byte| separators.contains(byte));
            if is_whole_line || self.is_in_single_line(separators) {
                return self.reader.consume(length);
            }
        }
        let line = self.reader.consume(self.reader.peek_line().len());
        let padding = line.bytes().rev().take_while(|&byte| separators.contains(byte)).count();
        &line[..line.len() - padding]
    }

    /// A terminal cannot show whether more lines follow, so its first line counts as the only one.
    fn is_in_single_line(&mut self, separators: Separators) -> bool {
        let is_first_line = self.reader.line_number == self.first_value_line;
        if is_first_line && self.is_single_line.is_none() {
            self.is_single_line = Some(self.is_terminal || !self.has_values_below(1, separators));
        }
        is_first_line && self.is_single_line == Some(true)
    }
}
