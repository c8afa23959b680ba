//! The inputs that each recipe is timed on. At side 1000 they have the size of a judge's largest.

use super::workloads::{Workload, format_rows, map_to_symbols, new_workload};
use crate::maps::Shape::{self, *};
use fastrand::Rng;
use itertools::Itertools;

type Edge = [usize; 2];

pub fn list_workloads(recipe: &str) -> Vec<Workload> {
    let on_maps = |shapes: [Shape; 2], generate: fn(Shape, usize, &mut Rng) -> String| {
        shapes.map(|shape| new_workload(shape, move |side, rng| generate(shape, side, rng))).into()
    };
    match recipe {
        "keys_and_doors" => on_maps([Noise(75), Blobs], |shape, side, rng| {
            let mut map = generate_symbols(shape, side / 2 + 4, b"abcdABCDABCD", 500, rng);
            map[0][0] = '@';
            *map.last_mut().and_then(|row| row.last_mut()).unwrap() = '>';
            format_map(map)
        }),
        "dungeon" => {
            let mut workloads: Vec<_> = on_maps([Noise(60), Noise(90)], |shape, side, rng| {
                let side = (side / 10).clamp(4, 100);
                let generate_level = |_| generate_symbols(shape, side, b".", 1, rng);
                format_dungeon((0..side).flat_map(generate_level).collect()) + "0 0 0\n"
            });
            workloads.push(new_workload("many tiny cases", |side, rng| {
                let mut generate_level =
                    |_| map_to_symbols(&Noise(75).generate_map(3, rng), '.', '#');
                let generate_case =
                    |_| format_dungeon((0..3).flat_map(&mut generate_level).collect());
                (0..side * side / 10).map(generate_case).join("") + "0 0 0\n"
            }));
            workloads
        }
        "word_rules" => vec![new_workload("growing words", |side, rng| {
            let length = side.ilog2() as usize + 2;
            let mut generate_word = || String::from_iter((0..length).map(|_| rng.char('a'..='c')));
            format!(
                "{} {}\na bc\nb ca\nc ab\nab ba\nca b\nbc c\n",
                generate_word(),
                generate_word()
            )
        })],
        "meteor_shower" => [20, 5]
            .map(|cells_per_meteor| {
                new_workload(format!("one cell in {cells_per_meteor}"), move |side, rng| {
                    let generate =
                        |_| vec![rng.usize(2..=side), rng.usize(1..=side), rng.usize(1..2 * side)];
                    let meteors = (0..side * side / cells_per_meteor).map(generate).collect_vec();
                    format!("{side} {side} {}\n{}", meteors.len(), format_rows(meteors, " "))
                })
            })
            .into(),
        "fire_escape" => on_maps([Noise(75), Labyrinth], |shape, side, rng| {
            let mut map = generate_symbols(shape, side, b"F", side * side / 3 + 1, rng);
            (map[0][0], map[side / 4 * 2][side / 4 * 2]) = ('F', '@');
            format_map(map)
        }),
        "break_walls" => on_maps([Noise(40), Blobs], |shape, side, rng| {
            format_map(generate_symbols(shape, side, b".", 1, rng))
        }),
        "guarded_maze" => on_maps([Noise(75), AllOpen], |shape, side, rng| {
            format_map(generate_symbols(shape, side, b"123456789", 3, rng)).replace('#', "X")
        }),
        "message_route" | "count_paths" | "two_teams" => list_graph_workloads(|_, _| String::new()),
        "nearest_shop" => list_graph_workloads(|vertex_count, rng| {
            format!("10\n{}\n", (0..10).map(|_| rng.usize(1..=vertex_count)).join(" "))
        }),
        "nearby_sum" => list_graph_workloads(|vertex_count, rng| {
            let generate = |_| vec![rng.usize(1..=vertex_count), rng.usize(..=3)];
            format!(
                "{vertex_count}\n{}",
                format_rows((0..vertex_count).map(generate).collect(), " ")
            )
        }),
        _ => Vec::new(),
    }
}

/// One open cell in `period` holds one of `symbols`.
fn generate_symbols(
    shape: Shape,
    side: usize,
    symbols: &[u8],
    period: usize,
    rng: &mut Rng,
) -> Vec<Vec<char>> {
    let mut map = map_to_symbols(&shape.generate_map_with_open_corners(side, rng), '.', '#');
    for cell in map.iter_mut().flatten() {
        if *cell == '.' && rng.usize(..period) == 0 {
            *cell = symbols[rng.usize(..symbols.len())].into();
        }
    }
    map
}

/// `rows` are those of every level of a cube.
fn format_dungeon(mut rows: Vec<Vec<char>>) -> String {
    let side = rows[0].len();
    rows[0][0] = 'S';
    rows[side * side - 1][side - 1] = 'E';
    format!("{side} {side} {side}\n{}", format_rows(rows, ""))
}

fn format_map(map: Vec<Vec<char>>) -> String {
    format!("{0} {0}\n{1}", map.len(), format_rows(map, ""))
}

/// Both graphs are bipartite. `generate_suffix` returns what follows the edges.
fn list_graph_workloads(generate_suffix: fn(usize, &mut Rng) -> String) -> Vec<Workload> {
    let new_graph_workload = |name, generate_edges: fn(usize, &mut Rng) -> Vec<Edge>| {
        new_workload(name, move |side, rng| {
            let vertex_count = side * side / 20 * 2 + 2;
            let mut edges = generate_edges(vertex_count, rng);
            rng.shuffle(&mut edges);
            let lines =
                edges.iter().map(|[source, target]| format!("{} {}\n", source + 1, target + 1));
            format!(
                "{vertex_count} {}\n{}{}",
                edges.len(),
                lines.format(""),
                generate_suffix(vertex_count, rng)
            )
        })
    };
    vec![
        new_graph_workload("random graph", |vertex_count, rng| {
            let generate_edge = |_| [0, 1].map(|parity| 2 * rng.usize(..vertex_count / 2) + parity);
            (0..2 * vertex_count).map(generate_edge).collect()
        }),
        new_graph_workload("deep tree", |vertex_count, rng| {
            (1..vertex_count)
                .map(|vertex| [vertex, rng.usize(vertex.saturating_sub(9)..vertex)])
                .collect()
        }),
    ]
}
