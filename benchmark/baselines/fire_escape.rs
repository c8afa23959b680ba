mod io;

use std::collections::VecDeque;

fn main() {
    let mut scanner = io::Scanner::from_stdin();
    let (rows, cols): (usize, usize) = (scanner.read(), scanner.read());
    let map = scanner.read_rows(rows);
    let search_from = |symbol: u8| {
        let (mut times, mut queue) = (vec![u32::MAX; rows * cols], VecDeque::new());
        for index in (0..map.len()).filter(|&index| map[index] == symbol) {
            times[index] = 0;
            queue.push_back((index / cols, index % cols));
        }
        while let Some((row, col)) = queue.pop_front() {
            let time = times[row * cols + col] + 1;
            for (down, right) in io::SIDES {
                let (row, col) = (row.wrapping_add(down), col.wrapping_add(right));
                if row < rows && col < cols {
                    let next = row * cols + col;
                    if map[next] != b'#' && times[next] == u32::MAX {
                        times[next] = time;
                        queue.push_back((row, col));
                    }
                }
            }
        }
        times
    };
    let (fire, player) = (search_from(b'F'), search_from(b'@'));
    let edge = (0..rows)
        .flat_map(|row| [(row, 0), (row, cols - 1)])
        .chain((0..cols).flat_map(|col| [(0, col), (rows - 1, col)]));
    let exits = edge.filter(|&(row, col)| player[row * cols + col] < fire[row * cols + col]);
    let Some((time, mut cell)) = exits.map(|cell| (player[cell.0 * cols + cell.1], cell)).min()
    else {
        return println!("IMPOSSIBLE");
    };
    let mut letters = Vec::new();
    for time in (0..time).rev() {
        for ((down, right), letter) in io::SIDES.into_iter().zip("DLUR".chars()) {
            let (row, col) = (cell.0.wrapping_add(down), cell.1.wrapping_add(right));
            if row < rows && col < cols && player[row * cols + col] == time {
                letters.push(letter);
                cell = (row, col);
                break;
            }
        }
    }
    println!("{}", letters.iter().rev().collect::<String>());
}
