//! The parent and the depth of each visited state, by its position in visiting order.

use std::iter;

#[derive(Clone, Debug, Default)]
pub struct SearchTree {
    pub nodes: Vec<Node>,
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    /// Meaningless for a start.
    pub parent: u32,
    pub depth: u32,
}

impl SearchTree {
    #[inline]
    pub fn get_depth(&self, position: usize) -> usize {
        self.nodes[position].depth as usize
    }

    pub fn iter_depths(&self) -> impl Iterator<Item = usize> + '_ {
        self.nodes.iter().map(|node| node.depth as usize)
    }

    /// Returns the path from a start to `position`. `get_state` is called for `position` first.
    pub fn build_path<T>(&self, position: usize, get_state: impl FnMut(usize) -> T) -> Vec<T> {
        let get_parent =
            |&child: &usize| (self.get_depth(child) > 0).then(|| self.nodes[child].parent as usize);
        let mut path = Vec::with_capacity(self.get_depth(position) + 1);
        path.extend(iter::successors(Some(position), get_parent).map(get_state));
        path.reverse();
        path
    }
}
