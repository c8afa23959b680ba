//! A module in a file of its own.

use grid_bfs::{Input, Mask, Side};

pub fn read_land() -> Mask {
    let mut input = Input::stdin("a map");
    proconio::input! { from &mut input, rows: Side, cols: Side }
    input.mask(rows, cols, b"#", b".")
} // No line end follows this comment.