mod io;

use std::collections::VecDeque;

fn main() {
    let mut scanner = io::Scanner::from_stdin();
    let (rows, cols): (usize, usize) = (scanner.read(), scanner.read());
    let map = scanner.read_rows(rows);
    let start = map.iter().position(|&symbol| symbol == b'@').unwrap();
    let mut visited = vec![false; 16 * rows * cols];
    visited[start] = true;
    let mut queue = VecDeque::from([(start / cols, start % cols, 0usize, 0u32)]);
    while let Some((row, col, keys, distance)) = queue.pop_front() {
        if map[row * cols + col] == b'>' {
            return println!("{distance}");
        }
        for (down, right) in io::SIDES {
            let (row, col) = (row.wrapping_add(down), col.wrapping_add(right));
            if row >= rows || col >= cols {
                continue;
            }
            let keys = match map[row * cols + col] {
                b'#' => continue,
                door @ b'A'..=b'D' if keys & 1 << (door - b'A') == 0 => continue,
                key @ b'a'..=b'd' => keys | 1 << (key - b'a'),
                _ => keys,
            };
            let index = (keys * rows + row) * cols + col;
            if !visited[index] {
                visited[index] = true;
                queue.push_back((row, col, keys, distance + 1));
            }
        }
    }
    println!("-1");
}
