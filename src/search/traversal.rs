//! The loop of the hashed searches. The list of visited states is also their queue, so a state
//! need not be `Copy`.

use super::index_set::{IndexSet, compute_hash};
use super::state::State;
use super::tree::{Node, Search, build_path};
use std::ops::Range;

/// The number of hash-table loads whose cache misses overlap.
const BATCH_SIZE: usize = 64;
/// Below this many states the table stays in the cache, and batches gain nothing.
const MIN_BATCHED_STATE_COUNT: usize = 1 << 13;

/// The hash of a state that is not inserted yet, the state, and the position of its parent.
type Candidate<S> = (u32, S, u32);

/// A hashed search in progress.
pub struct Traversal<S> {
    pub search: Search<S>,
    /// The position of the first goal in visiting order.
    pub goal: Option<usize>,
    /// The positions of the states at `depth`, which are not expanded yet.
    pub level: Range<usize>,
    pub depth: usize,
    batch: Vec<Candidate<S>>,
}

impl<S: State> Traversal<S> {
    /// Searches from `starts` until it visits a goal, reaches `max_depth` or runs out of states.
    #[inline]
    pub fn run<I: IntoIterator<Item = S>>(
        max_depth: usize,
        starts: impl IntoIterator<Item = S>,
        mut get_successors: impl FnMut(&S) -> I,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Self {
        let mut traversal = Self::start(starts, &mut is_goal);
        while traversal.is_active() && traversal.depth < max_depth {
            traversal.expand_level(&mut get_successors, &mut is_goal);
        }
        traversal
    }

    #[inline]
    pub fn start(starts: impl IntoIterator<Item = S>, mut is_goal: impl FnMut(&S) -> bool) -> Self {
        let search = Search { set: IndexSet::new(), nodes: Vec::with_capacity(64) };
        let mut traversal = Traversal { search, goal: None, level: 0..0, depth: 0, batch: vec![] };
        for start in starts {
            traversal.insert((compute_hash(&start), start, 0), &mut is_goal);
        }
        traversal.level.end = traversal.search.set.states.len();
        traversal
    }

    pub fn is_active(&self) -> bool {
        self.goal.is_none() && !self.level.is_empty()
    }

    /// Replaces `level` with its unvisited successors, and stops early at a goal.
    #[inline]
    pub fn expand_level<I: IntoIterator<Item = S>>(
        &mut self,
        get_successors: &mut impl FnMut(&S) -> I,
        is_goal: &mut impl FnMut(&S) -> bool,
    ) {
        let is_batched = self.level.end >= MIN_BATCHED_STATE_COUNT;
        self.depth += 1;
        for parent in self.level.clone() {
            for state in get_successors(&self.search.set.states[parent]) {
                let candidate = (compute_hash(&state), state, parent as u32);
                if !is_batched {
                    self.insert(candidate, is_goal);
                    continue;
                }
                self.batch.push(candidate);
                if self.batch.len() == BATCH_SIZE {
                    self.insert_batch(is_goal);
                }
            }
            if self.goal.is_some() {
                break;
            }
        }
        self.insert_batch(is_goal);
        self.level = self.level.end..self.search.set.states.len();
    }

    #[inline]
    fn insert_batch(&mut self, is_goal: &mut impl FnMut(&S) -> bool) {
        let mut batch = std::mem::take(&mut self.batch);
        batch.iter().for_each(|&(hash, ..)| self.search.set.prefetch_slot(hash));
        batch.drain(..).for_each(|candidate| self.insert(candidate, is_goal));
        self.batch = batch;
    }

    #[inline(always)]
    fn insert(
        &mut self,
        (hash, state, parent): Candidate<S>,
        is_goal: &mut impl FnMut(&S) -> bool,
    ) {
        if let Some(position) = self.search.set.insert(state, hash) {
            self.search.nodes.push(Node { parent, depth: self.depth as u32 });
            if self.goal.is_none() && is_goal(&self.search.set.states[position]) {
                self.goal = Some(position);
            }
        }
    }

    /// Moves out the states of the path to the goal, which invalidates the set. A parent precedes
    /// its child, so no removal changes the position of an ancestor.
    pub fn take_path(&mut self) -> Option<Vec<S>> {
        let Search { set, nodes } = &mut self.search;
        Some(build_path(nodes, self.goal?, |position| set.states.swap_remove(position)))
    }
}
