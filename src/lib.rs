//! Breadth-first search for judge problems. Data flows one way: text, grid, search, answer.
//!
//! ```
//! use grid_bfs::{Input, Side, Sides, fewest_steps, print};
//! use proconio::input;
//!
//! // A program calls `Input::stdin` instead.
//! let mut input = Input::from_text("2 3\nS#T\n...\n");
//! input! { from &mut input, row_count: Side, column_count: Side }
//! let (passable, [start, goal]) = input.maze(row_count, column_count, b".", b"#", b"ST");
//! input.finish();
//!
//! let step_count = fewest_steps(&passable, Sides, start, goal);
//! assert_eq!(step_count, Some(4));
//! print(step_count);
//! ```
//!
//! A crate that uses `input!` needs `proconio = "0.6"` among its own dependencies.
//!
//! [`DenseSearch::traverse`] is the textbook loop with your own body, and [`fewest_moves`] searches
//! states that have no index. [`fewest_steps`], [`Depths`] and [`Regions`] search a grid, 64 cells at
//! once, on the same queue as `traverse`: [`Bfs`]. With the feature `show`, each search is drawn on
//! standard error.
//!
//! `docs/bfs.md` explains the search, `docs/adding-a-problem.md` maps problems to functions, and
//! `docs/recipes.md` has whole programs.
#![warn(missing_docs, missing_debug_implementations)]

// These modules are submitted to judges, so they build on rustc 1.70 and every edition from 2015.
// Each imports only from those before it in the table of docs/adding-a-problem.md.
#[clippy::msrv = "1.70"]
mod bfs;
#[clippy::msrv = "1.70"]
mod bounds;
#[clippy::msrv = "1.70"]
mod exit;
#[clippy::msrv = "1.70"]
mod graph;
#[clippy::msrv = "1.70"]
#[macro_use]
mod grid;
#[clippy::msrv = "1.70"]
mod input;
#[clippy::msrv = "1.70"]
mod output;
#[clippy::msrv = "1.70"]
mod search;
#[cfg(feature = "show")]
mod show;
#[clippy::msrv = "1.70"]
mod tiled;

pub use bfs::Bfs;
pub use graph::Graph;
pub use grid::cell::Cell;
pub use grid::direction;
pub use grid::direction::{Direction, Knight, Moves, Neighbours, Sides};
pub use grid::iterators::{CellIter, NeighbourIter};
pub use grid::mask::Mask;
pub use grid::values::Grid;

pub use input::markers::{Bounded, Cell1, Permutation, Side};
pub use input::source::Input;
pub use input::walls::Walls;
pub use output::answer::{Answer, print, print_lines};
pub use output::buffer::Output;
pub use output::text::format_moves;
pub use search::backward::{fewest_moves_back, shortest_path_between};
pub use search::dense::{DenseSearch, Frontier};
pub use search::distances::Distances;
pub use search::hashed::{fewest_moves, shortest_path};
pub use search::state::State;
pub use search::tree::Search;
pub use search::weighted::WeightedFrontier;
pub use tiled::depths::Depths;
pub use tiled::path::{RouteIter, fewest_steps, shortest_route};
pub use tiled::regions::{Census, Regions};
