//! Library calls that print, read standard input or end the process. Each test runs this program
//! again, with the name of its scenario in an environment variable.

use grid_bfs::*;
use itertools::Itertools;
use libtest_mimic::{Arguments, Trial};
use proconio::{input, read_value};
use std::env;
use std::io::{self, Write};
use std::process::{Command, ExitCode};

const SCENARIO_VARIABLE: &str = "GRID_BFS_SCENARIO";

struct Scenario {
    name: &'static str,
    stdin: String,
    program: fn(),
    /// Standard output after status 0, or part of the one line on standard error after status 1.
    expected: Result<String, &'static str>,
}

fn expect_output(name: &'static str, expected: impl Into<String>, program: fn()) -> Scenario {
    Scenario { name, stdin: String::new(), program, expected: Ok(expected.into()) }
}

fn expect_error(name: &'static str, stdin: &str, message: &'static str, program: fn()) -> Scenario {
    Scenario { name, stdin: stdin.into(), program, expected: Err(message) }
}

fn main() -> ExitCode {
    let mut scenarios = list_output_scenarios()
        .into_iter()
        .chain(list_error_scenarios())
        .chain(list_map_scenarios());
    if let Ok(name) = env::var(SCENARIO_VARIABLE) {
        match scenarios.find(|scenario| scenario.name == name) {
            Some(scenario) => (scenario.program)(),
            None if name == VISUALIZATION_SCENARIO => run_three_searches(),
            None if name == CROP_SCENARIO => {
                for level_count in [40, 43] {
                    Search::all([0], |&x| [(x + 1) % level_count]);
                }
                let regions =
                    Regions::joined(&Grid::from_fn(1, 14, |_| ()), Sides, |_, _, _| false);
                regions.count_avoiding([&Mask::empty(1, 14), &Mask::full(1, 14)]);
            }
            None => print(Input::stdin("one row").numbers(1, 2, 9)),
        }
        return ExitCode::SUCCESS;
    }
    let new_trial = |Scenario { name, stdin, expected, .. }| {
        Trial::test(name, move || {
            let output = run_scenario(name, &stdin);
            let errors = String::from_utf8(output.stderr)?;
            assert_eq!(output.status.code(), Some(i32::from(expected.is_err())), "{errors}");
            match expected {
                Ok(expected) => assert_eq!(String::from_utf8(output.stdout)?, expected),
                Err(message) => {
                    assert!(errors.lines().count() == 1 && errors.contains(message), "{errors}")
                }
            }
            Ok(())
        })
    };
    let visualization_trial = Trial::test(VISUALIZATION_SCENARIO, || {
        let output = run_scenario(VISUALIZATION_SCENARIO, "");
        let visualizations = String::from_utf8(output.stderr)?.replace(file!(), "");
        let expected = format!(
            "{}:{}",
            [VISUALIZATION_LINE, VISUALIZATION_LINE + 1].map(format_visualization).concat(),
            VISUALIZATION_LINE + 2
        );
        assert_eq!(
            visualizations,
            expected + ": States in each level, from the start:\n      0        3 ===\n"
        );
        Ok(())
    });
    let crop_trial = Trial::test(CROP_SCENARIO, || {
        let visualization = String::from_utf8(run_scenario(CROP_SCENARIO, "").stderr)?;
        let crops = visualization.lines().filter(|line| line.starts_with("Cropped"));
        assert!(crops.eq(["Cropped to the first 40 of 43 lines."]), "{visualization}");
        assert!(
            visualization.contains("mask 1: A B C D E F G H I J K L M and more\n"),
            "{visualization}"
        );
        assert!(visualization.contains("mask 2: none\n"), "{visualization}");
        Ok(())
    });
    let pipe_trial = Trial::test(OPEN_PIPE_SCENARIO, || {
        let (reader, mut writer) = io::pipe()?;
        writer.write_all(b"1 2\r\n")?;
        let mut command = Command::new(env::current_exe()?);
        command.env(SCENARIO_VARIABLE, OPEN_PIPE_SCENARIO).stdin(reader);
        assert_eq!(test_support::capture_output(&mut command).stdout, b"1 2\n");
        Ok(())
    });
    let trials = scenarios.map(new_trial).chain([pipe_trial]);
    let trials = trials
        .chain([visualization_trial, crop_trial].into_iter().filter(|_| cfg!(feature = "show")));
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

fn run_scenario(name: &str, stdin: &str) -> std::process::Output {
    test_support::run_command(
        Command::new(env::current_exe().unwrap()).env(SCENARIO_VARIABLE, name),
        stdin,
    )
}

const OPEN_PIPE_SCENARIO: &str = "one_row_grid_does_not_wait_for_an_open_pipe";
const CROP_SCENARIO: &str = "long_lists_in_visualizations_are_cropped";
const VISUALIZATION_SCENARIO: &str = "dense_and_hashed_searches_draw_the_same_visualization";
const VISUALIZATION_LINE: u32 = line!() + 4;

fn run_three_searches() {
    let mut search = DenseSearch::new(9, |&x: &usize| x);
    fewest_moves([1], |&x| [x + 1, 3 * x], |&x| x == 3);
    search.find_distance([1], |&x| [x + 1, 3 * x], |&x| x == 3);
    search.traverse_weighted(0, [1], |x, frontier| _ = frontier.push(3.min(x + 1), 0));
}

fn format_visualization(line: u32) -> String {
    format!(":{line}: States from start to goal:\n      0  1\n      1  3\n")
        + &format!(
            ":{line}: States in each level, from the start:\n      0        1 =\n      1        2 ==\n"
        )
}

fn generate_integers() -> Vec<i64> {
    let mut rng = fastrand::Rng::with_seed(1);
    (0..20_000).map(|_| rng.i64(..) >> rng.u32(..64)).chain([0, i64::MIN, i64::MAX]).collect()
}

fn list_output_scenarios() -> Vec<Scenario> {
    let integers = ["\n", " "].map(|separator| generate_integers().iter().join(separator) + "\n");
    let corridor = format!(
        "{}\n{}200\n{}\n",
        (0..200).join(" "),
        "-1 ".repeat(199),
        (201..=400).rev().join(" ")
    );
    vec![
        expect_output("prints_integers_as_the_standard_library_does", integers.concat(), || {
            print_lines(generate_integers());
            print(generate_integers());
        }),
        expect_output(
            "prints_ordinary_types",
            "a é 255\n1 2 3 4\n-1 x\n\n\n1 2\n3 4\n18446744073709551615\n7 70000\n",
            || {
                print(("a", 'é', &&u8::MAX));
                print(([1, 2], &[3, 4][..]));
                print(vec![None, Some(String::from("x"))]);
                print_lines([[0; 0]; 2]);
                print(Grid::from(vec![vec![1, 2], vec![3, 4]]));
                print(u64::MAX);
                print(Cell::new(7, 70_000));
            },
        ),
        expect_output(
            "prints_cells_of_any_size",
            "65535 65535\n65536 0\n-1 2\n-1 -1\n4294967296 0\n",
            || {
                let positions = [(65535, 65535), (65536, 0), (-1, 2), (-1, -1), (1 << 32, 0)];
                print_lines(positions.map(|offset| Cell::new(0, 0).step(offset)));
            },
        ),
        expect_output("prints_depths_whose_offsets_overflow_a_byte", corridor, || {
            let passable = Grid::from_fn(3, 200, |cell| cell.row != 1 || cell.col == 199)
                .mask(|is_open| is_open);
            print(Depths::from_cells(&passable, Sides, [Cell::new(0, 0)]));
        }),
        expect_output(
            "prints_cached_and_uncached_depths_identically",
            ((0..11_000).join(" ") + "\n").repeat(2),
            || {
                let depths = Depths::from_cells(&Mask::full(1, 11_000), Sides, [Cell::new(0, 0)]);
                print_lines([&depths, &depths]);
            },
        ),
    ]
}

fn list_error_scenarios() -> Vec<Scenario> {
    const MISSING_SOURCE: &str = "lacks `from &mut input`";
    let read_input_then_proconio = || {
        let mut input = Input::stdin("numbers");
        input! { from &mut input, _first: usize }
        input! { _second: usize }
    };
    vec![
        expect_error("detects_proconio_reading_first", "1 3\n#.#\n", MISSING_SOURCE, || {
            input! { row_count: usize, column_count: usize }
            Input::stdin("a map").mask(row_count, column_count, b"#", b".");
        }),
        expect_error(
            "detects_proconio_reading_second",
            "1\n2\n",
            MISSING_SOURCE,
            read_input_then_proconio,
        ),
        expect_error(
            "detects_proconio_reading_second_in_a_large_input",
            &"1\n".repeat(99_999),
            MISSING_SOURCE,
            read_input_then_proconio,
        ),
        expect_error(
            "cell1_rejects_zero",
            "1 1\n2 0\n",
            "line 2: expected a number from 1 to",
            || {
                read_value!(from Input::stdin("two cells"), (Cell1, Cell1));
            },
        ),
        expect_error(
            "cell_rejects_a_missing_column",
            "\n7\n",
            "found the end of the input",
            || {
                read_value!(from Input::stdin("a cell"), Cell);
            },
        ),
        expect_error(
            "error_after_lines_has_the_line_number",
            "a\n\nb\n",
            "line 3: expected a",
            || {
                let mut input = Input::stdin("a title and a number");
                input.read_line();
                read_value!(from input, Side);
            },
        ),
        expect_error("end_after_a_line_is_the_next_line", "a\n", "line 2: expected a", || {
            let mut input = Input::stdin("a title and a number");
            input.read_line();
            read_value!(from input, Side);
        }),
        expect_error(
            "long_first_row_is_not_cut",
            "1 2 3\n4\n",
            "line 1: expected 2 cells, found 3",
            || {
                Input::stdin("a grid").numbers(2, 2, 9);
            },
        ),
        expect_error(
            "short_first_row_is_not_continued",
            "1\n2\n",
            "line 1: expected 2 cells, found 1",
            || {
                Input::stdin("a grid").numbers(1, 2, 9);
            },
        ),
        expect_error(
            "listed_space_is_never_a_separator",
            "###\n# # #\n",
            "line 2: expected 3 cells, found 5",
            || {
                Input::stdin("a map").mask(2, 3, b" ", b"#");
            },
        ),
        expect_error("detects_a_second_input", "1\n2\n", "`Input::stdin` was called twice", || {
            for _ in 0..2 {
                read_value!(from Input::stdin("a number"), usize);
            }
        }),
        expect_error(
            "landmark_names_the_line_of_a_duplicate",
            "@.\n\n.@\n..\n..\n",
            "line 3: expected one \"@\"",
            || {
                let mut input = Input::stdin("two maps");
                let maps = [3, 1].map(|row_count| input.symbols(row_count, 2, b".@"));
                input.landmark(&maps[0], b'@');
            },
        ),
        expect_error(
            "listed_space_counts_as_a_cell",
            "# #\n # #\n",
            "line 2: expected 3 cells, found 4",
            || {
                Input::stdin("a map").mask(2, 3, b" ", b"#");
            },
        ),
        expect_error(
            "read_grid_names_line_and_type",
            "1 2\n3 -4\n",
            "line 2: expected a value of type u8, found \"-4\"",
            || {
                Input::stdin("a grid").read_grid::<u8>(2, 2);
            },
        ),
        expect_error(
            "read_grid_rejects_a_short_row",
            "1 2\n3\n",
            "line 2: expected 2 cells, found 1",
            || {
                Input::stdin("a grid").read_grid::<i32>(2, 2);
            },
        ),
    ]
}

fn list_map_scenarios() -> Vec<Scenario> {
    let read_map = || _ = Input::stdin("a map").read_map();
    let read_spaced_map = || {
        let mut input = Input::stdin("the sizes and a map");
        input! { from &mut input, row_count: Side, column_count: Side }
        input.symbols(row_count, column_count, b" ab");
    };
    let too_large = "expected at most 5000 rows and columns";
    vec![
        expect_error("map_is_missing", "\n\r\n", "line 3: expected a map, found the end", read_map),
        expect_error("map_is_ragged", "\nab\nab \n", "line 3: expected 2 cells, found 3", read_map),
        expect_error(
            "map_has_a_tab",
            "ab\na\t",
            r#"line 2: expected a printable ASCII character, found "\t""#,
            read_map,
        ),
        expect_error("map_has_a_wide_space", "a\u{3000}", r#"found "\u{3000}""#, read_map),
        expect_error("map_is_too_wide", &".".repeat(5001), too_large, read_map),
        expect_error(
            "map_is_too_tall",
            &".\n".repeat(5002),
            "line 5001: expected at most",
            read_map,
        ),
        expect_error(
            "map_names_the_line_of_a_landmark",
            "\n@.\n.@\n..\n",
            "line 3: expected one",
            || {
                let mut input = Input::stdin("a map");
                let map = input.read_map();
                input.landmark(&map, b'@');
            },
        ),
        expect_error("map_follows_a_value", "1 ab\n", "the map to start on a new line", || {
            let mut input = Input::stdin("a number and a map");
            read_value!(from &mut input, Side);
            input.read_map();
        }),
        expect_error(
            "space_after_a_size_is_no_cell",
            "1 3 ab\n",
            "line 1: expected 3 cells, found 2",
            read_spaced_map,
        ),
    ]
}
