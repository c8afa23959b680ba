//! Peaks and valleys: count the plateaus with no higher neighbour, and those with no lower one.
//! Source: AcWing 1106, Luogu P3456 and 一本通 1454 (POI 2007).
//!
//! States: all cells. Successors: those of the eight neighbours that have the same height.
//! Each search visits one plateau. One cell with a higher neighbour stops it being a peak, and one
//! with a lower neighbour stops it being a valley. O(n²).

use grid_bfs::{Input, Neighbours, Regions, Side, print};
use proconio::input;

const MAX_HEIGHT: u32 = 2_147_483_647;

fn main() {
    let mut input = Input::stdin("`n`, then n rows of n heights");
    input! { from &mut input, n: Side }
    let heights = input.numbers(n, n, MAX_HEIGHT);
    input.finish();

    let plateaus = Regions::joined(&heights, Neighbours, |height, _, other| other == height);
    let has_higher_neighbour = heights.with_neighbour(Neighbours, |height, other| other > height);
    let has_lower_neighbour = heights.with_neighbour(Neighbours, |height, other| other < height);
    let [peaks, valleys] = plateaus.count_avoiding([&has_higher_neighbour, &has_lower_neighbour]);
    print((peaks, valleys));
}
