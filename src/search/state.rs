//! The bounds on states and on their indices.

use crate::bounds::check_index;
use std::hash::Hash;

/// Leaves room in a `u32` for an index, or for a distance and its offset.
pub const MAX_STATE_COUNT: usize = 1 << 31;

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

#[inline]
pub fn check_state_index(index: usize, state_count: usize) -> usize {
    check_index(index, state_count, &["state index", "state_count"])
}

pub fn allocate_per_index(state_count: usize, value: u32) -> Vec<u32> {
    assert!(state_count <= MAX_STATE_COUNT, "state_count {} exceeds 2^31", state_count);
    vec![value; state_count]
}
