//! The result of a dense search that keeps a distance for each index.

use super::dense::DenseSearch;
use super::state::Drawable;
use super::visited::DistanceTable;
#[cfg(feature = "show")]
use crate::show::Visualization;
use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

/// The distance from the nearest start to each state that a [`DenseSearch`] reached.
#[derive(Clone)]
pub struct Distances<'a, S, F> {
    get_index: &'a F,
    table: Cow<'a, DistanceTable>,
    state_type: PhantomData<S>,
}

impl<'a, S, F: Fn(&S) -> usize> Distances<'a, S, F> {
    #[track_caller]
    pub(super) fn from_search(search: &'a DenseSearch<S, F>) -> Self {
        let (get_index, table) = (&search.get_index, Cow::Borrowed(&search.distances));
        #[cfg(feature = "show")]
        Visualization::draw(|picture| picture.draw_levels("start", table.iter().flatten()));
        Distances { get_index, table, state_type: PhantomData }
    }

    /// Returns the distance of `state` in O(1), or `None` if the search did not determine it.
    #[inline]
    pub fn get(&self, state: &S) -> Option<usize> {
        self.table.get((self.get_index)(state))
    }
}

impl<S: Copy + Drawable, F: Fn(&S) -> usize> DenseSearch<S, F> {
    /// Returns the fewest moves from the nearest start to every state.
    ///
    /// Each result has its own 4 bytes per index, so several can be held at once.
    ///
    /// # Complexity
    ///
    /// O(`state_count` + moves) time.
    ///
    /// # Examples
    ///
    /// ```
    /// let search = grid_bfs::DenseSearch::for_indices(10);
    /// let distances = search.find_all_distances([0], |&x| [(x + 4) % 10]);
    /// assert_eq!((distances.get(&2), distances.get(&1)), (Some(3), None));
    /// ```
    #[track_caller]
    pub fn find_all_distances<I: IntoIterator<Item = S>>(
        &self,
        starts: impl IntoIterator<Item = S>,
        mut get_successors: impl FnMut(&S) -> I,
    ) -> Distances<'_, S, F> {
        let mut search = DenseSearch::new(self.state_count, &self.get_index);
        search.traverse(starts, |state, frontier| {
            get_successors(&state).into_iter().for_each(|next| _ = frontier.push(next))
        });
        let (get_index, table) = (&self.get_index, Cow::Owned(search.distances));
        Distances { get_index, table, state_type: PhantomData }
    }
}

/// Prints the distance of each index.
impl<S, F> fmt::Debug for Distances<'_, S, F> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.table.iter()).finish()
    }
}
