//! The loop of the hashed searches. Its queue holds positions in the list of visited states, so a
//! state need not be `Copy`.

use super::hashed::Search;
use super::index_set::{IndexSet, compute_hash};
use super::state::State;
use super::tree::{Node, SearchTree};
use crate::bfs::Bfs;

/// The number of hash-table loads whose cache misses overlap.
const BATCH_SIZE: usize = 64;
/// Below this many states the table stays in the cache, and batches gain nothing.
const MIN_BATCHED_STATE_COUNT: usize = 1 << 13;

/// A hashed search in progress. Without `HAS_TREE` its `search` has only the set of states.
pub struct Traversal<S, const HAS_TREE: bool = true> {
    pub search: Search<S>,
    /// The position of the first goal in visiting order.
    pub goal: Option<usize>,
    /// States that are not inserted yet, each with its hash.
    batch: Vec<(S, u32, Node)>,
}

impl<S: State, const HAS_TREE: bool> Traversal<S, HAS_TREE> {
    /// Searches from `starts` until it visits a goal or runs out of states. Also returns the last depth.
    #[inline]
    pub fn run<I: IntoIterator<Item = S>>(
        starts: impl IntoIterator<Item = S>,
        mut get_successors: impl FnMut(&S) -> I,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> (Self, usize) {
        let (mut traversal, mut queue) = Self::start(starts, &mut is_goal);
        while traversal.goal.is_none() && !queue.is_empty() {
            traversal.expand_level(&mut queue, &mut get_successors, &mut is_goal);
        }
        (traversal, queue.depth())
    }

    /// Returns a search, and a queue of its starts.
    #[inline]
    pub fn start(
        starts: impl IntoIterator<Item = S>,
        is_goal: &mut impl FnMut(&S) -> bool,
    ) -> (Self, Bfs<u32>) {
        let search =
            Search { set: IndexSet::new(), tree: SearchTree { nodes: Vec::with_capacity(64) } };
        let (mut traversal, mut queue) =
            (Traversal { search, goal: None, batch: Vec::new() }, Bfs::new());
        for start in starts {
            let hash = compute_hash(&start);
            traversal.insert((start, hash, Node { parent: 0, depth: 0 }), &mut queue, is_goal);
        }
        (traversal, queue)
    }

    /// Replaces the level in `queue` with its unvisited successors, and stops early at a goal.
    #[inline]
    pub fn expand_level<I: IntoIterator<Item = S>>(
        &mut self,
        queue: &mut Bfs<u32>,
        get_successors: &mut impl FnMut(&S) -> I,
        is_goal: &mut impl FnMut(&S) -> bool,
    ) {
        let is_batched = self.search.set.states.len() >= MIN_BATCHED_STATE_COUNT;
        queue.expand_level(|parent, queue| {
            if self.goal.is_some() {
                return;
            }
            let node = Node { parent, depth: queue.depth() as u32 + 1 };
            for state in get_successors(&self.search.set.states[parent as usize]) {
                let hash = compute_hash(&state);
                if !is_batched {
                    self.insert((state, hash, node), queue, is_goal);
                    continue;
                }
                self.batch.push((state, hash, node));
                if self.batch.len() == BATCH_SIZE {
                    self.insert_batch(queue, is_goal);
                }
            }
        });
        self.insert_batch(queue, is_goal);
    }

    #[inline]
    fn insert_batch(&mut self, queue: &mut Bfs<u32>, is_goal: &mut impl FnMut(&S) -> bool) {
        let mut batch = std::mem::take(&mut self.batch);
        batch.iter().for_each(|&(_, hash, _)| self.search.set.prefetch_slot(hash));
        batch.drain(..).for_each(|candidate| self.insert(candidate, queue, is_goal));
        self.batch = batch;
    }

    #[inline(always)]
    fn insert(
        &mut self,
        (state, hash, node): (S, u32, Node),
        queue: &mut Bfs<u32>,
        is_goal: &mut impl FnMut(&S) -> bool,
    ) {
        if let Some(position) = self.search.set.insert(state, hash) {
            if HAS_TREE {
                self.search.tree.nodes.push(node);
            }
            queue.push(position);
            if self.goal.is_none() && is_goal(&self.search.set.states[position as usize]) {
                self.goal = Some(position as usize);
            }
        }
    }

    /// Moves out the states of the path to the goal, which invalidates the set. A parent precedes
    /// its child, so no removal changes the position of an ancestor.
    pub fn take_path(&mut self) -> Option<Vec<S>> {
        let Search { set, tree } = &mut self.search;
        Some(tree.build_path(self.goal?, |position| set.states.swap_remove(position)))
    }
}
