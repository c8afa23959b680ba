mod io;

use std::collections::VecDeque;

fn main() {
    let (map, width) = io::Scanner::from_stdin().read_map(b'#');
    let start = map.iter().position(|&symbol| symbol == b'@').unwrap();
    // A bit for each set of keys.
    let mut visited = vec![0u16; map.len()];
    visited[start] = 1;
    let mut queue = VecDeque::from([(start as u32, 0u32, 0u32)]);
    while let Some((index, keys, distance)) = queue.pop_front() {
        if map[index as usize] == b'>' {
            return println!("{distance}");
        }
        for next in io::list_sides(index as usize, width) {
            let keys = match map[next] {
                b'#' => continue,
                door @ b'A'..=b'D' if keys & 1 << (door - b'A') == 0 => continue,
                key @ b'a'..=b'd' => keys | 1 << (key - b'a'),
                _ => keys,
            };
            if visited[next] >> keys & 1 == 0 {
                visited[next] |= 1 << keys;
                queue.push_back((next as u32, keys, distance + 1));
            }
        }
    }
    println!("-1");
}
