//! The index of the usual kinds of state, so that a solution need not compute one.

use super::dense::DenseSearch;
use crate::bounds::check_index;
use crate::grid::cell::{Cell, check_cell, get_cell_index};

impl DenseSearch<(), ()> {
    /// Creates a search whose states are `0..state_count`, such as the vertices of a graph.
    pub fn for_indices(state_count: usize) -> DenseSearch<usize, impl Fn(&usize) -> usize + Copy> {
        DenseSearch::new(state_count, |&index| index)
    }

    /// Creates a search whose states are the cells of a grid.
    pub fn for_grid(
        row_count: usize,
        column_count: usize,
    ) -> DenseSearch<Cell, impl Fn(&Cell) -> usize + Copy> {
        let size = (row_count, column_count);
        DenseSearch::new(row_count.saturating_mul(column_count), move |&cell| {
            get_cell_index(cell, size)
        })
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
        let state_count = row_count.saturating_mul(column_count).saturating_mul(layer_count);
        DenseSearch::new(state_count, move |&(cell, layer)| {
            let layer = check_index(layer, layer_count, &["layer", "layer_count"]);
            // This is the index in one tall map too, so a solution that has one computes it once.
            (layer * row_count + check_cell(cell, size).row) * column_count + cell.col
        })
    }
}
