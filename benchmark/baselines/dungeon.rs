mod io;

use std::collections::VecDeque;

fn main() {
    let mut scanner = io::Scanner::from_stdin();
    loop {
        let (levels, rows, cols): (usize, usize, usize) =
            (scanner.read(), scanner.read(), scanner.read());
        if levels == 0 {
            return;
        }
        let map = scanner.read_rows(levels * rows);
        let [start, exit] = b"SE".map(|end| map.iter().position(|&symbol| symbol == end).unwrap());
        let mut times = vec![u32::MAX; map.len()];
        times[start] = 0;
        let mut queue = VecDeque::from([(start / cols / rows, start / cols % rows, start % cols)]);
        while let Some((level, row, col)) = queue.pop_front() {
            let index = (level * rows + row) * cols + col;
            if index == exit {
                break;
            }
            for (up, down, right) in
                [(0, -1, 0), (0, 0, 1), (0, 1, 0), (0, 0, -1), (-1, 0, 0), (1, 0, 0)]
            {
                let (level, row, col) = (
                    level.wrapping_add_signed(up),
                    row.wrapping_add_signed(down),
                    col.wrapping_add_signed(right),
                );
                if level < levels && row < rows && col < cols {
                    let next = (level * rows + row) * cols + col;
                    if map[next] != b'#' && times[next] == u32::MAX {
                        times[next] = times[index] + 1;
                        queue.push_back((level, row, col));
                    }
                }
            }
        }
        match times[exit] {
            u32::MAX => println!("Trapped!"),
            minutes => println!("Escaped in {minutes} minute(s)."),
        }
    }
}
