mod io;

use std::collections::VecDeque;
use std::io::{BufWriter, Write, stdout};

fn main() {
    let mut scanner = io::Scanner::from_stdin();
    let graph = scanner.read_graph();
    let (mut distances, mut queue) = (vec![-1; graph.count_vertices()], VecDeque::new());
    for _ in 0..scanner.read::<usize>() {
        let shop: usize = scanner.read();
        distances[shop] = 0;
        queue.push_back(shop);
    }
    while let Some(town) = queue.pop_front() {
        for next in graph.iter_neighbours(town) {
            if distances[next] < 0 {
                distances[next] = distances[town] + 1;
                queue.push_back(next);
            }
        }
    }
    let mut output = BufWriter::new(stdout().lock());
    for distance in &distances[1..] {
        writeln!(output, "{distance}").unwrap();
    }
}
