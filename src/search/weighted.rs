//! The dense search with small weights, by Dial's algorithm. A state waits in the bucket of its
//! distance. No weight exceeds `max_weight`, so a ring of `max_weight + 1` buckets is enough.

use super::dense::DenseSearch;
use super::distances::Distances;
use super::state::Drawable;
use super::visited::{DistanceTable, MAX_STATE_COUNT};
use crate::bounds::check_index;
use std::convert::TryInto;
use std::{fmt, mem};

const MAX_WEIGHT: usize = 1000;

impl<S: Copy + Drawable, F: Fn(&S) -> usize> DenseSearch<S, F> {
    /// As [`traverse`](Self::traverse), where each move has a weight from 0 to `max_weight` and a
    /// distance is the least total weight.
    ///
    /// # Panics
    ///
    /// If `max_weight` exceeds 1,000, or a distance plus `max_weight` reaches 2³¹.
    ///
    /// # Complexity
    ///
    /// O(states + moves + `max_weight` + the largest distance) time, and 4 bytes per index.
    ///
    /// # Examples
    ///
    /// ```
    /// let mut search = grid_bfs::DenseSearch::for_indices(10);
    /// let costs = search.traverse_weighted(5, [0], |x, frontier| {
    ///     frontier.push((x + 1) % 10, 2);
    ///     frontier.push((x + 3) % 10, 5);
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
    ) -> Distances<'_, S, F> {
        assert!(max_weight <= MAX_WEIGHT, "max_weight {} exceeds {}", max_weight, MAX_WEIGHT);
        self.distances.clear(self.state_count);
        let mut frontier = WeightedFrontier {
            get_index: &self.get_index,
            distances: &mut self.distances,
            // A power of two makes the remainder a mask.
            buckets: vec![Vec::new(); (max_weight + 1).next_power_of_two()],
            max_weight,
            depth: 0,
            max_distance: 0,
            is_stopped: false,
        };
        for start in starts {
            frontier.push(start, 0);
        }
        let mut level = Vec::new();
        while frontier.depth <= frontier.max_distance && !frontier.is_stopped {
            // Moves of weight 0 refill the bucket, so the depth advances only once it is empty.
            mem::swap(&mut level, frontier.get_bucket(frontier.depth));
            frontier.depth += usize::from(level.is_empty());
            check_index(frontier.depth + max_weight, MAX_STATE_COUNT, &["distance", "the limit"]);
            for state in level.drain(..) {
                // A state whose distance was lowered has been expanded from an earlier bucket.
                if !frontier.is_stopped && frontier.get_distance(&state) == Some(frontier.depth) {
                    expand(state, &mut frontier);
                }
            }
        }
        let WeightedFrontier { max_distance, depth, .. } = frontier;
        Distances::from_search(self, max_distance, depth)
    }

    /// Returns the least total weight from a start to a goal, or `None` if no goal is reachable.
    ///
    /// `get_edges` returns pairs of a successor and a weight, which is 0 or 1 in any integer type,
    /// or a `bool`. It takes 4 bytes per index.
    ///
    /// # Panics
    ///
    /// If a weight is neither 0 nor 1.
    ///
    /// # Examples
    ///
    /// ```
    /// // Doubling is free, and adding one costs 1.
    /// let get_edges = |&x: &usize| [(2 * x, 0), (x + 1, 1)].into_iter().filter(|edge| edge.0 < 99);
    /// let mut search = grid_bfs::DenseSearch::for_indices(99);
    /// assert_eq!(search.find_zero_one_distance([1], get_edges, |&x| x == 81), Some(2));
    /// ```
    #[track_caller]
    pub fn find_zero_one_distance<
        W: Copy + fmt::Debug + TryInto<usize>,
        I: IntoIterator<Item = (S, W)>,
    >(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        mut get_edges: impl FnMut(&S) -> I,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Option<usize> {
        let mut distance = None;
        self.traverse_weighted(1, starts, |state, frontier| {
            if is_goal(&state) {
                distance = Some(frontier.depth());
                return frontier.stop();
            }
            for (next, weight) in get_edges(&state) {
                let value = weight.try_into().unwrap_or(usize::MAX);
                assert!(value <= 1, "edge weight {:?} is neither 0 nor 1", { weight });
                frontier.push(next, value);
            }
        });
        distance
    }
}

/// The buckets of a [`DenseSearch::traverse_weighted`] in progress.
pub struct WeightedFrontier<'a, S, F> {
    get_index: &'a F,
    distances: &'a mut DistanceTable,
    buckets: Vec<Vec<S>>,
    max_weight: usize,
    depth: usize,
    /// The largest distance that has been pushed.
    max_distance: usize,
    is_stopped: bool,
}

impl<S: Copy, F: Fn(&S) -> usize> WeightedFrontier<'_, S, F> {
    /// Queues `next` and returns true, if a move of `weight` lowers its distance.
    ///
    /// # Panics
    ///
    /// If `weight` exceeds `max_weight`.
    #[inline(always)]
    #[track_caller]
    pub fn push(&mut self, next: S, weight: usize) -> bool {
        if weight > self.max_weight {
            panic_on_weight(weight, self.max_weight)
        }
        let (index, distance) = ((self.get_index)(&next), self.depth + weight);
        let is_lower = distance < self.distances.get(index).unwrap_or(usize::MAX);
        if is_lower {
            self.distances.set(index, distance);
            self.max_distance = self.max_distance.max(distance);
            self.get_bucket(distance).push(next);
        }
        is_lower
    }

    /// Returns the distance of the state that is being expanded.
    #[inline]
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// Returns the least distance so far of `state`, or `None` if it has not been pushed yet.
    #[inline]
    pub fn get_distance(&self, state: &S) -> Option<usize> {
        self.distances.get((self.get_index)(state))
    }

    /// Ends the search once the closure returns. The result omits distances above the depth.
    #[inline]
    pub fn stop(&mut self) {
        self.is_stopped = true;
    }

    #[inline]
    fn get_bucket(&mut self, distance: usize) -> &mut Vec<S> {
        let mask = self.buckets.len() - 1;
        &mut self.buckets[distance & mask]
    }
}

impl<S, F> fmt::Debug for WeightedFrontier<'_, S, F> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("WeightedFrontier").field("depth", &self.depth).finish_non_exhaustive()
    }
}

#[cold]
#[track_caller]
fn panic_on_weight(weight: usize, max_weight: usize) -> ! {
    panic!("weight {} exceeds max_weight {}", weight, max_weight)
}
