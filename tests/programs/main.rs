//! The ten programs, run as a user runs them.

mod golden_runner;
mod input_formats;
mod invalid_input;
mod naive_reader;
mod naive_solutions;
#[cfg(unix)]
mod process;
mod properties;

use test_support::{read_project_file, run_solution};

/// Multiplies the number of cases, each of which is a process.
const CASE_FACTOR: usize = if cfg!(feature = "slow-tests") { 10 } else { 1 };

/// Returns each problem that has a naive solution and a program, with its sample's input and output.
fn load_samples() -> impl Iterator<Item = (&'static str, String, String)> {
    let solutions = test_support::list_program_names();
    let problems = naive_solutions::PROBLEMS
        .into_iter()
        .filter(move |&name| solutions.iter().any(|other| other == name));
    let read_sample =
        |problem, extension| read_project_file(&format!("testdata/{problem}/sample.{extension}"));
    problems.map(move |problem| (problem, read_sample(problem, "in"), read_sample(problem, "out")))
}

/// Returns the standard output of a solution for a valid input.
fn run_expecting_success(problem: &str, input: &str) -> String {
    let output = run_solution(problem, input);
    let errors = String::from_utf8_lossy(&output.stderr);
    let is_success = output.status.success() && (errors.is_empty() || cfg!(feature = "show"));
    assert!(is_success, "{problem} on {input:?}: {errors}");
    String::from_utf8(output.stdout).unwrap()
}
