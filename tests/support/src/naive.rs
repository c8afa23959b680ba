//! Textbook searches that share no code with the library.

use std::collections::{HashMap, HashSet, VecDeque};
use std::hash::Hash;

/// Each reachable state with its depth and its parent. A start is its own parent.
pub type Tree<S> = HashMap<S, (usize, S)>;

pub fn run_bfs<S: Copy + Eq + Hash>(starts: &[S], get_successors: impl Fn(S) -> Vec<S>) -> Tree<S> {
    let mut tree: Tree<S> = starts.iter().map(|&start| (start, (0, start))).collect();
    let mut queue: VecDeque<_> = starts.iter().map(|&start| (start, 0)).collect();
    while let Some((state, depth)) = queue.pop_front() {
        for successor in get_successors(state) {
            tree.entry(successor).or_insert_with(|| {
                queue.push_back((successor, depth + 1));
                (depth + 1, state)
            });
        }
    }
    tree
}

/// Returns the states from `state` up to a start.
pub fn list_ancestors<S: Copy + Eq + Hash>(tree: &Tree<S>, state: S) -> Option<Vec<S>> {
    let length = tree.get(&state)?.0 + 1;
    Some(std::iter::successors(Some(state), |child| Some(tree[child].1)).take(length).collect())
}

/// Returns the components in the order of their first state in `states`.
pub fn find_components<S: Copy + Eq + Hash>(
    states: impl IntoIterator<Item = S>,
    get_successors: impl Fn(S) -> Vec<S>,
) -> Vec<Vec<S>> {
    let mut visited = HashSet::new();
    let mut components = Vec::new();
    for state in states {
        if !visited.contains(&state) {
            let component: Vec<S> = run_bfs(&[state], &get_successors).into_keys().collect();
            visited.extend(component.iter().copied());
            components.push(component);
        }
    }
    components
}

/// A row and a column, or an offset between two.
pub type Position = (isize, isize);

/// Returns the positions that are one of `offsets` from `position` and satisfy `predicate`.
pub fn list_neighbours(
    position: Position,
    offsets: &[Position],
    predicate: impl Fn(Position) -> bool,
) -> Vec<Position> {
    let targets = offsets.iter().map(|offset| (position.0 + offset.0, position.1 + offset.1));
    targets.filter(|&target| predicate(target)).collect()
}
