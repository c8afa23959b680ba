//! Types for `input!` that check what they read, where a plain `usize` would panic.

use super::error::{exit_with_parse_error, format_token};
use crate::grid::cell::Cell;
use proconio::source::{Readable, Source};
use std::cell;
use std::io::BufRead;

thread_local! {
    /// True while a marker reads a token, since proconio does not tell a source the token's type.
    pub static IS_READING_NUMBER: cell::Cell<bool> = const { cell::Cell::new(false) };
}

/// Reads a `usize` from `MIN` to `MAX`, and rejects anything else.
///
/// # Examples
///
/// ```
/// let mut input = grid_bfs::Input::from_text("7");
/// proconio::input! { from &mut input, digit: grid_bfs::Bounded<0, 9> }
/// assert_eq!(digit, 7);
/// ```
#[derive(Debug)]
pub enum Bounded<const MIN: usize, const MAX: usize> {}

pub const MAX_SIDE: usize = 5000;

/// Reads the side of a grid: 1 to 5,000.
pub type Side = Bounded<1, MAX_SIDE>;

impl<const MIN: usize, const MAX: usize> Readable for Bounded<MIN, MAX> {
    type Output = usize;

    #[inline]
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
        read_number(source, MIN, MAX)
    }
}

/// Reads `row col`, each counted from 0.
impl Readable for Cell {
    type Output = Cell;

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Cell {
        Cell::new(read_number(source, 0, usize::MAX), read_number(source, 0, usize::MAX))
    }
}

/// Reads `row col`, each counted from 1, as a [`Cell`]: `1 1` is `Cell::new(0, 0)`.
#[derive(Debug)]
pub enum Cell1 {}

impl Readable for Cell1 {
    type Output = Cell;

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Cell {
        Cell::new(read_number(source, 1, usize::MAX) - 1, read_number(source, 1, usize::MAX) - 1)
    }
}

/// Reads the numbers 1 to `N` in any order, each once, as a `[u8; N]`.
///
/// # Panics
///
/// If `N` exceeds 255.
///
/// # Examples
///
/// ```
/// let mut input = grid_bfs::Input::from_text("3 1 2");
/// proconio::input! { from &mut input, order: grid_bfs::Permutation<3> }
/// assert_eq!(order, [3, 1, 2]);
/// ```
#[derive(Debug)]
pub enum Permutation<const N: usize> {}

impl<const N: usize> Readable for Permutation<N> {
    type Output = [u8; N];

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> [u8; N] {
        assert!(N <= 255, "Permutation<N> requires N <= 255, found {}", N);
        let mut values = [0; N];
        for index in 0..N {
            let value = Bounded::<1, N>::read(source) as u8;
            if values.contains(&value) {
                exit_with_parse_error(
                    format_args!("each of 1 to {N} once"),
                    format_args!("a second {value}"),
                );
            }
            values[index] = value;
        }
        values
    }
}

#[inline]
pub fn read_number<R: BufRead>(source: &mut impl Source<R>, min: usize, max: usize) -> usize {
    IS_READING_NUMBER.with(|flag| flag.set(true));
    let token = source.next_token().unwrap_or_default();
    IS_READING_NUMBER.with(cell::Cell::take);
    parse_bounded_number(token, min, max)
}

#[inline]
pub fn parse_bounded_number(token: &str, min: usize, max: usize) -> usize {
    match token.parse() {
        Ok(value) if min <= value && value <= max => value,
        _ => exit_with_parse_error(format!("a number from {min} to {max}"), format_token(token)),
    }
}
