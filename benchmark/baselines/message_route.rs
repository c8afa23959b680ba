mod io;

use std::collections::VecDeque;
use std::io::{BufWriter, Write, stdout};

fn main() {
    let mut scanner = io::Scanner::from_stdin();
    let graph = scanner.read_graph();
    let (mut parents, last) = (vec![0u32; graph.count_vertices()], graph.count_vertices() - 1);
    parents[1] = 1;
    let mut queue = VecDeque::from([1]);
    while let Some(vertex) = queue.pop_front()
        && parents[last] == 0
    {
        for next in graph.iter_neighbours(vertex) {
            if parents[next] == 0 {
                parents[next] = vertex as u32;
                queue.push_back(next);
            }
        }
    }
    if parents[last] == 0 {
        return println!("-1");
    }
    let path = std::iter::successors(Some(last), |&vertex| {
        (vertex != 1).then(|| parents[vertex] as usize)
    });
    let mut output = BufWriter::new(stdout().lock());
    for vertex in path.collect::<Vec<_>>().into_iter().rev() {
        write!(output, "{vertex}{}", if vertex == last { '\n' } else { ' ' }).unwrap();
    }
}
