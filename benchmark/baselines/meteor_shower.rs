mod io;

use std::collections::VecDeque;

fn main() {
    let mut scanner = io::Scanner::from_stdin();
    let (rows, cols): (usize, usize) = (scanner.read(), scanner.read());
    let width = cols + 2;
    // The border is struck at time 0.
    let mut impact_times = vec![0; (rows + 2) * width];
    (1..=rows).for_each(|row| impact_times[row * width + 1..][..cols].fill(u32::MAX));
    for _ in 0..scanner.read::<usize>() {
        let index = scanner.read::<usize>() * width + scanner.read::<usize>();
        impact_times[index] = impact_times[index].min(scanner.read());
    }
    let mut times = vec![-1; impact_times.len()];
    times[width + 1] = 0;
    let mut queue = VecDeque::from([width as u32 + 1]);
    while let Some(index) = queue.pop_front() {
        let time: i32 = times[index as usize] + 1;
        for next in io::list_sides(index as usize, width) {
            if times[next] < 0 && (time as u32) < impact_times[next] {
                times[next] = time;
                queue.push_back(next as u32);
            }
        }
    }
    println!("{}", times[rows * width + cols]);
}
