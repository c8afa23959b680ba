//! Judge text to values and grids, with errors that name the line.

mod alphabet;
mod digits;
mod error;
mod map;
pub mod markers;
mod numbers;
mod reader;
mod rows;
mod separators;
mod short_digits;
pub mod source;
mod stdin_guard;
mod symbols;
mod tokens;
pub mod walls;
