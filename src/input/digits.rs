//! Parses a row of numbers. It replaces a loop over bytes, which mispredicts the end of most
//! numbers: it finds the starts of numbers 64 bytes at a time, and converts eight digits at once.

use std::convert::TryInto;

/// The code of a separator. The code of a digit is its value.
const SEPARATOR: u8 = 0x80;
const SEPARATORS: u64 = u64::from_le_bytes([SEPARATOR; 8]);

/// Fills `row`, and returns true if `text` is that many plain numbers up to `max_value`. `codes` is
/// a buffer that is reused from row to row.
pub fn parse_row(text: &[u8], max_value: u32, row: &mut [u32], codes: &mut Vec<u8>) -> bool {
    codes.clear();
    codes.resize(text.len() + 80, SEPARATOR);
    let mut is_valid = true;
    for (code, &byte) in codes.iter_mut().zip(text) {
        is_valid &= byte.is_ascii_digit() | (byte == b' ') | (byte == b',') | (byte == b'\t');
        *code = byte.wrapping_sub(b'0').min(SEPARATOR);
    }
    // Only single digits fit in so short a text, and their positions are known.
    if text.len() < 2 * row.len() {
        let max_digit = max_value.min(9) as u8;
        let mut are_digits = true;
        for (cell, pair) in row.iter_mut().zip(codes.chunks_exact(2)) {
            are_digits &= (pair[0] <= max_digit) & (pair[1] == SEPARATOR);
            *cell = pair[0].into();
        }
        return is_valid && are_digits;
    }
    let mut cells = row.iter_mut();
    let mut max_number = 0;
    let mut carry = 1;
    for block in (0..text.len()).step_by(64) {
        let window = &codes[block..block + 80];
        let load_word =
            |index: usize| u64::from_le_bytes(window[index..index + 8].try_into().unwrap());
        // The multiplication gathers the top bit of each byte.
        let separators = (0..8).fold(0, |bits, index| {
            bits | (load_word(8 * index) & SEPARATORS).wrapping_mul(0x2_0408_1020_4081) >> 56
                << (8 * index)
        });
        let mut starts = !separators & (separators << 1 | carry);
        carry = separators >> 63;
        while starts != 0 {
            let start = starts.trailing_zeros() as usize;
            let word = load_word(start);
            let number = if word & SEPARATORS != 0 {
                parse_eight_digits(word << (71 - (word & SEPARATORS).trailing_zeros()))
            } else {
                // Only leading zeros make a valid number longer than ten digits.
                let (ninth, tenth) =
                    (window[start + 8], window[start + 8] & SEPARATOR | window[start + 9]);
                if tenth | window[start + 10] < SEPARATOR {
                    return false;
                }
                let append = |high, digit| {
                    if digit < SEPARATOR { 10 * high + u64::from(digit) } else { high }
                };
                append(append(parse_eight_digits(word), ninth), tenth)
            };
            let Some(cell) = cells.next() else { return false };
            *cell = number as u32;
            max_number = number.max(max_number);
            starts &= starts - 1;
        }
    }
    is_valid && cells.len() == 0 && max_number <= max_value.into()
}

/// Joins digits into pairs, pairs into halves and halves into the number. The low byte is first.
#[inline]
fn parse_eight_digits(digits: u64) -> u64 {
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0xff_00ff_00ff_00ff;
    let halves = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0xffff_0000_ffff;
    halves.wrapping_mul(10_000 << 32 | 1) >> 32
}

#[test]
fn accepts_plain_rows_and_declines_others() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut codes = Vec::new();
    for _ in 0..3000 {
        let max_value = rng.choice([1, 9, 99, 999, 99_999_999, u32::MAX]).unwrap();
        let expected: Vec<u32> = (0..rng.usize(1..80)).map(|_| rng.u32(..=max_value)).collect();
        let text = itertools::join(&expected, rng.choice([" ", ",", "\t", ", "]).unwrap());
        let mut row = vec![0; expected.len()];
        assert!(parse_row(text.as_bytes(), max_value, &mut row, &mut codes), "{text}");
        assert_eq!(row, expected);
        let prefix = text.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
        for last in [&(u64::from(max_value) + 1).to_string(), "0 0", "-1", "a", "x1", ""] {
            let text = format!("{prefix}{last}");
            assert!(!parse_row(text.as_bytes(), max_value, &mut row, &mut codes), "{text}");
        }
    }
}
