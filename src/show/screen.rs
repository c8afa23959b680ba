//! Titles and aligned, cropped tables. They are coloured if standard error is a terminal and
//! `NO_COLOR` is unset.

use crate::grid::cell::Cell;
use crate::grid::iterators::iter_rectangle;
use anstream::AutoStream;
use anstyle::{Ansi256Color, Style};
use std::fmt::Display;
use std::io::{self, Write};
use std::panic::Location;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The most lines in a table or a list.
pub const MAX_HEIGHT: usize = 40;
/// The most characters in a line of a table.
const MAX_WIDTH: usize = 80;
const MAX_VISUALIZATION_COUNT: usize = 5;

const BLACK: Ansi256Color = Ansi256Color(16);

/// The picture of one search, which the user's program started at `location`.
pub struct Visualization {
    location: &'static Location<'static>,
}

impl Visualization {
    /// Calls `draw`, unless the program has drawn `MAX_VISUALIZATION_COUNT` visualizations.
    #[track_caller]
    pub fn draw(draw: impl FnOnce(&Visualization)) {
        static SEARCH_COUNT: AtomicUsize = AtomicUsize::new(0);
        let index = SEARCH_COUNT.fetch_add(1, Ordering::Relaxed);
        if index == MAX_VISUALIZATION_COUNT {
            print_stderr_line(format_args!(
                "Drew the first {MAX_VISUALIZATION_COUNT} searches and skipped the rest."
            ));
        }
        if index < MAX_VISUALIZATION_COUNT {
            draw(&Visualization { location: Location::caller() });
        }
    }

    pub(super) fn print_title(&self, title: impl Display) {
        print_stderr_line(format_args!(
            "{}:{}: {title}",
            self.location.file(),
            self.location.line()
        ));
    }
}

/// The text of a cell, and its background among the terminal's 256 colours.
pub struct Label {
    pub text: String,
    pub colour: Option<u8>,
}

/// Write errors on standard error are ignored, so that the answer is still printed.
pub fn print_stderr_line(line: impl Display) {
    let _ = writeln!(AutoStream::auto(io::stderr()), "{line}");
}

/// Draws as much as fits of the top left of a grid.
pub fn draw_table((row_count, column_count): (usize, usize), get_label: impl Fn(Cell) -> Label) {
    let shown_row_count = row_count.min(MAX_HEIGHT);
    let max_column_count = column_count.min(MAX_WIDTH / 2);
    let widths =
        iter_rectangle(shown_row_count, max_column_count).map(|cell| get_label(cell).text.len());
    let width = 1 + widths.max().unwrap_or(0);
    let shown_column_count = max_column_count.min(MAX_WIDTH / width);
    for row in 0..shown_row_count {
        let cells = (0..shown_column_count).map(|col| {
            let Label { text, colour } = get_label(Cell::new(row, col));
            let style = colour.map_or(Style::new(), |colour| BLACK.on(Ansi256Color(colour)));
            format!("{style}{text:>width$}{style:#}")
        });
        print_stderr_line(cells.collect::<String>());
    }
    if (shown_row_count, shown_column_count) != (row_count, column_count) {
        print_stderr_line(format_args!(
            "Cropped to the first {shown_row_count} of {row_count} rows and {shown_column_count} of {column_count} columns."
        ));
    }
}
