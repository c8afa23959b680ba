//! Seeded random inputs, against the naive solutions.

use crate::naive_reader::Map;
use crate::naive_solutions::{MOVE_SEQUENCES, SIDES, WALLS, solve_naively};
use crate::{CASE_FACTOR, run_expecting_success};
use fastrand::Rng;
use itertools::{Itertools, iproduct};
use std::fmt::Display;
use test_support::naive::Position;

/// A process for each of the 40,320 boards would be too slow, so their test calls the function.
#[allow(dead_code)]
#[path = "../../src/bin/magic_board.rs"]
mod magic_board;

struct RandomCase {
    rng: Rng,
    row_count: isize,
    column_count: isize,
}

/// The sizes fall on both sides of a tile's edge.
fn generate_cases() -> impl Iterator<Item = RandomCase> {
    let case_count = if cfg!(feature = "slow-tests") { 250 } else { 15 };
    (0..case_count).map(|seed| {
        let mut rng = Rng::with_seed(seed as u64);
        let max_side = [3, 10, 20, 34, 70][seed % 5];
        RandomCase {
            row_count: rng.isize(1..=max_side),
            column_count: rng.isize(1..=max_side),
            rng,
        }
    })
}

fn generate_square_cases() -> impl Iterator<Item = RandomCase> {
    generate_cases().map(|case| RandomCase { column_count: case.row_count, ..case })
}

impl RandomCase {
    fn iter_positions(&self) -> impl Iterator<Item = Position> + use<> {
        iproduct!(0..self.row_count, 0..self.column_count)
    }

    /// Returns noise of any density, or corridors with a few gaps, where the frontier is narrow.
    fn generate_map(&mut self) -> Map<bool> {
        let positions = self.iter_positions();
        let shape = self.rng.u8(..5);
        let percent = self.rng.choice([0, 3, 20, 45, 60, 70, 80, 95, 100]).unwrap();
        let mut is_open = |(row, col): Position| match shape {
            0 => row % 2 == 0 || self.rng.isize(0..self.column_count) < 2,
            1 => col % 2 == 0 || self.rng.isize(0..self.row_count) < 2,
            _ => self.rng.u8(..100) < percent,
        };
        positions.map(|position| (position, is_open(position))).collect()
    }

    /// Runs `problem` on this grid, and returns its output.
    #[track_caller]
    fn assert_solved<T: Display>(
        &self,
        problem: &str,
        separator: &str,
        get_cell: impl Fn(Position) -> T,
    ) -> String {
        let header = match problem {
            "maze_path" | "peaks_valleys" => self.row_count.to_string(),
            "knight_cow" => format!("{} {}", self.column_count, self.row_count),
            _ => format!("{} {}", self.row_count, self.column_count),
        };
        let format_row =
            |row| (0..self.column_count).map(|col| get_cell((row, col))).join(separator);
        assert_naive_output(
            problem,
            &format!("{header}\n{}\n", (0..self.row_count).map(format_row).join("\n")),
        )
    }
}

#[track_caller]
fn assert_naive_output(problem: &str, input: &str) -> String {
    let expected = solve_naively(problem, input.as_bytes()).expect("the input is valid") + "\n";
    assert_eq!(run_expecting_success(problem, input), expected, "on\n{input}");
    expected
}

fn assert_binary_grids_solved(problem: &str, symbols: [char; 2]) {
    for mut case in generate_cases() {
        let map = case.generate_map();
        case.assert_solved(problem, "", |position| symbols[usize::from(map[&position])]);
    }
}

#[test]
fn pond_count_matches_naive_solution() {
    assert_binary_grids_solved("pond_count", ['.', 'W']);
}

#[test]
fn block_count_matches_naive_solution() {
    assert_binary_grids_solved("block_count", ['0', '1']);
}

#[test]
fn matrix_distance_matches_naive_solution() {
    assert_binary_grids_solved("matrix_distance", ['0', '1']);
    assert_naive_output("matrix_distance", &format!("1 5000\n1{}\n", "0".repeat(4999)));
}

#[test]
fn castle_matches_naive_solution() {
    for mut case in generate_cases() {
        let is_open_east = case.generate_map();
        let is_open_south = case.generate_map();
        case.assert_solved("castle", " ", |source| {
            let has_wall = |&((down, right), _): &(Position, usize)| {
                let target = (source.0 + down, source.1 + right);
                let is_open = if down == 0 { &is_open_east } else { &is_open_south };
                !is_open.contains_key(&target) || !is_open[&source.min(target)]
            };
            SIDES.into_iter().zip(WALLS).filter(has_wall).map(|(_, wall)| wall).sum::<usize>()
        });
    }
}

#[test]
fn peaks_valleys_matches_naive_solution() {
    for mut case in generate_square_cases() {
        // A few heights of any number of digits, so that plateaus form.
        let height_count = case.rng.usize(1..7);
        let min_shift = case.rng.u32(1..32);
        let choices = (0..height_count)
            .map(|_| case.rng.u32(..) >> case.rng.u32(min_shift..32))
            .collect_vec();
        let heights: Map<u32> = case
            .iter_positions()
            .map(|position| (position, choices[case.rng.usize(..height_count)]))
            .collect();
        case.assert_solved("peaks_valleys", " ", |position| heights[&position]);
    }
}

/// The golden cases accept any shortest path. This requires the documented one.
#[test]
fn maze_path_breaks_ties_as_documented() {
    assert_eq!(run_expecting_success("maze_path", "2\n0 0\n0 0\n"), "0 0\n0 1\n1 1\n");
    let outputs = generate_square_cases().map(|mut case| {
        let is_open = case.generate_map();
        case.assert_solved("maze_path", " ", |position| u8::from(!is_open[&position]))
    });
    assert!(5 * outputs.filter(|output| output != "-1\n").count() > generate_cases().count());
}

fn assert_mazes_solved(problem: &str, endpoint_symbols: [char; 2]) {
    for mut case in generate_cases().filter(|case| case.row_count * case.column_count > 1) {
        let is_open = case.generate_map();
        let mut positions = case.iter_positions().collect_vec();
        case.rng.shuffle(&mut positions);
        case.assert_solved(problem, "", |position| {
            match positions[..2].iter().position(|&other| other == position) {
                Some(index) => endpoint_symbols[index],
                None => ['*', '.'][usize::from(is_open[&position])],
            }
        });
    }
}

#[test]
fn maze_steps_matches_naive_solution() {
    assert_mazes_solved("maze_steps", ['S', 'T']);
}

#[test]
fn knight_cow_matches_naive_solution() {
    assert_mazes_solved("knight_cow", ['K', 'H']);
}

fn assert_catch_cow_solved(farmer: usize, cows: impl Iterator<Item = usize>) {
    let pairs = cows.map(|cow| format!("{farmer} {cow}\n")).collect_vec();
    assert_naive_output("catch_cow", &format!("{}\n{}", pairs.len(), pairs.concat()));
}

#[test]
fn catch_cow_matches_naive_solution_on_all_small_pairs() {
    (0..30 * CASE_FACTOR).for_each(|farmer| assert_catch_cow_solved(farmer, 0..300));
}

#[test]
#[cfg_attr(not(feature = "slow-tests"), ignore = "needs the feature slow-tests")]
fn catch_cow_matches_naive_solution_on_distant_pairs() {
    let mut rng = Rng::with_seed(1);
    for farmer in [0, 1, 7, 333, 4_096, 77_777, 499_999, 1_000_000] {
        assert_catch_cow_solved(
            farmer,
            (1..1000).map(|_| rng.usize(..1_000_000)).chain([1_000_000]),
        );
    }
}

#[test]
#[cfg_attr(not(feature = "slow-tests"), ignore = "needs the feature slow-tests")]
fn magic_board_matches_naive_solution_on_all_boards() {
    assert_eq!(MOVE_SEQUENCES.len(), 40_320);
    for (&board, sequence) in MOVE_SEQUENCES.iter() {
        assert_eq!(&magic_board::find_move_sequence(board), sequence, "{board:?}");
    }
}
