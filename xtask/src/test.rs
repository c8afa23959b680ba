//! `cargo xtask test`: a solution on its cases, with the verdict, time and memory of each.

use anyhow::{Result, ensure};
use judge::solutions::Solutions;
use judge::suite::list_tests;
use judge::verdict::Judgement;
use std::io::{self, Write};
use std::process::Command;

/// Later failures get only their verdict, so that the report stays short.
const MAX_REPORT_COUNT: usize = 3;

#[derive(clap::Args)]
pub struct Options {
    /// A solution, or part of the names of several [default: all]
    name: Option<String>,
}

pub fn test_solutions(options: &Options) -> Result<()> {
    let solutions = Solutions::from_directory(".")?;
    let targets = solutions.select(options.name.as_slice())?;
    let names = Vec::from_iter(targets.iter().map(|target| target.name.clone()));
    let mut tests = list_tests(&solutions.root, &solutions.list_names())?;
    // A file outside the directory of any problem may be meant for this one.
    tests.retain(|test| {
        options.name.is_none() || test.problem.is_empty() || names.contains(&test.problem)
    });
    let programs = solutions.build(&targets, "release")?;
    let uncompiled = Vec::from_iter(names.iter().filter(|&name| !programs.contains_key(name)));
    tests.retain(|test| !uncompiled.contains(&&test.problem));

    let width = tests.iter().map(|test| test.name.chars().count()).max().unwrap_or(0);
    let mut stdout = io::stdout();
    let mut failed_count = 0;
    for test in &tests {
        write!(stdout, "{:width$}  ", test.name)?;
        stdout.flush()?;
        if test.is_ignored() {
            writeln!(stdout, "ignored: not part of a case")?;
            continue;
        }
        match test.run(|| Command::new(&programs[&test.problem])) {
            Ok(Judgement { run, failure }) => {
                let verdict = failure.as_ref().map_or("passed", |failure| failure.verdict);
                let milliseconds = run.time.as_secs_f64() * 1e3;
                let mebibytes = run.get_peak_mebibytes();
                writeln!(stdout, "{verdict:21} {milliseconds:7.1} ms {mebibytes:7.1} MiB")?;
                failed_count += usize::from(failure.is_some());
                if let Some(failure) = failure.filter(|_| failed_count <= MAX_REPORT_COUNT) {
                    writeln!(stdout, "    {}", failure.report.replace('\n', "\n    "))?;
                }
            }
            Err(error) => {
                failed_count += 1;
                writeln!(stdout, "error: {error:#}")?;
            }
        }
    }
    let ignored_count = tests.iter().filter(|test| test.is_ignored()).count();
    let passed_count = tests.len() - failed_count - ignored_count;
    writeln!(stdout, "{passed_count} passed, {failed_count} failed, {ignored_count} ignored")?;
    ensure!(uncompiled.is_empty(), "{uncompiled:?} did not compile");
    ensure!(failed_count == 0, "{failed_count} of {} tests failed", tests.len());
    Ok(())
}
