//! Prints small numbers that repeat, such as depths and coordinates, by copying their text from a
//! table. It replaces formatting each of them.

use super::buffer::Output;

/// Larger numbers are formatted each time, so that the table stays in the cache.
const MAX_TABLE_LENGTH: usize = 1 << 13;

impl Output {
    /// As `write_biased_numbers`, with a vectorised case for a row of single digits.
    pub(crate) fn write_biased_row(&mut self, biased_values: &[u32]) {
        if !biased_values.iter().fold(true, |all, value| all & matches!(value, 1..=10)) {
            return self.write_biased_numbers(biased_values);
        }
        self.start_value()
            .extend(biased_values.iter().flat_map(|&value| [b'0' - 1 + value as u8, b' ']));
    }

    /// Writes each of `biased_values` minus one, so that -1 is no special case.
    #[inline(always)]
    pub(crate) fn write_biased_numbers(&mut self, biased_values: &[u32]) {
        let start = self.start_value().len();
        self.bytes.resize(start + 8 * biased_values.len(), 0);
        let mut free_space = &mut self.bytes[start..];
        let mut count = 0;
        let table = &self.decimal_table[..];
        for entry in biased_values.iter().map_while(|&value| table.get(value as usize)) {
            free_space[..8].copy_from_slice(entry);
            free_space = &mut free_space[entry[7].into()..];
            count += 1;
        }
        let free_length = free_space.len();
        self.bytes.truncate(self.bytes.len() - free_length);
        if count < biased_values.len() {
            self.write_and_tabulate(&biased_values[count..]);
        }
    }

    #[cold]
    fn write_and_tabulate(&mut self, biased_values: &[u32]) {
        for &value in biased_values {
            self.write_integer(i128::from(value) - 1);
        }
        // The table grows with the output, so that a short answer does not pay for it.
        for value in (self.decimal_table.len()..MAX_TABLE_LENGTH).take(2 * biased_values.len()) {
            let text = format!("{} ", value as isize - 1);
            let mut entry = [text.len() as u8; 8];
            entry[..text.len()].copy_from_slice(text.as_bytes());
            self.decimal_table.push(entry);
        }
    }
}
