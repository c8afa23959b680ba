//! Values to judge text.

pub mod answer;
pub mod buffer;
mod table;
pub mod text;
