//! The queue of the dense and the tiled searches.

use std::{fmt, iter, mem};

/// A breadth-first queue of states, expanded one level at a time.
///
/// It has no visited set: the caller keeps one that suits its states. Use it for a search that
/// [`DenseSearch`](crate::DenseSearch) and [`fewest_moves`](crate::fewest_moves) cannot express.
///
/// # Complexity
///
/// Amortised O(1) time per state. Memory is proportional to the widest level.
///
/// # Examples
///
/// ```
/// use grid_bfs::Bfs;
///
/// // How many moves of x + 1 or 3x lead from 1 to 10?
/// let mut visited = [false; 31];
/// let mut queue = Bfs::new();
/// queue.push(1);
/// while !visited[10] {
///     queue.expand_level(|x: usize, queue| {
///         for next in [x + 1, 3 * x] {
///             queue.push_if(!visited[next], next);
///             visited[next] = true;
///         }
///     });
/// }
/// assert_eq!(queue.depth(), 3);
/// ```
#[derive(Clone, Default)]
pub struct Bfs<S> {
    /// `buffer[..len]` holds the queued states. The remainder is preallocated.
    buffer: Vec<S>,
    len: usize,
    /// The buffer of the level before, which the next level reuses.
    previous_buffer: Vec<S>,
    depth: usize,
}

impl<S: Copy> Bfs<S> {
    /// Creates an empty queue. The states pushed first are the starts, at depth 0.
    pub fn new() -> Self {
        Bfs { buffer: Vec::new(), len: 0, previous_buffer: Vec::new(), depth: 0 }
    }

    /// Queues `state`.
    #[inline(always)]
    pub fn push(&mut self, state: S) {
        self.push_if(true, state);
    }

    /// Queues `state` if `is_new`. Unlike an `if`, it has no branch to mispredict.
    #[inline(always)]
    pub fn push_if(&mut self, is_new: bool, state: S) {
        match self.buffer.get_mut(self.len) {
            Some(slot) => *slot = state,
            None => {
                self.buffer =
                    extend_buffer(mem::take(&mut self.buffer), iter::repeat(state).take(64))
            }
        }
        self.len += usize::from(is_new);
    }

    /// Calls `expand` for each queued state, in order. The states that it pushes form the next
    /// level.
    #[inline(always)]
    pub fn expand_level(&mut self, mut expand: impl FnMut(S, &mut Self)) {
        let level = mem::replace(&mut self.buffer, mem::take(&mut self.previous_buffer));
        for &state in &level[..mem::take(&mut self.len)] {
            expand(state, self);
        }
        self.previous_buffer = level;
        self.depth += 1;
    }

    /// Returns the number of moves from a start to the current level.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// Returns the number of queued states.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Returns true if no state is queued, which ends a search.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }
}

/// Takes `buffer` by value and a copy of the state, so that the queue and the state itself can stay
/// in registers.
#[cold]
#[inline(never)]
fn extend_buffer<S>(mut buffer: Vec<S>, padding: impl Iterator<Item = S>) -> Vec<S> {
    buffer.extend(padding);
    buffer
}

impl<S: fmt::Debug> fmt::Debug for Bfs<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Bfs")
            .field("depth", &self.depth)
            .field("level", &&self.buffer[..self.len])
            .finish()
    }
}
