//! Which bytes of the input stand for which of the symbols that a caller lists.

use super::error::{exit_with_parse_error, exit_with_row_length_error, format_token};
use super::separators::{ALL_SEPARATORS, Separators};

pub struct Alphabet<'a> {
    /// Each lists the symbols of one meaning.
    groups: &'a [&'a [u8]],
    /// By input byte: its symbol, or `NO_SYMBOL`.
    symbol_table: [u8; 256],
    /// The usual separators, except those that are symbols.
    pub separators: Separators,
}

const NO_SYMBOL: u8 = 0xff;

impl<'a> Alphabet<'a> {
    /// A symbol matches itself. A letter also matches its other case, unless that is listed too.
    #[inline]
    #[track_caller]
    pub fn new(groups: &'a [&'a [u8]]) -> Self {
        let mut alphabet =
            Alphabet { groups, symbol_table: [NO_SYMBOL; 256], separators: ALL_SEPARATORS };
        for (index, &group) in groups.iter().enumerate() {
            for &symbol in group {
                let name = char::from(symbol);
                let is_valid = symbol.is_ascii() && !b"\r\n".contains(&symbol);
                let is_repeated = groups[..index].iter().any(|other| other.contains(&symbol));
                assert!(is_valid, "symbol {:?} is a line end or not ASCII", name);
                assert!(!is_repeated, "symbol {:?} is listed with two meanings", name);
                let other_case = &mut alphabet.symbol_table[usize::from(symbol ^ 0x20)];
                if symbol.is_ascii_alphabetic() && *other_case == NO_SYMBOL {
                    *other_case = symbol;
                }
                alphabet.symbol_table[usize::from(symbol)] = symbol;
                alphabet.separators.remove(symbol);
            }
        }
        alphabet
    }

    /// Appends the symbol of each of `cells`, or exits if one has none.
    pub fn decode_row(&self, cells: &[u8], symbols: &mut Vec<u8>) {
        symbols.extend(cells.iter().map(|&byte| self.symbol_table[usize::from(byte)]));
        if !symbols[symbols.len() - cells.len()..].is_ascii() {
            self.exit_with_row_error(cells, cells.len());
        }
    }

    /// Names the first invalid symbol in `text` or, if there is none, its number of cells.
    pub fn exit_with_row_error(&self, text: &[u8], column_count: usize) -> ! {
        let text = String::from_utf8_lossy(text);
        let cells =
            text.chars().filter(|&cell| !(cell.is_ascii() && self.separators.contains(cell as u8)));
        let is_invalid =
            |&cell: &char| !cell.is_ascii() || self.symbol_table[cell as usize] == NO_SYMBOL;
        let Some(invalid_symbol) = cells.clone().find(is_invalid) else {
            exit_with_row_length_error(column_count, cells.count())
        };
        let choices: Vec<String> =
            self.groups.concat().iter().map(|&symbol| format_symbol(symbol.into())).collect();
        exit_with_parse_error(choices.join(" or "), format_symbol(invalid_symbol))
    }
}

pub fn format_symbol(symbol: char) -> String {
    format_token(&symbol.to_string())
}
