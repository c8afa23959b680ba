//! Dense searches that end at a goal.

use super::dense::{DenseSearch, run_bfs};
use super::state::Drawable;
use super::visited::allocate_per_index;
#[cfg(feature = "show")]
use crate::show::Trace;
use std::iter::{self, FromIterator};

impl<S: Copy + Drawable, F: Fn(&S) -> usize> DenseSearch<S, F> {
    /// Returns the fewest moves from a start to a goal, or `None` if no goal is reachable.
    ///
    /// It takes 2 bits per index. `is_goal` is not called again once it has returned true.
    ///
    /// # Examples
    ///
    /// ```
    /// let mut search = grid_bfs::DenseSearch::for_indices(31);
    /// let get_successors = |&x: &usize| [x + 1, 3 * x].into_iter().filter(|&next| next <= 30);
    /// assert_eq!(search.find_distance([1], get_successors, |&x| x == 10), Some(3));
    /// assert_eq!(search.find_path([1], get_successors, |&x| x == 10), Some(vec![1, 3, 9, 10]));
    /// assert_eq!(search.find_distance([5], get_successors, |&x| x == 4), None);
    /// ```
    #[inline]
    #[track_caller]
    pub fn find_distance<I: IntoIterator<Item = S>>(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        get_successors: impl FnMut(&S) -> I,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Option<usize> {
        Some(self.find_goal(&Vec::from_iter(starts), get_successors, is_goal, false)?.1)
    }

    /// Returns the states of a shortest path from a start to a goal, both ends included.
    ///
    /// Ties go to the earlier start, and then to the earlier successor. Only the index of each
    /// parent is stored, in 4 bytes, so `get_successors` is called again for the states of the path.
    ///
    /// # Panics
    ///
    /// If that second call omits the next state of the path.
    #[track_caller]
    pub fn find_path<I: IntoIterator<Item = S>>(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        mut get_successors: impl FnMut(&S) -> I,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Option<Vec<S>> {
        self.allocate_links();
        let starts = Vec::from_iter(starts);
        let (goal, distance) = self.find_goal(&starts, &mut get_successors, is_goal, true)?;
        let ancestors = iter::successors(Some(goal), |&index| Some(self.links[index] as usize));
        let mut path = Vec::with_capacity(distance + 1);
        for index in Vec::from_iter(ancestors.take(distance + 1)).into_iter().rev() {
            let is_next = |state: &S| (self.get_index)(state) == index;
            let next = match path.last() {
                None => starts.iter().copied().find(is_next),
                Some(state) => get_successors(state).into_iter().find(is_next),
            };
            path.push(next.unwrap_or_else(|| {
                panic!("get_successors no longer returns the state with index {}", index)
            }));
        }
        Some(path)
    }

    pub(super) fn allocate_links(&mut self) {
        if self.links.is_empty() {
            self.links = allocate_per_index(self.state_count, 0);
        }
    }

    /// Returns the index and the distance of the first goal. If `has_links`, it links the index of
    /// each state to that of its parent.
    #[inline]
    #[track_caller]
    fn find_goal<I: IntoIterator<Item = S>>(
        &mut self,
        starts: &[S],
        mut get_successors: impl FnMut(&S) -> I,
        mut is_goal: impl FnMut(&S) -> bool,
        has_links: bool,
    ) -> Option<(usize, usize)> {
        let DenseSearch { get_index, visited, links, .. } = self;
        let mut goal =
            starts.iter().find(|start| is_goal(start)).map(|start| (get_index(start), 0));
        #[cfg(feature = "show")]
        let mut trace = Trace::from_starts(starts.iter().map(|&start| (get_index(&start), start)));
        visited.clear(self.state_count);
        let starts = if goal.is_some() { &[] } else { starts };
        run_bfs(&*get_index, visited, starts.iter().copied(), |state, frontier| {
            let next_goal = get_successors(&state).into_iter().find(|next| {
                frontier.push(*next) && {
                    #[cfg(feature = "show")]
                    trace.record(get_index(next), *next, get_index(&state));
                    if has_links {
                        links[get_index(next)] = get_index(&state) as u32;
                    }
                    is_goal(next)
                }
            });
            if let Some(next) = next_goal {
                goal = Some((get_index(&next), frontier.depth() + 1));
                frontier.stop();
            }
        });
        #[cfg(feature = "show")]
        trace.draw(goal.map(|(index, _)| index));
        goal
    }
}
