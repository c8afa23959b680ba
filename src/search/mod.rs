//! Breadth-first search over any states. Start with `dense`, which is the textbook loop.

pub mod backward;
mod bit_set;
mod buckets;
pub mod dense;
pub mod distances;
pub mod hashed;
mod index_set;
mod queries;
mod spaces;
pub mod state;
mod traversal;
pub mod tree;
pub mod weighted;
