//! The golden runner: how it compares output, enforces limits and uses a checker.

use crate::load_samples;
use crate::run_expecting_success;
use std::fs;
use test_support::cases::compare_output;
use test_support::checker::run_checker;
use test_support::get_project_root;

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
fn comparison_reports_first_differing_line() {
    let message = "line 2 differs\nexpected: \"2\"\n  actual: no more lines";
    assert_eq!(compare_output("1\n2\n3\n", "1\n"), Err(message.into()));
}

#[test]
#[cfg(unix)]
fn process_past_a_limit_is_killed() {
    use std::process::{Command, Stdio};
    use std::time::Duration;
    use test_support::process::{Limits, wait_with_limits};

    for (script, seconds, cause) in [
        ("exec sleep 1000", 0.2, "time limit exceeded"),
        ("exec sleep 1000 >&- 2>&-", 0.2, "time limit exceeded"),
        ("exec yes", 60.0, "output limit exceeded"),
        ("exec yes >&2", 60.0, "output limit exceeded"),
    ] {
        let child = Command::new("sh")
            .args(["-c", script])
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (pid, time) = (child.id().to_string(), Duration::from_secs_f64(seconds));
        let message = wait_with_limits(child, Limits { time, output_bytes: 1 << 20 }).unwrap_err();
        assert!(message.starts_with(cause), "{script}: {message}");
        assert!(
            !Command::new("sh").args(["-c", "kill -0 $0", &pid]).output().unwrap().status.success()
        );
    }
}

#[test]
fn maze_path_checker_accepts_exactly_the_shortest_paths() {
    let directory = tempfile::tempdir().unwrap();
    let [input_path, expected_path] = ["in", "out"].map(|name| directory.path().join(name));
    let source = get_project_root().join("testdata/maze_path/checker.rs");
    let check = |output: &str, expected: &str| {
        fs::write(&expected_path, expected.replace('/', "\r\n")).unwrap();
        run_checker(&source, &input_path, output.replace('/', "\n").as_bytes(), &expected_path)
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
