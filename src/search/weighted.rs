//! The dense search with small weights.

use super::buckets::Buckets;
use super::dense::DenseSearch;
use super::distances::{DistanceTable, Distances, MAX_WEIGHT};
use super::state::{Drawable, MAX_STATE_COUNT};
use crate::bounds::check_index;
use std::fmt;

impl<S: Copy + Drawable, F: Fn(&S) -> usize> DenseSearch<S, F> {
    /// As [`traverse`](Self::traverse), where each move has a weight from 0 to `max_weight` and a
    /// distance is the least total weight. After `stop`, the result omits distances above the depth.
    ///
    /// # Panics
    ///
    /// If `max_weight` exceeds 1,000, or a distance plus `max_weight` reaches 2³¹.
    ///
    /// # Complexity
    ///
    /// O(states + moves) time, plus O(log `max_weight`) for each distinct distance. It takes 4 bytes
    /// per index.
    ///
    /// # Examples
    ///
    /// ```
    /// let mut search = grid_bfs::DenseSearch::for_indices(10);
    /// let costs = search.traverse_weighted(5, [0], |x, frontier| {
    ///     frontier.extend([((x + 1) % 10, 2), ((x + 3) % 10, 5)]);
    /// });
    /// assert_eq!(costs.get(&7), Some(12));
    /// ```
    #[inline]
    #[track_caller]
    pub fn traverse_weighted(
        &mut self,
        max_weight: usize,
        starts: impl IntoIterator<Item = S>,
        mut expand: impl FnMut(S, &mut WeightedFrontier<S, F>),
    ) -> Distances<S, F> {
        assert!(max_weight <= MAX_WEIGHT, "max_weight {} exceeds {}", max_weight, MAX_WEIGHT);
        self.compute_distances(|get_index, table| {
            let mut frontier = WeightedFrontier {
                get_index,
                table,
                buckets: &mut Buckets::new(),
                max_weight,
                depth: 0,
                is_stopped: false,
            };
            frontier.extend(starts.into_iter().map(|start| (start, 0)));
            let mut level = Vec::new();
            'search: while let Some(depth) = frontier.buckets.pop_level(&mut level) {
                check_index(depth + max_weight, MAX_STATE_COUNT, &["distance", "the limit"]);
                frontier.depth = depth;
                for &state in &level {
                    // A state whose distance was lowered has been expanded from an earlier bucket.
                    if frontier.get_distance(&state) == Some(depth) {
                        expand(state, &mut frontier);
                        if frontier.is_stopped {
                            break 'search;
                        }
                    }
                }
                level.clear();
            }
            table.max_distance = frontier.depth;
        })
    }
}

/// The queue and the distances of a [`DenseSearch::traverse_weighted`] in progress.
pub struct WeightedFrontier<'a, S, F> {
    get_index: &'a F,
    table: &'a mut DistanceTable,
    buckets: &'a mut Buckets<S>,
    max_weight: usize,
    depth: usize,
    is_stopped: bool,
}

impl<S, F: Fn(&S) -> usize> WeightedFrontier<'_, S, F> {
    /// Queues `next` and returns true, if a move of `weight` lowers its distance.
    ///
    /// # Panics
    ///
    /// If `weight` exceeds `max_weight`.
    #[inline(always)]
    #[track_caller]
    pub fn push(&mut self, next: S, weight: usize) -> bool {
        let limit = self.max_weight;
        assert!(weight <= limit, "weight {} exceeds max_weight {}", weight, limit);
        let is_shorter = self.table.visit((self.get_index)(&next), self.depth + weight);
        if is_shorter {
            self.buckets.push(next, self.depth + weight);
        }
        is_shorter
    }

    /// Returns the distance of the state that is being expanded.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// Returns the least distance so far of `state`, or `None` if it has not been pushed yet.
    #[inline]
    pub fn get_distance(&self, state: &S) -> Option<usize> {
        self.table.get((self.get_index)(state))
    }

    /// Ends the search once the closure returns.
    pub fn stop(&mut self) {
        self.is_stopped = true;
    }
}

/// Pushes each state with its weight.
impl<S, F: Fn(&S) -> usize> Extend<(S, usize)> for WeightedFrontier<'_, S, F> {
    #[inline(always)]
    fn extend<I: IntoIterator<Item = (S, usize)>>(&mut self, moves: I) {
        moves.into_iter().for_each(|(next, weight)| _ = self.push(next, weight));
    }
}

impl<S, F> fmt::Debug for WeightedFrontier<'_, S, F> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Frontier").field("depth", &self.depth).finish_non_exhaustive()
    }
}
