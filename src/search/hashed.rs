//! Searches over any hashable state, such as a board or a word.

use super::index_set::{IndexSet, compute_hash};
use super::levels::zip_depths;
use super::state::State;
use super::traversal::{Traversal, Visited};
use super::tree::SearchTree;
#[cfg(feature = "show")]
use crate::show::Visualization;

/// Returns the fewest moves from a start to a goal, over any state, with a hashed visited set.
///
/// Returns `None` once every reachable state is visited, so these must be finite if there may be
/// no path. For states with a small index, [`DenseSearch`](crate::DenseSearch) is faster. For
/// plain cells, [`fewest_steps`](crate::fewest_steps) is.
///
/// # Complexity
///
/// Expected O(states + moves) time and O(states) memory, counting what it visits.
///
/// # Examples
///
/// ```
/// assert_eq!(grid_bfs::fewest_moves([1], |&x| [x + 1, 3 * x], |&x| x == 10), Some(3));
/// ```
#[track_caller]
pub fn fewest_moves<S: State, I: IntoIterator<Item = S>>(
    starts: impl IntoIterator<Item = S>,
    get_successors: impl FnMut(&S) -> I,
    is_goal: impl FnMut(&S) -> bool,
) -> Option<usize> {
    // A picture shows the path.
    #[cfg(feature = "show")]
    return shortest_path(starts, get_successors, is_goal).map(|path| path.len() - 1);
    #[cfg(not(feature = "show"))]
    {
        let traversal =
            Traversal::run(HashedStore::<S, false>::new(), starts, get_successors, is_goal);
        traversal.goal.map(|_| traversal.queue.depth())
    }
}

/// Returns the states of a shortest path from a start to a goal, both ends included.
///
/// It is the search of [`fewest_moves`]. Ties go to the earlier start, and then to the earlier
/// successor.
///
/// # Complexity
///
/// Expected O(states + moves) time and O(states) memory, counting what it visits.
///
/// # Examples
///
/// ```
/// let path = grid_bfs::shortest_path([1], |&x| [x + 1, 3 * x], |&x| x == 10);
/// assert_eq!(path, Some(vec![1, 3, 9, 10]));
/// ```
#[track_caller]
pub fn shortest_path<S: State, I: IntoIterator<Item = S>>(
    starts: impl IntoIterator<Item = S>,
    get_successors: impl FnMut(&S) -> I,
    is_goal: impl FnMut(&S) -> bool,
) -> Option<Vec<S>> {
    let mut traversal =
        Traversal::run(HashedStore::<S, true>::new(), starts, get_successors, is_goal);
    let path = traversal.goal.map(|goal| traversal.visited.search.take_path(goal));
    #[cfg(feature = "show")]
    if let Some(visualization) = Visualization::start() {
        visualization.draw_path(path.as_deref());
        visualization.draw_levels("start", &traversal.level_sizes);
    }
    path
}

/// The states that a hashed search has reached, each with its depth and a shortest path.
///
/// # Examples
///
/// ```
/// let search = grid_bfs::Search::all([0], |&x| [(x + 4) % 10]);
/// assert_eq!(search.depth(&2), Some(3));
/// assert_eq!(search.path_to(&2), Some(vec![&0, &4, &8, &2]));
/// assert_eq!(search.depth(&1), None);
/// assert_eq!(search.reached().count(), 5);
/// ```
#[derive(Clone, Debug)]
pub struct Search<S> {
    pub(super) set: IndexSet<S>,
    pub(super) tree: SearchTree,
}

impl<S: State> Search<S> {
    /// Visits every state that is reachable from `starts`. These must be finite.
    ///
    /// # Complexity
    ///
    /// Expected O(states + moves) time and O(states) memory.
    #[track_caller]
    pub fn all<I: IntoIterator<Item = S>>(
        starts: impl IntoIterator<Item = S>,
        get_successors: impl FnMut(&S) -> I,
    ) -> Self {
        let traversal =
            Traversal::run(HashedStore::<S, true>::new(), starts, get_successors, |_| false);
        #[cfg(feature = "show")]
        if let Some(visualization) = Visualization::start() {
            visualization.draw_levels("start", &traversal.level_sizes);
        }
        traversal.visited.search
    }

    /// Returns the fewest moves to `state`, or `None` if it was not reached.
    ///
    /// # Complexity
    ///
    /// Expected O(1).
    pub fn depth(&self, state: &S) -> Option<usize> {
        Some(self.tree.levels.get_depth(self.set.get_index_of(state)?))
    }

    /// Returns a shortest path from a start to `state`, or `None` if it was not reached.
    ///
    /// # Complexity
    ///
    /// Expected O(path length).
    pub fn path_to(&self, state: &S) -> Option<Vec<&S>> {
        Some(self.tree.build_path(self.set.get_index_of(state)?, |index| &self.set.states[index]))
    }

    /// Iterates over every reached state and its depth, nearest first.
    pub fn reached(&self) -> impl Iterator<Item = (&S, usize)> {
        zip_depths(&self.set.states, self.tree.levels.iter_level_ends())
    }

    /// Moves the states of a path out, which invalidates `self.set`. A parent precedes its child,
    /// so no removal changes the index of an ancestor.
    pub(super) fn take_path(&mut self, goal: u32) -> Vec<S> {
        let states = &mut self.set.states;
        self.tree.build_path(goal as usize, |index| states.swap_remove(index))
    }
}

/// The number of hash-table loads whose cache misses overlap.
const BATCH_SIZE: usize = 64;
/// Below this many states the table stays in the cache, and batches gain nothing.
const MIN_BATCHED_STATE_COUNT: usize = 1 << 13;

/// The hashed visited store. The queue holds indices into it, so states need not be `Copy`.
pub struct HashedStore<S, const HAS_PARENTS: bool> {
    pub search: Search<S>,
    /// States that are not inserted yet, each with its hash and its parent.
    batch: Vec<(S, u32, Option<u32>)>,
}

impl<S: State, const HAS_PARENTS: bool> HashedStore<S, HAS_PARENTS> {
    pub fn new() -> Self {
        let tree = SearchTree::with_capacity(if HAS_PARENTS { 128 } else { 0 });
        HashedStore { search: Search { set: IndexSet::new(), tree }, batch: Vec::new() }
    }

    #[inline(always)]
    fn insert(
        search: &mut Search<S>,
        (state, hash, parent): (S, u32, Option<u32>),
        enqueue: &mut impl FnMut(&S, u32),
    ) {
        if let Some(index) = search.set.insert(state, hash) {
            if HAS_PARENTS {
                search.tree.push(parent);
            }
            enqueue(&search.set.states[index as usize], index);
        }
    }

    #[inline(always)]
    fn insert_batch(&mut self, mut enqueue: impl FnMut(&S, u32)) {
        let HashedStore { search, batch } = self;
        batch.iter().for_each(|&(_, hash, _)| search.set.prefetch_slot(hash));
        for candidate in batch.drain(..) {
            Self::insert(search, candidate, &mut enqueue);
        }
    }
}

impl<S: State, const HAS_PARENTS: bool> Visited for HashedStore<S, HAS_PARENTS> {
    type State = S;
    type Entry = u32;

    #[inline(always)]
    fn dequeue_state<'a>(&'a mut self, &index: &'a u32) -> &'a S {
        &self.search.set.states[index as usize]
    }

    #[inline(always)]
    fn visit(&mut self, state: S, parent: Option<u32>, mut enqueue: impl FnMut(&S, u32)) {
        let hash = compute_hash(&state);
        if self.search.set.states.len() < MIN_BATCHED_STATE_COUNT {
            return Self::insert(&mut self.search, (state, hash, parent), &mut enqueue);
        }
        self.batch.push((state, hash, parent));
        if self.batch.len() == BATCH_SIZE {
            self.insert_batch(enqueue);
        }
    }

    #[inline(always)]
    fn finish_level(&mut self, enqueue: impl FnMut(&S, u32)) {
        self.insert_batch(enqueue);
        if HAS_PARENTS {
            self.search.tree.finish_level();
        }
    }
}
