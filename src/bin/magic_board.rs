//! Magic board: the fewest moves A, B and C that turn 1 2 3 4 5 6 7 8 into a given board, and the
//! alphabetically first such sequence.
//! Source: AcWing 1107, Luogu P2730 and 一本通 1449.
//!
//! States: the 40,320 boards. Successors: the boards after A, B and C, in that order.
//! That order finds the first sequence. A search from both ends visits a few thousand boards.

use grid_bfs::{Input, Permutation, print, shortest_path_between};
use itertools::iproduct;
use proconio::input;

/// The squares, clockwise from the top left.
type Board = [u8; 8];

const START: Board = [1, 2, 3, 4, 5, 6, 7, 8];
/// After move `m`, square `i` of the new board is square `MOVES[m][i]` of the old.
const MOVES: [[usize; 8]; 3] = [
    [7, 6, 5, 4, 3, 2, 1, 0], // A: swap the rows
    [3, 0, 1, 2, 5, 6, 7, 4], // B: shift the columns
    [0, 6, 1, 3, 4, 2, 5, 7], // C: turn the middle four
];

fn main() {
    let mut input = Input::stdin("the goal board: the numbers 1 to 8 in any order");
    input! { from &mut input, goal: Permutation<8> }
    input.finish();

    let letters = find_move_sequence(goal);
    print(letters.len());
    if !letters.is_empty() {
        print(letters);
    }
}

pub fn find_move_sequence(goal: Board) -> String {
    let boards = shortest_path_between(START, goal, list_successors, list_predecessors)
        .expect("every board is reachable");
    let find_move = |pair: &[Board]| {
        "ABC".chars().zip(list_successors(&pair[0])).find(|&(_, next)| next == pair[1])
    };
    boards.windows(2).filter_map(find_move).map(|(letter, _)| letter).collect()
}

fn list_successors(old: &Board) -> [Board; 3] {
    let mut new = [*old; 3];
    iproduct!(0..3, 0..8).for_each(|(m, i)| new[m][i] = old[MOVES[m][i]]);
    new
}

fn list_predecessors(new: &Board) -> [Board; 3] {
    let mut old = [*new; 3];
    iproduct!(0..3, 0..8).for_each(|(m, i)| old[m][MOVES[m][i]] = new[i]);
    old
}
