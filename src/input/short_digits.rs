//! Parses a row of numbers of one or two digits. It replaces a loop over bytes, which mispredicts
//! the end of most numbers: it computes the number that would end in each pair of bytes, which is
//! vectorised, and keeps those that do.

/// A slot in which no number ends has this bit.
const EMPTY_BIT: u8 = 0x80;

/// Returns the numbers if `text` is only spaces and numbers up to `max_value`, which is below 100.
/// `buffer` is reused from row to row.
pub fn parse_short_row<'a>(
    text: &[u8],
    max_value: u8,
    buffer: &'a mut Vec<u8>,
) -> Option<&'a [u8]> {
    let slot_count = (text.len() / 16 + 1) * 8;
    buffer.resize(4 * slot_count + 4, 0);
    let (codes, slots) = buffer.split_at_mut(2 * slot_count + 4);
    let (slots, numbers) = slots.split_at_mut(slot_count);
    // The code of a digit is its value.
    codes.fill(EMPTY_BIT);
    let mut is_valid = true;
    for (code, &byte) in codes[2..].iter_mut().zip(text) {
        is_valid &= byte.is_ascii_digit() | (byte == b' ');
        *code = byte.wrapping_sub(b'0').min(EMPTY_BIT);
    }
    let iter_pairs = |start: usize| {
        codes[start..].chunks_exact(2).map(|pair| u16::from_le_bytes([pair[0], pair[1]]))
    };
    let mut separator_bit = u16::from(EMPTY_BIT);
    for (slot, (left, right)) in slots.iter_mut().zip(iter_pairs(1).zip(iter_pairs(3))) {
        let [a, b, c, d] = [left & 0xff, left >> 8, right & 0xff, right >> 8];
        separator_bit &= (a | b | c) & (b | c | d);
        // Ten times a separator is zero in the low byte. No two numbers end side by side.
        let get_number =
            |tens: u16, units: u16, next: u16| ((tens * 10 + units) & 0xff | !next & 0x80) as i16;
        *slot = get_number(a, b, c).min(get_number(b, c, d)) as u8;
    }
    let mut count = 0;
    for chunk in slots.chunks_exact(8) {
        let destination = &mut numbers[count..count + 8];
        let mut length = 0;
        for &slot in chunk {
            destination[length] = slot;
            length += usize::from(slot < EMPTY_BIT);
        }
        count += length;
    }
    let numbers = &numbers[..count];
    (is_valid && separator_bit != 0 && numbers.iter().copied().fold(0, u8::max) <= max_value)
        .then_some(numbers)
}

#[test]
fn accepts_plain_rows_and_declines_others() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut buffer = Vec::new();
    for _ in 0..2000 {
        let max_value = rng.choice([1, 9, 15, 99]).unwrap();
        let expected: Vec<u8> = (0..rng.usize(1..80)).map(|_| rng.u8(..=max_value)).collect();
        let text = itertools::join(&expected, rng.choice([" ", "  "]).unwrap());
        assert_eq!(parse_short_row(text.as_bytes(), max_value, &mut buffer), Some(&expected[..]));
        for suffix in [&(max_value + 1).to_string(), "001", "-1", "a"] {
            assert_eq!(
                parse_short_row(format!("{text} {suffix}").as_bytes(), max_value, &mut buffer),
                None
            );
        }
    }
}
