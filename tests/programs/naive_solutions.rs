//! Textbook solutions of the ten problems. `None` means invalid input.

use crate::naive_reader::{Map, NaiveReader};
use itertools::{Itertools, iproduct};
use std::collections::{HashMap, VecDeque};
use std::sync::LazyLock;
use test_support::naive::{Position, find_components, list_ancestors, list_neighbours, run_bfs};

pub const PROBLEMS: [&str; 10] = [
    "block_count",
    "castle",
    "catch_cow",
    "knight_cow",
    "magic_board",
    "matrix_distance",
    "maze_path",
    "maze_steps",
    "peaks_valleys",
    "pond_count",
];

/// Up, right, down, left.
pub const SIDES: [Position; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
/// The wall on each of `SIDES`.
pub const WALLS: [usize; 4] = [2, 4, 8, 1];

fn list_offsets(predicate: fn(isize, isize) -> bool) -> Vec<Position> {
    iproduct!(-2isize..=2, -2isize..=2)
        .filter(|&(down, right)| predicate(down.abs(), right.abs()))
        .collect()
}

/// Returns the output for `input`, without the final line end.
pub fn solve_naively(problem: &str, input: &[u8]) -> Option<String> {
    let mut reader = NaiveReader::new(input)?;
    let answer = match problem {
        "catch_cow" => solve_catch_cow(&mut reader),
        "magic_board" => solve_magic_board(&mut reader),
        _ => solve_grid_problem(problem, &mut reader),
    };
    answer.filter(|_| reader.lines.is_empty())
}

fn solve_grid_problem(problem: &str, reader: &mut NaiveReader) -> Option<String> {
    let first = reader.read_number(1..=5000)?;
    let (row_count, column_count) = match problem {
        "maze_path" | "peaks_valleys" => (first, first),
        "knight_cow" => (reader.read_number(1..=5000)?, first),
        _ => (first, reader.read_number(1..=5000)?),
    };
    let mut read_map = |symbols| reader.read_map(row_count, column_count, symbols);
    let eight_neighbours = list_offsets(|down, right| down.max(right) == 1);
    Some(match problem {
        "pond_count" => count_regions(&read_map(".W")?, &eight_neighbours),
        "block_count" => count_regions(&read_map("01")?, &SIDES),
        "maze_steps" => solve_maze(&read_map("ST.*#")?, &SIDES)?,
        "knight_cow" => {
            solve_maze(&read_map("KH.*")?, &list_offsets(|down, right| down * right == 2))?
        }
        "maze_path" => solve_maze_path(&read_map("01")?),
        "matrix_distance" => solve_matrix_distance(&read_map("01")?),
        "castle" => solve_castle(&read_map("")?)?,
        "peaks_valleys" => count_peaks_and_valleys(&read_map("")?, &eight_neighbours)?,
        _ => panic!("{problem} has no naive solution"),
    })
}

fn count_regions(map: &Map<usize>, offsets: &[Position]) -> String {
    let is_set = |position| map.get(&position) == Some(&1);
    let positions = map.keys().copied().filter(|&position| is_set(position));
    find_components(positions, |position| list_neighbours(position, offsets, is_set))
        .len()
        .to_string()
}

/// In `map`, 0 is the start, 1 the goal and 2 an open cell.
fn solve_maze(map: &Map<usize>, offsets: &[Position]) -> Option<String> {
    let [start, goal] = [0, 1]
        .map(|value| map.keys().filter(|&position| map[position] == value).exactly_one().ok());
    let is_open = |position| map.get(&position).is_some_and(|&value| value <= 2);
    let tree = run_bfs(&[*start?], |position| list_neighbours(position, offsets, is_open));
    Some(tree.get(goal?).map_or("-1".into(), |(depth, _)| depth.to_string()))
}

fn solve_maze_path(map: &Map<usize>) -> String {
    let is_open = |position| map.get(&position) == Some(&0);
    let goal = *map.keys().last().unwrap();
    let tree = run_bfs(&[goal], |position| list_neighbours(position, &SIDES, is_open));
    match list_ancestors(&tree, (0, 0)) {
        Some(path) if is_open(goal) => {
            path.iter().map(|(row, col)| format!("{row} {col}")).join("\n")
        }
        _ => "-1".into(),
    }
}

fn solve_matrix_distance(map: &Map<usize>) -> String {
    let ones = map.keys().filter(|&position| map[position] == 1).collect_vec();
    let get_distance = |&(row, col): &Position| {
        ones.iter().map(|one| (one.0 - row).abs() + (one.1 - col).abs()).min().unwrap_or(-1)
    };
    map.keys()
        .chunk_by(|position| position.0)
        .into_iter()
        .map(|(_, row)| row.map(get_distance).join(" "))
        .join("\n")
}

fn solve_castle(map: &Map<usize>) -> Option<String> {
    let is_open = |source: Position, target: Position| {
        let side =
            SIDES.iter().position(|&side| side == (target.0 - source.0, target.1 - source.1));
        map[&source] & WALLS[side.unwrap()] == 0
    };
    let list_adjacent =
        |position| list_neighbours(position, &SIDES, |target| map.contains_key(&target));
    for (&source, &sum) in map {
        let is_symmetric = |target| is_open(source, target) == is_open(target, source);
        (sum <= 15 && list_adjacent(source).into_iter().all(is_symmetric)).then_some(())?;
    }
    let rooms = find_components(map.keys().copied(), |source| {
        list_adjacent(source).into_iter().filter(|&target| is_open(source, target)).collect()
    });
    Some(format!("{}\n{}", rooms.len(), rooms.iter().map(Vec::len).max()?))
}

fn count_peaks_and_valleys(heights: &Map<usize>, offsets: &[Position]) -> Option<String> {
    heights.values().all(|&height| height < 1 << 31).then_some(())?;
    let select_neighbours = |position, predicate: fn(&usize, &usize) -> bool| {
        list_neighbours(position, offsets, |target| {
            heights.get(&target).is_some_and(|other| predicate(other, &heights[&position]))
        })
    };
    let plateaus =
        find_components(heights.keys().copied(), |position| select_neighbours(position, usize::eq));
    let count_without = |predicate| {
        let is_extremum = |plateau: &&Vec<Position>| {
            plateau.iter().all(|&position| select_neighbours(position, predicate).is_empty())
        };
        plateaus.iter().filter(is_extremum).count()
    };
    Some(format!("{} {}", count_without(usize::gt), count_without(usize::lt)))
}

fn solve_catch_cow(reader: &mut NaiveReader) -> Option<String> {
    let has_count = reader.lines.front()?.len() == 1 && reader.lines.iter().flatten().count() != 2;
    let pair_count = if has_count { reader.read_number(1..=1000)? } else { 1 };
    let positions: Vec<usize> =
        (0..2 * pair_count).map(|_| reader.read_number(0..=1_000_000)).collect::<Option<_>>()?;
    let max_position = *positions.iter().max()?;
    let mut distances = HashMap::new();
    let get_distance = |(&farmer, &cow): (&usize, &usize)| {
        distances.entry(farmer).or_insert_with(|| compute_line_distances(farmer, max_position))[cow]
    };
    Some(positions.iter().tuples().map(get_distance).join("\n"))
}

fn compute_line_distances(farmer: usize, max_position: usize) -> Vec<usize> {
    let mut distances = vec![usize::MAX; 2 * max_position + 2];
    let mut queue = VecDeque::from([farmer]);
    distances[farmer] = 0;
    while let Some(x) = queue.pop_front() {
        for next in [x.saturating_sub(1), x + 1, 2 * x] {
            if distances.get(next) == Some(&usize::MAX) {
                distances[next] = distances[x] + 1;
                queue.push_back(next);
            }
        }
    }
    distances
}

/// The alphabetically first shortest sequence for each board.
pub static MOVE_SEQUENCES: LazyLock<HashMap<[u8; 8], String>> = LazyLock::new(|| {
    let start = [1, 2, 3, 4, 5, 6, 7, 8];
    let mut sequences = HashMap::from([(start, String::new())]);
    let mut queue = VecDeque::from([start]);
    while let Some(board @ [a, b, c, d, e, f, g, h]) = queue.pop_front() {
        let successors =
            [[h, g, f, e, d, c, b, a], [d, a, b, c, f, g, h, e], [a, g, b, d, e, c, f, h]];
        for (successor, letter) in successors.into_iter().zip(["A", "B", "C"]) {
            let sequence = sequences[&board].clone() + letter;
            sequences.entry(successor).or_insert_with(|| {
                queue.push_back(successor);
                sequence
            });
        }
    }
    sequences
});

fn solve_magic_board(reader: &mut NaiveReader) -> Option<String> {
    let board: Vec<u8> =
        (0..8).map(|_| Some(reader.read_number(1..=8)? as u8)).collect::<Option<_>>()?;
    let sequence = MOVE_SEQUENCES.get(&board[..])?;
    Some(format!("{}\n{sequence}", sequence.len()).trim_end().into())
}
