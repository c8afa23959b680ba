//! Compares each cell with its neighbours. It replaces a loop over cells and moves by passes over
//! whole rows, offset by a move, which the compiler vectorises.

use super::direction::{Direction, Moves};
use super::mask::Mask;
use super::values::Grid;

impl<T: Copy> Grid<T> {
    /// Returns the cells that have a neighbour for which `predicate(value, neighbour_value)` holds.
    ///
    /// # Complexity
    ///
    /// O(cells × moves).
    ///
    /// # Examples
    ///
    /// ```
    /// use grid_bfs::{Cell, Grid, Sides};
    ///
    /// let heights = Grid::from(vec![vec![5, 3, 3]]);
    /// let has_higher_neighbour = heights.with_neighbour(Sides, |height, other| other > height);
    /// assert!(has_higher_neighbour.iter_cells().eq([Cell::new(0, 1)]));
    /// ```
    #[inline(never)]
    pub fn with_neighbour<M: Moves>(&self, moves: M, predicate: impl Fn(T, T) -> bool) -> Mask {
        let _ = moves;
        self.mask_by_offsets(M::TABLE, predicate)
    }

    /// Returns the cells for which `predicate(value, value_at_offset)` holds for one of `offsets`.
    #[inline(always)]
    pub(crate) fn mask_by_offsets(
        &self,
        offsets: &[Direction],
        predicate: impl Fn(T, T) -> bool,
    ) -> Mask {
        let clamp_column = |col: isize| self.cols().min(col.max(0) as usize);
        Mask::from_rows(self.rows(), self.cols(), |row, row_bit, columns| {
            for &(down, right) in offsets {
                let other_row = row.wrapping_add_signed(down);
                if other_row < self.rows() {
                    let start = clamp_column(-right);
                    let values = &self.row(row)[start..];
                    let others = &self.row(other_row)[clamp_column(right)..];
                    let get_bit = |value, other| if predicate(value, other) { row_bit } else { 0 };
                    merge_bits(&mut columns[start..], values, others, get_bit);
                }
            }
        })
    }
}

/// Sets `get_bit(values[index], others[index])` in each of `columns`. Sixteen results fill a vector
/// register, which the compiler does not find by itself.
#[inline(always)]
fn merge_bits<T: Copy>(
    columns: &mut [u8],
    values: &[T],
    others: &[T],
    get_bit: impl Fn(T, T) -> u8,
) {
    let pairs = values.chunks_exact(16).zip(others.chunks_exact(16));
    for (chunk, (values, others)) in columns.chunks_exact_mut(16).zip(pairs) {
        let merged: [u8; 16] =
            std::array::from_fn(|col| chunk[col] | get_bit(values[col], others[col]));
        chunk.copy_from_slice(&merged);
    }
    let length = values.len().min(others.len());
    for col in length / 16 * 16..length {
        columns[col] |= get_bit(values[col], others[col]);
    }
}
