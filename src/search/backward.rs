//! Hashed searches that start from a known goal.

use super::state::State;
use super::traversal::Traversal;
#[cfg(feature = "show")]
use crate::show::Visualization;

/// Returns the same path as [`shortest_path`](crate::shortest_path), searching from both ends.
///
/// `get_predecessors` returns the states from which one move leads to its argument. If every move
/// is reversible, that is `get_successors` again. Each side goes about half as deep, which in a
/// puzzle means far fewer states. If there is no path and both sides have infinitely many states, it
/// **runs until memory is exhausted**: use [`Search::with_max_depth`](crate::Search::with_max_depth).
///
/// To read a map in a closure, write `let map = &map;` and make each inner closure `move`,
/// as for [`fewest_moves`](crate::fewest_moves#closures-that-read-a-map).
///
/// # Panics
///
/// If `get_predecessors` and `get_successors` disagree along the path.
///
/// # Complexity
///
/// Expected O(states + moves) time and O(states) memory, counting what it visits.
///
/// # Examples
///
/// ```
/// let get_predecessors = |&x: &i32| [Some(x - 1), (x % 3 == 0).then_some(x / 3)].into_iter().flatten();
/// let path = grid_bfs::shortest_path_between(1, 10, |&x| [x + 1, 3 * x], get_predecessors);
/// assert_eq!(path, Some(vec![1, 3, 9, 10]));
/// ```
#[track_caller]
pub fn shortest_path_between<S: State, I: IntoIterator<Item = S>, J: IntoIterator<Item = S>>(
    start: S,
    goal: S,
    mut get_successors: impl FnMut(&S) -> I,
    mut get_predecessors: impl FnMut(&S) -> J,
) -> Option<Vec<S>> {
    let find_position = |side: &Traversal<S>, state: &S| side.search.set.get_index_of(state);
    let mut backward = Traversal::start([goal], |_| false);
    let mut forward = Traversal::start([start], |state| find_position(&backward, state).is_some());
    // Only a new state can meet the other side, so each is looked up once.
    while forward.is_active() && backward.is_active() {
        if forward.level.len() <= backward.level.len() {
            forward.expand_level(&mut get_successors, &mut |state| {
                find_position(&backward, state).is_some()
            });
            continue;
        }
        // Ties go to the forward order, so the backward level is completed even after a meeting.
        backward.expand_level(&mut get_predecessors, &mut |state| {
            forward.goal = find_position(&forward, state).into_iter().chain(forward.goal).min();
            false
        });
    }
    let path = forward.take_path().map(|mut path| {
        // The second half is traced forwards too, so that ties go to the earlier successor.
        for depth in (0..backward.depth).rev() {
            let mut successors = get_successors(&path[path.len() - 1]).into_iter();
            let next = successors.find(|state| backward.search.depth(state) == Some(depth));
            path.push(next.unwrap_or_else(|| {
                panic!("get_predecessors returned a state with no successor at depth {}", depth)
            }));
        }
        path
    });
    #[cfg(feature = "show")]
    Visualization::draw(|visualization| {
        visualization.draw_path(path.as_deref());
        visualization.draw_levels("start", forward.search.iter_depths());
        visualization.draw_levels("goal", backward.search.iter_depths());
    });
    path
}

/// Returns the fewest moves from `start` to `goal`, where a formula gives the first part of a path.
///
/// It searches back from `goal` through `get_predecessors`, and returns the minimum of
/// `get_prefix_distance(start, state) + depth(state)`. If those states are infinite, it **runs until
/// memory is exhausted**.
///
/// To read a map in a closure, write `let map = &map;` and make each inner closure `move`,
/// as for [`fewest_moves`](crate::fewest_moves#closures-that-read-a-map).
///
/// # Complexity
///
/// Expected O(states + moves) time and O(states) memory.
///
/// # Examples
///
/// ```
/// // Count up or down from 5, and then only double: 5, 6, 12, 24, 48.
/// let halve = |&x: &usize| (x % 2 == 0).then_some(x / 2);
/// assert_eq!(grid_bfs::fewest_moves_back(5, 48, halve, usize::abs_diff), 4);
/// ```
#[track_caller]
pub fn fewest_moves_back<S: State + Copy, I: IntoIterator<Item = S>>(
    start: S,
    goal: S,
    get_predecessors: impl FnMut(&S) -> I,
    get_prefix_distance: impl Fn(S, S) -> usize,
) -> usize {
    let search = Traversal::run(usize::MAX, [goal], get_predecessors, |_| false).search;
    let totals = search
        .reached()
        .map(|(&state, depth)| (depth.saturating_add(get_prefix_distance(start, state)), state));
    let best = totals.min_by_key(|&(total, _)| total).expect("the goal is a reached state");
    #[cfg(feature = "show")]
    Visualization::draw(|visualization| {
        visualization.draw_path_with_prefix(
            &start,
            best.0,
            search.path_to(&best.1).unwrap_or_default(),
        );
        visualization.draw_levels("goal", search.iter_depths());
    });
    best.0
}
