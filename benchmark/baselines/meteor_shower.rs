mod io;

use std::collections::VecDeque;

fn main() {
    let mut scanner = io::Scanner::from_stdin();
    let (rows, cols): (usize, usize) = (scanner.read(), scanner.read());
    let mut impact_times = vec![u32::MAX; rows * cols];
    for _ in 0..scanner.read::<usize>() {
        let index = (scanner.read::<usize>() - 1) * cols + scanner.read::<usize>() - 1;
        impact_times[index] = impact_times[index].min(scanner.read());
    }
    let mut times = vec![-1; rows * cols];
    times[0] = 0;
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some((row, col)) = queue.pop_front() {
        let time: i32 = times[row * cols + col] + 1;
        for (down, right) in io::SIDES {
            let (row, col) = (row.wrapping_add(down), col.wrapping_add(right));
            if row < rows && col < cols {
                let next = row * cols + col;
                if times[next] < 0 && (time as u32) < impact_times[next] {
                    times[next] = time;
                    queue.push_back((row, col));
                }
            }
        }
    }
    println!("{}", times[rows * cols - 1]);
}
