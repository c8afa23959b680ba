//! Code that the test programs share. As a package of its own it is compiled once, unoptimised.

pub mod cases;
pub mod checker;
pub mod golden;
pub mod naive;
pub mod process;
pub mod project;
#[cfg(unix)]
pub mod terminal;

use process::Limits;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub fn get_project_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// `cargo test` sets a variable for each program, so a new one needs no mention here.
pub fn get_binary_path(name: &str) -> PathBuf {
    let path = std::env::var_os(format!("CARGO_BIN_EXE_{name}"));
    path.unwrap_or_else(|| panic!("cargo did not build a program {name:?}")).into()
}

pub fn run_command(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    process::run_with_stdin(command, input.as_ref(), Limits::from_environment().unwrap()).unwrap()
}

pub fn run_solution(problem: &str, input: impl AsRef<[u8]>) -> Output {
    run_command(&mut Command::new(get_binary_path(problem)), input)
}

/// Reads a file of the project, with Unix line ends.
pub fn read_project_file(path: &str) -> String {
    let text = std::fs::read_to_string(get_project_root().join(path));
    text.unwrap_or_else(|error| panic!("{path}: {error}")).replace("\r\n", "\n")
}

/// Returns the compiler that cargo would use.
pub fn get_rustc_path() -> std::ffi::OsString {
    std::env::var_os("RUSTC").unwrap_or("rustc".into())
}
