//! The searches on tiles, over many move tables. Each table compiles every search again.

use crate::tiled::{assert_all_searches, assert_distances};
use fastrand::Rng;
use grid_bfs::*;
use itertools::Itertools;

/// A seeded table of up to `LENGTH` moves that span at most `SPAN` cells, with repeats and `(0, 0)`.
#[derive(Clone, Copy)]
struct RandomMoves<const SEED: u64, const LENGTH: usize, const SPAN: u64>;

impl<const SEED: u64, const LENGTH: usize, const SPAN: u64> Moves
    for RandomMoves<SEED, LENGTH, SPAN>
{
    const TABLE: &'static [Direction] = &{
        let mut table = [(0, 0); LENGTH];
        let mut index = 0;
        let mut state = SEED;
        while index < LENGTH {
            state = state
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1_442_695_040_888_963_407);
            let down = ((state >> 48) % (2 * SPAN + 1)) as isize - SPAN as isize;
            let right = ((state >> 32 & 0xffff) % (2 * SPAN + 1)) as isize - SPAN as isize;
            if index + 2 > LENGTH {
                break;
            } else if index >= 2 && state >> 30 & 3 == 0 {
                // One direction of a move occurs more often than the other.
                table[index] = table[index / 2];
                index += 1;
            } else {
                (table[index], table[index + 1]) = ((down, right), (-down, -right));
                index += 2;
            }
        }
        table
    };
}

#[derive(Clone, Copy)]
struct AllOffsets;

impl Moves for AllOffsets {
    const TABLE: &'static [Direction] = &{
        let mut table = [(0, 0); 289];
        let mut index = 0;
        while index < table.len() {
            table[index] = (index as isize / 17 - 8, index as isize % 17 - 8);
            index += 1;
        }
        table
    };
}

#[test]
fn short_tables_match_naive_search() {
    assert_all_searches(RandomMoves::<0, 0, 0>);
    assert_all_searches(RandomMoves::<0, 3, 0>);
    assert_all_searches(RandomMoves::<1, 5, 1>);
    assert_all_searches(RandomMoves::<2, 8, 1>);
    assert_all_searches(RandomMoves::<3, 7, 3>);
    assert_all_searches(RandomMoves::<4, 6, 8>);
}

#[test]
fn long_tables_match_naive_search() {
    assert_all_searches(RandomMoves::<5, 13, 2>);
    assert_all_searches(RandomMoves::<6, 21, 8>);
    assert_all_searches(RandomMoves::<7, 40, 1>);
    assert_all_searches(RandomMoves::<8, 400, 8>);
    assert_all_searches(AllOffsets);
}

#[test]
fn built_in_tables_match_naive_search() {
    assert_all_searches(Neighbours);
    assert_all_searches(Knight);
}

#[test]
fn large_maps_match_naive_search() {
    for (seed, percent) in [(0, 62), (1, 70), (2, 90), (3, 100)] {
        let mut rng = Rng::with_seed(seed);
        let grid = Grid::from_fn(150, 170, |_| rng.u8(..100) < percent);
        let open_cells = grid.cells().filter(|&cell| grid[cell]).collect_vec();
        for start_count in [1, 20, 2000] {
            let cells = (0..=start_count).map(|_| *rng.choice(&open_cells).unwrap()).collect_vec();
            assert_distances(&grid, Sides, &cells[1..], cells[0]);
            assert_distances(&grid, Knight, &cells[1..], cells[0]);
        }
    }
}

/// One end is in a corridor, so the search from it does most of the work.
#[test]
fn ties_do_not_depend_on_where_the_two_searches_meet() {
    for mut rng in (0..40).map(Rng::with_seed) {
        let boundary = rng.usize(10..110);
        let grid = Grid::from_fn(120, 120, |Cell { row, col }| match row < boundary {
            true => row == 0 || rng.u8(..9) > 0,
            false => col < 3,
        });
        let ends = [Cell::new(0, rng.usize(..120)), Cell::new(119, 0)];
        assert_distances(&grid, Sides, &ends[..1], ends[1]);
        assert_distances(&grid, Neighbours, &ends[1..], ends[0]);
        assert_distances(&grid, Knight, &ends[..1], ends[1]);
    }
}
