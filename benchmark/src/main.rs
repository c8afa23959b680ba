//! `cargo xtask bench`: both sides of each comparison, checked for agreement and timed in turn.

// It redirects its own standard output, which needs `dup2`.
#[cfg(unix)]
mod library;
mod maps;
mod markdown;
mod programs;
mod statistics;

use clap::{Parser, ValueEnum, value_parser};

#[derive(Parser)]
#[command(bin_name = "cargo xtask bench", about)]
struct Options {
    /// Parts of the names of solutions, or with --library of rows [default: all]
    names: Vec<String>,
    /// Time the library's functions instead of the solutions
    #[arg(long, conflicts_with_all = ["build", "input"])]
    library: bool,
    /// Time the programs of docs/recipes.md against a strong contestant's template instead
    #[arg(long, conflicts_with_all = ["library", "input"])]
    recipes: bool,
    /// Builds to time, separated by commas
    #[arg(long, value_delimiter = ',', default_value = "release")]
    build: Vec<Build>,
    /// Side of the grids; above 3296 the baselines are skipped
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u16).range(2..=5000))]
    side: u16,
    /// How the input is supplied
    #[arg(long, default_value = "file")]
    input: InputMode,
    /// Runs of each program, of which the median counts
    #[arg(long, default_value_t = 21, value_parser = value_parser!(u16).range(1..))]
    runs: u16,
    /// Seed of the inputs
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Only print the peak memory of this program, in MiB
    #[arg(long, hide = true)]
    peak_memory_of: Option<std::path::PathBuf>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Build {
    /// `cargo build --release`
    Release,
    /// The submitted file, under a bare `rustc -O`
    Bundle,
    /// What a plain `cargo run` uses
    Dev,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum InputMode {
    /// From a file, as the judge writes it
    File,
    /// Through a pipe, for both sides
    Pipe,
    /// With CRLF line ends, for our side
    Crlf,
    /// With a space between cells, for our side
    Spaced,
}

fn main() -> anyhow::Result<()> {
    match Options::parse() {
        Options { peak_memory_of: Some(program), .. } => programs::print_peak_memory(&program),
        #[cfg(unix)]
        options if options.library => library::compare_with_peers(&options),
        #[cfg(not(unix))]
        options if options.library => anyhow::bail!("--library needs Unix"),
        options => programs::compare_with_baselines(&options),
    }
}
