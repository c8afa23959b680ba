//! A dense search that visits every reachable state and keeps the result.

use super::dense::{DenseSearch, run_bfs};
use super::state::Drawable;
use super::tree::Node;
#[cfg(feature = "show")]
use crate::show::Visualization;
use std::{fmt, mem};

/// The states that [`DenseSearch::explore_all`] reached, each with its depth and a shortest path.
///
/// # Examples
///
/// ```
/// let mut search = grid_bfs::DenseSearch::for_indices(10);
/// let exploration = search.explore_all([0], |&x| [(x + 4) % 10]);
/// assert_eq!(exploration.depth(&2), Some(3));
/// assert_eq!(exploration.path_to(&2), Some(vec![&0, &4, &8, &2]));
/// assert_eq!(exploration.reached().count(), 5);
/// ```
#[derive(Clone, Copy)]
pub struct Exploration<'a, S, F>(&'a DenseSearch<S, F>);

impl<S: Copy + Drawable, F: Fn(&S) -> usize> DenseSearch<S, F> {
    /// Visits every state that is reachable from `starts`, and keeps each.
    ///
    /// If only depths are needed, [`traverse`](Self::traverse) is leaner.
    ///
    /// # Complexity
    ///
    /// Four bytes per index, and for each reached state its size and 8 bytes. The next call reuses
    /// this memory.
    #[track_caller]
    pub fn explore_all<I: IntoIterator<Item = S>>(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        mut get_successors: impl FnMut(&S) -> I,
    ) -> Exploration<'_, S, F> {
        self.allocate_links();
        let DenseSearch { get_index, visited, links, states, tree, .. } = self;
        visited.clear(self.state_count);
        states.clear();
        tree.nodes.clear();
        // A link is the position of the parent while a state is queued, and then its own.
        run_bfs(&*get_index, visited, starts, |state, frontier| {
            let position = states.len() as u32;
            let parent = mem::replace(&mut links[get_index(&state)], position);
            states.push(state);
            tree.nodes.push(Node { parent, depth: frontier.depth() as u32 });
            let new_states = get_successors(&state).into_iter().filter(|&next| frontier.push(next));
            new_states.for_each(|next| links[get_index(&next)] = position);
        });
        #[cfg(feature = "show")]
        Visualization::draw(|picture| picture.draw_levels("start", tree.iter_depths()));
        Exploration(self)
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
        Some(self.0.tree.get_depth(self.find_position(state)?))
    }

    /// Returns a shortest path from a start to `state`, or `None` if it was not reached.
    ///
    /// # Complexity
    ///
    /// O(path length).
    pub fn path_to(&self, state: &S) -> Option<Vec<&S>> {
        Some(
            self.0.tree.build_path(self.find_position(state)?, |position| &self.0.states[position]),
        )
    }

    /// Iterates over every reached state and its depth, nearest first.
    pub fn reached(&self) -> impl Iterator<Item = (&S, usize)> {
        self.0.states.iter().zip(self.0.tree.iter_depths())
    }

    #[inline]
    fn find_position(&self, state: &S) -> Option<usize> {
        let index = (self.0.get_index)(state);
        self.0.visited.contains(index).then(|| self.0.links[index] as usize)
    }
}

impl<S: fmt::Debug, F> fmt::Debug for Exploration<'_, S, F> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_map().entries(self.0.states.iter().zip(self.0.tree.iter_depths())).finish()
    }
}
