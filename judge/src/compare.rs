//! Compares output with an answer, as bytes.

use crate::excerpt::escape_bytes;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
/// The bytes that a report shows on each side of a difference.
const CONTEXT_LENGTH: usize = 30;

pub fn compare_files(expected: &Path, actual: &Path) -> Result<Option<String>> {
    let open_file = |path| File::open(path).with_context(|| format!("cannot read {path:?}"));
    compare_output(BufReader::new(open_file(expected)?), BufReader::new(open_file(actual)?))
}

/// Describes the first difference. It ignores ASCII whitespace at the end of a line, blank lines at
/// the end of the text, and a byte-order mark in `expected`.
pub fn compare_output(mut expected: impl BufRead, actual: impl BufRead) -> Result<Option<String>> {
    if expected.fill_buf()?.starts_with(BYTE_ORDER_MARK) {
        expected.consume(BYTE_ORDER_MARK.len());
    }
    for (number, pair) in (1..).zip(expected.split(b'\n').zip_longest(actual.split(b'\n'))) {
        let (expected, actual) = pair.left_and_right();
        let lines = [expected.transpose()?, actual.transpose()?];
        let [expected, actual] =
            lines.each_ref().map(|line| line.as_deref().map(<[u8]>::trim_ascii_end));
        if expected.unwrap_or_default() != actual.unwrap_or_default() {
            return Ok(Some(format_difference(number, [expected, actual])));
        }
    }
    Ok(None)
}

/// `lines` are the expected and the actual line, or `None` past the end of the text.
fn format_difference(line_number: usize, lines: [Option<&[u8]>; 2]) -> String {
    let [expected, actual] = lines.map(Option::unwrap_or_default);
    let offset = expected.iter().zip(actual).take_while(|(left, right)| left == right).count();
    let is_in_value =
        |line: &[u8]| line.get(offset).is_some_and(|byte| !byte.is_ascii_whitespace());
    let values = expected[..offset].split(u8::is_ascii_whitespace).collect_vec();
    // The difference extends the last value that the two share, or it starts another.
    let is_extension = !values.ends_with(&[b""]) && (is_in_value(expected) || is_in_value(actual));
    let value_number =
        values.iter().filter(|value| !value.is_empty()).count() + usize::from(!is_extension);
    let [expected, actual] =
        lines.map(|line| line.map_or("no more lines".into(), |line| format_context(line, offset)));
    let position = format!("value {value_number} (byte {})", offset + 1);
    format!("line {line_number} differs at {position}\nexpected: {expected}\n  actual: {actual}")
}

/// Quotes the part of `line` around `offset`, in whole values where it has spaces.
fn format_context(line: &[u8], offset: usize) -> String {
    let (mut start, mut end) =
        (offset.saturating_sub(CONTEXT_LENGTH), line.len().min(offset + CONTEXT_LENGTH));
    if start > 0 {
        start = (start..offset).find(|&index| line[index - 1] == b' ').unwrap_or(start);
    }
    if end < line.len() {
        end = (offset + 1..=end).rfind(|&index| line[index] == b' ').unwrap_or(end);
    }
    let [before, after] =
        [start > 0, end < line.len()].map(|is_cut| if is_cut { "..." } else { "" });
    format!("{before}\"{}\"{after}", escape_bytes(&line[start..end]))
}
