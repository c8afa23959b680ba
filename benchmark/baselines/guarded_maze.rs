mod io;

use std::collections::VecDeque;
use std::io::{BufWriter, Write, stdout};

fn main() {
    let mut scanner = io::Scanner::from_stdin();
    let (rows, cols): (usize, usize) = (scanner.read(), scanner.read());
    let mut map = scanner.read_rows(rows);
    let (mut times, mut parents) = (vec![u32::MAX; rows * cols], vec![0u32; rows * cols]);
    times[0] = 0;
    // Dial's algorithm, as in the recipe. A binary heap would be slower.
    let mut buckets = vec![VecDeque::new(); 16];
    buckets[0].push_back((0, 0));
    let (mut time, mut max_time) = (0, 0);
    while time <= max_time {
        while let Some((row, col)) = buckets[time as usize % 16].pop_front() {
            let index = row * cols + col;
            if times[index] != time {
                continue;
            }
            for (down, right) in io::SIDES {
                let (row, col) = (row.wrapping_add(down), col.wrapping_add(right));
                if row < rows && col < cols && map[row * cols + col] != b'X' {
                    let next = row * cols + col;
                    let arrival = time + 1 + u32::from(map[next].saturating_sub(b'0'));
                    if arrival < times[next] {
                        (times[next], parents[next], max_time) =
                            (arrival, index as u32, max_time.max(arrival));
                        buckets[arrival as usize % 16].push_back((row, col));
                    }
                }
            }
        }
        time += 1;
    }
    let mut index = rows * cols - 1;
    println!("{}", times[index] as i32);
    if times[index] != u32::MAX {
        while index != 0 {
            map[index] = b'*';
            index = parents[index] as usize;
        }
        map[0] = b'*';
        let mut output = BufWriter::new(stdout().lock());
        for row in map.chunks(cols) {
            output.write_all(row).and_then(|()| writeln!(output)).unwrap();
        }
    }
}
