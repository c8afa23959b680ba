//! The bounds on states.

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
