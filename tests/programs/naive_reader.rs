//! The input rules of docs/problems.md, written plainly. `None` means invalid input.

use itertools::Itertools;
use std::collections::{BTreeMap, VecDeque};
use std::ops::RangeInclusive;
use test_support::naive::Position;

pub type Map<T> = BTreeMap<Position, T>;

const SEPARATORS: &str = " \t\r\x0b\x0c,\u{a0}\u{3000}";

/// The unread tokens of each line that has any.
pub struct NaiveReader {
    pub lines: VecDeque<VecDeque<String>>,
    is_single_line: bool,
    is_at_line_start: bool,
}

impl NaiveReader {
    pub fn new(bytes: &[u8]) -> Option<NaiveReader> {
        let text = str::from_utf8(bytes).ok()?.trim_start_matches('\u{feff}');
        let text = text
            .trim_end_matches(|symbol: char| symbol.is_whitespace() || "\0\x1a".contains(symbol));
        let split_line = |line: &str| -> VecDeque<String> {
            line.split(|symbol| SEPARATORS.contains(symbol))
                .filter(|token| !token.is_empty())
                .map_into()
                .collect()
        };
        let lines: VecDeque<_> =
            text.split('\n').map(split_line).filter(|line| !line.is_empty()).collect();
        Some(NaiveReader { is_single_line: lines.len() == 1, lines, is_at_line_start: true })
    }

    fn read_token(&mut self) -> Option<String> {
        let token = self.lines.front_mut()?.pop_front();
        self.is_at_line_start = self.lines.pop_front_if(|line| line.is_empty()).is_some();
        token
    }

    pub fn read_number(&mut self, range: RangeInclusive<usize>) -> Option<usize> {
        self.read_token()?.parse().ok().filter(|number| range.contains(number))
    }

    /// Reads a grid of `symbols`, each as its index there, or of numbers if there are no symbols.
    pub fn read_map(
        &mut self,
        row_count: usize,
        column_count: usize,
        symbols: &str,
    ) -> Option<Map<usize>> {
        let mut map = Map::new();
        for row in 0..row_count {
            let token_count = match self.lines.front()? {
                line if !self.is_single_line => self.is_at_line_start.then_some(line.len())?,
                line if !symbols.is_empty() && line[0].len() > 1 => 1,
                _ => column_count,
            };
            let tokens: Vec<String> =
                (0..token_count).map(|_| self.read_token()).collect::<Option<_>>()?;
            let values: Vec<usize> = match symbols {
                "" => tokens.iter().map(|token| token.parse().ok()).collect::<Option<_>>()?,
                _ => tokens
                    .concat()
                    .chars()
                    .map(|cell| symbols.find(cell.to_ascii_uppercase()))
                    .collect::<Option<_>>()?,
            };
            (values.len() == column_count).then_some(())?;
            map.extend((0..).zip(values).map(|(col, value)| ((row as isize, col), value)));
        }
        Some(map)
    }
}
