//! The bounds on states and their indices.

use std::hash::Hash;

/// A state of a hashed search: any `Eq + Hash` type. The `show` feature also requires `Debug`.
///
/// # Examples
///
/// ```
/// #[derive(Debug, PartialEq, Eq, Hash)]
/// struct Word(String);
///
/// let append = |word: &Word| [Word(format!("{}a", word.0))];
/// assert_eq!(grid_bfs::fewest_moves([Word("".into())], append, |word| word.0 == "aa"), Some(2));
/// ```
pub trait State: Eq + Hash + Drawable {}
impl<S: Eq + Hash + Drawable> State for S {}

/// Any type, or with the `show` feature any `Debug` type.
#[cfg(not(feature = "show"))]
pub trait Drawable {}
#[cfg(not(feature = "show"))]
impl<S> Drawable for S {}

#[cfg(feature = "show")]
pub use std::fmt::Debug as Drawable;

/// Returns `index`, which a dense search needs to be in `0..state_count`.
#[inline(always)]
pub fn check_index(index: usize, state_count: usize) -> usize {
    if index < state_count { index } else { panic_on_invalid_index(index, state_count) }
}

#[cold]
#[inline(never)]
fn panic_on_invalid_index(index: usize, state_count: usize) -> ! {
    panic!("state index {} is out of bounds for state_count {}", index, state_count)
}
