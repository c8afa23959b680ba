//! The hashed searches against `pathfinding`. Both sides use the same successor function.

use super::{Bench, QUERY_COUNT, generate_maze, step_number};
use anyhow::Result;
use grid_bfs::*;
use itertools::Itertools;
use pathfinding::directed::bfs::{bfs, bfs_bidirectional, bfs_reach};
use std::hash::Hash;

const HASHED_PEER: &str = "`pathfinding`";

type Board = [u8; 9];

fn slide_tiles(&board: &Board) -> impl Iterator<Item = Board> + use<> {
    let gap = board.iter().position(|&tile| tile == 0).unwrap();
    let targets = [
        (gap >= 3, gap.wrapping_sub(3)),
        (gap % 3 < 2, gap + 1),
        (gap < 6, gap + 3),
        (gap % 3 > 0, gap.wrapping_sub(1)),
    ];
    targets.into_iter().filter(|candidate| candidate.0).map(move |(_, target)| {
        let mut next = board;
        next.swap(gap, target);
        next
    })
}

/// `queries` are pairs of a start and a goal.
fn compare_hashed<S: State + Hash + Clone, I: IntoIterator<Item = S>>(
    bench: &mut Bench,
    input: &str,
    queries: &[(S, S)],
    get_successors: impl Fn(&S) -> I + Copy,
) -> Result<()> {
    let find_paths =
        || queries.iter().map(|(start, goal)| bfs(start, get_successors, |state| state == goal));
    let run_library = || {
        queries
            .iter()
            .map(|(start, goal)| {
                fewest_moves([start.clone()], get_successors, |state| state == goal)
            })
            .collect_vec()
    };
    bench.compare(["fewest_moves", input, HASHED_PEER], run_library, || {
        find_paths().map(|path| Some(path?.len() - 1)).collect()
    })?;
    let run_library = || {
        queries
            .iter()
            .map(|(start, goal)| {
                shortest_path([start.clone()], get_successors, |state| state == goal)
            })
            .collect_vec()
    };
    bench.compare(["shortest_path", input, HASHED_PEER], run_library, || find_paths().collect())
}

pub fn compare_hashed_searches(bench: &mut Bench) -> Result<()> {
    let n = bench.side;
    let mut rng = bench.rng.fork();
    let maze = generate_maze(bench, n);
    compare_hashed(bench, "cells", &[(Cell::new(0, 0), Cell::new(n - 1, n - 1))], |&cell| {
        maze.neighbours(cell, Sides)
    })?;
    let solved = [1, 2, 3, 4, 5, 6, 7, 8, 0];
    let distant = [8, 6, 7, 2, 5, 4, 3, 0, 1];
    compare_hashed(bench, "eight puzzle", &[(distant, solved)], slide_tiles)?;
    let queries = (0..4).map(|_| (rng.usize(..10), rng.usize(..n * n))).collect_vec();
    compare_hashed(bench, "integers", &queries, |&x| step_number(x, n * n))?;
    let queries = (0..QUERY_COUNT).map(|_| (rng.usize(..100), rng.usize(..100))).collect_vec();
    compare_hashed(bench, "to 100, repeated", &queries, |&x| step_number(x, 100))?;

    let run_library =
        || shortest_path_between(distant, solved, slide_tiles, slide_tiles).map(|path| path.len());
    let peer =
        || bfs_bidirectional(&distant, &solved, slide_tiles, slide_tiles).map(|path| path.len());
    bench.compare(["shortest_path_between", "eight puzzle", HASHED_PEER], run_library, peer)?;
    let run_library = || Search::all([solved], slide_tiles).reached().count();
    bench.compare(["Search::all", "eight puzzle", HASHED_PEER], run_library, || {
        bfs_reach(solved, slide_tiles).count()
    })?;
    let goals = (0..QUERY_COUNT).map(|_| rng.usize(1..1_000_000)).collect_vec();
    let get_predecessors = |&x: &usize| if x % 2 == 0 { [x / 2; 2] } else { [x - 1, x + 1] };
    let get_prefix_distance = |start, x| if x == start { 0 } else { usize::MAX };
    let run_library = || {
        goals
            .iter()
            .map(|&goal| fewest_moves_back(0, goal, get_predecessors, get_prefix_distance))
            .collect_vec()
    };
    let peer = || {
        goals
            .iter()
            .map(|goal| bfs(goal, get_predecessors, |&x| x == 0).unwrap().len() - 1)
            .collect()
    };
    bench.compare(["fewest_moves_back", "to 10⁶, repeated", HASHED_PEER], run_library, peer)
}
