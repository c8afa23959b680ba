//! Invalid input gets status 1, nothing on standard output, and one line that names the cause.

use crate::load_samples;
use crate::naive_solutions::solve_naively;
use fastrand::Rng;
use std::io::Write;
use std::process::{Command, Output};
use test_support::{capture_output, get_binary_path, run_solution};

#[track_caller]
fn extract_error_message(output: Output) -> String {
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &b""[..]), "{message}");
    let line = message.strip_suffix('\n').unwrap();
    assert!(line.starts_with("line ") && !line.contains(char::is_control), "{message:?}");
    line.into()
}

/// Takes rows of `problem | input | message`, with `/` for a line end.
#[track_caller]
fn assert_error_table(table: &str) {
    for row in table.trim().lines() {
        let fields: Vec<&str> = row.split('|').map(str::trim).collect();
        assert_eq!(
            extract_error_message(run_solution(fields[0], fields[1].replace('/', "\n"))),
            fields[2],
            "{row}"
        );
    }
}

#[test]
fn rejects_empty_truncated_and_trailing_input() {
    for (problem, _, _) in load_samples() {
        let message = extract_error_message(run_solution(problem, ""));
        assert!(message.starts_with("line 1: ") && message.ends_with("found the end of the input"));
    }
    for (problem, input, _) in load_samples() {
        let line = input.lines().count() + 1;
        let expected = format!("line {line}: expected the end of the input, found \"7\"");
        assert_eq!(extract_error_message(run_solution(problem, input + "7\n")), expected);
    }
    assert_error_table(
        r#"
        pond_count  | 2 2/W./    | line 3: expected 2 cells, found the end of the input
        castle      | 2 1/15     | line 3: expected 1 cell, found the end of the input
        magic_board | 1 2 3/     | line 2: expected a number from 1 to 8, found the end of the input
        pond_count  | 1 2 W. W   | line 1: expected the end of the input, found "W"
        "#,
    );
}

#[test]
fn rejects_rows_of_the_wrong_length() {
    assert_error_table(
        r#"
        pond_count    | 2 3/W..//W./      | line 4: expected 3 cells, found 2
        pond_count    | 2 3/W..W/W./      | line 2: expected 3 cells, found 4
        pond_count    | 1 3/W ./          | line 2: expected 3 cells, found 2
        block_count   | 1 3/0   1/        | line 2: expected 3 cells, found 2
        knight_cow    | 2 3/K../..H/      | line 2: expected 2 cells, found 3
        peaks_valleys | 2/1 2 3/4/        | line 2: expected 2 cells, found 3
        peaks_valleys | 2/12/34/          | line 2: expected 2 cells, found 1
        peaks_valleys | 1/1000 2000/      | line 2: expected 1 cell, found 2
        block_count   | 2 3 0110 10       | line 1: expected 3 cells, found 4
        block_count   | 2 2 0 11 0        | line 1: expected 2 cells, found 1
        block_count   | 2 2 01/10/        | line 1: expected the grid to start on a new line, found "01"
        "#,
    );
}

#[test]
fn rejects_invalid_sizes_and_exceeded_limits() {
    assert_error_table(
        r#"
        pond_count    | 0 3/         | line 1: expected a number from 1 to 5000, found "0"
        pond_count    | 3/-1/        | line 2: expected a number from 1 to 5000, found "-1"
        maze_path     | 5001/        | line 1: expected a number from 1 to 5000, found "5001"
        maze_path     | 2.0/         | line 1: expected a number from 1 to 5000, found "2.0"
        castle        | Sample/1 1/  | line 1: expected a number from 1 to 5000, found "Sample"
        maze_path     | 18446744073709551617/0 | line 1: expected a number from 1 to 5000, found "18446744073709551617"
        peaks_valleys | 1/2147483648 | line 2: expected a number from 0 to 2147483647, found "2147483648"
        peaks_valleys | 1/4294967297 | line 2: expected a number from 0 to 2147483647, found "4294967297"
        peaks_valleys | 1/18446744073709551617 | line 2: expected a number from 0 to 2147483647, found "18446744073709551617"
        catch_cow     | 1 1000001    | line 1: expected a number from 0 to 1000000, found "1000001"
        catch_cow     | 1001/1 2/    | line 1: expected a number from 1 to 1000, found "1001"
        catch_cow     | 0/1 2/       | line 1: expected a number from 1 to 1000, found "0"
        "#,
    );
    let message = extract_error_message(run_solution(
        "pond_count",
        format!("1 1\n{}W\n", " ".repeat(16 << 20)),
    ));
    assert_eq!(message, "line 2: expected a line of at most 16 MiB, found more than 16 MiB");
}

#[test]
#[cfg_attr(not(feature = "slow-tests"), ignore = "needs the feature slow-tests")]
fn rejects_input_over_512_mib() {
    let (reader, mut writer) = std::io::pipe().unwrap();
    let line = " ".repeat((1 << 20) - 1) + "\n";
    std::thread::spawn(move || (0..513).try_for_each(|_| writer.write_all(line.as_bytes())));
    let output = capture_output(Command::new(get_binary_path("pond_count")).stdin(reader));
    let expected = "line 513: expected at most 512 MiB of input, found more than 512 MiB";
    assert_eq!(extract_error_message(output), expected);
}

#[test]
fn rejects_invalid_symbols_and_values() {
    assert_error_table(
        r##"
        pond_count    | 1 2/Wx           | line 2: expected "W" or ".", found "x"
        pond_count    | 1 3/水           | line 2: expected "W" or ".", found "水"
        block_count   | 1 2/0 2          | line 2: expected "1" or "0", found "2"
        knight_cow    | 3 1/K#H          | line 2: expected "." or "*" or "K" or "H", found "#"
        castle        | 1 1/16           | line 2: expected a number from 0 to 15, found "16"
        peaks_valleys | 2/1 2/-3 4       | line 3: expected a number from 0 to 2147483647, found "-3"
        maze_steps    | 1 2/S.           | line 2: expected one "T" in the grid, found none
        maze_steps    | 2 2/ST/s.        | line 3: expected one "S" in the grid, found a second
        knight_cow    | 2 1/.H           | line 2: expected one "K" in the grid, found none
        knight_cow    | 3 1/KHH          | line 2: expected one "H" in the grid, found a second
        castle        | 1 2/15 14        | line 2: expected matching walls east of cell 1, found the sums 15 and 14
        castle        | 2 1/7/15         | line 3: expected matching walls north of cell 1, found the sums 15 and 7
        magic_board   | 1 2 3 4/5 6 7 7  | line 2: expected each of 1 to 8 once, found a second 7
        magic_board   | 0 1 2 3 4 5 6 7  | line 1: expected a number from 1 to 8, found "0"
        catch_cow     | 1 100,000        | line 1: expected the end of the input, found "000"
        catch_cow     | 1/1 2/3 4        | line 3: expected the end of the input, found "3"
        catch_cow     | 2/1 2/           | line 3: expected a number from 0 to 1000000, found the end of the input
        "##,
    );
}

#[test]
fn rejects_other_encodings_and_escapes_control_characters() {
    let utf16: Vec<u8> = "\u{feff}5 17\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = "line 1: expected UTF-8 text, found another encoding, such as UTF-16";
    assert_eq!(extract_error_message(run_solution("catch_cow", utf16)), expected);
    let expected = r#"line 1: expected a number from 1 to 5000, found "\u{1b}[2J""#;
    assert_eq!(extract_error_message(run_solution("maze_path", "\x1b[2J")), expected);
}

#[test]
fn rejects_values_after_an_end_marker() {
    let distant_value = format!("5 17\n\0{}7", "\n".repeat(100_000));
    for (input, expected) in [
        ("5 1\x007", r#"line 1: expected a number from 0 to 1000000, found "1\07""#),
        ("5 17\n\x1a\n7\n", r#"line 2: expected the end of the input, found "\u{1a}""#),
        (&distant_value, r#"line 2: expected the end of the input, found "\0""#),
    ] {
        assert_eq!(extract_error_message(run_solution("catch_cow", input)), expected);
    }
}

#[test]
fn line_numbers_count_the_blank_lines_that_were_looked_past() {
    let gap = " \r\n\n".repeat(50_000);
    for (problem, input, expected) in [
        ("pond_count", format!("1 1 \n{gap}x").into_bytes(), "line 100002: expected \"W\""),
        ("catch_cow", format!("1\n{gap}5\n{gap}x").into_bytes(), "line 200003: expected a number"),
        (
            "catch_cow",
            [format!("1\n{gap}5\n{gap}").as_bytes(), b"\xff"].concat(),
            "line 200003: expected UTF-8",
        ),
    ] {
        let message = extract_error_message(run_solution(problem, input));
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn mutated_samples_match_the_naive_reader_and_solution() {
    let (mutation_count, min_accepted_count) =
        if cfg!(feature = "slow-tests") { (300, 500) } else { (15, 10) };
    let mut rng = Rng::with_seed(1);
    let mut accepted_count = 0;
    for (problem, input, _) in load_samples() {
        for index in 0..mutation_count {
            let mut bytes =
                input.replace('\n', if index % 4 == 0 { " " } else { "\n" }).into_bytes();
            for _ in 0..rng.usize(1..3) {
                let offset = rng.usize(..bytes.len());
                let other_offset = rng.usize(..bytes.len());
                let byte = *rng.choice(b"0123456789 \n\r\x0c,+-.*#STKHWw\0\x1a\xff\xa0").unwrap();
                match rng.u8(..10) {
                    0 => bytes.truncate(offset + 1),
                    1 | 2 if bytes.len() > 1 => drop(bytes.remove(offset)),
                    3 | 4 => bytes.insert(offset, byte),
                    5 | 6 => bytes[offset] = byte,
                    _ => bytes.swap(offset, other_offset),
                }
            }
            let output = run_solution(problem, &bytes);
            let actual = output
                .status
                .success()
                .then(|| String::from_utf8_lossy(&output.stdout).into_owned());
            let expected = solve_naively(problem, &bytes).map(|answer| answer + "\n");
            assert_eq!(actual, expected, "{problem} on \"{}\"", bytes.escape_ascii());
            match expected {
                Some(_) => accepted_count += 1,
                None => drop(extract_error_message(output)),
            }
        }
    }
    assert!(accepted_count > min_accepted_count, "{accepted_count}");
}
