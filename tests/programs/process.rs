//! Terminals, closed pipes and full disks.

use crate::load_samples;
use std::fs::File;
use std::io::{self, Write};
use std::process::{Command, Output, Stdio};
use test_support::{capture_output, get_binary_path, get_project_root};

/// The terminal stays open, so a program that waits for the end of its input times out.
fn run_in_terminal(problem: &str, text: &str) -> Output {
    let (mut pty_master, pty_slave) = test_support::terminal::open_pty().unwrap();
    pty_master.write_all(text.as_bytes()).unwrap();
    capture_output(Command::new(get_binary_path(problem)).stdin(pty_slave))
}

#[test]
fn terminal_input_prints_prompt_and_does_not_wait_for_eof() {
    for (problem, input, expected) in load_samples() {
        let output = run_in_terminal(problem, &input);
        assert_eq!(String::from_utf8(output.stdout).unwrap(), expected);
        let hint = String::from_utf8(output.stderr).unwrap();
        assert!(hint.starts_with("Enter "), "{hint}");
        assert!(hint.lines().count() == 1 || cfg!(feature = "show"), "{hint}");
    }
}

#[test]
fn terminal_input_parses_single_token_as_case_count() {
    assert_eq!(run_in_terminal("catch_cow", "1\n5\n17\n").stdout, b"4\n");
}

fn run_sample_with_stdout(problem: &str, stdout: impl Into<Stdio>) -> (Option<i32>, String) {
    let sample =
        File::open(get_project_root().join(format!("testdata/{problem}/sample.in"))).unwrap();
    let output =
        Command::new(get_binary_path(problem)).stdin(sample).stdout(stdout).output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn broken_pipe_exits_with_status_0() {
    for (problem, _, _) in load_samples() {
        let (_, writer) = io::pipe().unwrap();
        let (status, errors) = run_sample_with_stdout(problem, writer);
        assert!(status == Some(0) && (errors.is_empty() || cfg!(feature = "show")), "{errors}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn write_error_exits_with_status_1() {
    for (problem, _, _) in load_samples() {
        let (status, errors) = run_sample_with_stdout(problem, File::create("/dev/full").unwrap());
        assert!(status == Some(1) && errors.contains("cannot write the answer: "), "{errors}");
    }
}

/// The blank lines exceed the address space of the program.
#[test]
#[cfg(target_os = "linux")]
#[cfg_attr(not(feature = "slow-tests"), ignore = "needs the feature slow-tests")]
fn looking_ahead_keeps_no_blank_lines() {
    for (problem, start, end, expected) in [
        ("pond_count", "1 1 ", "W", "1\n"),
        ("catch_cow", "1", "5 17", "4\n"),
        ("catch_cow", r"5 17\0", "", "4\n"),
    ] {
        let script = format!(
            "ulimit -v 20000; {{ printf '{start}'; yes '               ' | head -n 2000000; echo {end}; }} | \"$0\""
        );
        let output =
            capture_output(Command::new("sh").args(["-c", &script]).arg(get_binary_path(problem)));
        assert_eq!(String::from_utf8_lossy(&output.stdout), expected, "{output:?}");
    }
}
