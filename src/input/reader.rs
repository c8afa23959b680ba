//! Bytes to UTF-8 text, in blocks of whole lines and within the size limits. Holding all of the
//! input would cost more in page faults than parsing it does.

use super::error::{exit_with_parse_error, set_error_line};
use super::separators::Separators;
use crate::exit::exit_with_error;
use std::io::{self, BufRead, BufReader, Read, Take};

const MAX_LINE_BYTES: usize = 16 << 20;
const MAX_INPUT_BYTES: u64 = 512 << 20;

pub struct Reader {
    source: BufReader<Take<Box<dyn Read>>>,
    /// Whole lines, of which `text[offset..]` is unread.
    pub text: String,
    pub offset: usize,
    /// The line that `offset` is in.
    pub line_number: usize,
}

impl Reader {
    pub fn new(source: Box<dyn Read>) -> Reader {
        let source = BufReader::with_capacity(1 << 15, source.take(MAX_INPUT_BYTES + 1));
        Reader { source, text: String::new(), offset: 0, line_number: 1 }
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

    /// Consumes `separators`, and returns false at the end of the input.
    #[inline]
    pub fn skip(&mut self, separators: Separators) -> bool {
        loop {
            match self.text.as_bytes().get(self.offset) {
                Some(&byte) if separators.contains(byte) => {
                    self.line_number += usize::from(byte == b'\n');
                    self.offset += 1;
                }
                Some(_) => return true,
                None => {
                    self.text.clear();
                    self.offset = 0;
                    if !self.read_block() {
                        return false;
                    }
                }
            }
        }
    }

    /// Returns the index of the first unread byte from `start` that is not one of `separators`.
    pub fn find_value(&mut self, mut start: usize, separators: Separators) -> Option<usize> {
        while start < self.peek_bytes().len() || self.read_block() {
            if !separators.contains(self.peek_bytes()[start]) {
                return Some(start);
            }
            start += 1;
        }
        None
    }

    /// Appends at least one line to `text`, and returns false at the end of the input.
    #[inline(never)]
    fn read_block(&mut self) -> bool {
        #[cfg(not(bundle))]
        super::stdin_guard::check_single_reader();
        let (start, mut bytes) = (self.text.len(), Vec::new());
        if let Err(error) = self.read_lines(&mut bytes) {
            exit_with_error(format_args!("cannot read the input: {error}"));
        }
        let lines = match String::from_utf8(bytes) {
            Ok(lines) if lines.is_ascii() => lines,
            Ok(lines) => lines.trim_start_matches('\u{feff}').replace(['\u{a0}', '\u{3000}'], " "),
            Err(error) => self.exit_after(
                &error.as_bytes()[..error.utf8_error().valid_up_to()],
                "UTF-8 text",
                "another encoding, such as UTF-16",
            ),
        };
        // `text` is usually empty, and a move saves copying the block.
        match start {
            0 => self.text = lines,
            _ => self.text += &lines,
        }
        self.text.len() > start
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
            self.source.read_to_end(bytes)?;
            if bytes[marker..].iter().all(|&byte| byte <= b' ') {
                bytes.truncate(marker);
            }
        }
        if self.source.get_ref().limit() == 0 {
            self.exit_after(bytes, "at most 512 MiB of input", "more than 512 MiB");
        }
        Ok(())
    }

    /// Reports an error just after `bytes`, which follow `text`.
    fn exit_after(&self, bytes: &[u8], expected: &str, found: &str) -> ! {
        set_error_line(
            self.line_number
                + self.peek_bytes().iter().chain(bytes).filter(|&&byte| byte == b'\n').count(),
        );
        exit_with_parse_error(expected, found)
    }
}

#[cfg(not(bundle))]
impl Drop for Reader {
    fn drop(&mut self) {
        super::stdin_guard::check_single_reader();
    }
}
