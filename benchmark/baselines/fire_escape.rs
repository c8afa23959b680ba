mod io;

use std::collections::VecDeque;

fn main() {
    let (map, width) = io::Scanner::from_stdin().read_map(b'#');
    let search_from = |symbol: u8| {
        let mut times = vec![u32::MAX; map.len()];
        let mut queue = VecDeque::new();
        for index in (0..map.len()).filter(|&index| map[index] == symbol) {
            times[index] = 0;
            queue.push_back(index as u32);
        }
        while let Some(index) = queue.pop_front() {
            let time = times[index as usize] + 1;
            for next in io::list_sides(index as usize, width) {
                if map[next] != b'#' && times[next] == u32::MAX {
                    times[next] = time;
                    queue.push_back(next as u32);
                }
            }
        }
        times
    };
    let [fire, player] = b"F@".map(search_from);
    let height = map.len() / width;
    let edge = (1..height - 1)
        .flat_map(|row| [row * width + 1, row * width + width - 2])
        .chain((1..width - 1).flat_map(|col| [width + col, (height - 2) * width + col]));
    let exits = edge.filter(|&index| player[index] < fire[index]);
    let Some((time, mut index)) = exits.map(|index| (player[index], index)).min() else {
        return println!("IMPOSSIBLE");
    };
    let mut letters = Vec::new();
    for time in (0..time).rev() {
        let sides = io::list_sides(index, width);
        let side = sides.iter().position(|&next| player[next] == time).unwrap();
        letters.push(['D', 'L', 'U', 'R'][side]);
        index = sides[side];
    }
    println!("{}", letters.iter().rev().collect::<String>());
}
