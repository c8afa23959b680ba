//! The search over states that have an index. `run_bfs` is the textbook loop, whose body the caller
//! writes, and `Frontier::push` is its test of the visited set.

use super::bit_set::BitSet;
use super::distances::{DistanceTable, Distances};
use super::state::Drawable;
use crate::bfs::Bfs;
use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

/// A search over `Copy` states that have an index in `0..state_count`: a graph vertex, a cell, a
/// cell with keys, a number.
///
/// Create one with [`for_indices`](Self::for_indices), [`for_grid`](Self::for_grid),
/// [`for_layers`](Self::for_layers) or [`new`](Self::new). One value serves any number of searches.
///
/// | For | Call |
/// | --- | --- |
/// | The fewest moves | [`find_distance`](Self::find_distance) |
/// | A shortest path | [`find_path`](Self::find_path) |
/// | Every distance | [`find_all_distances`](Self::find_all_distances) |
/// | A loop body of your own | [`traverse`](Self::traverse), [`traverse_weighted`](Self::traverse_weighted) |
///
/// If the states are plain cells, [`fewest_steps`](crate::fewest_steps),
/// [`Depths`](crate::Depths) and [`Regions`](crate::Regions) are several times faster.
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
///     frontier.extend([x + 1, 3 * x].into_iter().filter(|&next| next <= 30));
/// });
/// assert_eq!((distances.get(&10), distances.get(&0)), (Some(3), None));
/// ```
#[derive(Clone)]
pub struct DenseSearch<S, F> {
    pub(super) state_count: usize,
    pub(super) get_index: Arc<F>,
    // The rest is memory that the first search to need it allocates, and later ones reuse.
    table: Option<Arc<DistanceTable>>,
    pub(super) visited: BitSet,
    pub(super) parent_indices: Vec<u32>,
    state_type: PhantomData<S>,
}

impl<S: Copy + Drawable, F: Fn(&S) -> usize> DenseSearch<S, F> {
    /// Creates a search in which states with equal `get_index(state)` count as the same state.
    #[inline]
    pub fn new(state_count: usize, get_index: F) -> Self {
        DenseSearch {
            state_count,
            get_index: Arc::new(get_index),
            table: None,
            visited: BitSet::new(state_count),
            parent_indices: Vec::new(),
            state_type: PhantomData,
        }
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
    ) -> Distances<S, F> {
        self.compute_distances(|get_index, table| run_bfs(get_index, table, starts, expand))
    }

    /// Calls `run` on an empty table, which the result then shares with the next search.
    #[inline]
    #[track_caller]
    pub(super) fn compute_distances(
        &mut self,
        run: impl FnOnce(&F, &mut DistanceTable),
    ) -> Distances<S, F> {
        let table = fill_table(&*self.get_index, self.table.take(), self.state_count, run);
        #[cfg(feature = "show")]
        crate::show::Visualization::draw(|visualization| {
            visualization.draw_levels("start", table.iter().flatten())
        });
        let table = self.table.insert(Arc::new(table)).clone();
        Distances { get_index: self.get_index.clone(), table, state_type: PhantomData }
    }
}

/// Expands every state that is reachable from `starts`, until `expand` stops the search.
#[inline]
fn run_bfs<S: Copy, F: Fn(&S) -> usize>(
    get_index: &F,
    table: &mut DistanceTable,
    starts: impl IntoIterator<Item = S>,
    mut expand: impl FnMut(S, &mut Frontier<S, F>),
) {
    let mut queue = Bfs::new();
    for start in starts {
        if table.visit(get_index(&start), 0) {
            queue.push(start);
        }
    }
    let mut is_stopped = false;
    while !queue.is_empty() && !is_stopped {
        queue.expand_level(|state, queue| {
            if !is_stopped {
                let mut frontier = Frontier { get_index, table, queue, is_stopped };
                expand(state, &mut frontier);
                is_stopped = frontier.is_stopped;
            }
        });
    }
    table.max_distance = queue.depth();
}

/// Calls `run` on `last_table` if no result holds that, and otherwise on a new table.
// As a parameter `get_index` is known to be constant, where the contents of an `Arc` are not. That
// lets the compiler see that a map and its search have one size, and check each cell once.
#[inline]
fn fill_table<F>(
    get_index: &F,
    last_table: Option<Arc<DistanceTable>>,
    state_count: usize,
    run: impl FnOnce(&F, &mut DistanceTable),
) -> DistanceTable {
    let cleared_table = last_table.and_then(Arc::into_inner).and_then(DistanceTable::into_cleared);
    let mut table = cleared_table.unwrap_or_else(|| DistanceTable::new(state_count));
    run(get_index, &mut table);
    table
}

/// The queue and the visited set of a [`DenseSearch::traverse`] in progress.
pub struct Frontier<'a, S, F> {
    get_index: &'a F,
    table: &'a mut DistanceTable,
    queue: &'a mut Bfs<S>,
    is_stopped: bool,
}

impl<S: Copy, F: Fn(&S) -> usize> Frontier<'_, S, F> {
    /// Queues `next` and returns true, unless it was visited before.
    #[inline(always)]
    pub fn push(&mut self, next: S) -> bool {
        let is_new = self.table.visit((self.get_index)(&next), self.depth() + 1);
        if is_new {
            self.queue.push(next);
        }
        is_new
    }

    /// Returns the distance of the state that is being expanded.
    pub fn depth(&self) -> usize {
        self.queue.depth()
    }

    /// Returns the distance of `state`, or `None` if it has not been pushed yet.
    #[inline]
    pub fn get_distance(&self, state: &S) -> Option<usize> {
        self.table.get((self.get_index)(state))
    }

    /// Ends the search once the closure returns.
    pub fn stop(&mut self) {
        self.is_stopped = true;
    }
}

/// Pushes each state.
impl<S: Copy, F: Fn(&S) -> usize> Extend<S> for Frontier<'_, S, F> {
    #[inline(always)]
    fn extend<I: IntoIterator<Item = S>>(&mut self, states: I) {
        states.into_iter().for_each(|next| _ = self.push(next));
    }
}

impl<S, F> fmt::Debug for DenseSearch<S, F> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("DenseSearch")
            .field("state_count", &self.state_count)
            .finish_non_exhaustive()
    }
}

impl<S: Copy, F> fmt::Debug for Frontier<'_, S, F> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Frontier").field("depth", &self.queue.depth()).finish_non_exhaustive()
    }
}
