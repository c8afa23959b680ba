//! Records a dense search for its picture, since the search itself keeps no states.

use super::screen::Visualization;
use std::collections::HashMap;
use std::fmt::Debug;
use std::iter;

/// By index: the state, its depth, and the index of its parent.
pub struct Trace<S>(HashMap<usize, (S, usize, Option<usize>)>);

impl<S: Debug> Trace<S> {
    pub fn from_starts(starts: impl DoubleEndedIterator<Item = (usize, S)>) -> Self {
        // Of starts with one index, the first counts.
        Trace(starts.rev().map(|(index, start)| (index, (start, 0, None))).collect())
    }

    pub fn record(&mut self, index: usize, state: S, parent: usize) {
        self.0.insert(index, (state, self.0[&parent].1 + 1, Some(parent)));
    }

    #[track_caller]
    pub fn draw(&self, goal: Option<usize>) {
        Visualization::draw(|visualization| {
            let ancestors = iter::successors(goal, |index| self.0[index].2);
            let mut path = Vec::from_iter(ancestors.map(|index| &self.0[&index].0));
            path.reverse();
            visualization.draw_path(goal.map(|_| &path[..]));
            visualization.draw_levels("start", self.0.values().map(|&(_, depth, _)| depth));
        });
    }
}
