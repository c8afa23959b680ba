mod io;

use std::collections::VecDeque;
use std::io::{BufWriter, Write, stdout};

fn main() {
    let mut scanner = io::Scanner::from_stdin();
    let graph = scanner.read_graph();
    let (mut last_queries, mut queue) = (vec![0; graph.count_vertices()], VecDeque::new());
    let mut output = BufWriter::new(stdout().lock());
    for query in 1..=scanner.read::<u32>() {
        let (start, limit, mut sum): (usize, u32, usize) = (scanner.read(), scanner.read(), 0);
        last_queries[start] = query;
        queue.push_back((start, 0));
        while let Some((vertex, depth)) = queue.pop_front() {
            sum += vertex;
            if depth < limit {
                for next in graph.iter_neighbours(vertex) {
                    if last_queries[next] != query {
                        last_queries[next] = query;
                        queue.push_back((next, depth + 1));
                    }
                }
            }
        }
        writeln!(output, "{sum}").unwrap();
    }
}
