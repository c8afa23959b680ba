use itertools::{iproduct, izip, Itertools};
use proconio::input;

fn main() {
    input! { n: usize, values: [i32; n] }
    let iter_values = || values.iter().copied();
    println!("{}", iter_values().permutations(2).count());
    println!("{:?}", iter_values().combinations(3).next().unwrap());
    println!("{}", iter_values().tuple_windows().map(|(a, b)| b - a).join(" "));
    println!("{:?}", iter_values().counts().into_iter().sorted().collect_vec());
    println!("{}", [vec![1, 4], vec![2, 3]].into_iter().kmerge().format(","));
    for (is_odd, run) in &iter_values().chunk_by(|value| value % 2 == 1) {
        println!("{is_odd} {}", run.count());
    }
    println!("{}", izip!(iter_values(), 0.., iter_values()).map(|(a, b, c)| a * b + c).sum::<i32>());
    println!("{:?}", iproduct!(0..2, 0..2, 0..2).last().unwrap());
}
