//! Bytes to UTF-8 text, in blocks of whole lines and within the size limits. Holding all of the
//! input would cost more in page faults than parsing it does.

use super::error::{exit_with_parse_error, set_error_line};
use super::separators::{LINE_ENDS, Separators, WHITESPACE};
use crate::exit::exit_with_error;
use std::collections::{BTreeMap, VecDeque};
use std::io::{self, BufRead, BufReader, Read, Take};
use std::mem;

const MAX_LINE_BYTES: usize = 16 << 20;
const MAX_INPUT_BYTES: u64 = 512 << 20;
/// A line of spaces can be a row, so `is_blank` keeps more of them than any map has.
const MAX_KEPT_SPACE_BYTES: usize = 32 << 20;

pub struct Reader {
    source: BufReader<Take<Box<dyn Read>>>,
    /// Whole lines, of which `text[offset..]` is unread.
    pub text: String,
    pub offset: usize,
    /// The line that `offset` is in.
    pub line_number: usize,
    /// The number of bytes that preceded `text`.
    dropped_length: usize,
    /// Only whitespace is unread before this position, so `is_blank` scans it once.
    blank_end: usize,
    /// By position: the whitespace beyond ASCII for which `text` has a space.
    replaced_spaces: BTreeMap<usize, char>,
    /// The position and the number of blank lines that looking ahead has left out of `text`.
    gaps: VecDeque<(usize, usize)>,
}

impl Reader {
    pub fn new(source: Box<dyn Read>) -> Reader {
        Reader {
            source: BufReader::with_capacity(1 << 15, source.take(MAX_INPUT_BYTES + 1)),
            text: String::new(),
            offset: 0,
            line_number: 1,
            dropped_length: 0,
            blank_end: 0,
            replaced_spaces: BTreeMap::new(),
            gaps: VecDeque::new(),
        }
    }

    #[inline]
    pub fn peek_bytes(&self) -> &[u8] {
        &self.text.as_bytes()[self.offset..]
    }

    /// Returns the unread part of the current line, without its line feed.
    pub fn peek_line(&self) -> &str {
        // Whole chunks are tested without an early exit, which is vectorised.
        let lacks_line_feed =
            |chunk: &&[u8]| chunk.iter().fold(true, |all, &byte| all & (byte != b'\n'));
        let start = 32 * self.peek_bytes().chunks_exact(32).take_while(lacks_line_feed).count();
        let length =
            start + self.peek_bytes()[start..].iter().take_while(|&&byte| byte != b'\n').count();
        &self.text[self.offset..][..length]
    }

    /// Consumes `length` bytes that contain no line feed.
    #[inline]
    pub fn consume(&mut self, length: usize) -> &str {
        self.offset += length;
        &self.text[self.offset - length..self.offset]
    }

    pub fn is_blank(&mut self) -> bool {
        let position = self.dropped_length + self.offset;
        let value = self.find_value(self.blank_end.saturating_sub(position), WHITESPACE, LINE_ENDS);
        self.blank_end = position + value.unwrap_or(self.peek_bytes().len());
        value.is_none()
    }

    /// Consumes the rest of the line, and returns it as it was written, without its line end.
    pub fn take_line(&mut self) -> Option<String> {
        let start = self.dropped_length + self.offset;
        if let Some((_, count @ 1..)) = self.gaps.front_mut().filter(|gap| gap.0 == start) {
            *count -= 1;
            self.line_number += 1;
            return Some(String::new());
        }
        self.pass_gaps();
        (self.offset < self.text.len() || self.read_block()).then_some(())?;
        let line = self.peek_line();
        let restore =
            |(index, symbol)| *self.replaced_spaces.get(&(start + index)).unwrap_or(&symbol);
        let original =
            line.strip_suffix('\r').unwrap_or(line).char_indices().map(restore).collect();
        self.offset = self.text.len().min(self.offset + line.len() + 1);
        self.line_number += 1;
        Some(original)
    }

    /// Consumes `separators`, and returns false at the end of the input.
    #[inline]
    pub fn skip(&mut self, separators: Separators) -> bool {
        loop {
            match self.text.as_bytes().get(self.offset).copied() {
                Some(byte) if separators.contains(byte) => {
                    self.line_number += usize::from(byte == b'\n');
                    self.offset += 1;
                }
                None if self.read_block() => {}
                next => {
                    self.pass_gaps();
                    return next.is_some();
                }
            }
        }
    }

    /// Counts the lines of the gaps up to the current position.
    #[inline]
    fn pass_gaps(&mut self) {
        while self.gaps.front().is_some_and(|gap| gap.0 <= self.dropped_length + self.offset) {
            self.line_number += self.gaps.pop_front().map_or(0, |(_, count)| count);
        }
    }

    /// Returns the index of the first unread byte from `start` that is not one of `separators`. A
    /// block of only `omitted` bytes becomes a gap, so that it takes no memory.
    pub fn find_value(
        &mut self,
        mut start: usize,
        separators: Separators,
        omitted: Separators,
    ) -> Option<usize> {
        loop {
            let is_new_block = start == self.peek_bytes().len();
            (!is_new_block || self.read_block()).then_some(())?;
            let rest = &self.text[self.offset + start..];
            if let Some(index) = rest.bytes().position(|byte| !separators.contains(byte)) {
                return Some(start + index);
            }
            let is_omitted = start > MAX_KEPT_SPACE_BYTES || omitted.trim_end(rest).is_empty();
            if !(is_new_block && is_omitted && rest.ends_with('\n')) {
                start += rest.len();
                continue;
            }
            let position = self.dropped_length + start;
            match self.gaps.back_mut().filter(|gap| gap.0 == position) {
                Some((_, count)) => *count += count_lines(rest.as_bytes()),
                None => self.gaps.push_back((position, count_lines(rest.as_bytes()))),
            }
            self.replaced_spaces.split_off(&position);
            self.text.truncate(start);
        }
    }

    /// Appends at least one line to `text`, and returns false at the end of the input.
    #[inline(never)]
    fn read_block(&mut self) -> bool {
        #[cfg(not(bundle))]
        super::stdin_guard::check_single_reader();
        self.dropped_length += self.offset;
        self.text.drain(..mem::take(&mut self.offset));
        self.replaced_spaces = self.replaced_spaces.split_off(&self.dropped_length);
        let start = self.text.len();
        let mut bytes = Vec::new();
        if let Err(error) = self.read_lines(&mut bytes) {
            exit_with_error(format_args!("cannot read the input: {error}"));
        }
        match String::from_utf8(bytes) {
            // `text` is usually empty, and a move saves copying the block.
            Ok(lines) if lines.is_ascii() && start == 0 => self.text = lines,
            Ok(lines) if lines.is_ascii() => self.text += &lines,
            Ok(lines) => lines.chars().for_each(|symbol| self.append_symbol(symbol)),
            Err(error) => {
                let valid_bytes = &error.as_bytes()[..error.utf8_error().valid_up_to()];
                self.exit_after(valid_bytes, "UTF-8 text", "another encoding, such as UTF-16")
            }
        }
        self.text.len() > start
    }

    fn append_symbol(&mut self, symbol: char) {
        let position = self.dropped_length + self.text.len();
        if symbol.is_whitespace() && !symbol.is_ascii() {
            self.replaced_spaces.insert(position, symbol);
            self.text.push(' ');
        } else if symbol != '\u{feff}' || position > 0 {
            self.text.push(symbol);
        }
    }

    /// Reads one line, and any whole lines that are buffered after it.
    fn read_lines(&mut self, bytes: &mut Vec<u8>) -> io::Result<()> {
        (&mut self.source).take(MAX_LINE_BYTES as u64 + 2).read_until(b'\n', bytes)?;
        if !matches!(bytes.get(MAX_LINE_BYTES..), None | Some(b"" | b"\n" | b"\r\n")) {
            self.exit_after(b"", "a line of at most 16 MiB", "more than 16 MiB");
        }
        let buffer = self.source.buffer();
        let length = buffer.iter().rposition(|&byte| byte == b'\n').map_or(0, |index| index + 1);
        bytes.extend(&buffer[..length]);
        self.source.consume(length);
        // DOS tools end a file with NUL or Ctrl-Z. Anywhere else they stay, as invalid characters.
        let end = bytes.iter().rposition(|&byte| byte > b' ').unwrap_or(0);
        if let Some(marker) = (end..bytes.len()).find(|&index| matches!(bytes[index], 0 | 0x1a)) {
            while self.source.fill_buf()?.iter().max().is_some_and(|&byte| byte <= b' ') {
                self.source.consume(self.source.buffer().len());
            }
            bytes.truncate(if self.source.buffer().is_empty() { marker } else { bytes.len() });
        }
        if self.source.get_ref().limit() == 0 {
            self.exit_after(bytes, "at most 512 MiB of input", "more than 512 MiB");
        }
        Ok(())
    }

    /// Reports an error just after `bytes`, which follow `text`.
    fn exit_after(&self, bytes: &[u8], expected: &str, found: &str) -> ! {
        let omitted_count: usize = self.gaps.iter().map(|&(_, count)| count).sum();
        set_error_line(
            self.line_number + count_lines(self.peek_bytes()) + omitted_count + count_lines(bytes),
        );
        exit_with_parse_error(expected, found)
    }
}

fn count_lines(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| byte == b'\n').count()
}

#[cfg(not(bundle))]
impl Drop for Reader {
    fn drop(&mut self) {
        super::stdin_guard::check_single_reader();
    }
}
