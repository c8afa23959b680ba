//! Breadth-first search over any states. Start with `dense`, which is the textbook loop.

pub mod backward;
pub mod dense;
pub mod distances;
pub mod exploration;
pub mod hashed;
mod index_set;
mod queries;
mod spaces;
pub mod state;
mod traversal;
mod tree;
mod visited;
pub mod weighted;
