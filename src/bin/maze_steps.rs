//! Maze steps: the fewest side steps from S to T around the walls, or -1.
//! Source: 晴问 323 and 一本通 1254.
//!
//! States: the open cells. Successors: the four adjacent open cells.
//! The queue holds cells in order of distance, so the depth at which the search first visits T is
//! the answer. O(rows × cols).

use grid_bfs::{Input, Side, Sides, fewest_steps, print};
use proconio::input;

fn main() {
    let mut input = Input::stdin(
        "`rows cols`, then rows of `.` and walls (`*` or `#`) with one `S` and one `T`",
    );
    input! { from &mut input, row_count: Side, column_count: Side }
    let (passable, [start, goal]) = input.maze(row_count, column_count, b".", b"*#", b"ST");
    input.finish();

    print(fewest_steps(&passable, Sides, start, goal));
}
