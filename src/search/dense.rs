//! Searches over states that have an index, with a byte for each instead of a hash table.

use super::marks::{MarkStorage, Marks};
use super::stamps::StampStorage;
use super::state::Drawable;
use super::traversal::{Traversal, Visited};
#[cfg(feature = "show")]
use crate::show::Visualization;
use std::iter::FromIterator;
use std::marker::PhantomData;
use std::{fmt, mem};

/// A search over `Copy` states that have an index in `0..state_count`: a cell with keys, a 3-D
/// cell, a graph vertex, a number.
///
/// One value serves any number of queries.
///
/// # Panics
///
/// A query panics if `get_index` returns `state_count` or more.
///
/// # Complexity
///
/// A query takes O(states + moves) time, counting only what it visits, unless it says otherwise.
/// The visited set takes one byte per index, and is cleared once in 127 queries.
///
/// # Examples
///
/// ```
/// use grid_bfs::DenseSearch;
///
/// let mut search = DenseSearch::new(31, |&x: &usize| x);
/// let get_successors = |&x: &usize| [x + 1, 3 * x].into_iter().filter(|&next| next <= 30);
/// assert_eq!(search.find_distance([1], get_successors, |&x| x == 10), Some(3));
/// assert_eq!(search.find_path([1], get_successors, |&x| x == 10), Some(vec![1, 3, 9, 10]));
/// assert_eq!(search.find_distance([5], get_successors, |&x| x == 4), None);
/// ```
#[derive(Clone)]
pub struct DenseSearch<S, F> {
    pub(super) index_function: F,
    marks: MarkStorage,
    /// By index, valid where visited: the parent's index. Allocated by the first `find_path`.
    links: Vec<u32>,
    pub(super) stamps: StampStorage<S>,
}

impl<S: Copy + Drawable, F: Fn(&S) -> usize> DenseSearch<S, F> {
    /// Creates a search in which states with equal `get_index(state)` count as the same state.
    pub fn new(state_count: usize, get_index: F) -> Self {
        DenseSearch {
            index_function: get_index,
            marks: MarkStorage::new(state_count),
            links: Vec::new(),
            stamps: StampStorage::new(),
        }
    }

    /// Returns the fewest moves from a start to a goal, or `None` if no goal is reachable.
    #[track_caller]
    pub fn find_distance<I: IntoIterator<Item = S>>(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        get_successors: impl FnMut(&S) -> I,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Option<usize> {
        // A picture shows the path.
        #[cfg(feature = "show")]
        return self.find_path(starts, get_successors, is_goal).map(|path| path.len() - 1);
        #[cfg(not(feature = "show"))]
        {
            let traversal =
                Traversal::run(self.start_query::<false>(), starts, get_successors, is_goal);
            traversal.goal.map(|_| traversal.queue.depth())
        }
    }

    /// Returns the states of a shortest path from a start to a goal, both ends included.
    ///
    /// Ties go to the earlier start, and then to the earlier successor. Only the index of each
    /// parent is stored, in 4 bytes, so `get_successors` is called again for the states of the path.
    ///
    /// # Panics
    ///
    /// If that second call omits the next state of the path, or if `state_count` exceeds 2³².
    #[track_caller]
    pub fn find_path<I: IntoIterator<Item = S>>(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        mut get_successors: impl FnMut(&S) -> I,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Option<Vec<S>> {
        let (store, starts) = (self.start_query::<true>(), Vec::from_iter(starts));
        // Not `&mut get_successors`, which rustc may leave uninlined.
        let mut traversal = Traversal::run(
            store,
            starts.iter().copied(),
            #[inline(always)]
            |state| get_successors(state),
            is_goal,
        );
        let path = traversal.goal.map(|goal| {
            traversal.visited.replay_path(&starts, goal, traversal.queue.depth(), get_successors)
        });
        #[cfg(feature = "show")]
        if let Some(visualization) = Visualization::start() {
            visualization.draw_path(path.as_deref());
            visualization.draw_levels("start", &traversal.level_sizes);
        }
        path
    }

    pub(super) fn get_state_count(&self) -> usize {
        self.marks.bytes.len()
    }

    /// Returns a store in which nothing is visited.
    pub(super) fn start_query<const HAS_LINKS: bool>(&mut self) -> DenseStore<'_, S, F, HAS_LINKS> {
        let state_count = self.get_state_count();
        if HAS_LINKS && self.links.is_empty() {
            assert!(state_count as u64 <= 1 << 32, "state_count {} exceeds 2^32", state_count);
            self.links = vec![0; state_count];
        }
        DenseStore {
            index_function: &self.index_function,
            marks: self.marks.start_query(),
            links: &mut self.links,
            state_type: PhantomData,
        }
    }
}

impl<S, F> fmt::Debug for DenseSearch<S, F> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("DenseSearch")
            .field("state_count", &self.marks.bytes.len())
            .finish_non_exhaustive()
    }
}

/// The dense visited store. The queue holds the states themselves.
pub struct DenseStore<'a, S, F, const HAS_LINKS: bool> {
    index_function: &'a F,
    pub marks: Marks<'a>,
    links: &'a mut [u32],
    state_type: PhantomData<S>,
}

impl<S: Copy, F: Fn(&S) -> usize, const HAS_LINKS: bool> DenseStore<'_, S, F, HAS_LINKS> {
    #[inline(always)]
    pub fn get_index(&self, state: &S) -> usize {
        (self.index_function)(state)
    }

    /// Reverses the parent links from `goal`, and follows them forwards to recover the states.
    #[inline(always)]
    fn replay_path<I: IntoIterator<Item = S>>(
        &mut self,
        starts: &[S],
        goal: S,
        distance: usize,
        mut get_successors: impl FnMut(&S) -> I,
    ) -> Vec<S> {
        let (mut index, mut child) = (self.get_index(&goal), 0);
        for _ in 0..=distance {
            (index, child) = (mem::replace(&mut self.links[index], child as u32) as usize, index);
        }
        let mut path = Vec::with_capacity(distance + 1);
        let mut next = starts.iter().copied().find(|start| self.get_index(start) == index);
        while let Some(state) = next {
            path.push(state);
            if path.len() > distance {
                return path;
            }
            index = self.links[index] as usize;
            next = get_successors(&state).into_iter().find(|state| self.get_index(state) == index);
        }
        panic!("get_successors no longer returns the state with index {}", index)
    }
}

impl<S: Copy, F: Fn(&S) -> usize, const HAS_LINKS: bool> Visited
    for DenseStore<'_, S, F, HAS_LINKS>
{
    type State = S;
    type Entry = S;

    #[inline(always)]
    fn dequeue_state<'a>(&'a mut self, state: &'a S) -> &'a S {
        state
    }

    #[inline(always)]
    fn visit(&mut self, state: S, parent: Option<S>, mut enqueue: impl FnMut(&S, S)) {
        let index = self.get_index(&state);
        if self.marks.raise_mark(index, false) {
            if HAS_LINKS {
                self.links[index] = self.get_index(&parent.unwrap_or(state)) as u32;
            }
            enqueue(&state, state);
        }
    }
}
