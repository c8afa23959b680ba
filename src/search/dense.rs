//! The search over states that have an index. `traverse` is the textbook loop, whose body the caller
//! writes, and `Frontier::push` is its test of the visited set.

use super::bit_set::BitSet;
use super::distances::{DistanceTable, Distances};
use super::state::Drawable;
use crate::bfs::Bfs;
#[cfg(feature = "show")]
use crate::show::Visualization;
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
    pub(super) queue: Option<Bfs<S>>,
    pub(super) visited: BitSet,
    pub(super) parent_indices: Vec<u32>,
}

impl<S: Copy + Drawable, F: Fn(&S) -> usize> DenseSearch<S, F> {
    /// Creates a search in which states with equal `get_index(state)` count as the same state.
    #[inline]
    pub fn new(state_count: usize, get_index: F) -> Self {
        DenseSearch::from_shared_index(state_count, Arc::new(get_index))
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
        mut expand: impl FnMut(S, &mut Frontier<S, F>),
    ) -> Distances<S, F> {
        let mut table = self.take_table();
        let mut queue = self.take_queue();
        let get_index = &*self.get_index;
        for start in starts {
            queue.push_if(table.visit(get_index(&start), 0), start);
        }
        let mut is_stopped = false;
        while !queue.is_empty() && !is_stopped {
            queue.expand_level(|state, queue| {
                if !is_stopped {
                    let mut frontier = Frontier { get_index, table: &mut table, queue, is_stopped };
                    expand(state, &mut frontier);
                    is_stopped = frontier.is_stopped;
                }
            });
        }
        table.max_distance = queue.depth();
        self.queue = Some(queue);
        self.share_table(table)
    }

    #[inline]
    pub(super) fn from_shared_index(state_count: usize, get_index: Arc<F>) -> Self {
        let visited = BitSet::default();
        DenseSearch {
            state_count,
            get_index,
            table: None,
            queue: None,
            visited,
            parent_indices: vec![],
        }
    }

    #[inline]
    pub(super) fn take_queue(&mut self) -> Bfs<S> {
        self.queue.take().map_or_else(Bfs::new, Bfs::into_cleared)
    }

    /// Returns an empty table: that of the last search, unless a result still holds it.
    #[inline]
    pub(super) fn take_table(&mut self) -> DistanceTable {
        let last_table = self.table.take().and_then(Arc::into_inner);
        let cleared_table = last_table.and_then(DistanceTable::into_cleared);
        cleared_table.unwrap_or_else(|| DistanceTable::new(self.state_count))
    }

    #[inline]
    #[track_caller]
    pub(super) fn share_table(&mut self, table: DistanceTable) -> Distances<S, F> {
        #[cfg(feature = "show")]
        Visualization::draw(|visualization| {
            visualization.draw_levels("start", table.iter().flatten())
        });
        let table = self.table.insert(Arc::new(table)).clone();
        Distances { get_index: self.get_index.clone(), table, state_type: PhantomData }
    }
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
