mod io;

use std::collections::VecDeque;

fn main() {
    let mut scanner = io::Scanner::from_stdin();
    let (rows, cols): (usize, usize) = (scanner.read(), scanner.read());
    let map = scanner.read_rows(rows);
    let mut counts = vec![u32::MAX; rows * cols];
    counts[0] = 0;
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some((row, col)) = queue.pop_front() {
        let count = counts[row * cols + col];
        for (down, right) in io::SIDES {
            let (row, col) = (row.wrapping_add(down), col.wrapping_add(right));
            if row < rows && col < cols {
                let next = row * cols + col;
                let is_wall = map[next] == b'#';
                if count + u32::from(is_wall) < counts[next] {
                    counts[next] = count + u32::from(is_wall);
                    if is_wall { queue.push_back((row, col)) } else { queue.push_front((row, col)) }
                }
            }
        }
    }
    println!("{}", counts[rows * cols - 1]);
}
