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
        } else if is_inside_line && self.reader.peek_bytes().first() == Some(&b' ') {
            // The space that ends a value or a row is not a cell, even where other spaces are.
            self.reader.consume(1);
        }
        if !self.start_value(separators) {
            exit_with_row_length_error(column_count, format_token(""));
        }
        if self.reader.line_number == self.first_value_line {
            let text = &self.reader.text[self.reader.offset..];
            let length = measure_row(text, column_count, separators, has_one_character_cells);
            // If the row is the whole line, no later line matters, and an open pipe is not waited for.
            let mut rest = text[length..].bytes().take_while(|&byte| byte != b'\n');
            let is_whole_line =
                !text[..length].contains('\n') && rest.all(|byte| separators.contains(byte));
            if is_whole_line || self.is_in_single_line(separators) {
                return self.reader.consume(length);
            }
        }
        separators.trim_end(self.reader.consume(self.reader.peek_line().len()))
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

/// Returns the length of the row that `text` starts with, if more rows follow it on the same line.
fn measure_row(
    text: &str,
    column_count: usize,
    separators: Separators,
    has_one_character_cells: bool,
) -> usize {
    let token_length = separators.measure_token(text.as_bytes());
    // Where a space is a cell, only its position can show that it ends the row.
    if token_length > column_count && text.as_bytes()[column_count] == b' ' {
        return column_count;
    }
    // A row is `column_count` tokens, or one token of unspaced cells.
    let is_cell = |token: &&str| !has_one_character_cells || token.len() == 1;
    let last = separators.split_tokens(text).take(column_count).take_while(is_cell).last();
    last.map_or(token_length, |token| {
        token.as_ptr() as usize + token.len() - text.as_ptr() as usize
    })
}
