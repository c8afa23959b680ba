//! Cells, moves, and the two kinds of map: a `Mask` is a set of cells, a `Grid` a value per cell.

pub mod cell;
pub mod direction;
pub mod iterators;
pub mod mask;
mod neighbour_mask;
pub mod table;
#[macro_use]
pub mod tile;
pub mod values;
