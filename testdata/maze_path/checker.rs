//! Accepts any path through the maze that is as long as the expected one, or `-1` if that is expected.

use std::process::ExitCode;
use std::{env, fs};

fn main() -> ExitCode {
    let read_file = |path| fs::read_to_string(path).expect("the arguments are UTF-8 files");
    let files: Vec<String> = env::args_os().skip(1).map(read_file).collect();
    match check_path(&files[0], &files[1], files[2].trim_start_matches('\u{feff}')) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

fn check_path(input: &str, output: &str, expected: &str) -> Result<(), String> {
    let output = output.trim_end();
    let expected = expected.trim();
    if output == "-1" || expected == "-1" {
        let [expected_line, line] =
            [expected, output].map(|text| text.lines().next().unwrap_or(""));
        let message = || format!("line 1: expected {expected_line:?}, found {line:?}");
        return (output == expected).then_some(()).ok_or_else(message);
    }
    let mut numbers =
        input.split(|symbol: char| !symbol.is_ascii_digit()).filter(|token| !token.is_empty());
    let side: usize =
        numbers.next().and_then(|token| token.parse().ok()).ok_or("the input has no size")?;
    let cells: Vec<u8> = numbers.flat_map(str::bytes).collect();

    let path: Vec<(usize, usize)> = output.lines().map(parse_cell).collect::<Result<_, _>>()?;
    let expected_length = expected.split_whitespace().count() / 2;
    if path.len() != expected_length {
        return Err(format!("expected a path of {expected_length} cells, found {}", path.len()));
    }
    if path.first() != Some(&(0, 0)) || path.last() != Some(&(side - 1, side - 1)) {
        return Err(format!("expected a path from 0 0 to {0} {0}", side - 1));
    }
    for (index, &(row, col)) in path.iter().enumerate() {
        if row >= side || col >= side || cells[row * side + col] != b'0' {
            return Err(format!("line {}: {row} {col} is not an open cell", index + 1));
        }
        if index > 0 && row.abs_diff(path[index - 1].0) + col.abs_diff(path[index - 1].1) != 1 {
            return Err(format!(
                "line {}: {row} {col} is not adjacent to the previous cell",
                index + 1
            ));
        }
    }
    Ok(())
}

fn parse_cell(line: &str) -> Result<(usize, usize), String> {
    match line.split_whitespace().map(str::parse).collect::<Vec<_>>()[..] {
        [Ok(row), Ok(col)] => Ok((row, col)),
        _ => Err(format!("expected `row col`, found {line:?}")),
    }
}
