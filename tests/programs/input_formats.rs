//! Equivalent input formats produce identical output.

use crate::{CASE_FACTOR, load_samples, run_expecting_success};
use itertools::Itertools;

const SYMBOL_GRIDS: [&str; 6] =
    ["block_count", "knight_cow", "matrix_distance", "maze_path", "maze_steps", "pond_count"];

#[track_caller]
fn assert_samples_unchanged_by(transform_input: impl Fn(&str) -> String) {
    for (problem, input, expected) in load_samples() {
        let mut inputs = vec![input.clone()];
        if SYMBOL_GRIDS.contains(&problem) {
            let (sizes, grid) = input.split_once('\n').unwrap();
            for separator in ["", " "] {
                let mut rows = grid.lines().map(|row| row.replace(' ', "").chars().join(separator));
                inputs.push(format!("{sizes}\n{}\n", rows.join("\n")));
            }
        }
        for input in inputs.iter().map(|input| transform_input(input)) {
            assert_eq!(run_expecting_success(problem, &input), expected, "{problem} on {input:?}");
        }
    }
}

#[test]
fn accepts_crlf() {
    assert_samples_unchanged_by(|text| text.replace('\n', "\r\n"));
}

#[test]
fn accepts_missing_final_newline() {
    assert_samples_unchanged_by(|text| text.trim_end().into());
}

#[test]
fn accepts_blank_lines() {
    assert_samples_unchanged_by(|text| format!("\n \n{}", text.replace('\n', "\n\t\r\n\n")));
}

#[test]
fn accepts_byte_order_mark() {
    assert_samples_unchanged_by(|text| format!("\u{feff}{text}"));
}

#[test]
fn accepts_any_separators_between_and_around_values() {
    let separators =
        [" \t,\u{a0}\u{3000}", "  ", "\t", "\x0b", "\x0c", ",", ", ", "\u{a0}", "\u{3000}"];
    for separator in separators.into_iter().take(CASE_FACTOR) {
        assert_samples_unchanged_by(|text| text.replace(' ', separator));
        assert_samples_unchanged_by(|text| {
            text.lines().map(|line| format!("{separator}{line}{separator}\n")).collect()
        });
    }
}

#[test]
fn accepts_sizes_on_separate_lines() {
    assert_samples_unchanged_by(|text| {
        let (first, rest) = text.split_once('\n').unwrap();
        format!("{}\n{rest}", first.replace(' ', "\n"))
    });
}

#[test]
fn accepts_single_line_input() {
    assert_samples_unchanged_by(|text| text.replace(['\n', ' '], ","));
    assert_samples_unchanged_by(|text| text.replace('\n', " "));
}

#[test]
fn accepts_lower_case_letters() {
    assert_samples_unchanged_by(str::to_lowercase);
}

#[test]
fn accepts_end_markers() {
    for marker in
        ["\x1a\r\n", "\x1a", "\0", "\0\0\0", &"\0".repeat(100_000)].iter().take(CASE_FACTOR)
    {
        assert_samples_unchanged_by(|text| format!("{text}{marker}"));
        assert_samples_unchanged_by(|text| format!("{}{marker}", text.trim_end()));
    }
}

#[test]
fn accepts_plus_signs() {
    assert_samples_unchanged_by(|text| format!("+{text}"));
    assert_eq!(run_expecting_success("peaks_valleys", "+2\n+1 1\n1 +2\n"), "1 1\n");
    assert_eq!(run_expecting_success("castle", "1 +2\n+11 +14\n"), "1\n2\n");
    assert_eq!(run_expecting_success("catch_cow", "+1\n+5 +17\n"), "4\n");
}

#[test]
fn accepts_leading_zeros() {
    assert_eq!(
        run_expecting_success("peaks_valleys", "02\n007 7\n7 00000000000000000000007\n"),
        "1 1\n"
    );
    assert_eq!(run_expecting_success("peaks_valleys", "2\n001 1\n2 1\n"), "1 1\n");
}

#[test]
fn parses_case_count_across_line_breaks() {
    assert_eq!(run_expecting_success("catch_cow", "2\n5\n17 3 1\n"), "4\n2\n");
    assert_eq!(run_expecting_success("catch_cow", "1\n5 17\n"), "4\n");
    assert_eq!(run_expecting_success("catch_cow", "1\n5\n"), "3\n");
}
