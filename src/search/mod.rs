//! The generic breadth-first search. `traversal` is the loop. `hashed` and `dense` are the two
//! kinds of visited store, and the other modules build on those.

pub mod backward;
pub mod dense;
pub mod distances;
pub mod exploration;
pub mod hashed;
mod index_set;
mod iteration;
mod levels;
mod marks;
mod stamps;
pub mod state;
mod traversal;
mod tree;
mod zero_one;
