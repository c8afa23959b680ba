//! Short, printable parts of what a program wrote.

use anyhow::Result;
use itertools::Itertools;
use std::fs;
use std::path::Path;

const MAX_HEAD_LINE_COUNT: usize = 40;
const MAX_TAIL_LINE_COUNT: usize = 10;
const MAX_LINE_LENGTH: usize = 200;
/// Only a message that holds a whole data structure is longer.
const MAX_PANIC_LENGTH: usize = 8000;

/// Escapes control characters, unusual whitespace, and bytes that are not UTF-8.
pub fn escape_bytes(bytes: &[u8]) -> String {
    let escape = |symbol: char| match symbol {
        '"' | '\'' | '\\' => symbol.to_string(),
        _ => symbol.escape_debug().to_string(),
    };
    let chunks = bytes.utf8_chunks();
    chunks
        .map(|chunk| {
            chunk.valid().chars().map(escape).join("") + &chunk.invalid().escape_ascii().to_string()
        })
        .collect()
}

fn split_lines(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    text.trim_ascii_end().split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end)
}

/// Returns the start of `text`.
pub fn format_head(text: &[u8]) -> String {
    let format_line = |line: &[u8]| match line.split_at_checked(MAX_LINE_LENGTH) {
        Some((head, [_, ..])) => escape_bytes(head) + "...",
        _ => escape_bytes(line),
    };
    let mut lines = split_lines(text);
    let head = lines.by_ref().take(MAX_HEAD_LINE_COUNT).map(format_line).join("\n");
    match lines.count() {
        0 => head,
        count => format!("{head}\n... and {count} more lines"),
    }
}

/// Returns a section with the end of the file, or nothing if it is blank. If it has a panic, the
/// section ends with the message and not with the backtrace.
pub fn format_stderr(path: &Path) -> Result<String> {
    let bytes = fs::read(path)?;
    let text = String::from_utf8_lossy(&bytes);
    let panic_line = text
        .find(" panicked at ")
        .map(|index| text[..index].rfind('\n').map_or(0, |index| index + 1));
    let (log, panic) = text.split_at(panic_line.unwrap_or(text.len()));
    let panic = ["\nstack backtrace:", "\nnote: run with"]
        .iter()
        .fold(panic, |text, suffix| text.split(suffix).next().unwrap_or(text));
    let format_line = |line: &[u8]| match line.len().saturating_sub(MAX_LINE_LENGTH) {
        0 => escape_bytes(line),
        start => format!("...{}", escape_bytes(&line[start..])),
    };
    let mut lines =
        split_lines(log.as_bytes()).rev().take(MAX_TAIL_LINE_COUNT).map(format_line).collect_vec();
    lines.reverse();
    lines.extend(
        split_lines(&panic.as_bytes()[..panic.len().min(MAX_PANIC_LENGTH)]).map(escape_bytes),
    );
    let tail = lines.join("\n");
    Ok(if tail.trim().is_empty() {
        String::new()
    } else {
        format!("\nend of standard error:\n{}", tail.trim_matches('\n'))
    })
}
