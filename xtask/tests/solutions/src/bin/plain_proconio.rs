#![allow(unused)]
use proconio::input;
use proconio::marker::{Bytes, Chars, Isize1, Usize1};

fn never_called() -> String {
    itertools::join([1, 2], "-")
}

fn main() {
    input! {
        n: usize,
        edges: [(Usize1, Isize1); n],
        mut word: Chars,
        bytes: Bytes,
        jagged: [[f64]; 2],
    }
    word.reverse();
    println!("{edges:?} {word:?} {bytes:?} {jagged:?}");
}

#[test]
fn is_omitted_from_the_bundle() {
    fastrand::bool();
}
