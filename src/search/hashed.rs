//! Searches over any hashable state, such as a board or a word.

use super::state::State;
use super::traversal::Traversal;
use super::tree::Search;
#[cfg(feature = "show")]
use crate::show::Visualization;

/// Returns the fewest moves from a start to a goal, over any state, with a hashed visited set.
///
/// Returns `None` once every reachable state is visited. If the states are infinite and no goal is
/// reachable, it **runs until memory is exhausted**: bound them, or use [`Search::with_max_depth`].
///
/// For states with a small index, [`DenseSearch`](crate::DenseSearch) is faster. For plain cells,
/// [`fewest_steps`](crate::fewest_steps) is. `is_goal` is not called again once it has returned true.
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
///
/// # Closures that read a map
///
/// The iterator that `get_successors` returns outlives the call, so a closure inside it must be
/// `move` (error E0373). Take a reference to the map first, so that only the reference moves:
///
/// ```
/// use grid_bfs::{Cell, Input, fewest_moves, Sides};
///
/// let map = &Input::from_text("S.#\n..T").read_map();
/// let get_successors = |&(cell, keys): &(Cell, usize)| {
///     let open_cells = map.neighbours(cell, Sides).filter(move |&next| map[next] != b'#');
///     open_cells.map(move |next| (next, keys))
/// };
/// let starts = [(Cell::new(0, 0), 0)];
/// let distance = fewest_moves(starts, get_successors, |&(cell, _)| map[cell] == b'T');
/// assert_eq!(distance, Some(3));
/// ```
#[track_caller]
pub fn fewest_moves<S: State, I: IntoIterator<Item = S>>(
    starts: impl IntoIterator<Item = S>,
    get_successors: impl FnMut(&S) -> I,
    is_goal: impl FnMut(&S) -> bool,
) -> Option<usize> {
    shortest_path(starts, get_successors, is_goal).map(|path| path.len() - 1)
}

/// Returns the states of a shortest path from a start to a goal, both ends included.
///
/// Ties go to the earlier start, and then to the earlier successor. If the states are infinite and
/// no goal is reachable, it **runs until memory is exhausted**.
///
/// To read a map in `get_successors`, write `let map = &map;` and make each inner closure `move`,
/// as for [`fewest_moves`](crate::fewest_moves#closures-that-read-a-map).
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
    let mut traversal = Traversal::run(usize::MAX, starts, get_successors, is_goal);
    let path = traversal.take_path();
    #[cfg(feature = "show")]
    Visualization::draw(|visualization| {
        visualization.draw_path(path.as_deref());
        visualization.draw_levels("start", traversal.search.iter_depths());
    });
    path
}

impl<S: State> Search<S> {
    /// Visits every state that is reachable from `starts`. If these are infinite, it **runs until
    /// memory is exhausted**: use [`Search::with_max_depth`].
    ///
    /// To read a map in `get_successors`, write `let map = &map;` and make each inner closure `move`,
    /// as for [`fewest_moves`](crate::fewest_moves#closures-that-read-a-map).
    ///
    /// # Complexity
    ///
    /// Expected O(states + moves) time and O(states) memory.
    #[track_caller]
    pub fn all<I: IntoIterator<Item = S>>(
        starts: impl IntoIterator<Item = S>,
        get_successors: impl FnMut(&S) -> I,
    ) -> Self {
        Search::with_max_depth(usize::MAX, starts, get_successors)
    }

    /// Visits the states within `max_depth` moves of a start. Those at `max_depth` are not expanded,
    /// so it ends even if the states are infinite.
    ///
    /// To read a map in `get_successors`, write `let map = &map;` and make each inner closure `move`,
    /// as for [`fewest_moves`](crate::fewest_moves#closures-that-read-a-map).
    ///
    /// # Complexity
    ///
    /// Expected O(states + moves) time and O(states) memory, counting what it visits.
    ///
    /// # Examples
    ///
    /// ```
    /// let search = grid_bfs::Search::with_max_depth(2, [1], |&x| [x + 1, 3 * x]);
    /// assert_eq!((search.depth(&9), search.depth(&10)), (Some(2), None));
    /// ```
    #[track_caller]
    pub fn with_max_depth<I: IntoIterator<Item = S>>(
        max_depth: usize,
        starts: impl IntoIterator<Item = S>,
        get_successors: impl FnMut(&S) -> I,
    ) -> Self {
        let search = Traversal::run(max_depth, starts, get_successors, |_| false).search;
        #[cfg(feature = "show")]
        Visualization::draw(|visualization| {
            visualization.draw_levels("start", search.iter_depths())
        });
        search
    }
}
