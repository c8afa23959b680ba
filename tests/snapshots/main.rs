//! The pictures of the `show` feature, against the `.txt` files in this directory.
#![cfg(feature = "show")]

use std::process::Command;
use test_support::{get_binary_path, get_project_root, read_project_file, run_command};

/// Returns standard error, after checking that standard output is `answer`.
fn capture_visualization(problem: &str, input: &str, answer: &str) -> String {
    let output = run_command(Command::new(get_binary_path(problem)).env_clear(), input.as_bytes());
    assert_eq!(String::from_utf8(output.stdout).unwrap(), answer);
    String::from_utf8(output.stderr).unwrap().replace('\\', "/")
}

/// Each file is named `<problem>.<case>.txt`, after a case in `testdata`.
#[test]
fn visualizations_match_snapshots() {
    let mut count = 0;
    for file in std::fs::read_dir(get_project_root().join("tests/snapshots")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        if let [problem, case, "txt"] = name.split('.').collect::<Vec<_>>()[..] {
            let [input, answer] = ["in", "out"].map(|extension| {
                read_project_file(&format!("testdata/{problem}/{case}.{extension}"))
            });
            assert_eq!(
                capture_visualization(problem, &input, &answer),
                read_project_file(&format!("tests/snapshots/{name}")),
                "{name}"
            );
            count += 1;
        }
    }
    assert!(count >= 10);
}

#[test]
fn large_grid_is_cropped_with_distinct_labels() {
    let input =
        format!("50 100\n{}", format!("{}\n{}\n", "10".repeat(50), "01".repeat(50)).repeat(25));
    let visualization = capture_visualization("block_count", &input, "2500\n");
    let lines: Vec<&str> = visualization.lines().collect();
    assert_eq!(lines[41..], ["Cropped to the first 40 of 50 rows and 20 of 100 columns."]);
    assert!(lines[1].starts_with("   A   .   B") && lines[2].starts_with("   .  AY   .  AZ"));
    assert!(lines[1..].iter().all(|line| line.len() <= 80));
}

#[test]
fn wide_labels_far_outside_the_visualization_do_not_narrow_it() {
    let input = format!("1 160\n1{}", "0".repeat(159));
    let answer = itertools::join(0..160, " ");
    let visualization = capture_visualization("matrix_distance", &input, &(answer + "\n"));
    assert!(visualization.ends_with("and 26 of 160 columns.\n"), "{visualization}");
}

#[test]
fn only_the_first_five_searches_are_drawn() {
    let visualization = capture_visualization(
        "catch_cow",
        &format!("900\n{}", "5 17\n".repeat(900)),
        &"4\n".repeat(900),
    );
    assert_eq!(visualization.matches("States from start to goal:").count(), 5);
    assert!(
        visualization.ends_with("=\nDrew the first 5 searches and skipped the rest.\n"),
        "{visualization}"
    );
}

#[test]
#[cfg(unix)]
fn colour_requires_terminal_and_unset_no_color() {
    use std::io::{BufRead, BufReader};

    let read_first_row = |variables: &[(&str, &str)]| {
        let (pty_master, pty_slave) = test_support::terminal::open_pty().unwrap();
        let sample =
            std::fs::File::open(get_project_root().join("testdata/castle/sample.in")).unwrap();
        let mut command = Command::new(get_binary_path("castle"));
        command.env_clear().env("TERM", "xterm-256color").envs(variables.iter().copied());
        command.stdin(sample).stderr(pty_slave).output().unwrap();
        BufReader::new(pty_master).lines().nth(1).unwrap().unwrap()
    };
    assert!(read_first_row(&[]).starts_with("\x1b["));
    assert_eq!(read_first_row(&[("NO_COLOR", "1")]), " A A B B B");
}

#[test]
fn each_of_125_regions_has_a_light_colour_of_its_own() {
    use itertools::Itertools;

    let input = format!("25 5\n{}", "15 15 15 15 15\n".repeat(25));
    let mut command = Command::new(get_binary_path("castle"));
    let output = run_command(command.env_clear().env("CLICOLOR_FORCE", "1"), input);
    let visualization = String::from_utf8(output.stderr).unwrap();
    let codes =
        visualization.split("\x1b[48;5;").skip(1).map(|rest| rest.split('m').next().unwrap());
    // The terminal's colour cube starts at 16, and a level of 0 is too dark for black text.
    let expected = itertools::iproduct!(1..6, 1..6, 1..6)
        .map(|(red, green, blue)| 16 + 36 * red + 6 * green + blue);
    let codes = codes.map(|code| code.parse::<u8>().unwrap()).collect_vec();
    assert!(codes.array_windows().all(|[left, right]| left.abs_diff(*right) > 6), "{codes:?}");
    assert!(codes.into_iter().sorted().eq(expected), "{visualization:?}");
}
