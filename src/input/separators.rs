//! The bytes between values, and finding them eight bytes at a time.

use std::convert::TryInto;
use std::iter;

/// A set of bytes below 64.
#[derive(Clone, Copy)]
pub struct Separators(u64);

/// Tab, line feed, vertical tab, form feed, carriage return and space.
pub const WHITESPACE: Separators = Separators(0b11111 << b'\t' | 1 << b' ');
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
        const ONES: u64 = u64::MAX / 255;
        let mut length = 0;
        while let Some(bytes) = text.get(length..length + 8) {
            let word = u64::from_le_bytes(bytes.try_into().unwrap());
            // The lowest set bit marks the first comma, space or control character.
            let candidates =
                word.wrapping_sub(ONES * 0x21) | (word ^ (ONES * 0x2c)).wrapping_sub(ONES);
            let skipped = (candidates & !word & ONES << 7).trailing_zeros() as usize / 8;
            length += skipped;
            if skipped < 8 {
                if self.contains(bytes[skipped]) {
                    return length;
                }
                length += 1;
            }
        }
        length + text[length..].iter().take_while(|&&byte| !self.contains(byte)).count()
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

#[test]
fn measures_a_token_that_ends_at_any_byte_and_offset() {
    for (byte, offset) in itertools::iproduct!(0..=255, 0..20) {
        let mut text = *b"12#!\x01\xc3\xa9+-.abcdefghij ,,,,,,,,";
        text[offset] = byte;
        for (separators, bytes) in
            [(WHITESPACE, &b"\t\n\x0b\x0c\r "[..]), (ALL_SEPARATORS, b"\t\n\x0b\x0c\r ,")]
        {
            assert_eq!(
                Some(separators.measure_token(&text)),
                text.iter().position(|byte| bytes.contains(byte))
            );
        }
    }
}
