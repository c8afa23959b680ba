//! The buffered writer for standard output.

use crate::exit::{exit_with_error, exit_with_success};
use std::io::{self, ErrorKind, Write};

const FLUSH_THRESHOLD: usize = 1 << 15;

/// The buffer that an [`Answer`](crate::Answer) writes to. It puts a space between values.
#[derive(Debug)]
pub struct Output {
    /// The text that is not flushed yet, with a space after each value.
    pub(crate) bytes: Vec<u8>,
    /// The text of each number below its length. The last byte of an entry is the length of the text.
    pub(crate) decimal_table: Vec<[u8; 8]>,
}

impl Output {
    /// Returns the buffer, after flushing it if it is full.
    #[inline]
    pub(crate) fn start_value(&mut self) -> &mut Vec<u8> {
        if self.bytes.len() >= FLUSH_THRESHOLD {
            self.flush();
        }
        &mut self.bytes
    }

    #[inline]
    pub(crate) fn write_integer(&mut self, value: i128) {
        let bytes = self.start_value();
        if value < 0 {
            bytes.push(b'-');
        }
        let start = bytes.len();
        let mut rest = value.unsigned_abs() as u64;
        while rest > 0 || bytes.len() == start {
            bytes.push(b'0' + (rest % 10) as u8);
            rest /= 10;
        }
        bytes[start..].reverse();
        bytes.push(b' ');
    }

    #[inline]
    pub(crate) fn write_text(&mut self, text: &str) {
        self.start_value().extend(text.as_bytes());
        self.bytes.push(b' ');
    }

    /// Replaces the space after the last value with a line feed.
    #[inline]
    pub(crate) fn end_line(&mut self) {
        match self.bytes.last_mut() {
            Some(byte @ b' ') => *byte = b'\n',
            _ => self.start_value().push(b'\n'),
        }
    }

    pub(crate) fn flush(&mut self) {
        match io::stdout().write_all(&self.bytes) {
            Ok(()) => self.bytes.clear(),
            Err(error) if error.kind() == ErrorKind::BrokenPipe => exit_with_success(),
            Err(error) => exit_with_error(format_args!("cannot write the answer: {error}")),
        }
    }
}
