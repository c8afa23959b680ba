//! The parent and depth of each visited state, by its index in visiting order.

use super::levels::Levels;
use std::iter;

#[derive(Clone, Debug)]
pub struct SearchTree {
    /// A start is its own parent.
    parents: Vec<u32>,
    pub levels: Levels,
}

impl SearchTree {
    pub fn with_capacity(capacity: usize) -> SearchTree {
        SearchTree {
            parents: Vec::with_capacity(capacity),
            levels: Levels::with_capacity(capacity),
        }
    }

    /// Appends a state to the current level.
    #[inline]
    pub fn push(&mut self, parent: Option<u32>) {
        self.parents.push(parent.unwrap_or(self.parents.len() as u32));
    }

    #[inline]
    pub fn finish_level(&mut self) {
        self.levels.finish_level(self.parents.len());
    }

    /// Returns the path from a start to `index`. `get_state` is called for `index` first.
    pub fn build_path<T>(&self, index: usize, get_state: impl FnMut(usize) -> T) -> Vec<T> {
        let get_parent =
            |&child: &usize| Some(self.parents[child] as usize).filter(|&parent| parent != child);
        let mut path = Vec::with_capacity(self.levels.get_depth(index) + 1);
        path.extend(iter::successors(Some(index), get_parent).map(get_state));
        path.reverse();
        path
    }
}
