mod io;

use std::collections::VecDeque;

fn main() {
    let mut scanner = io::Scanner::from_stdin();
    let graph = scanner.read_graph();
    let (mut distances, mut counts) =
        (vec![-1; graph.count_vertices()], vec![0u32; graph.count_vertices()]);
    (distances[1], counts[1]) = (0, 1);
    let mut queue = VecDeque::from([1]);
    while let Some(vertex) = queue.pop_front() {
        for next in graph.iter_neighbours(vertex) {
            if distances[next] < 0 {
                distances[next] = distances[vertex] + 1;
                queue.push_back(next);
            }
            if distances[next] == distances[vertex] + 1 {
                counts[next] = (counts[next] + counts[vertex]) % 1_000_000_007;
            }
        }
    }
    println!("{}", counts[graph.count_vertices() - 1]);
}
