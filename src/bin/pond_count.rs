//! Pond count: how many ponds does a field have, if water joins across sides and corners?
//! Source: AcWing 1097, Luogu P1596, POJ 2386 and 一本通 1249.
//!
//! States: the water cells. Successors: those of the eight neighbours that are water.
//! Each search from an unvisited water cell visits exactly one more pond. O(rows × cols).

use grid_bfs::{Input, Neighbours, Regions, Side, print};
use proconio::input;

fn main() {
    let mut input = Input::stdin("`rows cols`, then rows of `W` (water) and `.`");
    input! { from &mut input, row_count: Side, column_count: Side }
    let water = input.mask(row_count, column_count, b"W", b".");
    input.finish();

    print(Regions::of(water, Neighbours).count());
}
