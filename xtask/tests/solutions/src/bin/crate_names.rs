//! Local names that equal those of dependencies, with a let chain.
#![forbid(unsafe_code)]

mod either {
    pub fn itertools<T: Ord>(left: T, right: T) -> T {
        left.min(right)
    }
}

mod solver {
    pub struct proconio(pub usize);

    pub fn compute_answer() -> usize {
        itertools::max([proconio(4).0, crate::either::itertools::<usize>(9, 7)]).unwrap()
    }
}

fn main() {
    proconio::input! { values: [usize] }
    let choice: itertools::Either<usize, u8> = itertools::Either::Left(solver::compute_answer());
    if let Some(first) = values.first()
        && let Some(answer) = choice.left()
    {
        grid_bfs::print(first + answer);
    }
}
