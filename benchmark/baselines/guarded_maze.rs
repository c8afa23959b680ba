mod io;

use std::collections::VecDeque;
use std::io::{BufWriter, Write, stdout};

fn main() {
    let (mut map, width) = io::Scanner::from_stdin().read_map(b'X');
    let start = width + 1;
    let mut times = vec![u32::MAX; map.len()];
    times[start] = 0;
    // Dial's algorithm, as in the recipe. A binary heap would be slower.
    let mut buckets = [const { VecDeque::new() }; 16];
    buckets[0].push_back(start as u32);
    let (mut time, mut max_time) = (0, 0);
    while time <= max_time {
        while let Some(index) = buckets[time as usize % 16].pop_front() {
            if times[index as usize] != time {
                continue;
            }
            for next in io::list_sides(index as usize, width) {
                let arrival = time + 1 + u32::from(map[next].saturating_sub(b'0'));
                if map[next] != b'X' && arrival < times[next] {
                    times[next] = arrival;
                    max_time = max_time.max(arrival);
                    buckets[arrival as usize % 16].push_back(next as u32);
                }
            }
        }
        time += 1;
    }
    let mut index = map.len() - width - 2;
    println!("{}", times[index] as i32);
    if times[index] != u32::MAX {
        map[start] = b'*';
        while index != start {
            map[index] = b'*';
            index =
                io::list_sides(index, width).into_iter().min_by_key(|&next| times[next]).unwrap();
        }
        let mut output = BufWriter::new(stdout().lock());
        for row in map[width..map.len() - width].chunks(width) {
            output.write_all(&row[1..width - 1]).and_then(|()| writeln!(output)).unwrap();
        }
    }
}
