//! A dense search over edges of weight 0 or 1. A level is one distance: to visit a state is to
//! visit all that its edges of weight 0 reach, and to queue the targets of their edges of weight 1.

use super::dense::{DenseSearch, DenseStore};
use super::state::Drawable;
use super::traversal::{Traversal, Visited};
use crate::bfs::Bfs;
#[cfg(feature = "show")]
use crate::show::Visualization;
use std::cell::Cell;
use std::convert::TryInto;
use std::fmt::Debug;

impl<S: Copy + Drawable, F: Fn(&S) -> usize> DenseSearch<S, F> {
    /// Returns the least total weight from a start to a goal, or `None` if no goal is reachable.
    ///
    /// `get_edges` returns pairs of a successor and a weight, which is 0 or 1 in any integer type,
    /// or a `bool`.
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
    /// let mut search = grid_bfs::DenseSearch::new(99, |&x: &usize| x);
    /// assert_eq!(search.find_zero_one_distance([1], get_edges, |&x| x == 81), Some(2));
    /// ```
    #[track_caller]
    pub fn find_zero_one_distance<
        W: Copy + Debug + TryInto<usize>,
        I: IntoIterator<Item = (S, W)>,
    >(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        get_edges: impl FnMut(&S) -> I,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Option<usize> {
        let has_goal = Cell::new(false);
        let store = ZeroOneStore {
            store: self.start_query(),
            get_edges,
            is_goal,
            has_goal: &has_goal,
            stack: Bfs::new(),
            #[cfg(feature = "show")]
            distance_counts: vec![0],
        };
        let traversal = Traversal::run(store, starts, |&state| [state], |_| has_goal.get());
        #[cfg(feature = "show")]
        if let Some(visualization) = Visualization::start() {
            visualization.draw_levels("start", &traversal.visited.distance_counts);
        }
        traversal.goal.map(|_| traversal.queue.depth())
    }
}

#[inline(always)]
fn check_weight<W: Copy + Debug + TryInto<usize>>(weight: W) -> usize {
    let value = weight.try_into().unwrap_or(usize::MAX);
    assert!(value <= 1, "edge weight {:?} is neither 0 nor 1", { weight });
    value
}

struct ZeroOneStore<'a, S, F, E, G> {
    store: DenseStore<'a, S, F, false>,
    get_edges: E,
    is_goal: G,
    has_goal: &'a Cell<bool>,
    /// The visited states at the current distance that are not expanded yet.
    stack: Bfs<S>,
    #[cfg(feature = "show")]
    distance_counts: Vec<usize>,
}

impl<S, F, E, G, I, W> Visited for ZeroOneStore<'_, S, F, E, G>
where
    S: Copy,
    F: Fn(&S) -> usize,
    E: FnMut(&S) -> I,
    G: FnMut(&S) -> bool,
    I: IntoIterator<Item = (S, W)>,
    W: Copy + Debug + TryInto<usize>,
{
    type State = S;
    type Entry = S;

    #[inline(always)]
    fn dequeue_state<'a>(&'a mut self, state: &'a S) -> &'a S {
        state
    }

    #[inline(always)]
    fn visit(&mut self, state: S, _: Option<S>, mut enqueue: impl FnMut(&S, S)) {
        let store = &mut self.store;
        let mut next = store.marks.raise_mark(store.get_index(&state), false).then_some(state);
        while let Some(state) = next {
            #[cfg(feature = "show")]
            if let Some(count) = self.distance_counts.last_mut() {
                *count += 1;
            }
            if (self.is_goal)(&state) {
                self.has_goal.set(true);
                return enqueue(&state, state);
            }
            for (target, weight) in (self.get_edges)(&state) {
                let weight = check_weight(weight);
                if store.marks.raise_mark(store.get_index(&target), weight == 1) {
                    if weight == 0 { self.stack.push(target) } else { enqueue(&target, target) }
                }
            }
            next = self.stack.pop_last();
        }
    }

    #[cfg(feature = "show")]
    fn finish_level(&mut self, _: impl FnMut(&S, S)) {
        self.distance_counts.push(0);
    }
}
