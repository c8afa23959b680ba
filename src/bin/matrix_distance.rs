//! Matrix distance: for each cell, the Manhattan distance to the nearest 1.
//! Source: AcWing 173 and Luogu P2335.
//!
//! States: all cells. Successors: the four adjacent cells.
//! With every 1 in the queue at the start, the search visits each cell from the nearest 1, and with
//! no walls its depth is the Manhattan distance. O(rows × cols).

use grid_bfs::{Depths, Input, Mask, Side, Sides, print};
use proconio::input;

fn main() {
    let mut input = Input::stdin("`rows cols`, then rows of `0` and `1`");
    input! { from &mut input, row_count: Side, column_count: Side }
    let ones = input.mask(row_count, column_count, b"1", b"0");
    input.finish();

    print(Depths::from_starts(&Mask::full(row_count, column_count), Sides, &ones));
}
