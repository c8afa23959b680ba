//! The solutions and their baselines, as whole processes on the same inputs.

mod measure;
mod recipe_workloads;
mod report;
mod workloads;

use crate::{Build, InputMode, Options};
use anyhow::{Result, ensure};
use itertools::Itertools;
use judge::{get_rustc_path, solutions::Solutions};
pub use measure::print_peak_memory;
use measure::{Run, capture_stdout, measure_runs};
use report::Row;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use test_support::get_project_root;
use test_support::project::{Project, extract_files};

/// The baselines hold 3300 × 3300 cells, borders included.
const MAX_BASELINE_SIDE: u16 = 3296;

pub fn compare_with_baselines(options: &Options) -> Result<()> {
    let directory = tempfile::tempdir()?;
    let project = options.recipes.then(|| {
        let project = Project::copy_original();
        project.remove_directory("src/bin");
        project.write_files(&extract_files("recipes"));
        project
    });
    let root = project.as_ref().map_or(get_project_root(), Project::get_root);
    let solutions = Solutions::from_directory(root)?;
    let mut bench = Bench {
        options,
        root,
        temporary_directory: directory.path(),
        large_rows: Vec::new(),
        small_rows: Vec::new(),
    };
    fs::write(directory.path().join("empty.rs"), "fn main() {}")?;
    let empty_program = bench.compile_source(&directory.path().join("empty.rs"))?;
    for target in solutions.select(&options.names)? {
        eprintln!("{}: building", target.name);
        let build_program = |build: &Build| match build {
            Build::Release => solutions.build_one(target, "release"),
            Build::Dev => solutions.build_one(target, "dev"),
            Build::Bundle => bench.build_bundle(&target.name),
        };
        let programs: Vec<_> = options.build.iter().map(build_program).try_collect()?;
        bench.measure_solution(&target.name, &programs, &empty_program)?;
    }

    let builds =
        options.build.iter().map(|build| format!("{build:?}").to_lowercase()).collect_vec();
    if !bench.large_rows.is_empty() {
        let baseline = if options.recipes { "template" } else { "C++" };
        writeln!(
            io::stdout(),
            "{}",
            report::format_baseline_report(&bench.large_rows, baseline, &builds)
        )?;
    }
    Ok(write!(io::stdout(), "{}", report::format_overhead_report(&bench.small_rows, &builds))?)
}

struct Bench<'a> {
    options: &'a Options,
    root: &'a Path,
    temporary_directory: &'a Path,
    /// Compared with the baselines.
    large_rows: Vec<Row>,
    /// Compared with an empty program.
    small_rows: Vec<Row>,
}

impl Bench<'_> {
    fn measure_solution(
        &mut self,
        problem: &str,
        programs: &[PathBuf],
        empty_program: &Path,
    ) -> Result<()> {
        let Options { side, input, seed, .. } = self.options;
        let extension = if self.options.recipes { "rs" } else { "cpp" };
        let source = self.root.join(format!("benchmark/baselines/{problem}.{extension}"));
        let has_baseline = source.exists() && *side <= MAX_BASELINE_SIDE;
        let baseline = has_baseline.then(|| self.compile_source(&source)).transpose()?;
        // It reads nothing, so any file serves as its input.
        let prepare_empty_run = || {
            Some(Run {
                program: empty_program.into(),
                input: empty_program.into(),
                is_piped: false,
            })
        };

        for workload in workloads::list_workloads(problem) {
            let text = (workload.generate)((*side).into(), &mut fastrand::Rng::with_seed(*seed));
            let runs = self.prepare_runs(programs, "rust.in", &reformat_input(&text, *input))?;
            let baseline = baseline.clone().filter(|_| workload.is_baseline_compatible);
            let baseline = self.prepare_runs(baseline.as_slice(), "baseline.in", &text)?.pop();
            let answers: Vec<_> =
                runs.iter().chain(&baseline).map(Run::capture_output).try_collect()?;
            ensure!(answers.iter().all_equal(), "{problem}, {}: the answers differ", workload.name);
            if workloads::SMALL_PROBLEMS.contains(&problem) {
                self.small_rows.push(self.measure_row(
                    problem,
                    &workload.name,
                    runs,
                    prepare_empty_run(),
                )?);
            } else {
                self.large_rows.push(self.measure_row(problem, &workload.name, runs, baseline)?);
            }
        }
        if let Ok(sample) =
            fs::read_to_string(self.root.join(format!("testdata/{problem}/sample.in")))
        {
            let runs = self.prepare_runs(programs, "rust.in", &sample)?;
            self.small_rows.push(self.measure_row(problem, "sample", runs, prepare_empty_run())?);
        }
        Ok(())
    }

    fn measure_row(
        &self,
        problem: &str,
        workload: &str,
        mut runs: Vec<Run>,
        reference: Option<Run>,
    ) -> Result<Row> {
        eprintln!("{problem}: {workload}");
        let build_count = runs.len();
        runs.extend(reference);
        let mut builds = measure_runs(&runs, self.options.runs.into())?;
        let reference = builds.split_off(build_count).pop();
        Ok(Row { problem: problem.into(), workload: workload.into(), reference, builds })
    }

    fn prepare_runs(&self, programs: &[PathBuf], file_name: &str, text: &str) -> Result<Vec<Run>> {
        let input = self.temporary_directory.join(file_name);
        let is_piped = self.options.input == InputMode::Pipe;
        fs::write(&input, text)?;
        Ok(programs
            .iter()
            .map(|program| Run { program: program.clone(), input: input.clone(), is_piped })
            .collect())
    }

    fn build_bundle(&self, problem: &str) -> Result<PathBuf> {
        // A copy of the project uses the original's bundler, which is built already.
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args(["run", "-qpxtask", "--manifest-path"])
            .arg(get_project_root().join("Cargo.toml"));
        cargo.args(["--", "bundle", "--stdout", problem]).current_dir(self.root);
        let source = self.temporary_directory.join(format!("{problem}.rs"));
        fs::write(&source, capture_stdout(&mut cargo)?)?;
        self.compile_source(&source)
    }

    fn compile_source(&self, source: &Path) -> Result<PathBuf> {
        let (compiler, options) = match source.extension() == Some("cpp".as_ref()) {
            true => ("g++".into(), &["-O2"][..]),
            false => (get_rustc_path(), &["-O", "--edition=2024"][..]),
        };
        let directory = tempfile::tempdir_in(self.temporary_directory)?.keep();
        let program = directory.join("program").with_extension(std::env::consts::EXE_EXTENSION);
        capture_stdout(Command::new(compiler).args(options).arg(source).arg("-o").arg(&program))?;
        Ok(program)
    }
}

fn reformat_input(text: &str, mode: InputMode) -> String {
    let space_cells = |(index, line): (usize, &str)| match index == 0 || line.contains(' ') {
        true => format!("{line}\n"),
        false => line.chars().join(" ") + "\n",
    };
    match mode {
        InputMode::File | InputMode::Pipe => text.into(),
        InputMode::Crlf => text.replace('\n', "\r\n"),
        InputMode::Spaced => text.lines().enumerate().map(space_cells).collect(),
    }
}
