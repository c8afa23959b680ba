//! The searches on tiles against one flat index, a border of sentinels and a `VecDeque`.

use super::{Bench, QUERY_COUNT, compute_checksum};
use crate::maps::{Shape, generate_matrix};
use anyhow::Result;
use grid_bfs::{
    Cell, Depths, Grid, Mask, Moves, Neighbours, Regions, Sides, fewest_steps, shortest_route,
};
use itertools::Itertools;
use std::collections::VecDeque;

const PEER: &str = "flat array, `VecDeque`";
const UNVISITED: u32 = u32::MAX;

struct Maze {
    side: usize,
    /// With a border, so a row has `side + 2` values.
    is_open: Vec<bool>,
    mask: Mask,
    goal: Cell,
}

const START: Cell = Cell { row: 0, col: 0 };

fn add_border<T: Copy>(rows: &[Vec<T>], border: T) -> Vec<T> {
    let width = rows.len() + 2;
    let mut values = vec![border; width * width];
    for (index, row) in rows.iter().enumerate() {
        values[(index + 1) * width + 1..][..row.len()].copy_from_slice(row);
    }
    values
}

#[inline(always)]
fn iter_neighbours<M: Moves>(side: usize, index: usize) -> impl Iterator<Item = usize> {
    let width = side as isize + 2;
    M::TABLE.iter().map(move |&(down, right)| index.wrapping_add_signed(down * width + right))
}

impl Maze {
    fn get_index(&self, cell: Cell) -> usize {
        cell.row.wrapping_add(1) * (self.side + 2) + cell.col.wrapping_add(1)
    }

    fn get_row<'a>(&self, values: &'a [u32], row: usize) -> &'a [u32] {
        &values[self.get_index(Cell::new(row, 0))..][..self.side]
    }

    /// Returns the distances from the top left, known at least up to that of the index `goal`.
    fn compute_distances(&self, goal: usize) -> Vec<u32> {
        let mut distances = vec![UNVISITED; self.is_open.len()];
        distances[self.get_index(START)] = 0;
        let mut queue = VecDeque::from([self.get_index(START) as u32]);
        while let Some(index) = queue.pop_front().filter(|&index| index as usize != goal) {
            let distance = distances[index as usize] + 1;
            for target in iter_neighbours::<Sides>(self.side, index as usize) {
                if self.is_open[target] && distances[target] == UNVISITED {
                    distances[target] = distance;
                    queue.push_back(target as u32);
                }
            }
        }
        distances
    }

    fn find_path(&self) -> Option<Vec<Cell>> {
        let goal = self.get_index(self.goal);
        let distances = self.compute_distances(goal);
        let mut path = vec![self.goal];
        for distance in (0..Some(distances[goal]).filter(|&distance| distance != UNVISITED)?).rev()
        {
            let mut neighbours = Sides::TABLE.iter().map(|&side| path[path.len() - 1].step(side));
            let is_closer = |cell: &Cell| distances[self.get_index(*cell)] == distance;
            path.push(neighbours.find(is_closer)?);
        }
        path.reverse();
        Some(path)
    }

    fn fill_regions<L: Copy + PartialEq>(
        &self,
        get_label: impl Fn(usize) -> L,
        no_label: L,
    ) -> (Vec<L>, Vec<usize>) {
        let is_open = |index: usize| self.is_open[index];
        fill_regions::<Sides, _>(
            self.side,
            is_open,
            |_, target| is_open(target),
            get_label,
            no_label,
        )
    }

    fn compute_areas(&self) -> Vec<usize> {
        self.fill_regions(|_| true, false).1
    }
}

/// Returns `get_label(region)` for each cell, or `no_label`, and the area of each region.
fn fill_regions<M: Moves, L: Copy + PartialEq>(
    side: usize,
    is_seed: impl Fn(usize) -> bool,
    is_connected: impl Fn(usize, usize) -> bool,
    get_label: impl Fn(usize) -> L,
    no_label: L,
) -> (Vec<L>, Vec<usize>) {
    let mut labels = vec![no_label; (side + 2) * (side + 2)];
    let mut areas = Vec::new();
    let mut queue = VecDeque::new();
    for seed in 0..labels.len() {
        if is_seed(seed) && labels[seed] == no_label {
            let label = get_label(areas.len());
            let mut area = 0;
            labels[seed] = label;
            queue.push_back(seed as u32);
            while let Some(index) = queue.pop_front() {
                area += 1;
                for target in iter_neighbours::<M>(side, index as usize) {
                    if is_connected(seed, target) && labels[target] == no_label {
                        labels[target] = label;
                        queue.push_back(target as u32);
                    }
                }
            }
            areas.push(area);
        }
    }
    (labels, areas)
}

pub fn compare_grid_searches(bench: &mut Bench) -> Result<()> {
    let n = bench.side;
    let mut rng = bench.rng.fork();
    for (input, shape, side, count) in [
        ("noise", Shape::Noise(70), n, 1),
        ("corridor", Shape::CorridorAcross(1), n, 1),
        ("8 × 8, repeated", Shape::Noise(75), 8, QUERY_COUNT),
    ] {
        let mut generate_maze = |_| {
            let mut map = if count == 1 {
                shape.generate_map_with_open_corners(side, &mut rng)
            } else {
                shape.generate_map(side, &mut rng)
            };
            map[0][0] = true;
            let goal = if count == 1 {
                Cell::new(side - 1, side - 1)
            } else {
                Cell::new(rng.usize(..side), rng.usize(..side))
            };
            map[goal.row][goal.col] = true;
            Maze {
                side,
                is_open: add_border(&map, false),
                mask: Grid::from(map).mask(|is_open| is_open),
                goal,
            }
        };
        compare_on_mazes(bench, input, &(0..count).map(&mut generate_maze).collect_vec())?;
    }

    for percent in [1, 75] {
        let map = Shape::Noise(percent).generate_map(n, &mut bench.rng);
        let mask = Grid::from(map.clone()).mask(|is_open| is_open);
        bench.compare(
            ["iter_cells", &format!("noise {percent}%"), "rows of `bool`"],
            || compute_checksum(mask.iter_cells().map(|cell| cell.col)),
            || {
                compute_checksum(
                    map.iter().flat_map(|row| row.iter().positions(|&is_open| is_open)),
                )
            },
        )?;
    }

    let rows = generate_matrix(n, |_, _| rng.u32(1..5));
    let heights = add_border(&rows, 0);
    let grid = Grid::from(rows);
    let count_peaks = || {
        let has_higher_neighbour = grid.with_neighbour(Neighbours, |height, other| other > height);
        Regions::joined(&grid, Neighbours, |height, _, other| height == other)
            .count_avoiding([&has_higher_neighbour])[0]
    };
    bench.compare(
        ["count_avoiding", "noise, with `joined` and `with_neighbour`", PEER],
        count_peaks,
        || {
            let last_non_peak = std::cell::Cell::new(usize::MAX);
            let non_peak_count = std::cell::Cell::new(0);
            let is_connected = |seed: usize, target: usize| {
                if heights[target] > heights[seed] && last_non_peak.replace(seed) != seed {
                    non_peak_count.update(|count| count + 1);
                }
                heights[target] == heights[seed]
            };
            fill_regions::<Neighbours, _>(
                n,
                |seed| heights[seed] > 0,
                is_connected,
                |_| true,
                false,
            )
            .1
            .len()
                - non_peak_count.get()
        },
    )
}

fn compare_on_mazes(bench: &mut Bench, input: &str, mazes: &[Maze]) -> Result<()> {
    let mut compare = |call, run_library: fn(&Maze) -> usize, peer: fn(&Maze) -> usize| {
        let run_all = |function| compute_checksum(mazes.iter().map(function));
        bench.compare([call, input, PEER], || run_all(run_library), || run_all(peer))
    };
    compare(
        "fewest_steps",
        |maze| fewest_steps(&maze.mask, Sides, START, maze.goal).unwrap_or(UNVISITED as usize),
        |maze| {
            let goal = maze.get_index(maze.goal);
            maze.compute_distances(goal)[goal] as usize
        },
    )?;
    compare(
        "shortest_route",
        |maze| {
            shortest_route(&maze.mask, Sides, START, maze.goal)
                .map_or(0, |path| compute_checksum(path.map(|cell| cell.row)))
        },
        |maze| {
            maze.find_path().map_or(0, |path| compute_checksum(path.iter().map(|cell| cell.row)))
        },
    )?;
    compare(
        "Depths",
        |maze| {
            let depths = Depths::from_cells(&maze.mask, Sides, [START]);
            let list_row = |row| {
                compute_checksum(
                    (0..maze.side)
                        .map(|col| depths.get(Cell::new(row, col)).unwrap_or(UNVISITED as usize)),
                )
            };
            compute_checksum((0..maze.side).map(list_row))
        },
        |maze| {
            let distances = maze.compute_distances(usize::MAX);
            compute_checksum(
                (0..maze.side)
                    .map(|row| maze.get_row(&distances, row))
                    .map(|row| compute_checksum(row.iter().map(|&label| label as usize))),
            )
        },
    )?;
    compare(
        "count",
        |maze| Regions::of(maze.mask.clone(), Sides).count(),
        |maze| maze.compute_areas().len(),
    )?;
    compare(
        "census",
        |maze| Regions::of(maze.mask.clone(), Sides).census().largest,
        |maze| maze.compute_areas().into_iter().max().unwrap_or(0),
    )?;
    compare(
        "compute_areas",
        |maze| compute_checksum(Regions::of(maze.mask.clone(), Sides).compute_areas()),
        |maze| compute_checksum(maze.compute_areas()),
    )?;
    compare(
        "labels",
        |maze| {
            compute_checksum(
                Regions::of(maze.mask.clone(), Sides)
                    .labels()
                    .row(maze.side - 1)
                    .iter()
                    .flatten()
                    .copied(),
            )
        },
        |maze| {
            compute_checksum(
                maze.get_row(
                    &maze.fill_regions(|region| region as u32, UNVISITED).0,
                    maze.side - 1,
                )
                .iter()
                .filter(|&&label| label != UNVISITED)
                .map(|&label| label as usize),
            )
        },
    )
}
