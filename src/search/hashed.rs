//! Searches over any hashable state, such as a board or a word.

use super::index_set::IndexSet;
use super::state::State;
use super::traversal::Traversal;
use super::tree::SearchTree;
#[cfg(feature = "show")]
use crate::show::Visualization;

/// Returns the fewest moves from a start to a goal, over any state, with a hashed visited set.
///
/// Returns `None` once every reachable state is visited, so these must be finite if there may be
/// no path. For states with a small index, [`DenseSearch`](crate::DenseSearch) is faster. For
/// plain cells, [`fewest_steps`](crate::fewest_steps) is. `is_goal` is not called again once it has
/// returned true.
///
/// # Complexity
///
/// Expected O(states + moves) time and O(states) memory, counting what it visits.
///
/// # Examples
///
/// ```
/// assert_eq!(grid_bfs::fewest_moves([1], |&x| [x + 1, 3 * x], |&x| x == 10), Some(3));
/// ```
#[track_caller]
pub fn fewest_moves<S: State, I: IntoIterator<Item = S>>(
    starts: impl IntoIterator<Item = S>,
    get_successors: impl FnMut(&S) -> I,
    is_goal: impl FnMut(&S) -> bool,
) -> Option<usize> {
    // A picture shows the path.
    if cfg!(feature = "show") {
        return shortest_path(starts, get_successors, is_goal).map(|path| path.len() - 1);
    }
    let traversal = Traversal::<S, false>::run(starts, get_successors, is_goal);
    traversal.goal.map(|_| traversal.depth)
}

/// Returns the states of a shortest path from a start to a goal, both ends included.
///
/// It is the search of [`fewest_moves`]. Ties go to the earlier start, and then to the earlier
/// successor.
///
/// # Complexity
///
/// Expected O(states + moves) time and O(states) memory, counting what it visits.
///
/// # Examples
///
/// ```
/// let path = grid_bfs::shortest_path([1], |&x| [x + 1, 3 * x], |&x| x == 10);
/// assert_eq!(path, Some(vec![1, 3, 9, 10]));
/// ```
#[track_caller]
pub fn shortest_path<S: State, I: IntoIterator<Item = S>>(
    starts: impl IntoIterator<Item = S>,
    get_successors: impl FnMut(&S) -> I,
    is_goal: impl FnMut(&S) -> bool,
) -> Option<Vec<S>> {
    let mut traversal = Traversal::<S>::run(starts, get_successors, is_goal);
    let path = traversal.take_path();
    #[cfg(feature = "show")]
    Visualization::draw(|picture| {
        picture.draw_path(path.as_deref());
        picture.draw_levels("start", traversal.search.tree.iter_depths());
    });
    path
}

/// The states that a hashed search has reached, each with its depth and a shortest path.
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
    pub(super) tree: SearchTree,
}

impl<S: State> Search<S> {
    /// Visits every state that is reachable from `starts`. These must be finite.
    ///
    /// # Complexity
    ///
    /// Expected O(states + moves) time and O(states) memory.
    #[track_caller]
    pub fn all<I: IntoIterator<Item = S>>(
        starts: impl IntoIterator<Item = S>,
        get_successors: impl FnMut(&S) -> I,
    ) -> Self {
        let search = Traversal::<S>::run(starts, get_successors, |_| false).search;
        #[cfg(feature = "show")]
        Visualization::draw(|picture| picture.draw_levels("start", search.tree.iter_depths()));
        search
    }

    /// Returns the fewest moves to `state`, or `None` if it was not reached.
    ///
    /// # Complexity
    ///
    /// Expected O(1).
    pub fn depth(&self, state: &S) -> Option<usize> {
        Some(self.tree.get_depth(self.set.get_index_of(state)?))
    }

    /// Returns a shortest path from a start to `state`, or `None` if it was not reached.
    ///
    /// # Complexity
    ///
    /// Expected O(path length).
    pub fn path_to(&self, state: &S) -> Option<Vec<&S>> {
        Some(self.tree.build_path(self.set.get_index_of(state)?, |index| &self.set.states[index]))
    }

    /// Iterates over every reached state and its depth, nearest first.
    pub fn reached(&self) -> impl Iterator<Item = (&S, usize)> {
        self.set.states.iter().zip(self.tree.iter_depths())
    }
}
