//! Valid input. Invalid input ends the process, so `tests/standard_streams.rs` covers it.

use crate::assert_panics_with;
use fastrand::Rng;
use grid_bfs::*;
use itertools::Itertools;
use proconio::marker::{Bytes, Chars};
use proconio::source::{Source, once::OnceSource};
use proconio::{input, read_value};

#[test]
fn symbols_match_themselves_and_unlisted_other_cases() {
    for mut rng in (0..1000).map(Rng::with_seed) {
        let mut candidates = *b"aAbBcC .,#";
        rng.shuffle(&mut candidates);
        let [first, second, third, fourth, ..] = candidates;
        let alphabet = [first, second, third, fourth];
        let (row_count, column_count) = (rng.usize(1..5), rng.usize(1..5));
        let expected = Grid::from_fn(row_count, column_count, |_| rng.choice(alphabet).unwrap());

        let separator = rng.choice(["", "", " ", ",", "\t"]).unwrap();
        let separator =
            if separator.bytes().any(|byte| alphabet.contains(&byte)) { "" } else { separator };
        let line_end = rng.choice(["\n", "\r\n", "\n\n"]).unwrap();
        let mut format_cell = |&symbol: &u8| {
            let can_swap_case =
                symbol.is_ascii_alphabetic() && !alphabet.contains(&(symbol ^ 0x20));
            char::from(if can_swap_case && rng.bool() { symbol ^ 0x20 } else { symbol })
        };
        let rows = (0..row_count)
            .map(|row| expected.row(row).iter().map(&mut format_cell).join(separator))
            .join(line_end);
        let open_input = || {
            let mut input = Input::from_text(&format!("{row_count} {line_end}{rows}{line_end}7"));
            assert_eq!(read_value!(from &mut input, Side), row_count);
            input
        };

        let mut input = open_input();
        assert_eq!(input.symbols(row_count, column_count, &alphabet), expected, "{rows:?}");
        assert_eq!(read_value!(from &mut input, u8), 7);
        let mask = open_input().mask(row_count, column_count, &[first, second], &[third, fourth]);
        assert_eq!(mask, expected.mask(|symbol| symbol == first || symbol == second), "{rows:?}");
        if let Ok(cell) = expected.cells().filter(|&cell| expected[cell] == fourth).exactly_one() {
            let maze =
                open_input().maze(row_count, column_count, &[first], &[second, third], &[fourth]);
            assert_eq!(maze, (expected.mask(|symbol| symbol == first || symbol == fourth), [cell]));
        }
    }
}

#[test]
fn symbol_with_two_meanings_panics() {
    let new_input = || Input::from_text("S.T");
    assert_panics_with("'.' is listed with two meanings", || new_input().mask(1, 3, b"ST.", b".#"));
    assert_panics_with("'S' is listed with two meanings", || {
        new_input().maze(1, 3, b".S", b"#", b"ST")
    });
    assert_panics_with("'T' is listed with two meanings", || {
        new_input().maze(1, 3, b".S", b"#", b"TT")
    });
}

#[test]
fn parses_leading_grid_on_one_or_many_lines() {
    for text in ["ab\nBA\n", "a b B A", "ab BA"] {
        let mut input = Input::from_text(text);
        let grid = input.symbols(2, 2, b"abA");
        input.finish();
        assert_eq!([grid.row(0), grid.row(1)], [b"ab", b"bA"]);
    }
}

#[test]
fn words_keep_their_commas() {
    let words = [".,#", ",,,", ",", ",a", "a,b,", "1,a", "..,1", "Hello,", ",.,", "1,2", "+,-"];
    for separator in [" ", "\n"] {
        let text = format!("{}{separator}{}", words.len(), words.join(separator));
        assert_eq!(read_value!(from Input::from_text(&text), [String]), words);
        assert_eq!(read_value!(from Input::from_text(&text), [Bytes]), words.map(str::as_bytes));
        assert_eq!(
            read_value!(from Input::from_text(&text), [Chars]),
            words.map(|word| word.chars().collect_vec())
        );
    }
}

#[test]
fn tokens_are_those_of_proconio() {
    let whitespace = (char::MIN..='\u{3100}').filter(|symbol| symbol.is_whitespace());
    let symbols =
        whitespace.chain(",,,1122+-.aé迷\u{200b}\u{1c}".chars().cycle().take(50)).collect_vec();
    for mut rng in (0..500).map(Rng::with_seed) {
        // The longest texts span several blocks of the reader.
        let length = if rng.u8(..50) == 0 { 60_000 } else { rng.usize(..30) };
        let text = String::from_iter((0..length).map(|_| rng.choice(&symbols).unwrap()));
        let mut input = Input::from_text(&text);
        let mut expected = OnceSource::from(&*text);
        while !expected.is_empty() {
            assert!(rng.bool() || !Source::is_empty(&mut input));
            assert_eq!(input.next_token(), expected.next_token());
        }
        assert!(Source::is_empty(&mut input) && input.next_token().is_none());

        let mut input = Input::from_text(&text);
        for line in text.split_terminator('\n') {
            input.is_empty();
            assert_eq!(input.read_line().unwrap(), line.strip_suffix('\r').unwrap_or(line));
        }
        assert_eq!(input.read_line(), None);
    }
}

#[test]
fn commas_separate_markers() {
    for text in ["1,2,3,4,5", "1, 2, 3, 4, 5,\n", ",1 ,2 ,3 ,4 ,5", ", 1 , +2 ,\n, 3 ,, 4,,5"] {
        let mut input = Input::from_text(text);
        input! { from &mut input, values: (Side, Cell, Cell1) }
        assert_eq!(values, (1, Cell::new(2, 3), Cell::new(3, 4)), "{text:?}");
        assert!(input.is_empty(), "{text:?}");
    }
    assert_eq!(read_value!(from Input::from_text("3,a,b"), (Side, String)), (3, "a,b".into()));
    assert_eq!(read_value!(from Input::from_text("3 , 4"), (i32, char)), (3, ','));
    assert_panics_with("`1,2`", || read_value!(from Input::from_text("1,2"), usize));
}

#[test]
fn read_line_skips_only_the_blank_rest_of_a_line_that_had_a_value() {
    let mut input = Input::from_text("\u{feff}\r\n1 \r\n\r\n2 a b\n\n.#\n#. \n \nend");
    assert_eq!(input.read_line().unwrap(), "");
    assert_eq!(read_value!(from &mut input, u8), 1);
    assert_eq!(input.read_line().unwrap(), "");
    assert_eq!(read_value!(from &mut input, u8), 2);
    assert_eq!(input.read_line().unwrap(), " a b");
    assert_eq!(input.read_line().unwrap(), "");
    assert_eq!(input.mask(2, 2, b".", b"#").count_cells(), 2);
    assert!(std::iter::from_fn(|| input.read_line()).eq([" ", "end"]));
}

/// Line ends are located 32 bytes at a time.
#[test]
fn read_line_returns_each_of_many_blank_lines() {
    for blank_count in [31, 32, 33, 64] {
        let mut input = Input::from_text(&format!("{}end", "\n".repeat(blank_count)));
        let expected = std::iter::repeat_n("", blank_count).chain(["end"]);
        assert!(std::iter::from_fn(|| input.read_line()).eq(expected), "{blank_count}");
    }
}

#[test]
fn read_grid_matches_the_numbers_written() {
    for mut rng in (0..300).map(Rng::with_seed) {
        let (row_count, column_count) = (rng.usize(1..9), rng.choice([1, 2, 7, 4000]).unwrap());
        let expected = Grid::from_fn(row_count, column_count, |_| rng.i64(..) >> rng.u32(..64));
        let separator = rng.choice([" ", ",", " ,\t"]).unwrap();
        let line_end = rng.choice(["\n", " \r\n\n", " "]).unwrap();
        let text =
            (0..row_count).map(|row| expected.row(row).iter().join(separator)).join(line_end);
        assert_eq!(Input::from_text(&text).read_grid(row_count, column_count), expected);
        let text = text.replace(',', " ");
        assert_eq!(
            Grid::from(read_value!(from Input::from_text(&text), [[i64; column_count]; row_count])),
            expected
        );
    }
    assert_eq!(Input::from_text("a,b ,").read_grid::<String>(1, 2).row(0), ["a,b", ","]);
}

#[test]
fn only_a_leading_byte_order_mark_is_removed() {
    assert_eq!(read_value!(from Input::from_text("\u{feff}a\u{feff}"), String), "a\u{feff}");
}

#[test]
#[cfg_attr(not(feature = "slow-tests"), ignore = "needs the feature slow-tests")]
fn line_at_the_length_limit_is_read_whole() {
    let mut input = Input::from_text(&format!("{}\r\nb", "a".repeat(16 << 20)));
    let lengths = std::iter::from_fn(|| Some(input.read_line()?.len()));
    assert!(lengths.eq([16 << 20, 1]));
}

#[test]
fn read_map_returns_each_block_of_lines() {
    for mut rng in (0..300).map(Rng::with_seed) {
        let maps = [(); 3].map(|()| {
            let symbols = rng.choice([b' '..=b'~', b' '..=b'!']).unwrap();
            Grid::from_fn(rng.usize(1..5), rng.usize(1..5), |_| rng.u8(symbols.clone()))
        });
        let mut text = String::from(rng.choice(["3\n", "\u{feff}3 \n\n"]).unwrap());
        text += &maps.iter().map(Grid::<u8>::format_symbols).join(&"\n".repeat(rng.usize(2..5)));
        text += &"\n".repeat(rng.usize(..3));
        let mut input = Input::from_text(&text.replace('\n', rng.choice(["\n", "\r\n"]).unwrap()));
        assert_eq!(read_value!(from &mut input, Side), 3);
        for map in maps {
            input.is_empty();
            assert_eq!(input.read_map(), map, "{text:?}");
        }
        assert!(input.is_empty());
    }
}

#[test]
fn space_after_a_value_or_a_row_is_not_a_cell() {
    for (text, expected) in
        [("1 3 a b\n", "a b"), ("1 3  ab", " ab"), ("2 2 a   b", "a \n b"), ("1,2,ab", "ab")]
    {
        let mut input = Input::from_text(text);
        input! { from &mut input, row_count: Side, column_count: Side }
        assert_eq!(input.symbols(row_count, column_count, b" ab").format_symbols(), expected);
        input.finish();
    }
}

/// Each run of blank lines is several blocks of the reader.
#[test]
#[cfg_attr(not(feature = "slow-tests"), ignore = "needs the feature slow-tests")]
fn looking_ahead_loses_no_line() {
    for blank_line in ["", "\r", " ", "\u{a0}"] {
        let line_count = 70_000 / (blank_line.len() + 1);
        let blank_lines = format!("{blank_line}\n").repeat(line_count);
        let text = format!("a\n{blank_lines}b\n{blank_lines}");
        let mut input = Input::from_text(&text);
        for (index, line) in text.lines().enumerate() {
            assert_eq!(input.is_empty(), index > line_count + 1);
            assert_eq!(input.read_line().unwrap(), line);
        }
        assert_eq!(input.read_line(), None);
    }
}
