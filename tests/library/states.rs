//! The hashed and dense searches, on random directed graphs.

use crate::assert_panics_with;
use fastrand::Rng;
use grid_bfs::*;
use itertools::Itertools;
use std::cell::Cell;
use std::hash::{Hash, Hasher};
use test_support::naive::{list_ancestors, run_bfs};

/// A state that is neither `Copy` nor `Clone`.
#[derive(Debug, PartialEq, Eq, Hash)]
struct Vertex(usize);

fn generate_graphs() -> impl Iterator<Item = (Rng, Vec<Vec<usize>>)> {
    let graph_count = if cfg!(feature = "slow-tests") { 200 } else { 40 };
    (0..graph_count).map(Rng::with_seed).map(|mut rng| {
        let vertex_count = rng.usize(1..400);
        let max_degree = rng.choice([2, 4, 4, 90]).unwrap();
        let mut list_targets =
            |_| (0..rng.usize(..=max_degree)).map(|_| rng.usize(..vertex_count)).collect();
        let graph = (0..vertex_count).map(&mut list_targets).collect();
        (rng, graph)
    })
}

fn choose_vertices(rng: &mut Rng, graph: &[Vec<usize>]) -> Vec<usize> {
    (0..rng.usize(..5)).map(|_| rng.usize(..graph.len())).collect()
}

/// Returns the path to each vertex that a textbook search finds, in visiting order.
fn list_naive_paths(graph: &[Vec<usize>], starts: &[usize]) -> Vec<Vec<usize>> {
    let tree = run_bfs(starts, |vertex| graph[vertex].clone());
    let paths = tree
        .keys()
        .map(|&vertex| list_ancestors(&tree, vertex).unwrap().into_iter().rev().collect_vec());
    let list_choices = |path: &Vec<usize>| {
        let options = [starts].into_iter().chain(path.iter().map(|&vertex| &graph[vertex][..]));
        path.iter()
            .zip(options)
            .map(|(vertex, options)| options.iter().position(|option| option == vertex))
            .collect_vec()
    };
    paths.sorted_by_cached_key(|path| (path.len(), list_choices(path))).collect()
}

#[test]
fn searches_from_several_starts_match_naive_search() {
    for (mut rng, graph) in generate_graphs() {
        let mut dense = DenseSearch::new(graph.len(), |&vertex: &usize| vertex);
        let get_successors = |&vertex: &usize| graph[vertex].iter().copied();
        let get_vertices = |vertex: &Vertex| get_successors(&vertex.0).map(Vertex);
        for _ in 0..3 {
            let starts = choose_vertices(&mut rng, &graph);
            let goals = choose_vertices(&mut rng, &graph);
            let paths = list_naive_paths(&graph, &starts);
            let path = paths.iter().find(|path| goals.contains(path.last().unwrap())).cloned();
            let distance = path.as_ref().map(|path| path.len() - 1);

            let vertices = || starts.iter().copied().map(Vertex);
            let is_goal = |vertex: &Vertex| goals.contains(&vertex.0);
            assert_eq!(fewest_moves(vertices(), get_vertices, is_goal), distance);
            let expected = path.clone().map(|path| path.into_iter().map(Vertex).collect());
            assert_eq!(shortest_path(vertices(), get_vertices, is_goal), expected);
            assert_eq!(
                dense
                    .find_distance(starts.clone(), get_successors, |vertex| goals.contains(vertex)),
                distance
            );
            assert_eq!(
                dense.find_path(starts.clone(), get_successors, |vertex| goals.contains(vertex)),
                path
            );

            let distances = dense.find_all_distances(starts.clone(), get_successors);
            for vertex in 0..graph.len() {
                let path = paths.iter().find(|path| path.last() == Some(&vertex));
                assert_eq!(distances.get(&vertex), path.map(|path| path.len() - 1));
            }

            let max_depth = rng.usize(..8);
            let nearby = Search::with_max_depth(max_depth, starts.clone(), |vertex| {
                assert!(distances.get(vertex).unwrap() < max_depth);
                get_successors(vertex)
            });
            let search = Search::all(starts, get_successors);
            let reached =
                paths.iter().map(|path| (path.last().unwrap(), path.len() - 1)).collect_vec();
            assert_eq!(search.reached().collect_vec(), reached);
            assert!(nearby.reached().eq(reached.into_iter().filter(|entry| entry.1 <= max_depth)));
            for vertex in 0..graph.len() {
                let path =
                    paths.iter().find(|path| path.last() == Some(&vertex)).map(Vec::from_iter);
                let expected = (path.as_ref().map(|path| path.len() - 1), path);
                assert_eq!((search.depth(&vertex), search.path_to(&vertex)), expected);
                assert_eq!(
                    nearby.path_to(&vertex),
                    expected.1.filter(|path| path.len() <= max_depth + 1)
                );
            }
        }
    }
}

#[test]
fn path_holds_the_visited_state_and_not_another_with_its_index() {
    let mut search = DenseSearch::new(2, |&(vertex, _): &(usize, char)| vertex);
    let path = search.find_path([(0, 'a')], |_| [(1, 'b'), (1, 'c')], |state| state.0 == 1);
    assert_eq!(path, Some(vec![(0, 'a'), (1, 'b')]));
}

#[test]
fn depth_limit_ends_a_search_of_infinitely_many_states() {
    let search = Search::with_max_depth(10, [String::new()], |word| {
        ["a", "b"].map(|letter| word.clone() + letter)
    });
    assert_eq!(search.reached().count(), (1 << 11) - 1);
}

#[test]
fn distances_from_two_starts_are_held_at_once() {
    let search = DenseSearch::new(3, |&x: &usize| x);
    let results = [0, 1].map(|start| search.find_all_distances([start], |&x| [2.min(x + 1)]));
    assert_eq!(format!("{results:?}"), "[[Some(0), Some(1), Some(2)], [None, Some(0), Some(1)]]");
}

#[test]
fn queue_expands_each_level_in_push_order() {
    let mut rng = Rng::with_seed(1);
    let mut queue = Bfs::new();
    let mut expected = vec![0];
    queue.push(0);
    for depth in 0..200 {
        assert_eq!((queue.depth(), queue.len()), (depth, expected.len()));
        let mut level = Vec::new();
        let mut next_level = Vec::new();
        let push_count = rng.usize(2..600).div_ceil(expected.len());
        queue.expand_level(|state: u32, queue| {
            level.push(state);
            for _ in 0..push_count {
                let is_new = next_level.is_empty() || rng.bool();
                let state = rng.u32(..);
                queue.push_if(is_new, state);
                next_level.extend(is_new.then_some(state));
            }
        });
        assert_eq!(level, std::mem::replace(&mut expected, next_level));
    }
}

#[test]
fn searches_from_the_goal_match_naive_search() {
    for (mut rng, graph) in generate_graphs() {
        let goal = rng.usize(..graph.len());
        let list_sources =
            |vertex| graph.iter().positions(|targets| targets.contains(&vertex)).collect_vec();
        let path =
            list_naive_paths(&graph, &[0]).into_iter().find(|path| path.last() == Some(&goal));
        let get_successors = |vertex: &Vertex| graph[vertex.0].iter().copied().map(Vertex);
        let get_predecessors = |vertex: &Vertex| list_sources(vertex.0).into_iter().map(Vertex);
        let expected = path.map(|path| path.into_iter().map(Vertex).collect());
        assert_eq!(
            shortest_path_between(Vertex(0), Vertex(goal), get_successors, get_predecessors),
            expected
        );

        let expected =
            run_bfs(&[goal], list_sources).iter().map(|(vertex, (depth, _))| vertex + depth).min();
        assert_eq!(
            Some(fewest_moves_back(0, goal, |&vertex| list_sources(vertex), usize::abs_diff)),
            expected
        );
    }
}

#[test]
fn bidirectional_search_hashes_each_state_a_bounded_number_of_times() {
    thread_local!(static HASH_COUNT: Cell<i32> = const { Cell::new(0) });
    #[derive(Debug, PartialEq, Eq)]
    struct CountedVertex(i32);
    impl Hash for CountedVertex {
        fn hash<H: Hasher>(&self, hasher: &mut H) {
            HASH_COUNT.set(HASH_COUNT.get() + 1);
            self.0.hash(hasher);
        }
    }

    // Vertex 0 has the negative numbers as leaves, and the positive numbers as a chain.
    const COUNT: i32 = 2000;
    let get_neighbours = |vertex: &CountedVertex| {
        let targets = match vertex.0 {
            ..0 => vec![0],
            0 => (-COUNT..=1).collect(),
            x => vec![x - 1, (x + 1).min(COUNT)],
        };
        targets.into_iter().map(CountedVertex)
    };
    for (start, goal) in [(0, COUNT), (COUNT, 0)] {
        HASH_COUNT.set(0);
        let path = shortest_path_between(
            CountedVertex(start),
            CountedVertex(goal),
            get_neighbours,
            get_neighbours,
        );
        assert_eq!(path.unwrap().len(), COUNT as usize + 1);
        assert!(HASH_COUNT.get() < 30 * COUNT, "{}", HASH_COUNT.get());
    }
}

#[test]
fn dense_search_panics_with_the_invalid_value() {
    let mut search = DenseSearch::new(5, |&x: &usize| x);
    assert_panics_with("index 5 is out of bounds for state_count 5", || {
        search.find_distance([0], |&x| [x + 1], |_| false)
    });
    assert_panics_with("index 6 is out of bounds for state_count 5", || {
        search.find_all_distances([0], |&x| [x + 2]).get(&0)
    });
    assert_panics_with("index 7 is out of bounds for state_count 5", || {
        search.find_all_distances([0], |_| []).get(&7)
    });
    assert_panics_with("no longer returns the state with index 1", || {
        let mut successor = Some(1);
        search.find_path([0], |_| successor.take(), |&x| x == 1)
    });
}

#[test]
fn is_goal_is_not_called_after_it_returns_true() {
    // The larger goal is found in a batch of the hashed search.
    for first_goal in [0, 3, 20_001] {
        let get_children = |&vertex: &usize| [2 * vertex + 1, 2 * vertex + 2];
        let call_count = Cell::new(0);
        let is_goal = |&vertex: &usize| {
            call_count.set(call_count.get() + 1);
            vertex >= first_goal
        };
        let mut dense = DenseSearch::for_indices(100_000);
        fewest_moves([0, 0], get_children, is_goal);
        assert_eq!(call_count.take(), first_goal + 1);
        dense.find_distance([0], get_children, is_goal);
        assert_eq!(call_count.take(), first_goal + 1);
    }
}

/// It holds with and without the `show` feature.
#[test]
fn distance_queries_expand_each_state_once_and_none_after_the_goal() {
    let expanded = std::cell::RefCell::new(Vec::new());
    let get_children = |&vertex: &usize| {
        expanded.borrow_mut().push(vertex);
        [2 * vertex + 1, 2 * vertex + 2]
    };
    assert_eq!(fewest_moves([0], get_children, |&vertex| vertex == 9), Some(3));
    assert_eq!(expanded.take(), [0, 1, 2, 3, 4]);
    let distance =
        DenseSearch::for_indices(11).find_distance([0], get_children, |&vertex| vertex == 9);
    assert_eq!((distance, expanded.take()), (Some(3), vec![0, 1, 2, 3, 4]));
}

/// Batches start at 8,192 states, and the table changes its load factor at 16,384.
#[test]
fn large_hashed_search_matches_naive_search() {
    for state_count in [8_000, 50_021] {
        let get_successors = |&x: &usize| [3 * x + 1, x + 7, x / 2].map(|next| next % state_count);
        let tree = run_bfs(&[0], |x| get_successors(&x).into());
        let search = Search::all([0], get_successors);
        assert_eq!(search.reached().count(), tree.len());
        for (state, depth) in search.reached() {
            let path = search.path_to(state).unwrap().into_iter().rev().copied().collect();
            assert_eq!((depth, Some(path)), (tree[state].0, list_ancestors(&tree, *state)));
        }
        let (&goal, _) = search.reached().last().unwrap();
        let path = shortest_path([0], get_successors, |&x| x == goal);
        assert_eq!(path.map(|path| path.into_iter().rev().collect()), list_ancestors(&tree, goal));
    }
}
