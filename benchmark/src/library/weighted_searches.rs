//! `traverse_weighted` against the loop that suits each kind of weight.

use super::{Bench, compute_checksum};
use anyhow::Result;
use grid_bfs::{Cell, DenseSearch, Grid, Sides};
use itertools::Itertools;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

const MAX_WEIGHT: usize = 1000;

/// By vertex: the target and the weight of each edge.
type WeightedGraph<const DEGREE: usize> = Vec<[(u32, u32); DEGREE]>;

pub fn compare_weighted_searches(bench: &mut Bench) -> Result<()> {
    let cell_count = bench.side * bench.side;
    let mut rng = bench.rng.fork();
    let mut add_weight = |target: usize| (target as u32, rng.u32(1..=MAX_WEIGHT as u32));
    let path = (1..=cell_count).map(|next| [add_weight(next % cell_count)]).collect();
    compare_with_heap(bench, "long path, weights to 1,000", &[path])?;

    let mut generate_graph = |vertex_count: usize| -> WeightedGraph<4> {
        let mut generate_edge = |()| add_weight(bench.rng.usize(..vertex_count));
        (0..vertex_count).map(|_| [(); 4].map(&mut generate_edge)).collect()
    };
    let large_graph = generate_graph(cell_count / 5);
    let tiny_graphs = (0..cell_count / 10).map(|_| generate_graph(9)).collect_vec();
    compare_with_heap(bench, "random graph, weights to 1,000", &[large_graph])?;
    compare_with_heap(bench, "many tiny graphs, weights to 1,000", &tiny_graphs)?;
    compare_with_deque(bench)
}

fn compare_with_heap<const DEGREE: usize>(
    bench: &mut Bench,
    input: &str,
    graphs: &[WeightedGraph<DEGREE>],
) -> Result<()> {
    let run_library = |graph: &WeightedGraph<DEGREE>| {
        let mut search = DenseSearch::for_indices(graph.len());
        let distances = search.traverse_weighted(MAX_WEIGHT, [0], |vertex, frontier| {
            frontier.extend(
                graph[vertex].iter().map(|&(next, weight)| (next as usize, weight as usize)),
            );
        });
        compute_checksum((0..graph.len()).filter_map(|vertex| distances.get(&vertex)))
    };
    let run_dijkstra = |graph: &WeightedGraph<DEGREE>| {
        let mut distances = vec![u32::MAX; graph.len()];
        distances[0] = 0;
        let mut heap = BinaryHeap::from([(Reverse(0), 0)]);
        while let Some((Reverse(distance), vertex)) = heap.pop() {
            if distance > distances[vertex as usize] {
                continue;
            }
            for (next, weight) in graph[vertex as usize] {
                if distance + weight < distances[next as usize] {
                    distances[next as usize] = distance + weight;
                    heap.push((Reverse(distance + weight), next));
                }
            }
        }
        let reached = distances.into_iter().filter(|&distance| distance != u32::MAX);
        compute_checksum(reached.map(|distance| distance as usize))
    };
    bench.compare(
        ["traverse_weighted", input, "`BinaryHeap`"],
        || compute_checksum(graphs.iter().map(run_library)),
        || compute_checksum(graphs.iter().map(run_dijkstra)),
    )
}

/// Counts the walls to break on the way across a map.
fn compare_with_deque(bench: &mut Bench) -> Result<()> {
    let side = bench.side;
    let weights = Grid::from_fn(side, side, |_| u8::from(bench.rng.u8(..10) < 6));
    let run_library = || {
        let mut search = DenseSearch::for_grid(side, side);
        let distances = search.traverse_weighted(1, [Cell::new(0, 0)], |cell, frontier| {
            frontier
                .extend(weights.neighbours(cell, Sides).map(|next| (next, weights[next].into())));
        });
        distances.get(&Cell::new(side - 1, side - 1))
    };
    let width = side + 2;
    let mut padded_weights = vec![0; width * width];
    (0..side).for_each(|row| {
        padded_weights[(row + 1) * width + 1..][..side].copy_from_slice(weights.row(row))
    });
    bench.compare(
        ["traverse_weighted", "noise, weights 0 and 1", "flat array, `VecDeque`"],
        run_library,
        || {
            // No path improves on 0, so the border is never entered.
            let mut distances = vec![0; width * width];
            (1..=side).for_each(|row| distances[row * width + 1..][..side].fill(u32::MAX));
            distances[width + 1] = 0;
            let mut queue = VecDeque::from([width as u32 + 1]);
            while let Some(index) = queue.pop_front() {
                let index = index as usize;
                for next in [index - width, index + 1, index + width, index - 1] {
                    let weight = u32::from(padded_weights[next]);
                    if distances[index] + weight < distances[next] {
                        distances[next] = distances[index] + weight;
                        if weight == 0 {
                            queue.push_front(next as u32)
                        } else {
                            queue.push_back(next as u32)
                        }
                    }
                }
            }
            Some(distances[side * width + side] as usize)
        },
    )
}
