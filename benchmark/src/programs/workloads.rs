//! The inputs that each problem is timed on, named for their shape.

use crate::maps::Shape::{self, *};
use crate::maps::{Map, generate_matrix, generate_value_noise};
use fastrand::Rng;
use itertools::{Itertools, iproduct};
use std::fmt::Display;

type Generator = Box<dyn Fn(usize, &mut Rng) -> String>;

pub struct Workload {
    pub name: String,
    /// Generates the input from the side of the grid.
    pub generate: Generator,
    /// Whether the baseline reads this form of the input.
    pub is_baseline_compatible: bool,
}

/// The problems without a grid, whose inputs do not grow with the side.
pub const SMALL_PROBLEMS: [&str; 2] = ["catch_cow", "magic_board"];

const CORRIDOR_SHAPES: [Shape; 3] = [CorridorAcross(1), CorridorDown(1), Labyrinth];

/// Returns nothing for a solution that has no baseline.
pub fn list_workloads(problem: &str) -> Vec<Workload> {
    let regions =
        [&[Noise(10), Noise(40), Noise(60), Noise(90), Blobs, AllOpen], &CORRIDOR_SHAPES[..]];
    let mazes =
        [&[Noise(65), Noise(75), Noise(90), Blobs, AllOpen, Sidewinder], &CORRIDOR_SHAPES[..]];
    match problem {
        "pond_count" => build_shape_workloads(&regions, |shape, side, rng| {
            format!(
                "{side} {side}\n{}",
                format_rows(map_to_symbols(&shape.generate_map(side, rng), 'W', '.'), "")
            )
        }),
        "block_count" => build_shape_workloads(&regions, |shape, side, rng| {
            format!(
                "{side} {side}\n{}",
                format_rows(map_to_symbols(&shape.generate_map(side, rng), '1', '0'), " ")
            )
        }),
        "maze_path" => build_shape_workloads(&mazes, |shape, side, rng| {
            format!(
                "{side}\n{}",
                format_rows(
                    map_to_symbols(&shape.generate_map_with_open_corners(side, rng), '0', '1'),
                    " "
                )
            )
        }),
        "maze_steps" => {
            build_maze_workloads(&mazes.concat(), &[Noise(75), AllOpen, Labyrinth], ['S', 'T'])
        }
        "knight_cow" => {
            // A knight jumps over a thin wall.
            let corridors = [CorridorAcross(2), CorridorDown(2), Labyrinth];
            let shapes = [&[Noise(40), Noise(60), Noise(90), Blobs, AllOpen], &corridors[..]];
            build_maze_workloads(&shapes.concat(), &[Noise(60), AllOpen], ['K', 'H'])
        }
        "castle" => build_castle_workloads(),
        "peaks_valleys" => build_height_workloads(),
        "matrix_distance" => build_matrix_workloads(),
        "catch_cow" => build_catch_cow_workloads(),
        "magic_board" => build_fixed_workloads(&["4 3 1 2 5 6 7 8", "1 2 3 4 5 6 7 8"]),
        _ => super::recipe_workloads::list_workloads(problem),
    }
}

pub fn new_workload(
    name: impl Display,
    generate: impl Fn(usize, &mut Rng) -> String + 'static,
) -> Workload {
    Workload { name: name.to_string(), generate: Box::new(generate), is_baseline_compatible: true }
}

fn build_shape_workloads(
    shapes: &[&[Shape]],
    generate: fn(Shape, usize, &mut Rng) -> String,
) -> Vec<Workload> {
    let build_workload = |shape| new_workload(shape, move |side, rng| generate(shape, side, rng));
    shapes.concat().into_iter().map(build_workload).collect()
}

fn build_fixed_workloads(inputs: &[&'static str]) -> Vec<Workload> {
    inputs
        .iter()
        .map(|&text| new_workload(format!("`{text}`"), move |_, _| format!("{text}\n")))
        .collect()
}

fn build_catch_cow_workloads() -> Vec<Workload> {
    let distant_pairs = new_workload("1,000 distant pairs", |_, rng| {
        let generate_pair = |_| vec![rng.u32(..10), rng.u32(500_000..=1_000_000)];
        format!("1000\n{}", format_rows((0..1000).map(generate_pair).collect(), " "))
    });
    let mut all = build_fixed_workloads(&["0 1000000", "1 699051", "1000000 0"]);
    all.push(Workload { is_baseline_compatible: false, ..distant_pairs });
    all
}

pub fn map_to_symbols(map: &Map, open: char, closed: char) -> Vec<Vec<char>> {
    generate_matrix(map.len(), |row, col| if map[row][col] { open } else { closed })
}

pub fn format_rows<T: Display>(cells: Vec<Vec<T>>, separator: &str) -> String {
    cells.iter().map(|row| row.iter().join(separator) + "\n").collect()
}

/// The endpoints are the corners in `corner_shapes`, and random open cells in `random_shapes`.
fn build_maze_workloads(
    corner_shapes: &[Shape],
    random_shapes: &[Shape],
    symbols: [char; 2],
) -> Vec<Workload> {
    let build_workload = |shape: Shape, is_random: bool| {
        new_workload(
            format!("{shape}{}", if is_random { ", random endpoints" } else { "" }),
            move |side, rng| {
                let mut cells =
                    map_to_symbols(&shape.generate_map_with_open_corners(side, rng), '.', '*');
                let mut open_cells = iproduct!(0..side, 0..side)
                    .filter(|&(row, col)| cells[row][col] == '.')
                    .collect_vec();
                if is_random {
                    rng.shuffle(&mut open_cells);
                }
                for ((row, col), symbol) in
                    [open_cells[0], open_cells[open_cells.len() - 1]].into_iter().zip(symbols)
                {
                    cells[row][col] = symbol;
                }
                format!("{side} {side}\n{}", format_rows(cells, ""))
            },
        )
    };
    let corner_workloads = corner_shapes.iter().map(|&shape| build_workload(shape, false));
    corner_workloads.chain(random_shapes.iter().map(|&shape| build_workload(shape, true))).collect()
}

fn build_castle_workloads() -> Vec<Workload> {
    let renamed_shapes = [("one hall", AllOpen), ("single cells", Noise(0))];
    let others = [Noise(25), Noise(50), Noise(75)].into_iter().chain(CORRIDOR_SHAPES);
    let all = renamed_shapes.map(|(name, shape)| (name.to_owned(), shape)).into_iter();
    let all = all.chain(others.map(|shape| (shape.to_string(), shape)));
    all.map(|(name, shape)| new_workload(name, move |side, rng| generate_castle(shape, side, rng)))
        .collect()
}

/// Cells stand at the even indices of a map twice as fine, and walls between them.
fn generate_castle(shape: Shape, side: usize, rng: &mut Rng) -> String {
    let map = shape.generate_map(2 * side - 1, rng);
    let sums = generate_matrix(side, |row, col| {
        let is_wall = |(down, right)| {
            let (row, col) =
                ((2 * row).wrapping_add_signed(down), (2 * col).wrapping_add_signed(right));
            map.get(row).and_then(|row| row.get(col)) != Some(&true)
        };
        [(0, -1), (-1, 0), (0, 1), (1, 0)]
            .into_iter()
            .positions(is_wall)
            .map(|bit| 1 << bit)
            .sum::<u8>()
    });
    format!("{side} {side}\n{}", format_rows(sums, " "))
}

fn build_height_workloads() -> Vec<Workload> {
    let new_height_workload = |name, heights: fn(usize, &mut Rng) -> Vec<Vec<u32>>| {
        new_workload(name, move |side, rng| {
            format!("{side}\n{}", format_rows(heights(side, rng), " "))
        })
    };
    vec![
        new_height_workload("wide: to 10⁹", |side, rng| {
            generate_matrix(side, |_, _| rng.u32(..=1_000_000_000))
        }),
        new_height_workload("medium: to 999", |side, rng| {
            generate_matrix(side, |_, _| rng.u32(..1000))
        }),
        new_height_workload("narrow: to 9", |side, rng| {
            generate_matrix(side, |_, _| rng.u32(..10))
        }),
        new_height_workload("narrow: to 2", |side, rng| generate_matrix(side, |_, _| rng.u32(..3))),
        new_height_workload("terraced", |side, rng| {
            let heights = generate_value_noise(side, rng);
            generate_matrix(side, |row, col| (heights[row][col] * 20.0) as u32)
        }),
        new_height_workload("flat", |side, _| generate_matrix(side, |_, _| 7)),
        new_height_workload("labyrinth", |side, rng| {
            let map = Labyrinth.generate_map(side, rng);
            generate_matrix(side, |row, col| u32::from(map[row][col]))
        }),
    ]
}

fn build_matrix_workloads() -> Vec<Workload> {
    let new_matrix_workload = |name, is_one: fn(usize, [usize; 2], &mut Rng) -> bool| {
        new_workload(name, move |side, rng| {
            let mut ones = generate_matrix(side, |row, col| is_one(side, [row, col], rng));
            // The baseline needs at least one.
            ones[0][0] |= !ones.concat().contains(&true);
            format!("{side} {side}\n{}", format_rows(map_to_symbols(&ones, '1', '0'), ""))
        })
    };
    vec![
        new_matrix_workload("one source, corner", |_, cell, _| cell == [0, 0]),
        new_matrix_workload("one source, middle", |side, cell, _| cell == [side / 2; 2]),
        new_matrix_workload("few sources", |side, _, rng| rng.usize(..side * side) < 20),
        new_matrix_workload("sources 0.1%", |_, _, rng| rng.u32(..1000) < 1),
        new_matrix_workload("sources 1%", |_, _, rng| rng.u32(..100) < 1),
        new_matrix_workload("sources 10%", |_, _, rng| rng.u32(..100) < 10),
        new_matrix_workload("sources 50%", |_, _, rng| rng.bool()),
    ]
}
