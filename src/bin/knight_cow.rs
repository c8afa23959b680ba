//! The knight cow: the fewest chess knight's jumps from the cow K to the hay H, or -1.
//! Source: AcWing 188 and Luogu P10491.
//!
//! States: the free cells. Successors: the free cells that are one knight's jump away.
//! The depth at which the search first visits H is the answer. O(rows × cols).

use grid_bfs::{Input, Knight, Side, fewest_steps, print};
use proconio::input;

fn main() {
    let mut input = Input::stdin(
        "`cols rows` (width first), then rows of `.` and `*` with one `K` and one `H`",
    );
    input! { from &mut input, column_count: Side, row_count: Side }
    let (passable, [cow, hay]) = input.maze(row_count, column_count, b".", b"*", b"KH");
    input.finish();

    print(fewest_steps(&passable, Knight, cow, hay));
}
