mod io;

use std::collections::VecDeque;
use std::io::{BufWriter, Write, stdout};

fn main() {
    let mut scanner = io::Scanner::from_stdin();
    let graph = scanner.read_graph();
    let (mut teams, mut queue) = (vec![0u8; graph.count_vertices()], VecDeque::new());
    for first in 1..graph.count_vertices() {
        if teams[first] == 0 {
            teams[first] = 1;
            queue.push_back(first);
        }
        while let Some(pupil) = queue.pop_front() {
            for friend in graph.iter_neighbours(pupil) {
                if teams[friend] == 0 {
                    teams[friend] = 3 - teams[pupil];
                    queue.push_back(friend);
                } else if teams[friend] == teams[pupil] {
                    return println!("IMPOSSIBLE");
                }
            }
        }
    }
    let mut output = BufWriter::new(stdout().lock());
    for (pupil, team) in teams.iter().enumerate().skip(1) {
        write!(output, "{team}{}", if pupil + 1 == teams.len() { '\n' } else { ' ' }).unwrap();
    }
}
