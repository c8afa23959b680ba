//! The result of a hashed search: the visited states, with the parent and the depth of each.

use super::index_set::IndexSet;
use super::state::State;
use std::iter;

/// The states that a hashed search has reached, each with its depth and a shortest path.
///
/// Create one with [`Search::all`] or [`Search::with_max_depth`].
///
/// # Examples
///
/// ```
/// let search = grid_bfs::Search::all([0], |&x| [(x + 4) % 10]);
/// assert_eq!(search.depth(&2), Some(3));
/// assert_eq!(search.path_to(&2), Some(vec![&0, &4, &8, &2]));
/// assert_eq!(search.depth(&1), None);
/// assert_eq!(search.reached().count(), 5);
/// ```
#[derive(Clone, Debug)]
pub struct Search<S> {
    pub(super) set: IndexSet<S>,
    /// By position in `set`, which is the visiting order.
    pub(super) nodes: Vec<Node>,
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    /// Meaningless for a start.
    pub parent: u32,
    pub depth: u32,
}

impl<S: State> Search<S> {
    /// Returns the fewest moves to `state` in expected O(1), or `None` if it was not reached.
    pub fn depth(&self, state: &S) -> Option<usize> {
        Some(self.nodes[self.set.get_index_of(state)?].depth as usize)
    }

    /// Returns a shortest path from a start to `state` in expected O(path length), or `None` if it
    /// was not reached.
    pub fn path_to(&self, state: &S) -> Option<Vec<&S>> {
        let position = self.set.get_index_of(state)?;
        Some(build_path(&self.nodes, position, |ancestor| &self.set.states[ancestor]))
    }

    /// Iterates over every reached state and its depth, nearest first.
    pub fn reached(&self) -> impl Iterator<Item = (&S, usize)> {
        self.set.states.iter().zip(self.iter_depths())
    }

    pub(super) fn iter_depths(&self) -> impl Iterator<Item = usize> + '_ {
        self.nodes.iter().map(|node| node.depth as usize)
    }
}

/// Returns the path from a start to `position`. `get_state` is called for `position` first.
pub fn build_path<T>(nodes: &[Node], position: usize, get_state: impl FnMut(usize) -> T) -> Vec<T> {
    let ancestors = iter::successors(Some(position), |&child| Some(nodes[child].parent as usize));
    let length = nodes[position].depth as usize + 1;
    let mut path: Vec<T> = ancestors.take(length).map(get_state).collect();
    path.reverse();
    path
}
