//! The golden runner: how it compares output, enforces limits and uses a checker.

use crate::load_samples;
use crate::run_expecting_success;
use judge::tools::find_tool;
use judge::verdict::Case;
use std::fs;
use test_support::get_project_root;

fn compare_output(expected: &str, actual: &str) -> Result<(), String> {
    judge::compare::compare_output(expected.as_bytes(), actual.as_bytes())
        .unwrap()
        .map_or(Ok(()), Err)
}

#[test]
fn sample_output_matches_byte_for_byte() {
    for (problem, input, expected) in load_samples() {
        assert_eq!(run_expecting_success(problem, &input), expected, "{problem}");
    }
}

#[test]
fn comparison_ignores_bom_crlf_and_trailing_whitespace() {
    for expected in ["1 2\r\n3\r\n", "\u{feff}1 2\n3\n", "1 2 \n3\t\n", "1 2\n3", "1 2\n3\n\n"] {
        assert_eq!(compare_output(expected, "1 2\n3\n"), Ok(()), "{expected:?}");
    }
}

#[test]
fn comparison_rejects_different_tokens_or_lines() {
    for expected in ["1 2\n4\n", "1 2 3\n", "1\n2\n3\n", "12\n3\n", "1 2\n\n3\n", "1 2\n3\n4\n", ""]
    {
        assert!(compare_output(expected, "1 2\n3\n").is_err(), "{expected:?}");
    }
}

#[test]
fn comparison_is_by_bytes() {
    assert!(compare_output("1", "1\u{a0}").unwrap_err().ends_with("actual: \"1\\u{a0}\""));
    let difference = judge::compare::compare_output(&b"\xff"[..], &b"\xfe"[..]).unwrap();
    assert!(difference.unwrap().ends_with("expected: \"\\xff\"\n  actual: \"\\xfe\""));
}

#[test]
fn comparison_reports_the_position_and_the_values_around_it() {
    let message = "line 2 differs at value 1 (byte 1)\nexpected: \"2\"\n  actual: no more lines";
    assert_eq!(compare_output("1\n2\n3\n", "1\n"), Err(message.into()));
    for (actual, value_number) in [("7 12", 3), ("7 1 3", 2), ("7 123 3", 2), ("7 12 3 4", 4)] {
        let message = compare_output("7 12 3", actual).unwrap_err();
        assert!(message.contains(&format!("at value {value_number} ")), "{message}");
    }
    let expected = itertools::join(100_001..400_000, " ");
    let message = "line 1 differs at value 100000 (byte 699994)
expected: ...\"199996 199997 199998 199999 200000 200001 200002 200003\"...
  actual: ...\"199996 199997 199998 199999 -1 200001 200002 200003 200004\"...";
    assert_eq!(compare_output(&expected, &expected.replace("200000", "-1")), Err(message.into()));
}

#[test]
#[cfg(unix)]
#[cfg_attr(not(feature = "slow-tests"), ignore = "needs the feature slow-tests")]
fn process_past_a_limit_is_killed() {
    use judge::process::{Limits, Termination::*, run_with_limits};
    use std::process::Command;
    use std::time::Duration;

    let (short, long) = (Duration::from_millis(500), Duration::from_secs(60));
    for (script, time, expected) in [
        ("exec sleep 1000", short, TimeLimit(short)),
        ("exec sleep 1000 >&- 2>&-", short, TimeLimit(short)),
        ("exec yes", long, OutputLimit(1 << 20)),
        ("exec yes >&2", long, OutputLimit(1 << 20)),
    ] {
        let mut command = Command::new("sh");
        command.args(["-c", &format!("echo $$; {script}")]);
        let run = run_with_limits(&mut command, Limits { time, output_bytes: 1 << 20 }).unwrap();
        assert_eq!(run.termination, expected, "{script}");
        let output = fs::read_to_string(run.stdout).unwrap();
        let arguments = ["-c", "kill -0 $0", output.lines().next().unwrap()];
        assert!(!Command::new("sh").args(arguments).output().unwrap().status.success());
    }
}

#[test]
#[cfg_attr(not(feature = "slow-tests"), ignore = "needs the feature slow-tests")]
fn maze_path_checker_accepts_exactly_the_shortest_paths() {
    let directory = tempfile::tempdir().unwrap();
    let [input_path, expected_path, output_path] =
        ["in", "ans", "out"].map(|name| directory.path().join(name));
    let checker = find_tool(&get_project_root().join("testdata/maze_path"), "checker").unwrap();
    let case = Case { input: &input_path, answer: &expected_path, checker: checker.as_ref() };
    let check = |output: &str, expected: &str| {
        fs::write(&expected_path, expected.replace('/', "\r\n")).unwrap();
        fs::write(&output_path, output.replace('/', "\n")).unwrap();
        case.check_output(&output_path).unwrap().map_or(Ok(()), Err)
    };
    fs::write(&input_path, "3\n0 0 0\n0 1 0\n0 0 0\n").unwrap();
    let expected = "\u{feff}0 0/0 1/0 2/1 2/2 2";
    assert_eq!(check("0 0/1 0/2 0/2 1/2 2/", expected), Ok(()));
    assert_eq!(check("-1/", "-1"), Ok(()));
    assert!(check("0 0/1 0/2 0/2 1/2 2/", "-1").is_err());
    for (output, cause) in [
        ("-1", "found \"-1\""),
        ("", "5 cells, found 0"),
        ("0 0/0 1/0 0/1 0/2 0/2 1/2 2", "5 cells, found 7"),
        ("0 0/0 1/1 1/1 2/2 2", "line 3: 1 1 is not an open cell"),
        ("0 0/0 1/0 9/1 2/2 2", "line 3: 0 9 is not an open cell"),
        ("0 0/0 1/2 0/2 1/2 2", "line 3: 2 0 is not adjacent"),
        ("2 2/2 1/2 0/1 0/0 0", "from 0 0 to 2 2"),
        ("0 0 1 0/2 0/2 1/2 2", "expected `row col`"),
    ] {
        let message = check(output, expected).unwrap_err();
        assert!(message.contains(cause), "{output}: {message}");
    }
}
