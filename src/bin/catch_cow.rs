//! Catch that cow: the fewest moves from n to k, where a move takes x to x - 1, x + 1 or 2x.
//! Source: AcWing 1100, OpenJudge 4001, 一本通 1253 and Luogu P1588.
//!
//! States: positions, from the cow backwards. Successors: x / 2 if x is even, else x - 1 and x + 1.
//! Two steps after a doubling go as far as one before it. So a shortest path steps first, and then
//! takes at most one step after each doubling. The search visits O(log k) positions.

use grid_bfs::{Bounded, Input, fewest_moves_back, print_lines};
use proconio::input;

type Position = Bounded<0, 1_000_000>;
const MAX_PAIR_COUNT: usize = 1000;

fn main() {
    let mut input = Input::stdin("`n k`, or a count alone on a line and then that many pairs");
    let pair_count = input.case_count(2, MAX_PAIR_COUNT);
    input! { from &mut input, pairs: [(Position, Position); pair_count] }
    input.finish();

    print_lines(pairs.into_iter().map(|(farmer, cow)| count_min_moves(farmer, cow)));
}

fn count_min_moves(farmer: usize, cow: usize) -> usize {
    let get_predecessors = |&x: &usize| {
        let predecessors = match x % 2 {
            0 => [x / 2; 2],
            _ => [x - 1, x + 1],
        };
        // The farmer reaches a position behind him only by steps.
        IntoIterator::into_iter(predecessors).filter(move |_| x > farmer)
    };
    fewest_moves_back(farmer, cow, get_predecessors, usize::abs_diff)
}
