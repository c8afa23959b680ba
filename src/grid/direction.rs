//! The direction tables: four sides, eight neighbours and a knight's jumps.

/// One move on a grid, as `(rows down, columns right)`.
pub type Direction = (isize, isize);

/// Towards row 0.
pub const UP: Direction = (-1, 0);
/// Away from column 0.
pub const RIGHT: Direction = (0, 1);
/// Away from row 0.
pub const DOWN: Direction = (1, 0);
/// Towards column 0.
pub const LEFT: Direction = (0, -1);

/// A direction table. It is a type so that each search is compiled for its own moves.
///
/// # Examples
///
/// ```
/// use grid_bfs::{Cell, Direction, Mask, Moves, fewest_steps};
///
/// struct Diagonals;
/// impl Moves for Diagonals {
///     const TABLE: &'static [Direction] = &[(-1, -1), (-1, 1), (1, 1), (1, -1)];
/// }
///
/// let board = Mask::full(8, 8);
/// assert_eq!(fewest_steps(&board, Diagonals, Cell::new(0, 0), Cell::new(0, 6)), Some(6));
/// ```
pub trait Moves {
    /// The moves, in the order that breaks ties between paths. Repeats and `(0, 0)` are allowed.
    ///
    /// Searches on a [`Mask`](crate::Mask) panic unless each move spans at most 8 rows and
    /// columns and its reverse is in the table too. [`DenseSearch`](crate::DenseSearch) takes any
    /// moves.
    const TABLE: &'static [Direction];
}

/// Up, right, down, left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sides;

impl Moves for Sides {
    const TABLE: &'static [Direction] = &[UP, RIGHT, DOWN, LEFT];
}

/// The four sides and the four corners, clockwise from up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbours;

impl Moves for Neighbours {
    const TABLE: &'static [Direction] =
        &[UP, (-1, 1), RIGHT, (1, 1), DOWN, (1, -1), LEFT, (-1, -1)];
}

/// A chess knight's eight jumps, clockwise from up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Knight;

impl Moves for Knight {
    const TABLE: &'static [Direction] =
        &[(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];
}

#[inline]
pub(crate) fn reverse_direction((down, right): Direction) -> Direction {
    (-down, -right)
}
