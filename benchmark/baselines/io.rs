//! The input that a competent contestant pastes into a plain solution: one read, then tokens.
#![allow(dead_code)]

use std::str::{FromStr, SplitAsciiWhitespace};

pub struct Scanner(SplitAsciiWhitespace<'static>);

impl Scanner {
    pub fn from_stdin() -> Scanner {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        Scanner(text.leak().split_ascii_whitespace())
    }

    pub fn read<T: FromStr>(&mut self) -> T {
        self.0.next().unwrap().parse().ok().unwrap()
    }

    /// Returns the cells in row-major order.
    pub fn read_rows(&mut self, row_count: usize) -> Vec<u8> {
        self.0.by_ref().take(row_count).map(str::as_bytes).collect::<Vec<_>>().concat()
    }

    /// Reads `vertices edges` and the undirected edges. Vertex 0 is unused.
    pub fn read_graph(&mut self) -> Vec<Vec<usize>> {
        let mut graph = vec![Vec::new(); self.read::<usize>() + 1];
        for _ in 0..self.read::<usize>() {
            let (source, target): (usize, usize) = (self.read(), self.read());
            graph[source].push(target);
            graph[target].push(source);
        }
        graph
    }
}

/// Up, right, down and left, for `wrapping_add`.
pub const SIDES: [(usize, usize); 4] = [(usize::MAX, 0), (0, 1), (1, 0), (0, usize::MAX)];
