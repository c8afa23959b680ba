//! Block count: how many blocks of 1s does a matrix have, if they join across sides?
//! Source: 晴问 319.
//!
//! States: the cells that hold 1. Successors: the four adjacent cells that hold 1.
//! Each search from an unvisited 1 visits exactly one more block. O(rows × cols).

use grid_bfs::{Input, Regions, Side, Sides, print};
use proconio::input;

fn main() {
    let mut input = Input::stdin("`rows cols`, then rows of `0` and `1`");
    input! { from &mut input, row_count: Side, column_count: Side }
    let ones = input.mask(row_count, column_count, b"1", b"0");
    input.finish();

    print(Regions::of(ones, Sides).count());
}
