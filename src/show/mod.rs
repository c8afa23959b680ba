//! Pictures of each search on standard error, for the `show` feature. A search passes finished
//! data to a `Visualization`, and has no overhead when the feature is disabled.

mod grids;
mod screen;
mod states;
mod trace;

pub use self::screen::Visualization;
pub use self::trace::Trace;
