//! The project's tools, run as `cargo xtask TASK`.

mod bundle;
mod stress;
mod test;
mod workspace;

use anyhow::{Result, ensure};
use clap::Parser;
use std::process::{Command, ExitCode};

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Run a solution on its cases, and print the verdict, time and peak memory of each
    Test(test::Options),
    /// Find an input on which a solution and its reference disagree
    Stress(stress::Options),
    /// Write solutions as single files that a judge can compile
    Bundle(bundle::Options),
    /// Time the solutions against tuned C++, the recipes against a tuned template, or the library
    #[command(disable_help_flag = true)]
    Bench {
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Test(options) => test::test_solutions(&options),
        Task::Stress(options) => stress::stress_solution(&options),
        Task::Bundle(options) => bundle::bundle_solutions(&options),
        Task::Bench { arguments } => run_benchmark(&arguments),
    };
    result
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

/// The benchmark is a separate package, so that bundling does not wait for an optimised build.
fn run_benchmark(arguments: &[String]) -> Result<()> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--release", "--package=benchmark", "--"]).args(arguments);
    let status = judge::process_group::run_in_group(&mut cargo)?.status;
    ensure!(status.success(), "the benchmark failed with {status}");
    Ok(())
}
