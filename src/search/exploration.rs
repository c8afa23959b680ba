//! A dense search that visits every reachable state and keeps the result.

use super::dense::DenseSearch;
use super::stamps::StampStorage;
use super::state::Drawable;
use super::traversal::Traversal;
#[cfg(feature = "show")]
use crate::show::Visualization;
use std::fmt;

/// The states that [`DenseSearch::explore_all`] reached, each with its depth and a shortest path.
///
/// # Examples
///
/// ```
/// let mut search = grid_bfs::DenseSearch::new(10, |&x: &usize| x);
/// let exploration = search.explore_all([0], |&x| [(x + 4) % 10]);
/// assert_eq!(exploration.depth(&2), Some(3));
/// assert_eq!(exploration.path_to(&2), Some(vec![&0, &4, &8, &2]));
/// assert_eq!(exploration.reached().count(), 5);
/// ```
#[derive(Clone, Copy)]
pub struct Exploration<'a, S, F> {
    index_function: &'a F,
    storage: &'a StampStorage<S>,
}

impl<S: Copy + Drawable, F: Fn(&S) -> usize> DenseSearch<S, F> {
    /// Visits every state that is reachable from `starts`, and keeps each.
    ///
    /// If only depths are needed, [`find_all_distances`](Self::find_all_distances) is leaner.
    ///
    /// # Panics
    ///
    /// If `state_count` is 2³¹ or more.
    ///
    /// # Complexity
    ///
    /// Four bytes per index, and for each reached state its size and half a byte. No parents are
    /// stored. The next call reuses this memory.
    #[track_caller]
    pub fn explore_all<I: IntoIterator<Item = S>>(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        get_successors: impl FnMut(&S) -> I,
    ) -> Exploration<'_, S, F> {
        let store = self.stamps.start_query(self.get_state_count(), &self.index_function);
        let _traversal = Traversal::run(store, starts, get_successors, |_| false);
        #[cfg(feature = "show")]
        if let Some(visualization) = Visualization::start() {
            visualization.draw_levels("start", &_traversal.level_sizes);
        }
        Exploration { index_function: &self.index_function, storage: &self.stamps }
    }
}

impl<S: Copy + Drawable, F: Fn(&S) -> usize> Exploration<'_, S, F> {
    /// Returns the fewest moves to `state`, or `None` if it was not reached.
    ///
    /// # Complexity
    ///
    /// O(1).
    #[inline]
    pub fn depth(&self, state: &S) -> Option<usize> {
        self.storage.get_depth((self.index_function)(state))
    }

    /// Returns a shortest path from a start to `state`, or `None` if it was not reached.
    ///
    /// # Complexity
    ///
    /// O(path length + log(states)).
    pub fn path_to(&self, state: &S) -> Option<Vec<&S>> {
        self.storage.build_path((self.index_function)(state), self.index_function)
    }

    /// Iterates over every reached state and its depth, nearest first.
    pub fn reached(&self) -> impl Iterator<Item = (&S, usize)> {
        self.storage.iter_reached()
    }
}

impl<S: fmt::Debug, F> fmt::Debug for Exploration<'_, S, F> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_map().entries(self.storage.iter_reached()).finish()
    }
}
