//! `cargo xtask test`: a solution on its cases, with the verdict, time and memory of each.

use crate::solutions::{build_solutions, filter_solutions, find_project_root};
use anyhow::{Result, ensure};
use judge::suite::list_tests;
use judge::verdict::Judgement;
use std::io::{self, Write};

/// Later failures get only their verdict, so that the report stays short.
const MAX_REPORT_COUNT: usize = 3;

#[derive(clap::Args)]
pub struct Options {
    /// A solution, or part of the names of several [default: all]
    name: Option<String>,
}

pub fn test_solutions(options: &Options) -> Result<()> {
    let root = find_project_root()?;
    let names = filter_solutions(&root, options.name.as_deref().unwrap_or_default())?;
    let mut tests = list_tests(&root)?;
    // A file outside the directory of any problem may be meant for this one.
    tests.retain(|test| {
        options.name.is_none() || test.problem.is_empty() || names.contains(&test.problem)
    });
    let programs = build_solutions(&root, &names)?;
    let uncompiled = Vec::from_iter(names.iter().filter(|&name| !programs.contains_key(name)));
    tests.retain(|test| !uncompiled.contains(&&test.problem));

    let width = tests.iter().map(|test| test.name.chars().count()).max().unwrap_or(0);
    let (mut stdout, mut failed_count, mut ignored_count) = (io::stdout(), 0, 0);
    for test in &tests {
        write!(stdout, "{:width$}  ", test.name)?;
        stdout.flush()?;
        if test.is_ignored() {
            ignored_count += 1;
            writeln!(stdout, "ignored: not part of a case")?;
            continue;
        }
        match test.run(|| programs[&test.problem].clone()) {
            Ok(Judgement { run, failure }) => {
                let verdict = failure.as_ref().map_or("passed", |failure| failure.verdict);
                let (milliseconds, mebibytes) =
                    (run.time.as_secs_f64() * 1e3, run.peak_memory_bytes as f64 / 1024.0 / 1024.0);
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
    let passed_count = tests.len() - failed_count - ignored_count;
    writeln!(stdout, "{passed_count} passed, {failed_count} failed, {ignored_count} ignored")?;
    ensure!(uncompiled.is_empty(), "{uncompiled:?} did not compile");
    ensure!(failed_count == 0, "{failed_count} of {} tests failed", tests.len());
    Ok(())
}
