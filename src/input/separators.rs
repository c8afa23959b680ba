//! The bytes between values.

use std::iter;

/// A set of bytes below 64.
#[derive(Clone, Copy)]
pub struct Separators(u64);

/// Tab, line feed, vertical tab, form feed, carriage return and space.
pub const WHITESPACE: Separators = Separators(0b11111 << b'\t' | 1 << b' ');
pub const LINE_ENDS: Separators = Separators(1 << b'\n' | 1 << b'\r');
pub const ALL_SEPARATORS: Separators = Separators(WHITESPACE.0 | 1 << b',');

impl Separators {
    #[inline]
    pub fn contains(self, byte: u8) -> bool {
        byte < 64 && self.0 >> byte & 1 != 0
    }

    pub fn remove(&mut self, byte: u8) {
        self.0 &= !1u64.checked_shl(byte.into()).unwrap_or(0);
    }

    /// Returns the length of the token at the start of `text`.
    #[inline(always)]
    pub fn measure_token(self, text: &[u8]) -> usize {
        text.iter().position(|&byte| self.contains(byte)).unwrap_or(text.len())
    }

    #[inline]
    pub fn trim_end(self, text: &str) -> &str {
        &text[..text.bytes().rposition(|byte| !self.contains(byte)).map_or(0, |last| last + 1)]
    }

    #[inline]
    pub fn split_tokens(self, mut text: &str) -> impl Iterator<Item = &str> {
        iter::from_fn(move || {
            text = &text[text.bytes().position(|byte| !self.contains(byte))?..];
            let (token, rest) = text.split_at(self.measure_token(text.as_bytes()));
            text = rest;
            Some(token)
        })
    }
}
