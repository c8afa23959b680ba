//! The same search on 64 cells at once: the queue holds tiles, and one step moves every frontier
//! cell in a tile. Each module names the plain loop that it replaces, and is an optimisation of it.

pub mod depths;
mod flood_fill;
pub mod path;
pub mod regions;
mod wavefront;
