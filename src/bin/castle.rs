//! The castle: given the walls of each cell, count the rooms and find the area of the largest.
//! Source: AcWing 1098, OpenJudge 2815 and 一本通 1250.
//!
//! States: all cells. Successors: the adjacent cells with no wall in between.
//! Each search from an unvisited cell visits exactly one more room. O(rows × cols).

use grid_bfs::{Input, Regions, Side, Sides, print_lines};
use proconio::input;

fn main() {
    let mut input =
        Input::stdin("`rows cols`, then rows of wall sums: 1 west, 2 north, 4 east, 8 south");
    input! { from &mut input, row_count: Side, column_count: Side }
    let castle = input.walls(row_count, column_count);
    input.finish();

    let rooms = Regions::joined(&castle, Sides, |walls, side, _| !walls.has(side)).census();
    print_lines([rooms.count, rooms.largest]);
}
