//! The index of the usual kinds of state, so that a solution need not compute one.

use super::dense::DenseSearch;
use crate::bounds::check_index;
use crate::grid::cell::{Cell, check_cell};

/// Cells are numbered down the columns of strips this high. Adjacent cells then mostly share a cache
/// line or a page, where in row-major order each cell of a diagonal level is on a page of its own.
const STRIP_HEIGHT: usize = 8;

impl DenseSearch<(), ()> {
    /// Creates a search whose states are `0..state_count`, such as the vertices of a graph.
    pub fn for_indices(state_count: usize) -> DenseSearch<usize, impl Fn(&usize) -> usize + Copy> {
        DenseSearch::new(state_count, |&index| index)
    }

    /// Creates a search whose states are the cells of a grid. For its indices, the rows are rounded
    /// up to a multiple of 8.
    pub fn for_grid(
        row_count: usize,
        column_count: usize,
    ) -> DenseSearch<Cell, impl Fn(&Cell) -> usize + Copy> {
        let size = (row_count, column_count);
        DenseSearch::new(count_indices(size), move |&cell| get_index(cell, size))
    }

    /// As [`for_grid`](Self::for_grid), where a state is a cell and a layer in `0..layer_count`: a
    /// set of keys, a level of a 3-D map, a heading.
    #[allow(clippy::type_complexity)]
    pub fn for_layers(
        row_count: usize,
        column_count: usize,
        layer_count: usize,
    ) -> DenseSearch<(Cell, usize), impl Fn(&(Cell, usize)) -> usize + Copy> {
        let size = (row_count, column_count);
        let layer_size = count_indices(size);
        DenseSearch::new(layer_size.saturating_mul(layer_count), move |&(cell, layer)| {
            check_index(layer, layer_count, &["layer", "layer_count"]) * layer_size
                + get_index(cell, size)
        })
    }
}

fn count_indices((row_count, column_count): (usize, usize)) -> usize {
    ((row_count + STRIP_HEIGHT - 1) / STRIP_HEIGHT * STRIP_HEIGHT).saturating_mul(column_count)
}

#[inline]
fn get_index(cell: Cell, size: (usize, usize)) -> usize {
    let Cell { row, col } = check_cell(cell, size);
    (row / STRIP_HEIGHT * size.1 + col) * STRIP_HEIGHT + row % STRIP_HEIGHT
}
