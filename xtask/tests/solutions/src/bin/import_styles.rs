// A comment that says use itertools::kmerge; or crate::nothing is only a comment.
#[macro_use]
extern crate itertools;

use grid_bfs::{self, direction::*, print as print_answer, Cell};
use {grid_bfs as library, proconio::input as read};

macro_rules! double_all {
    ($values:expr) => {
        itertools::Itertools::collect_vec($values.map($crate::inner::double))
    };
}

mod inner {
    use itertools::*;

    pub fn double(value: usize) -> usize {
        2 * value
    }

    pub fn join_evens(count: usize) -> String {
        double_all!(0..count).into_iter().join("+")
    }

    pub fn count_pairs() -> usize {
        iproduct!(0..2, 0..3).count()
    }
}

fn main() {
    let mut input = ::grid_bfs::Input::stdin("a count");
    read! { from &mut input, count: library::Bounded<1, 9> }
    input.finish();
    print_answer(inner::join_evens(count));
    print_answer((inner::count_pairs(), izip!(0..2, 0..3).count()));
    print_answer(Cell::new(1, 1).step(DOWN));
    grid_bfs::print("proconio::input! in a string, with $crate::and core::too");
}
