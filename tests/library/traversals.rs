//! `traverse`, `traverse_weighted`, their constructors and `Graph`, against naive searches.

use crate::assert_panics_with;
use fastrand::Rng;
use grid_bfs::*;
use itertools::{Itertools, iproduct};
use std::collections::{HashMap, VecDeque};
use test_support::naive::run_bfs;

fn generate_edges(rng: &mut Rng, vertex_count: usize) -> Vec<(usize, usize)> {
    let edge_count = rng.usize(..3 * vertex_count);
    (0..edge_count).map(|_| (rng.usize(..vertex_count), rng.usize(..vertex_count))).collect()
}

#[test]
fn graph_lists_neighbours_in_the_order_of_its_edges() {
    for mut rng in (0..200).map(Rng::with_seed) {
        let vertex_count = rng.usize(1..20);
        let edges = generate_edges(&mut rng, vertex_count);
        let both_ways = edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).collect_vec();
        for (graph, edges) in [
            (Graph::from_edges(vertex_count, &edges), &edges),
            (Graph::from_undirected_edges(vertex_count, &edges), &both_ways),
        ] {
            for vertex in 0..vertex_count {
                let expected = edges.iter().filter(|edge| edge.0 == vertex).map(|edge| edge.1);
                assert!(graph.neighbours(vertex).eq(expected));
            }
        }
    }
}

#[test]
fn traverse_does_what_the_textbook_loop_does_until_it_stops() {
    for mut rng in (0..200).map(Rng::with_seed) {
        let vertex_count = rng.usize(1..200);
        let graph = Graph::from_edges(vertex_count, &generate_edges(&mut rng, vertex_count));
        let mut search = DenseSearch::for_indices(vertex_count);
        for _ in 0..4 {
            let starts = (0..rng.usize(..4)).map(|_| rng.usize(..vertex_count)).collect_vec();
            let last = rng.usize(..2 * vertex_count);

            let mut known: HashMap<_, _> = starts.iter().map(|&start| (start, 0)).collect();
            let mut queue = VecDeque::from_iter(starts.iter().copied().unique());
            let mut expected = vec![];
            while let Some(vertex) = queue.pop_front() {
                for next in graph.neighbours(vertex) {
                    let depth = known[&vertex];
                    let old = known.get(&next).copied();
                    expected.push((vertex, depth, old, old.is_none()));
                    known.entry(next).or_insert(depth + 1);
                    queue.extend(old.is_none().then_some(next));
                }
                queue.retain(|_| vertex != last);
            }

            let mut actual = Vec::new();
            let distances = search.traverse(starts, |vertex, frontier| {
                for next in graph.neighbours(vertex) {
                    let old = frontier.get_distance(&next);
                    actual.push((vertex, frontier.depth(), old, frontier.push(next)));
                }
                if vertex == last {
                    frontier.stop();
                }
            });
            assert_eq!(actual, expected);
            assert!(
                (0..vertex_count)
                    .all(|vertex| distances.get(&vertex) == known.get(&vertex).copied())
            );
        }
    }
}

#[test]
fn traverse_weighted_matches_bellman_ford() {
    for mut rng in (0..300).map(Rng::with_seed) {
        let vertex_count = rng.usize(1..60);
        let max_weight = rng.choice([0, 1, 2, 7, 8, 1000]).unwrap();
        let edges = generate_edges(&mut rng, vertex_count).into_iter();
        let edges = edges
            .map(|(source, target)| (source, target, rng.usize(..=max_weight + 1).min(max_weight)))
            .collect_vec();
        let mut search = DenseSearch::for_indices(vertex_count);
        for _ in 0..4 {
            let starts = [(); 2].map(|()| rng.usize(..vertex_count));
            let last = rng.usize(..2 * vertex_count);
            let mut expected =
                (0..vertex_count).map(|vertex| starts.contains(&vertex).then_some(0)).collect_vec();
            for (_, &(source, target, weight)) in iproduct!(0..vertex_count, &edges) {
                let candidate = expected[source].map(|distance| distance + weight);
                expected[target] = expected[target].into_iter().chain(candidate).min();
            }

            let mut expanded = Vec::new();
            let distances = search.traverse_weighted(max_weight, starts, |vertex, frontier| {
                expanded.push((vertex, frontier.depth()));
                for &(_, target, weight) in edges.iter().filter(|edge| edge.0 == vertex) {
                    let old = frontier.get_distance(&target);
                    let new = frontier.depth() + weight;
                    assert_eq!(frontier.push(target, weight), old.is_none_or(|old| new < old));
                }
                if vertex == last {
                    frontier.stop();
                }
            });
            assert!(expanded.is_sorted_by_key(|entry| entry.1) && expanded.iter().all_unique());
            for &(vertex, depth) in &expanded {
                assert_eq!([distances.get(&vertex), expected[vertex]], [Some(depth); 2]);
            }
            let actual = (0..vertex_count).map(|vertex| distances.get(&vertex)).collect_vec();
            assert_eq!(format!("{distances:?}"), format!("{actual:?}"));
            if expected.get(last).is_some_and(Option::is_some) {
                assert_eq!(expanded.last().unwrap().0, last);
                assert!(
                    actual.iter().zip(&expected).all(|pair| pair.0.is_none() || pair.0 == pair.1)
                );
            } else {
                assert_eq!(
                    (expanded.len(), &actual),
                    (expected.iter().flatten().count(), &expected)
                );
            }
        }
    }
}

/// A chain through every state gives each its own distance only if no two share an index.
#[test]
fn every_cell_and_layer_has_an_index_of_its_own() {
    for (row_count, column_count) in iproduct!([1, 7, 8, 9, 17], [1, 3, 8]) {
        let cells = iproduct!(0..row_count, 0..column_count).map(Cell::from).collect_vec();
        let mut search = DenseSearch::for_grid(row_count, column_count);
        let distances = search.traverse([cells[0]], |_, frontier| {
            cells.get(frontier.depth() + 1).map(|&next| frontier.push(next));
        });
        assert!(cells.iter().map(|cell| distances.get(cell)).eq((0..cells.len()).map(Some)));

        let states = iproduct!(cells, 0..3).collect_vec();
        let mut search = DenseSearch::for_layers(row_count, column_count, 3);
        let distances = search.traverse([states[0]], |_, frontier| {
            states.get(frontier.depth() + 1).map(|&next| frontier.push(next));
        });
        assert!(states.iter().map(|state| distances.get(state)).eq((0..states.len()).map(Some)));
    }
}

#[test]
fn extend_pushes_each_item_and_results_outlive_their_search() {
    for mut rng in (0..100).map(Rng::with_seed) {
        let vertex_count = rng.usize(1..40);
        let graph = Graph::from_edges(vertex_count, &generate_edges(&mut rng, vertex_count));
        let mut search = DenseSearch::for_indices(vertex_count);
        let mut results = Vec::new();
        for start in 0..vertex_count {
            let weight = rng.usize(1..4);
            let distances = match weight {
                1 => search.traverse([start], |vertex, frontier| {
                    frontier.extend(graph.neighbours(vertex))
                }),
                _ => search.traverse_weighted(3, [start], |vertex, frontier| {
                    frontier.extend(graph.neighbours(vertex).map(|next| (next, weight)))
                }),
            };
            // A result that is dropped lets the next search reuse its table.
            results.extend(rng.bool().then_some((start, weight, distances)));
        }
        drop(search);
        for (start, weight, distances) in results {
            let tree = run_bfs(&[start], |vertex| graph.neighbours(vertex).collect());
            for vertex in 0..vertex_count {
                assert_eq!(distances.get(&vertex), tree.get(&vertex).map(|node| weight * node.0));
            }
        }
    }
}

#[test]
fn search_and_result_can_move_to_another_thread() {
    let mut search = DenseSearch::for_indices(2);
    let traverse = move || search.traverse([0], |_, frontier| frontier.extend([1]));
    assert_eq!(std::thread::spawn(traverse).join().unwrap().get(&1), Some(1));
}

#[test]
fn search_is_reusable_after_a_panic() {
    let mut search = DenseSearch::for_indices(3);
    for _ in 0..3 {
        assert_panics_with("index 3", || {
            search.traverse([0], |x, frontier| _ = frontier.push(x + 1)).get(&0)
        });
        assert_eq!(format!("{:?}", search.traverse([1], |_, _| {})), "[None, Some(0), None]");
    }
}

#[test]
fn value_out_of_range_panics_with_its_bound() {
    let visit_cell = |row, col| {
        DenseSearch::for_grid(2, 3).traverse([Cell::new(row, col)], |_, _| {}).get(&Cell::new(0, 0))
    };
    assert_panics_with("cell (0, 3) is out of bounds for a 2 x 3", || visit_cell(0, 3));
    assert_panics_with("cell (2, 0) is out of bounds for a 2 x 3", || visit_cell(2, 0));
    assert_panics_with("cell (-1, 0) is out of bounds", || visit_cell(usize::MAX, 0));
    assert_panics_with("state index -1 is", || {
        DenseSearch::for_indices(2).traverse([usize::MAX], |_, _| {})
    });
    assert_panics_with("layer 4 is out of bounds for layer_count 4", || {
        DenseSearch::for_layers(2, 3, 4).traverse([(Cell::new(0, 0), 4)], |_, _| {});
    });
    assert_panics_with("vertex 2 is out of bounds for vertex_count 2", || {
        Graph::from_edges(2, &[(0, 2)])
    });
    assert_panics_with("vertex 2 is out of bounds for vertex_count 2", || {
        Graph::from_edges(2, &[]).neighbours(2).count()
    });
    assert_panics_with("state_count 2147483649 exceeds 2^31", || {
        DenseSearch::for_indices((1 << 31) + 1).traverse([0], |_, _| {});
    });
    let push_weight = |max_weight, weight| {
        DenseSearch::for_indices(2)
            .traverse_weighted(max_weight, [0], |_, frontier| _ = frontier.push(1, weight));
    };
    assert_panics_with("weight 4 exceeds max_weight 3", || push_weight(3, 4));
    assert_panics_with("max_weight 1001 exceeds 1000", || push_weight(1001, 0));
}

#[test]
fn weighted_distances_reach_a_billion() {
    let distances =
        DenseSearch::for_indices(1_000_001).traverse_weighted(1000, [0], |x, frontier| {
            _ = frontier.push(1_000_000.min(x + 1), 1000)
        });
    assert_eq!(distances.get(&1_000_000), Some(1_000_000_000));
}

#[test]
fn every_weight_can_be_queued_at_once() {
    let distances = DenseSearch::for_indices(3001).traverse_weighted(1000, [0], |x, frontier| {
        frontier.extend((0..=1000).rev().map(|weight| (3000.min(x + weight), weight)));
    });
    assert!((0..=3000).all(|x| distances.get(&x) == Some(x)));
}

#[test]
fn distances_are_the_same_in_a_filled_table_and_in_a_larger_one() {
    for state_count in [1 << 22, (1 << 22) + 1] {
        let mut search = DenseSearch::for_indices(state_count);
        let last = state_count - 1;
        for (start, next) in [(0, last), (last, 1)] {
            let distances = search.traverse([start], |_, frontier| _ = frontier.push(next));
            let unvisited = 1 + last - start - next;
            let actual = [start, next, unvisited].map(|index| distances.get(&index));
            assert_eq!(actual, [Some(0), Some(1), None]);
        }
    }
}
