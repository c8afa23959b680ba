//! A strong contestant's template: one read, flat arrays, `u32` indices, and a border of sentinels
//! instead of bounds checks.
#![allow(dead_code)]

use std::str::{FromStr, SplitAsciiWhitespace};

pub struct Scanner(SplitAsciiWhitespace<'static>);

/// The neighbours of `vertex` are `targets[offsets[vertex]..offsets[vertex + 1]]`.
pub struct Graph {
    offsets: Vec<u32>,
    targets: Vec<u32>,
}

impl Scanner {
    pub fn from_stdin() -> Scanner {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        Scanner(text.leak().split_ascii_whitespace())
    }

    pub fn read_token(&mut self) -> Option<&'static str> {
        self.0.next()
    }

    pub fn read<T: FromStr>(&mut self) -> T {
        self.0.next().unwrap().parse().ok().unwrap()
    }

    /// Reads `rows cols` and a map. Returns its cells within a `border`, and the width of the result.
    pub fn read_map(&mut self, border: u8) -> (Vec<u8>, usize) {
        let (rows, cols): (usize, usize) = (self.read(), self.read());
        let width = cols + 2;
        let mut map = vec![border; (rows + 2) * width];
        for row in 1..=rows {
            map[row * width + 1..][..cols].copy_from_slice(self.0.next().unwrap().as_bytes());
        }
        (map, width)
    }

    /// Reads `vertices edges` and the undirected edges. Vertex 0 is unused.
    pub fn read_graph(&mut self) -> Graph {
        let mut offsets = vec![0; self.read::<usize>() + 2];
        let edges: Vec<[u32; 2]> =
            (0..self.read::<u32>()).map(|_| [self.read(), self.read()]).collect();
        edges.iter().flatten().for_each(|&vertex| offsets[vertex as usize] += 1);
        (1..offsets.len()).for_each(|vertex| offsets[vertex] += offsets[vertex - 1]);
        let mut targets = vec![0; 2 * edges.len()];
        for &[first, second] in edges.iter().rev() {
            for (source, target) in [(first as usize, second), (second as usize, first)] {
                offsets[source] -= 1;
                targets[offsets[source] as usize] = target;
            }
        }
        Graph { offsets, targets }
    }
}

impl Graph {
    pub fn count_vertices(&self) -> usize {
        self.offsets.len() - 1
    }

    pub fn iter_neighbours(&self, vertex: usize) -> impl Iterator<Item = usize> {
        let range = self.offsets[vertex] as usize..self.offsets[vertex + 1] as usize;
        self.targets[range].iter().map(|&target| target as usize)
    }
}

/// Up, right, down and left.
pub fn list_sides(index: usize, width: usize) -> [usize; 4] {
    [index - width, index + 1, index + width, index - 1]
}
