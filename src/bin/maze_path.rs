//! Maze path: print a shortest path by side steps from the top left to the bottom right, or -1.
//! Source: AcWing 1076.
//!
//! States: the open cells. Successors: the four adjacent open cells.
//! Once the search has visited the goal, the path is traced back one level at a time. Ties go to
//! the first of up, right, down, left. O(n²).

use grid_bfs::{Cell, Input, Side, Sides, print, print_lines, shortest_route};
use proconio::input;

fn main() {
    let mut input = Input::stdin("`n`, then n rows of `0` (open) and `1` (wall)");
    input! { from &mut input, n: Side }
    let passable = input.mask(n, n, b"0", b"1");
    input.finish();

    match shortest_route(&passable, Sides, Cell::new(0, 0), Cell::new(n - 1, n - 1)) {
        Some(route) => print_lines(route),
        None => print("-1"),
    }
}
