//! Seeded maps of open and closed cells.

use fastrand::Rng;
use itertools::iproduct;
use std::fmt;

/// Whether each cell is open, by row and column.
pub type Map = Vec<Vec<bool>>;

#[derive(Clone, Copy)]
pub enum Shape {
    /// Each cell is open with this probability, in percent.
    Noise(u32),
    Blobs,
    AllOpen,
    /// One serpentine corridor, between walls of this thickness.
    CorridorAcross(usize),
    CorridorDown(usize),
    /// A perfect maze made by depth-first search, with long passages.
    Labyrinth,
    /// A perfect maze made by the sidewinder algorithm, with many short passages.
    Sidewinder,
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Shape::Noise(percent) => write!(f, "noise {percent}%"),
            Shape::Blobs => write!(f, "blobs"),
            Shape::AllOpen => write!(f, "all open"),
            Shape::CorridorAcross(_) => write!(f, "corridor across"),
            Shape::CorridorDown(_) => write!(f, "corridor down"),
            Shape::Labyrinth => write!(f, "labyrinth"),
            Shape::Sidewinder => write!(f, "sidewinder"),
        }
    }
}

impl Shape {
    pub fn generate_map(self, side: usize, rng: &mut Rng) -> Map {
        match self {
            Shape::Noise(percent) => generate_matrix(side, |_, _| rng.u32(..100) < percent),
            Shape::Blobs => {
                let heights = generate_value_noise(side, rng);
                generate_matrix(side, |row, col| heights[row][col] > 0.35)
            }
            Shape::AllOpen => generate_matrix(side, |_, _| true),
            Shape::CorridorAcross(wall) => {
                generate_matrix(side, |row, col| is_serpentine_cell(side, wall, row, col))
            }
            Shape::CorridorDown(wall) => {
                generate_matrix(side, |row, col| is_serpentine_cell(side, wall, col, row))
            }
            Shape::Labyrinth => generate_depth_first_maze(side, rng),
            Shape::Sidewinder => generate_sidewinder_maze(side, rng),
        }
    }

    /// Opens both corners, far enough to connect them to the rest unless it is nearly all wall.
    pub fn generate_map_with_open_corners(self, side: usize, rng: &mut Rng) -> Map {
        let mut map = self.generate_map(side, rng);
        let corner_size = match self {
            Shape::Noise(_) => 8,
            Shape::Blobs => 2 * NOISE_PERIOD,
            _ => 3,
        };
        for (row, col) in iproduct!(0..corner_size.min(side), 0..corner_size.min(side)) {
            map[row][col] = true;
            map[side - 1 - row][side - 1 - col] = true;
        }
        map
    }
}

pub fn generate_matrix<T>(
    side: usize,
    mut compute_value: impl FnMut(usize, usize) -> T,
) -> Vec<Vec<T>> {
    (0..side).map(|row| (0..side).map(|col| compute_value(row, col)).collect()).collect()
}

const NOISE_PERIOD: usize = 24;

/// Returns smooth values from 0 to 1, interpolated between random ones.
pub fn generate_value_noise(side: usize, rng: &mut Rng) -> Vec<Vec<f32>> {
    let lattice = generate_matrix(side / NOISE_PERIOD + 2, |_, _| rng.f32());
    let interpolate = |from: f32, to: f32, index: usize| {
        from + (to - from) * (index % NOISE_PERIOD) as f32 / NOISE_PERIOD as f32
    };
    generate_matrix(side, |row, col| {
        let sample_row = |values: &[f32]| {
            interpolate(values[col / NOISE_PERIOD], values[col / NOISE_PERIOD + 1], col)
        };
        interpolate(
            sample_row(&lattice[row / NOISE_PERIOD]),
            sample_row(&lattice[row / NOISE_PERIOD + 1]),
            row,
        )
    })
}

/// The corridor is as wide as the walls are thick, and turns at alternate ends.
fn is_serpentine_cell(side: usize, wall: usize, row: usize, col: usize) -> bool {
    match row / wall % 4 {
        1 => col + wall >= side,
        3 => col < wall,
        _ => true,
    }
}

fn generate_depth_first_maze(side: usize, rng: &mut Rng) -> Map {
    let mut map = generate_matrix(side, |row, col| (row, col) == (0, 0));
    let mut stack = vec![(0usize, 0usize)];
    while let Some(&(row, col)) = stack.last() {
        let mut candidates = [
            (row + 2, col),
            (row, col + 2),
            (row.wrapping_sub(2), col),
            (row, col.wrapping_sub(2)),
        ];
        rng.shuffle(&mut candidates);
        match candidates.into_iter().find(|&(row, col)| row < side && col < side && !map[row][col])
        {
            Some(next) => {
                map[(row + next.0) / 2][(col + next.1) / 2] = true;
                map[next.0][next.1] = true;
                stack.push(next);
            }
            None => drop(stack.pop()),
        }
    }
    map
}

/// Each row is split into random runs, and each run is connected to the row above once.
fn generate_sidewinder_maze(side: usize, rng: &mut Rng) -> Map {
    let mut map = generate_matrix(side, |row, col| row % 2 == 0 && col % 2 == 0);
    let mut run_start = 0;
    for (row, col) in iproduct!((0..side).step_by(2), (0..side).step_by(2)) {
        run_start = run_start.min(col);
        if col + 2 < side && (row == 0 || rng.bool()) {
            map[row][col + 1] = true;
        } else if row > 0 {
            map[row - 1][2 * rng.usize(run_start / 2..=col / 2)] = true;
            run_start = col + 2;
        }
    }
    map
}
