mod io;

use std::collections::VecDeque;

fn main() {
    let (map, width) = io::Scanner::from_stdin().read_map(0);
    // No path improves on 0, so the border is never entered.
    let mut counts: Vec<u32> =
        map.iter().map(|&symbol| if symbol == 0 { 0 } else { u32::MAX }).collect();
    counts[width + 1] = 0;
    let mut queue = VecDeque::from([width as u32 + 1]);
    while let Some(index) = queue.pop_front() {
        let count = counts[index as usize];
        for next in io::list_sides(index as usize, width) {
            let is_wall = map[next] == b'#';
            if count + u32::from(is_wall) < counts[next] {
                counts[next] = count + u32::from(is_wall);
                if is_wall { queue.push_back(next as u32) } else { queue.push_front(next as u32) }
            }
        }
    }
    println!("{}", counts[map.len() - width - 2]);
}
