//! The dense searches against flat arrays with a `VecDeque`. Both sides use the same successor
//! function.

use super::{Bench, QUERY_COUNT, compute_checksum, generate_maze, step_number};
use crate::maps::Shape;
use anyhow::Result;
use grid_bfs::*;
use itertools::Itertools;
use std::collections::VecDeque;

const DENSE_PEER: &str = "array, `VecDeque`";
const UNVISITED: u32 = u32::MAX;

/// The textbook loop. It calls `record(index, state, parent)`, and returns the distances and goal.
#[inline(always)]
fn run_plain_bfs<S: Copy, I: IntoIterator<Item = S>>(
    (state_count, get_index): (usize, impl Fn(&S) -> usize),
    start: S,
    get_successors: impl Fn(&S) -> I,
    is_goal: impl Fn(&S) -> bool,
    mut record: impl FnMut(usize, S, S),
) -> (Vec<u32>, Option<usize>) {
    let mut distances = vec![UNVISITED; state_count];
    let mut queue = VecDeque::from([start]);
    distances[get_index(&start)] = 0;
    while let Some(state) = queue.pop_front() {
        let index = get_index(&state);
        if is_goal(&state) {
            return (distances, Some(index));
        }
        for successor in get_successors(&state) {
            let successor_index = get_index(&successor);
            if distances[successor_index] == UNVISITED {
                distances[successor_index] = distances[index] + 1;
                record(successor_index, successor, state);
                queue.push_back(successor);
            }
        }
    }
    (distances, None)
}

fn compare_dense<S: State + Copy, I: IntoIterator<Item = S>>(
    bench: &mut Bench,
    input: &str,
    indexer @ (state_count, get_index): (usize, impl Fn(&S) -> usize + Copy),
    queries: &[(S, S)],
    get_successors: impl Fn(&S) -> I + Copy,
) -> Result<()> {
    let run_library = || {
        let mut search = DenseSearch::new(state_count, get_index);
        queries
            .iter()
            .map(|(start, goal)| {
                search.find_distance([*start], get_successors, |state| state == goal)
            })
            .collect_vec()
    };
    let find_distance = |&(start, goal): &(S, S)| {
        let (distances, goal) =
            run_plain_bfs(indexer, start, get_successors, |state| *state == goal, |_, _, _| {});
        Some(distances[goal?] as usize)
    };
    bench.compare(["find_distance", input, DENSE_PEER], run_library, || {
        queries.iter().map(find_distance).collect()
    })?;

    let run_library = || {
        let mut search = DenseSearch::new(state_count, get_index);
        queries
            .iter()
            .map(|(start, goal)| search.find_path([*start], get_successors, |state| state == goal))
            .collect_vec()
    };
    let find_path = |&(start, goal): &(S, S)| {
        let mut parents = vec![start; state_count];
        let record = |index: usize, _, parent| parents[index] = parent;
        let (distances, index) =
            run_plain_bfs(indexer, start, get_successors, |state| *state == goal, record);
        Some(trace_path(&parents, get_index, goal, distances[index?]))
    };
    bench.compare(["find_path", input, DENSE_PEER], run_library, || {
        queries.iter().map(find_path).collect()
    })?;
    compare_exhaustive(bench, input, indexer, queries, get_successors)
}

fn trace_path<S: Copy>(
    parents: &[S],
    get_index: impl Fn(&S) -> usize,
    goal: S,
    distance: u32,
) -> Vec<S> {
    let ancestors = std::iter::successors(Some(goal), |state| Some(parents[get_index(state)]));
    let mut path = ancestors.take(distance as usize + 1).collect_vec();
    path.reverse();
    path
}

/// The searches that have no goal. Each peer is the textbook loop, extended to the same answers.
fn compare_exhaustive<S: State + Copy, I: IntoIterator<Item = S>>(
    bench: &mut Bench,
    input: &str,
    indexer @ (state_count, get_index): (usize, impl Fn(&S) -> usize + Copy),
    queries: &[(S, S)],
    get_successors: impl Fn(&S) -> I + Copy,
) -> Result<()> {
    let mut states = vec![queries[0].0];
    run_plain_bfs(
        indexer,
        queries[0].0,
        get_successors,
        |_| false,
        |_, state, _| states.push(state),
    );
    states.sort_by_key(get_index);
    let run_library = || {
        let search = DenseSearch::new(state_count, get_index);
        compute_checksum(queries.iter().map(|&(start, _)| {
            let distances = search.find_all_distances([start], get_successors);
            compute_checksum(
                states.iter().map(|state| distances.get(state).unwrap_or(UNVISITED as usize)),
            )
        }))
    };
    let find_all_distances = || {
        compute_checksum(queries.iter().map(|&(start, _)| {
            let distances =
                run_plain_bfs(indexer, start, get_successors, |_| false, |_, _, _| {}).0;
            compute_checksum(states.iter().map(|state| distances[get_index(state)] as usize))
        }))
    };
    bench.compare(["find_all_distances", input, DENSE_PEER], run_library, find_all_distances)?;

    let run_library = || {
        let mut search = DenseSearch::new(state_count, get_index);
        compute_checksum(queries.iter().map(|&(start, _)| {
            let distances =
                search.traverse([start], |state, frontier| frontier.extend(get_successors(&state)));
            compute_checksum(
                states.iter().map(|state| distances.get(state).unwrap_or(UNVISITED as usize)),
            )
        }))
    };
    bench.compare(["traverse", input, DENSE_PEER], run_library, find_all_distances)
}

pub fn compare_dense_searches(bench: &mut Bench) -> Result<()> {
    let n = bench.side;
    let mut rng = bench.rng.fork();
    // A letter is a key from 1 to 4, or its door from 5 to 8.
    let side = n / 3;
    let corner = Cell::new(n / 3 - 1, n / 3 - 1);
    let maze = &generate_maze(bench, side);
    let letters = &Grid::from_fn(side, side, |_| rng.u8(..200));
    let get_successors = move |&(cell, keys): &(Cell, u8)| {
        maze.neighbours(cell, Sides).filter_map(move |next| match letters[next] {
            key @ 1..=4 => Some((next, keys | 1 << (key - 1))),
            door @ 5..=8 => (keys >> (door - 5) & 1 != 0).then_some((next, keys)),
            _ => Some((next, keys)),
        })
    };
    let indexer = (side * side * 16, |&(cell, keys): &(Cell, u8)| {
        (usize::from(keys) * side + cell.row) * side + cell.col
    });
    compare_dense(
        bench,
        "keys and doors",
        indexer,
        &[((Cell::new(0, 0), 0), (corner, 15))],
        get_successors,
    )?;

    let side = (n * n).isqrt().isqrt() * 3;
    let is_open =
        &(0..side.pow(3)).map(|index| index < side * side || rng.u8(..4) > 0).collect_vec();
    let get_index = move |&[x, y, z]: &[usize; 3]| (x * side + y) * side + z;
    let get_successors = move |&[x, y, z]: &[usize; 3]| {
        let targets = [
            [x + 1, y, z],
            [x.wrapping_sub(1), y, z],
            [x, y + 1, z],
            [x, y.wrapping_sub(1), z],
            [x, y, z + 1],
            [x, y, z.wrapping_sub(1)],
        ];
        targets
            .into_iter()
            .filter(move |cell| cell.iter().all(|&index| index < side) && is_open[get_index(cell)])
    };
    compare_dense(
        bench,
        "3-D maze",
        (side.pow(3), get_index),
        &[([0; 3], [side - 1; 3])],
        get_successors,
    )?;

    let queries = (0..4).map(|_| (rng.usize(..10), rng.usize(..n * n))).collect_vec();
    compare_dense(bench, "integers", (n * n, |&x: &usize| x), &queries, |&x| {
        step_number(x, n * n)
    })?;
    let queries = (0..QUERY_COUNT).map(|_| (rng.usize(..100), rng.usize(..100))).collect_vec();
    compare_dense(bench, "to 100, repeated", (100, |&x: &usize| x), &queries, |&x| {
        step_number(x, 100)
    })?;
    let corridor = Grid::from(Shape::CorridorAcross(1).generate_map_with_open_corners(n, &mut rng))
        .mask(|is_open| is_open);
    let indexer = (n * n, |cell: &Cell| cell.row * n + cell.col);
    let queries = [(Cell::new(0, 0), Cell::new(n - 1, n - 1))];
    compare_dense(bench, "corridor", indexer, &queries, |&cell| corridor.neighbours(cell, Sides))?;

    let vertex_count = n * n / 5;
    let graph = (0..vertex_count)
        .map(|_| (0..rng.usize(1..8)).map(|_| rng.usize(..vertex_count)).collect_vec())
        .collect_vec();
    let indexer = (vertex_count, |&vertex: &usize| vertex);
    let get_successors = |&vertex: &usize| graph[vertex].iter().copied();
    let queries =
        (0..4).map(|_| (rng.usize(..vertex_count), rng.usize(..vertex_count))).collect_vec();
    compare_dense(bench, "random graph", indexer, &queries, get_successors)?;
    let peer = || {
        compute_checksum(
            run_plain_bfs(indexer, 0, get_successors, |_| false, |_, _, _| {})
                .0
                .into_iter()
                .map(|depth| depth as usize),
        )
    };
    let run_library = || {
        let mut queue = Bfs::new();
        let mut depths = vec![UNVISITED; vertex_count];
        let mut is_visited = vec![false; vertex_count];
        queue.push(0);
        is_visited[0] = true;
        while !queue.is_empty() {
            queue.expand_level(|vertex: usize, queue| {
                depths[vertex] = queue.depth() as u32;
                for &target in &graph[vertex] {
                    queue.push_if(!std::mem::replace(&mut is_visited[target], true), target);
                }
            });
        }
        compute_checksum(depths.into_iter().map(|depth| depth as usize))
    };
    bench.compare(["Bfs", "random graph", DENSE_PEER], run_library, peer)?;

    let edges = (0..2 * vertex_count)
        .map(|_| (rng.usize(..vertex_count), rng.usize(..vertex_count)))
        .collect_vec();
    let run_library = || {
        let graph = Graph::from_edges(vertex_count, &edges);
        let distances = DenseSearch::for_indices(vertex_count)
            .find_all_distances([edges[0].0], |&vertex| graph.neighbours(vertex));
        (0..vertex_count).filter_map(|vertex| distances.get(&vertex)).sum::<usize>()
    };
    bench.compare(
        ["Graph", "random graph, built and searched", "`Vec<Vec<usize>>`"],
        run_library,
        || {
            let mut graph = vec![Vec::new(); vertex_count];
            edges.iter().for_each(|&(source, target)| graph[source].push(target));
            let get_successors = |&vertex: &usize| graph[vertex].iter().copied();
            let distances =
                run_plain_bfs(indexer, edges[0].0, get_successors, |_| false, |_, _, _| {}).0;
            distances
                .into_iter()
                .filter(|&distance| distance != UNVISITED)
                .map(|distance| distance as usize)
                .sum()
        },
    )
}
