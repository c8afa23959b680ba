//! The dense searches that write the loop body for the caller.

use super::bit_set::BitSet;
use super::dense::DenseSearch;
use super::distances::Distances;
use super::state::{Drawable, allocate_per_index};
use crate::bfs::Bfs;
#[cfg(feature = "show")]
use crate::show::Trace;
use std::iter::{self, FromIterator};
use std::marker::PhantomData;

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
    ///
    /// # Closures that read a map
    ///
    /// The iterator that `get_successors` returns outlives the call, so a closure inside it must be
    /// `move` (error E0373). Take a reference to the map first, so that only the reference moves:
    ///
    /// ```
    /// use grid_bfs::{Cell, DenseSearch, Input, Sides};
    ///
    /// let map = &Input::from_text("S.#\n..T").read_map();
    /// let get_successors = |&(cell, keys): &(Cell, usize)| {
    ///     let open_cells = map.neighbours(cell, Sides).filter(move |&next| map[next] != b'#');
    ///     open_cells.map(move |next| (next, keys))
    /// };
    /// let starts = [(Cell::new(0, 0), 0)];
    /// let mut search = DenseSearch::for_layers(2, 3, 1);
    /// let distance = search.find_distance(starts, get_successors, |&(cell, _)| map[cell] == b'T');
    /// assert_eq!(distance, Some(3));
    /// ```
    #[inline]
    #[track_caller]
    pub fn find_distance<I: IntoIterator<Item = S>>(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        get_successors: impl FnMut(&S) -> I,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Option<usize> {
        let starts = Vec::from_iter(starts);
        let goal = find_goal(
            &*self.get_index,
            &mut self.visited,
            &starts,
            get_successors,
            is_goal,
            |_, _| {},
        );
        goal.map(|(_, distance)| distance)
    }

    /// Returns the states of a shortest path from a start to a goal, both ends included.
    ///
    /// Ties go to the earlier start, and then to the earlier successor. Only the index of each
    /// parent is stored, in 4 bytes, so `get_successors` is called again for the states of the path.
    ///
    /// To read a map in `get_successors`, write `let map = &map;` and make each inner closure `move`,
    /// as for [`find_distance`](Self::find_distance).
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
        if self.parent_indices.is_empty() {
            self.parent_indices = allocate_per_index(self.state_count, 0);
        }
        let starts = Vec::from_iter(starts);
        let DenseSearch { visited, parent_indices, .. } = self;
        let get_index = &*self.get_index;
        let record =
            |state: &S, parent: &S| parent_indices[get_index(state)] = get_index(parent) as u32;
        let (goal, distance) =
            find_goal(get_index, visited, &starts, &mut get_successors, is_goal, record)?;
        let ancestors = iter::successors(Some(goal), |&index| Some(parent_indices[index] as usize));
        let mut path = Vec::with_capacity(distance + 1);
        for index in Vec::from_iter(ancestors.take(distance + 1)).into_iter().rev() {
            let is_next = |state: &S| get_index(state) == index;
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

    /// Returns the fewest moves from the nearest start to every state.
    ///
    /// Each call takes O(`state_count` + moves) time and 4 bytes per index. For many small searches,
    /// [`traverse`](Self::traverse) reuses its memory.
    ///
    /// To read a map in `get_successors`, write `let map = &map;` and make each inner closure `move`,
    /// as for [`find_distance`](Self::find_distance).
    ///
    /// # Examples
    ///
    /// ```
    /// let search = grid_bfs::DenseSearch::for_indices(10);
    /// let distances = search.find_all_distances([0], |&x| [(x + 4) % 10]);
    /// assert_eq!((distances.get(&2), distances.get(&1)), (Some(3), None));
    /// ```
    #[track_caller]
    pub fn find_all_distances<I: IntoIterator<Item = S>>(
        &self,
        starts: impl IntoIterator<Item = S>,
        mut get_successors: impl FnMut(&S) -> I,
    ) -> Distances<S, F> {
        let distances = DenseSearch::new(self.state_count, &*self.get_index)
            .traverse(starts, |state, frontier| frontier.extend(get_successors(&state)));
        Distances {
            get_index: self.get_index.clone(),
            table: distances.table,
            state_type: PhantomData,
        }
    }
}

/// Returns the index and the distance of the first goal, and calls `record(state, parent)` for each
/// state that it pushes. It is the loop of `run_bfs`, with a bit for each index instead of a distance.
#[inline]
#[track_caller]
fn find_goal<S: Copy + Drawable, I: IntoIterator<Item = S>>(
    get_index: &impl Fn(&S) -> usize,
    visited: &mut BitSet,
    starts: &[S],
    mut get_successors: impl FnMut(&S) -> I,
    mut is_goal: impl FnMut(&S) -> bool,
    mut record: impl FnMut(&S, &S),
) -> Option<(usize, usize)> {
    visited.clear();
    let mut queue = Bfs::new();
    for &start in starts {
        if visited.insert(get_index(&start)) {
            queue.push(start);
        }
    }
    #[cfg(feature = "show")]
    let mut trace = Trace::from_starts(starts.iter().map(|&start| (get_index(&start), start)));
    let mut goal = starts.iter().copied().find(&mut is_goal);
    while !queue.is_empty() && goal.is_none() {
        queue.expand_level(|state, queue| {
            if goal.is_some() {
                return;
            }
            for next in get_successors(&state) {
                if visited.insert(get_index(&next)) {
                    queue.push(next);
                    record(&next, &state);
                    #[cfg(feature = "show")]
                    trace.record(get_index(&next), next, get_index(&state));
                    if is_goal(&next) {
                        goal = Some(next);
                        return;
                    }
                }
            }
        });
    }
    #[cfg(feature = "show")]
    trace.draw(goal.as_ref().map(get_index));
    Some((get_index(&goal?), queue.depth()))
}
