//! The search over states that have an index. `run_bfs` is the textbook loop, whose body the caller
//! writes, and `Frontier::push` is its test of the visited set.

use super::distances::Distances;
use super::state::Drawable;
use super::tree::SearchTree;
use super::visited::{BitSet, DistanceTable, Visited};
use crate::bfs::Bfs;
use std::fmt;
use std::marker::PhantomData;

/// A search over `Copy` states that have an index in `0..state_count`: a graph vertex, a cell, a
/// cell with keys, a number.
///
/// Create one with [`for_indices`](Self::for_indices), [`for_grid`](Self::for_grid),
/// [`for_layers`](Self::for_layers) or [`new`](Self::new), and call [`traverse`](Self::traverse).
/// One value serves any number of searches.
///
/// # Panics
///
/// A search panics if a state is out of range. All but `find_distance` panic if `state_count`
/// exceeds 2³¹.
///
/// # Complexity
///
/// A search takes O(states + moves) time, counting only what it visits, unless it says otherwise.
/// The first also allocates its memory, and fills up to 16 MiB of it.
///
/// # Examples
///
/// ```
/// let mut search = grid_bfs::DenseSearch::for_indices(31);
/// let distances = search.traverse([1], |x, frontier| {
///     for next in [x + 1, 3 * x] {
///         if next <= 30 {
///             frontier.push(next);
///         }
///     }
/// });
/// assert_eq!((distances.get(&10), distances.get(&0)), (Some(3), None));
/// ```
#[derive(Clone)]
pub struct DenseSearch<S, F> {
    pub(super) state_count: usize,
    pub(super) get_index: F,
    // The rest is memory that the first search to need it allocates, and later ones reuse.
    pub(super) distances: DistanceTable,
    pub(super) visited: BitSet,
    /// By index, for `find_path` and `explore_all`.
    pub(super) links: Vec<u32>,
    /// In visiting order, for `explore_all`.
    pub(super) states: Vec<S>,
    pub(super) tree: SearchTree,
}

impl<S: Copy + Drawable, F: Fn(&S) -> usize> DenseSearch<S, F> {
    /// Creates a search in which states with equal `get_index(state)` count as the same state.
    pub fn new(state_count: usize, get_index: F) -> Self {
        let (distances, visited, links, states, tree) = Default::default();
        DenseSearch { state_count, get_index, distances, visited, links, states, tree }
    }

    /// Calls `expand(state, frontier)` once for each reached state, nearest first, and returns the
    /// fewest moves from a start to each. `expand` pushes the successors of `state`.
    ///
    /// Within a level, states come in the order of their first push. It takes 4 bytes per index.
    #[inline]
    #[track_caller]
    pub fn traverse(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        expand: impl FnMut(S, &mut Frontier<S, F>),
    ) -> Distances<'_, S, F> {
        self.distances.clear(self.state_count);
        self.distances.max_distance = run_bfs(&self.get_index, &mut self.distances, starts, expand);
        Distances::from_search(self)
    }
}

/// Expands every state that is reachable from `starts`, until `expand` stops the search. Returns the
/// number of levels.
#[inline]
pub(super) fn run_bfs<S: Copy, F: Fn(&S) -> usize, V: Visited>(
    get_index: &F,
    visited: &mut V,
    starts: impl IntoIterator<Item = S>,
    mut expand: impl FnMut(S, &mut Frontier<S, F, Bfs<S>, V>),
) -> usize {
    let (mut queue, mut is_stopped) = (Bfs::new(), false);
    for start in starts {
        if visited.visit(get_index(&start), 0) {
            queue.push(start);
        }
    }
    while !queue.is_empty() && !is_stopped {
        queue.expand_level(|state, queue| {
            if !is_stopped {
                let mut frontier = Frontier::new(get_index, visited, queue.depth(), queue);
                expand(state, &mut frontier);
                is_stopped = frontier.is_stopped;
            }
        });
    }
    queue.depth()
}

/// The queue and the visited set of a [`DenseSearch::traverse`] in progress. Only this crate sets
/// their types, `Q` and `V`.
pub struct Frontier<'a, S, F, Q = Bfs<S>, V = DistanceTable> {
    pub(super) get_index: &'a F,
    pub(super) visited: &'a mut V,
    pub(super) queue: &'a mut Q,
    pub(super) depth: usize,
    pub(super) is_stopped: bool,
    state_type: PhantomData<S>,
}

impl<S: Copy, F: Fn(&S) -> usize, V: Visited> Frontier<'_, S, F, Bfs<S>, V> {
    /// Queues `next` and returns true, unless it was visited before.
    #[inline(always)]
    pub fn push(&mut self, next: S) -> bool {
        let is_new = self.visited.visit((self.get_index)(&next), self.depth + 1);
        if is_new {
            self.queue.push(next);
        }
        is_new
    }
}

impl<'a, S, F, Q, V> Frontier<'a, S, F, Q, V> {
    pub(super) fn new(
        get_index: &'a F,
        visited: &'a mut V,
        depth: usize,
        queue: &'a mut Q,
    ) -> Self {
        Frontier { get_index, visited, queue, depth, is_stopped: false, state_type: PhantomData }
    }

    /// Returns the distance of the state that is being expanded.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// Ends the search once the closure returns.
    pub fn stop(&mut self) {
        self.is_stopped = true;
    }
}

impl<S, F: Fn(&S) -> usize, Q> Frontier<'_, S, F, Q> {
    /// Returns the least distance so far of `state`, or `None` if it has not been pushed yet.
    #[inline]
    pub fn get_distance(&self, state: &S) -> Option<usize> {
        self.visited.get((self.get_index)(state))
    }
}

impl<S, F> fmt::Debug for DenseSearch<S, F> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("DenseSearch")
            .field("state_count", &self.state_count)
            .finish_non_exhaustive()
    }
}

impl<S, F, Q, V> fmt::Debug for Frontier<'_, S, F, Q, V> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Frontier").field("depth", &self.depth).finish_non_exhaustive()
    }
}
