mod io;

use std::collections::VecDeque;
use std::io::{BufWriter, Write, stdout};

fn main() {
    let mut scanner = io::Scanner::from_stdin();
    let mut output = BufWriter::new(stdout().lock());
    loop {
        let (levels, rows, cols): (usize, usize, usize) =
            (scanner.read(), scanner.read(), scanner.read());
        if levels == 0 {
            return;
        }
        let width = cols + 1;
        let area = (rows + 1) * width;
        let mut map = vec![b'#'; (levels + 2) * area];
        for level in 1..=levels {
            for row in 0..rows {
                let cells = scanner.read_token().unwrap().as_bytes();
                map[level * area + row * width..][..cols].copy_from_slice(cells);
            }
        }
        let [start, exit] = b"SE".map(|end| map.iter().position(|&symbol| symbol == end).unwrap());
        map[start] = b'#';
        let mut queue = VecDeque::from([(start as u32, 0u32)]);
        let minutes = loop {
            let Some((index, time)) = queue.pop_front() else { break None };
            let index = index as usize;
            if index == exit {
                break Some(time);
            }
            for next in
                [index - width, index + 1, index + width, index - 1, index - area, index + area]
            {
                if map[next] != b'#' {
                    map[next] = b'#';
                    queue.push_back((next as u32, time + 1));
                }
            }
        };
        match minutes {
            None => writeln!(output, "Trapped!").unwrap(),
            Some(minutes) => writeln!(output, "Escaped in {minutes} minute(s).").unwrap(),
        }
    }
}
