//! Hashed searches that start from a known goal.

use super::hashed::HashedStore;
use super::state::State;
use super::traversal::Traversal;
#[cfg(feature = "show")]
use crate::show::Visualization;

type HashedTraversal<S> = Traversal<HashedStore<S, true>>;

/// Returns the same path as [`shortest_path`](crate::shortest_path), searching from both ends.
///
/// `get_predecessors` returns the states from which one move leads to its argument. If every move
/// is reversible, that is `get_successors` again. Each side goes about half as deep, which in a
/// puzzle means far fewer states.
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
    let contains = |traversal: &HashedTraversal<S>, state: &S| {
        traversal.visited.search.set.get_index_of(state).is_some()
    };
    let mut backward = HashedTraversal::start(HashedStore::new(), [goal], &mut |_| false);
    let mut forward = HashedTraversal::start(HashedStore::new(), [start], &mut |state| {
        contains(&backward, state)
    });
    // Only a new state can meet the other side, so each is looked up once.
    while forward.goal.is_none() && !forward.queue.is_empty() && !backward.queue.is_empty() {
        if forward.queue.len() <= backward.queue.len() {
            forward.expand_level(&mut get_successors, &mut |state| contains(&backward, state));
            continue;
        }
        // Ties go to the forward order, so the backward level is completed even after a meeting.
        let mut meeting_index = None;
        backward.expand_level(&mut get_predecessors, &mut |state| {
            let index = forward.visited.search.set.get_index_of(state);
            meeting_index = index.into_iter().chain(meeting_index).min();
            false
        });
        forward.goal = meeting_index.map(|index| index as u32);
    }
    let path = forward.goal.map(|meeting_index| {
        let mut path = forward.visited.search.take_path(meeting_index);
        // The second half is traced forwards too, so that ties go to the earlier successor.
        for depth in (0..backward.queue.depth()).rev() {
            let mut successors = get_successors(&path[path.len() - 1]).into_iter();
            match successors.find(|state| backward.visited.search.depth(state) == Some(depth)) {
                Some(state) => path.push(state),
                None => {
                    panic!("get_predecessors returned a state with no successor at depth {}", depth)
                }
            }
        }
        path
    });
    #[cfg(feature = "show")]
    if let Some(visualization) = Visualization::start() {
        visualization.draw_path(path.as_deref());
        visualization.draw_levels("start", &forward.level_sizes);
        visualization.draw_levels("goal", &backward.level_sizes);
    }
    path
}

/// Returns the fewest moves from `start` to `goal`, where a formula gives the first part of a path.
///
/// It searches back from `goal` through `get_predecessors`, which must lead to finitely many
/// states, and returns the minimum of `get_prefix_distance(start, state) + depth(state)`.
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
    let traversal = HashedTraversal::run(HashedStore::new(), [goal], get_predecessors, |_| false);
    let search = &traversal.visited.search;
    let totals = search
        .reached()
        .map(|(&state, depth)| (depth.saturating_add(get_prefix_distance(start, state)), state));
    let best = totals.min_by_key(|&(total, _)| total).expect("the goal is a reached state");
    #[cfg(feature = "show")]
    if let Some(visualization) = Visualization::start() {
        visualization.draw_path_with_prefix(
            &start,
            best.0,
            search.path_to(&best.1).unwrap_or_default(),
        );
        visualization.draw_levels("goal", &traversal.level_sizes);
    }
    best.0
}
