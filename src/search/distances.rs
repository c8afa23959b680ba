//! A dense search that keeps only distances. It replaces the textbook `Vec<u32>` with two arrays of
//! `u16`: the first is also the visited set, and only a very deep search needs the second.

use super::dense::DenseSearch;
use super::state::{Drawable, check_index};
use super::traversal::{Traversal, Visited};
#[cfg(feature = "show")]
use crate::show::Visualization;
use std::fmt;
use std::marker::PhantomData;

const UNVISITED: u16 = u16::MAX;
/// A distance is `quotient * RADIX + remainder`, so no remainder equals `UNVISITED`.
const RADIX: usize = UNVISITED as usize;

/// The fewest moves to each state, as [`DenseSearch::find_all_distances`] found them.
#[derive(Clone)]
pub struct Distances<'a, S, F> {
    index_function: &'a F,
    remainders: Vec<u16>,
    /// Empty while every quotient is 0.
    quotients: Vec<u16>,
    /// The distance of the level that is being visited.
    level_remainder: u16,
    level_quotient: u16,
    state_type: PhantomData<S>,
}

impl<S: Copy + Drawable, F: Fn(&S) -> usize> DenseSearch<S, F> {
    /// Returns the fewest moves from the nearest start to every state.
    ///
    /// It stores no states and no parents. Several results can be held at once.
    ///
    /// # Complexity
    ///
    /// O(`state_count` + moves) time. Two bytes per index, or four past a distance of 65,532.
    ///
    /// # Examples
    ///
    /// ```
    /// let search = grid_bfs::DenseSearch::new(10, |&x: &usize| x);
    /// let distances = search.find_all_distances([0], |&x| [(x + 4) % 10]);
    /// assert_eq!((distances.get(&2), distances.get(&1)), (Some(3), None));
    /// ```
    #[track_caller]
    pub fn find_all_distances<I: IntoIterator<Item = S>>(
        &self,
        starts: impl IntoIterator<Item = S>,
        get_successors: impl FnMut(&S) -> I,
    ) -> Distances<'_, S, F> {
        let distances = Distances {
            index_function: &self.index_function,
            remainders: vec![UNVISITED; self.get_state_count()],
            quotients: Vec::new(),
            level_remainder: 0,
            level_quotient: 0,
            state_type: PhantomData,
        };
        let traversal = Traversal::run(distances, starts, get_successors, |_| false);
        #[cfg(feature = "show")]
        if let Some(visualization) = Visualization::start() {
            visualization.draw_levels("start", &traversal.level_sizes);
        }
        traversal.visited
    }
}

impl<S, F: Fn(&S) -> usize> Distances<'_, S, F> {
    /// Returns the fewest moves to `state`, or `None` if it was not reached.
    ///
    /// # Complexity
    ///
    /// O(1).
    #[inline]
    pub fn get(&self, state: &S) -> Option<usize> {
        self.get_by_index(self.get_index(state))
    }

    #[inline(always)]
    fn get_index(&self, state: &S) -> usize {
        check_index((self.index_function)(state), self.remainders.len())
    }

    #[inline]
    fn get_by_index(&self, index: usize) -> Option<usize> {
        let quotient = usize::from(self.quotients.get(index).copied().unwrap_or(0));
        // `UNVISITED` wraps to 0. A comparison with it would compile to an unpredictable branch.
        (quotient * RADIX + usize::from(self.remainders[index].wrapping_add(1))).checked_sub(1)
    }
}

impl<S: Copy, F: Fn(&S) -> usize> Visited for Distances<'_, S, F> {
    type State = S;
    type Entry = S;

    #[inline(always)]
    fn dequeue_state<'a>(&'a mut self, state: &'a S) -> &'a S {
        state
    }

    #[inline(always)]
    fn visit(&mut self, state: S, _: Option<S>, mut enqueue: impl FnMut(&S, S)) {
        let index = self.get_index(&state);
        if self.remainders[index] == UNVISITED {
            self.remainders[index] = self.level_remainder;
            if let Some(quotient) = self.quotients.get_mut(index) {
                *quotient = self.level_quotient;
            }
            enqueue(&state, state);
        }
    }

    #[inline(always)]
    fn finish_level(&mut self, _: impl FnMut(&S, S)) {
        self.level_remainder += 1;
        if self.level_remainder == UNVISITED {
            self.level_remainder = 0;
            self.level_quotient =
                self.level_quotient.checked_add(1).expect("a distance reached 65535 * 65536");
            if self.quotients.is_empty() {
                self.quotients = vec![0; self.remainders.len()];
            }
        }
    }
}

/// Prints the distance of each index.
impl<S, F: Fn(&S) -> usize> fmt::Debug for Distances<'_, S, F> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let indices = 0..self.remainders.len();
        f.debug_list().entries(indices.map(|index| self.get_by_index(index))).finish()
    }
}
