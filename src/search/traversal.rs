//! The search loop. Every search over states is this loop with its own visited store.

use super::iteration::for_each_item;
use crate::bfs::Bfs;

/// Remembers which states a search has visited.
pub trait Visited {
    type State;
    /// What the queue holds for a state: the state itself, or what the store needs to find it.
    type Entry: Copy;

    /// Returns the state of an `entry` that leaves the queue.
    fn dequeue_state<'a>(&'a mut self, entry: &'a Self::Entry) -> &'a Self::State;

    /// Marks `state` as visited and calls `enqueue`, unless it was visited before. A start has no
    /// `parent`.
    fn visit(
        &mut self,
        state: Self::State,
        parent: Option<Self::Entry>,
        enqueue: impl FnMut(&Self::State, Self::Entry),
    );

    /// Ends a level. A store that defers calls of `enqueue` makes them here.
    #[inline(always)]
    fn finish_level(&mut self, _enqueue: impl FnMut(&Self::State, Self::Entry)) {}
}

/// A search in progress.
pub struct Traversal<V: Visited> {
    pub visited: V,
    /// The deepest level reached so far.
    pub queue: Bfs<V::Entry>,
    /// The first goal in visiting order. Its depth is that of the queue.
    pub goal: Option<V::Entry>,
    #[cfg(feature = "show")]
    pub level_sizes: Vec<usize>,
}

impl<V: Visited> Traversal<V> {
    /// Searches from `starts` until it visits a goal or runs out of states.
    #[inline(always)]
    pub fn run<I: IntoIterator<Item = V::State>>(
        visited: V,
        starts: impl IntoIterator<Item = V::State>,
        mut get_successors: impl FnMut(&V::State) -> I,
        mut is_goal: impl FnMut(&V::State) -> bool,
    ) -> Self {
        let mut traversal = Traversal::start(visited, starts, &mut is_goal);
        while traversal.goal.is_none() && !traversal.queue.is_empty() {
            traversal.expand_level(&mut get_successors, &mut is_goal);
        }
        traversal
    }

    /// Queues `starts` as level 0.
    #[inline(always)]
    pub fn start(
        mut visited: V,
        starts: impl IntoIterator<Item = V::State>,
        is_goal: &mut impl FnMut(&V::State) -> bool,
    ) -> Self {
        let (mut queue, mut goal) = (Bfs::new(), None);
        for start in starts {
            visited.visit(start, None, build_enqueue(&mut queue, &mut goal, is_goal));
        }
        visited.finish_level(build_enqueue(&mut queue, &mut goal, is_goal));
        Traversal {
            #[cfg(feature = "show")]
            level_sizes: vec![queue.len()],
            visited,
            queue,
            goal,
        }
    }

    /// Replaces the queued level with its unvisited successors, and stops early at a goal.
    #[inline(always)]
    pub fn expand_level<I: IntoIterator<Item = V::State>>(
        &mut self,
        get_successors: &mut impl FnMut(&V::State) -> I,
        is_goal: &mut impl FnMut(&V::State) -> bool,
    ) {
        let Traversal { visited, queue, goal, .. } = self;
        queue.expand_level(
            #[inline(always)]
            |parent, queue| {
                // A picture shows whole levels.
                if goal.is_none() || cfg!(feature = "show") {
                    for_each_item(
                        get_successors(visited.dequeue_state(&parent)),
                        #[inline(always)]
                        |state| {
                            visited.visit(state, Some(parent), build_enqueue(queue, goal, is_goal))
                        },
                    );
                }
            },
        );
        visited.finish_level(build_enqueue(queue, goal, is_goal));
        #[cfg(feature = "show")]
        self.level_sizes.push(self.queue.len());
    }
}

/// Returns the function that queues a new state and records the first goal.
#[inline(always)]
fn build_enqueue<'a, S, E: Copy>(
    queue: &'a mut Bfs<E>,
    goal: &'a mut Option<E>,
    is_goal: &'a mut impl FnMut(&S) -> bool,
) -> impl FnMut(&S, E) + 'a {
    #[inline(always)]
    move |state, entry| {
        queue.push(entry);
        if is_goal(state) && goal.is_none() {
            *goal = Some(entry);
        }
    }
}
