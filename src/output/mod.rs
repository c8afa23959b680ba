//! Values to judge text.

pub mod answer;
pub mod buffer;
mod decimal;
mod table;
pub mod text;
