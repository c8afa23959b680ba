//! The `Debug` format that grids, masks and depths share.

use super::cell::Cell;
use std::fmt;

/// Writes `type_name` and the size, then one line per row with right-aligned columns.
pub fn write_table(
    f: &mut fmt::Formatter,
    type_name: &str,
    (row_count, column_count): (usize, usize),
    format_cell: impl Fn(Cell) -> String,
) -> fmt::Result {
    // `iter_rectangle` would add its type to every bundle that has a grid.
    let mut cells = (0..row_count * column_count)
        .map(|index| Cell::new(index / column_count, index % column_count));
    let width = cells.clone().map(|cell| format_cell(cell).chars().count()).max().unwrap_or(0);
    write!(f, "{type_name} {row_count} x {column_count}")?;
    cells.try_for_each(|cell| {
        write!(f, "{}{:>width$}", if cell.col == 0 { '\n' } else { ' ' }, format_cell(cell))
    })
}
