//! Adjacency lists in two flat arrays. They replace a `Vec` for each vertex, which costs an
//! allocation to build and a cache miss to read.

use crate::bounds::check_index;

const NAMES: &[&str; 2] = &["vertex", "vertex_count"];

/// A graph on the vertices `0..vertex_count`.
///
/// # Panics
///
/// If a vertex is `vertex_count` or more, or if there are 2³¹ vertices or edges.
///
/// # Complexity
///
/// O(vertices + edges) to create, and 4 bytes for each vertex and each directed edge.
///
/// # Examples
///
/// ```
/// let graph = grid_bfs::Graph::from_undirected_edges(3, &[(1, 2), (0, 1)]);
/// assert!(graph.neighbours(1).eq([2, 0]));
/// ```
#[derive(Clone, Debug)]
pub struct Graph {
    /// The neighbours of `vertex` are `targets[offsets[vertex]..offsets[vertex + 1]]`.
    offsets: Vec<u32>,
    targets: Vec<u32>,
}

impl Graph {
    /// Creates a graph in which each of `edges` leads from its first vertex to its second.
    #[track_caller]
    pub fn from_edges(vertex_count: usize, edges: &[(usize, usize)]) -> Graph {
        Graph::build(vertex_count, edges, false)
    }

    /// Creates a graph in which each of `edges` leads both ways.
    #[track_caller]
    pub fn from_undirected_edges(vertex_count: usize, edges: &[(usize, usize)]) -> Graph {
        Graph::build(vertex_count, edges, true)
    }

    /// A counting sort by source. It fills each list from its end, so it takes `edges` in reverse.
    #[track_caller]
    fn build(vertex_count: usize, edges: &[(usize, usize)], is_undirected: bool) -> Graph {
        let size = vertex_count.max(edges.len());
        assert!(size < 1 << 31, "a count of {} vertices or edges is not below 2^31", size);
        let mut offsets = vec![0; vertex_count + 1];
        for &(source, target) in edges {
            check_index(source.max(target), vertex_count, NAMES);
            offsets[source] += 1;
            offsets[target] += u32::from(is_undirected);
        }
        for vertex in 0..vertex_count {
            offsets[vertex + 1] += offsets[vertex];
        }
        let mut targets = vec![0; offsets[vertex_count] as usize];
        let mut prepend_edge = |source: usize, target: usize| {
            offsets[source] -= 1;
            targets[offsets[source] as usize] = target as u32;
        };
        for &(source, target) in edges.iter().rev() {
            prepend_edge(source, target);
            if is_undirected {
                prepend_edge(target, source);
            }
        }
        Graph { offsets, targets }
    }

    /// Iterates over the vertices that an edge leads to from `vertex`, in the order of the edges.
    #[inline]
    #[track_caller]
    pub fn neighbours(&self, vertex: usize) -> impl Iterator<Item = usize> + '_ {
        check_index(vertex, self.offsets.len() - 1, NAMES);
        let range = self.offsets[vertex] as usize..self.offsets[vertex + 1] as usize;
        self.targets[range].iter().map(|&target| target as usize)
    }
}
