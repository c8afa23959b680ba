//! Bitboards, which move 64 cells at once. A tile is 8 × 8 cells in one word: a byte for each
//! column, and in it a bit for each row. With square tiles a corridor costs the same in any direction.
//!
//! After inlining, everything here reduces to shifts and masks. That requires unrolled loops over
//! moves and tiles, which exceed the compiler's own threshold, so macros unroll them.

use super::direction::{Direction, Moves, reverse_direction};
use std::iter;

/// A set of cells within one tile.
pub type Bitboard = u64;

/// The cells of a tile's top row.
pub const TOP_ROW: Bitboard = Bitboard::MAX / 255;

/// The offset from a tile to itself.
pub const ZERO_OFFSET: Direction = (0, 0);

/// Panics unless every move of `M` is reversible and ends in an adjacent tile.
#[inline(always)]
#[track_caller]
pub fn assert_valid_moves<M: Moves>() {
    for &direction in M::TABLE {
        assert!(
            direction.0.unsigned_abs().max(direction.1.unsigned_abs()) <= 8
                && M::TABLE.contains(&reverse_direction(direction)),
            "moves must be reversible and span at most 8 cells, but Moves::TABLE has {:?}",
            direction
        );
    }
}

/// Runs `$body` for the `$offset` of each adjacent tile that a move can end in.
macro_rules! for_each_adjacent_tile {
    ($moves:ty, $offset:ident => $body:expr) => {
        unroll_loop!($offset in [(-1, 0), (0, -1), (0, 1), (1, 0)] => $body);
        if <$moves>::TABLE.iter().any(|&(down, right)| down != 0 && right != 0) {
            unroll_loop!($offset in [(-1, -1), (-1, 1), (1, -1), (1, 1)] => $body);
        }
    };
}

/// Runs `$body` for each `$direction` of the table, in order.
macro_rules! for_each_move {
    ($moves:ty, $direction:ident => $body:expr) => {
        unroll_loop!(index in [0, 1, 2, 3, 4, 5, 6, 7] => if index < <$moves>::TABLE.len() {
            unroll_loop!($direction in [<$moves>::TABLE[index]] => $body);
        });
        for index in 8..<$moves>::TABLE.len() {
            unroll_loop!($direction in [<$moves>::TABLE[index]] => $body);
        }
    };
}

macro_rules! unroll_loop {
    ($item:ident in [$($value:expr),*] => $body:expr) => {
        $({ let $item = $value; $body; })*
    };
}

/// Moves `cells` by `direction`, and returns those that end in the tile at `tile_offset`.
#[inline(always)]
pub fn shift_cells(cells: Bitboard, direction: Direction, tile_offset: Direction) -> Bitboard {
    let (down, right) = (direction.0 - 8 * tile_offset.0, direction.1 - 8 * tile_offset.1);
    if down.abs() >= 8 || right.abs() >= 8 {
        return 0;
    }
    let shift =
        |bits: Bitboard, count: isize| if count < 0 { bits >> -count } else { bits << count };
    let target_rows = (shift(0xff, down) & 0xff) * TOP_ROW;
    shift(shift(cells, down) & target_rows, 8 * right)
}

/// Returns the cells of the tile at `tile_offset` that are one move from `cells`.
#[inline(always)]
pub fn expand_cells<M: Moves>(cells: Bitboard, tile_offset: Direction) -> Bitboard {
    let mut targets = 0;
    for_each_move!(M, direction => targets |= shift_cells(cells, direction, tile_offset));
    targets
}

/// Returns the index of the tile at `offset` from `tile`.
#[inline]
pub fn offset_tile_index(tile: usize, offset: Direction, stride: usize) -> usize {
    tile.wrapping_add_signed(offset.0.wrapping_mul(stride as isize).wrapping_add(offset.1))
}

/// Returns the lowest set bit of `bits`, if there is one.
#[inline]
pub fn isolate_lowest_bit(bits: Bitboard) -> Option<Bitboard> {
    (bits != 0).then_some(bits & bits.wrapping_neg())
}

/// Iterates over the indices of the set bits, lowest first.
#[inline]
pub fn iter_set_bits(mut bits: Bitboard) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let index = (bits != 0).then_some(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(index)
    })
}

/// Returns one `row` of up to eight adjacent `tiles`, as a bit for each column.
#[inline]
pub fn gather_row(tiles: &[Bitboard], row: usize) -> u64 {
    // The multiplication moves the low bit of each byte into the top byte.
    let pack = |tile: Bitboard| (tile >> row & TOP_ROW).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    tiles.iter().rev().fold(0, |columns, &tile| columns << 8 | pack(tile))
}

/// Returns the total number of cells in `tiles`.
pub fn count_set_bits(tiles: impl IntoIterator<Item = Bitboard>) -> usize {
    tiles.into_iter().map(|cells| cells.count_ones() as usize).sum()
}
