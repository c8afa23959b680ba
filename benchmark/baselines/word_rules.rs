mod io;

use std::collections::HashMap;

/// Returns the words within five steps of `start`, each with its distance.
fn search_from(start: &str, rules: &[(&str, &str)]) -> HashMap<String, usize> {
    let mut distances = HashMap::from([(start.to_string(), 0)]);
    let mut level = vec![start.to_string()];
    for distance in 1..=5 {
        for word in std::mem::take(&mut level) {
            for &(old, new) in rules {
                for index in (0..word.len()).filter(|&index| word[index..].starts_with(old)) {
                    let next = [&word[..index], new, &word[index + old.len()..]].concat();
                    distances.entry(next).or_insert_with_key(|next| {
                        level.extend((distance < 5).then(|| next.clone()));
                        distance
                    });
                }
            }
        }
    }
    distances
}

fn main() {
    let mut scanner = io::Scanner::from_stdin();
    let pairs =
        Vec::from_iter(std::iter::from_fn(|| scanner.read_token().zip(scanner.read_token())));
    let [(start, goal), rules @ ..] = &pairs[..] else { return };
    let forward = search_from(start, rules);
    let backward = search_from(goal, &Vec::from_iter(rules.iter().map(|&(old, new)| (new, old))));
    let totals = forward.iter().filter_map(|(word, distance)| Some(distance + backward.get(word)?));
    println!("{}", totals.min().map_or(-1, |total| total as i32));
}
