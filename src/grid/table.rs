//! The `Debug` format that grids, masks and depths share.

use super::cell::Cell;
use super::iterators::iter_rectangle;
use std::fmt;

/// Writes `type_name` and the size, then one line per row with right-aligned columns.
pub fn write_table(
    f: &mut fmt::Formatter,
    type_name: &str,
    (row_count, column_count): (usize, usize),
    format_cell: impl Fn(Cell) -> String,
) -> fmt::Result {
    let widths =
        iter_rectangle(row_count, column_count).map(|cell| format_cell(cell).chars().count());
    let width = widths.max().unwrap_or(0);
    write!(f, "{type_name} {row_count} x {column_count}")?;
    iter_rectangle(row_count, column_count).try_for_each(|cell| {
        write!(f, "{}{:>width$}", if cell.col == 0 { '\n' } else { ' ' }, format_cell(cell))
    })
}
