//! Code that the test programs share. As a package of its own it is compiled once, unoptimised.

pub mod naive;
pub mod project;
#[cfg(unix)]
pub mod terminal;

use judge::process::{Limits, Termination, run_with_limits, write_temporary_file};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub fn get_project_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// `cargo test` sets such a variable for each program, so a new one needs no mention here.
const PROGRAM_VARIABLE_PREFIX: &str = "CARGO_BIN_EXE_";

/// Returns the programs that cargo built for this test.
pub fn list_program_names() -> Vec<String> {
    let get_name = |(name, _): (std::ffi::OsString, _)| {
        Some(name.to_str()?.strip_prefix(PROGRAM_VARIABLE_PREFIX)?.into())
    };
    std::env::vars_os().filter_map(get_name).collect()
}

pub fn get_binary_path(name: &str) -> PathBuf {
    let path = std::env::var_os(format!("{PROGRAM_VARIABLE_PREFIX}{name}"));
    path.unwrap_or_else(|| panic!("cargo did not build a program {name:?}")).into()
}

pub fn run_command(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let file = write_temporary_file(input.as_ref()).unwrap();
    capture_output(command.stdin(file.reopen().unwrap()))
}

/// Runs `command`, whose standard input is set, and panics if it exceeds a limit.
pub fn capture_output(command: &mut Command) -> Output {
    let run = run_with_limits(command, Limits::from_environment().unwrap()).unwrap();
    let Termination::Exited(status) = run.termination else { panic!("{}", run.termination) };
    Output { status, stdout: fs::read(run.stdout).unwrap(), stderr: fs::read(run.stderr).unwrap() }
}

pub fn run_solution(problem: &str, input: impl AsRef<[u8]>) -> Output {
    run_command(&mut Command::new(get_binary_path(problem)), input)
}

/// Reads a file of the project, with Unix line ends.
pub fn read_project_file(path: &str) -> String {
    let text = fs::read_to_string(get_project_root().join(path));
    text.unwrap_or_else(|error| panic!("{path}: {error}")).replace("\r\n", "\n")
}
