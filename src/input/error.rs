//! How invalid input ends the program: one line on standard error, and status 1.

use crate::exit::exit_with_error;
use std::cell::Cell;
use std::fmt::Display;

thread_local! {
    /// The line that an error names. It is global because proconio passes only tokens to a marker.
    static LINE_NUMBER: Cell<usize> = const { Cell::new(1) };
}

#[inline]
pub fn set_error_line(line_number: usize) {
    LINE_NUMBER.with(|cell| cell.set(line_number));
}

#[cold]
pub fn exit_with_parse_error(expected: impl Display, found: impl Display) -> ! {
    #[cfg(not(bundle))]
    super::stdin_guard::check_single_reader();
    exit_with_error(format_args!(
        "line {}: expected {expected}, found {found}",
        LINE_NUMBER.with(Cell::get)
    ))
}

pub fn exit_with_row_length_error(column_count: usize, found: impl Display) -> ! {
    let suffix = if column_count == 1 { "" } else { "s" };
    exit_with_parse_error(format!("{column_count} cell{suffix}"), found)
}

/// Quotes, escapes and truncates text from the input. An empty `token` is the end of the input.
pub fn format_token(token: &str) -> String {
    match token.char_indices().nth(24) {
        Some((end, _)) => format!("{:?}...", &token[..end]),
        None if token.is_empty() => "the end of the input".into(),
        None => format!("{token:?}"),
    }
}
