//! The dense search with small weights, by Dial's algorithm. A state waits in the bucket of its
//! distance. No weight exceeds `max_weight`, so a ring of `max_weight + 1` buckets is enough.

use super::dense::{DenseSearch, Frontier};
use super::distances::Distances;
use super::state::Drawable;
use super::visited::{MAX_STATE_COUNT, MAX_WEIGHT, Visited};
use crate::bounds::check_index;
use std::convert::TryInto;
use std::{fmt, mem};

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
        // A power of two makes the remainder a mask.
        let ring = vec![Vec::new(); (max_weight + 1).next_power_of_two()];
        let mut buckets = Buckets { ring, max_weight };
        let mut frontier = Frontier::new(&self.get_index, &mut self.distances, 0, &mut buckets);
        for start in starts {
            frontier.push(start, 0);
        }
        let (mut level, mut max_distance) = (Vec::new(), 0);
        while frontier.depth <= max_distance + max_weight && !frontier.is_stopped {
            // Moves of weight 0 refill the bucket, so the depth advances only once it is empty.
            mem::swap(&mut level, frontier.queue.get_bucket(frontier.depth));
            if level.is_empty() {
                frontier.depth += 1;
                continue;
            }
            check_index(frontier.depth + max_weight, MAX_STATE_COUNT, &["distance", "the limit"]);
            for state in level.drain(..) {
                // A state whose distance was lowered has been expanded from an earlier bucket.
                if !frontier.is_stopped && frontier.get_distance(&state) == Some(frontier.depth) {
                    max_distance = frontier.depth;
                    expand(state, &mut frontier);
                }
            }
        }
        self.distances.max_distance = max_distance;
        Distances::from_search(self)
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
    #[inline]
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

/// The [`Frontier`] of a [`DenseSearch::traverse_weighted`], whose `push` takes a weight.
pub type WeightedFrontier<'a, S, F> = Frontier<'a, S, F, Buckets<S>>;

/// The queued states, by their distance modulo the length of `ring`.
#[derive(Debug)]
pub struct Buckets<S> {
    ring: Vec<Vec<S>>,
    max_weight: usize,
}

impl<S> Buckets<S> {
    #[inline]
    fn get_bucket(&mut self, distance: usize) -> &mut Vec<S> {
        let mask = self.ring.len() - 1;
        &mut self.ring[distance & mask]
    }
}

impl<S: Copy, F: Fn(&S) -> usize> Frontier<'_, S, F, Buckets<S>> {
    /// Queues `next` and returns true, if a move of `weight` lowers its distance.
    ///
    /// # Panics
    ///
    /// If `weight` exceeds `max_weight`.
    #[inline(always)]
    #[track_caller]
    pub fn push(&mut self, next: S, weight: usize) -> bool {
        // The braces copy the values. A reference would keep them in memory on every push.
        let limit = self.queue.max_weight;
        assert!(weight <= limit, "weight {} exceeds max_weight {}", { weight }, { limit });
        let is_shorter = self.visited.visit((self.get_index)(&next), self.depth + weight);
        if is_shorter {
            self.queue.get_bucket(self.depth + weight).push(next);
        }
        is_shorter
    }
}
