//! Runs whole processes, and measures their time and peak memory.

use crate::statistics::measure_interleaved;
use anyhow::{Context, Result, ensure};
use judge::process::{Limits, run_with_limits};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

/// A program and the file that it reads.
pub struct Run {
    pub program: PathBuf,
    pub input: PathBuf,
    pub is_piped: bool,
}

pub struct Measurement {
    pub milliseconds: f64,
    pub mebibytes: f64,
}

impl Run {
    pub fn capture_output(&self) -> Result<Vec<u8>> {
        capture_stdout(Command::new(&self.program).stdin(File::open(&self.input)?))
    }

    fn measure_wall_time(&self) -> Result<f64> {
        let mut command = Command::new(&self.program);
        // Cargo's library path would make the loader search its directories in every process.
        command.env_clear().stdout(Stdio::null());
        let piped_input = self.is_piped.then(|| fs::read(&self.input)).transpose()?;
        command.stdin(if self.is_piped { Stdio::piped() } else { File::open(&self.input)?.into() });
        let start = Instant::now();
        let mut child = command.spawn()?;
        if let Some((mut pipe, text)) = child.stdin.take().zip(piped_input.as_ref()) {
            pipe.write_all(text)?;
        }
        ensure!(child.wait()?.success(), "{} failed", self.program.display());
        Ok(start.elapsed().as_secs_f64() * 1000.0)
    }

    /// A child's peak includes what its parent holds, so the parent is a new copy of this program.
    fn measure_peak_memory(&self) -> Result<f64> {
        let mut parent = Command::new(std::env::current_exe()?);
        parent.arg("--peak-memory-of").arg(&self.program).stdin(File::open(&self.input)?);
        Ok(String::from_utf8(capture_stdout(&mut parent)?)?.parse()?)
    }
}

/// Runs `program` on standard input.
pub fn print_peak_memory(program: &Path) -> Result<()> {
    let limits = Limits { output_bytes: u64::MAX, ..Limits::from_environment()? };
    let run = run_with_limits(&mut Command::new(program), limits)?;
    ensure!(run.is_success(), "{} failed: {}", program.display(), run.termination);
    Ok(write!(std::io::stdout(), "{}", run.get_peak_mebibytes())?)
}

pub fn measure_runs(runs: &[Run], round_count: usize) -> Result<Vec<Measurement>> {
    let times =
        measure_interleaved(runs.len(), round_count, |index| runs[index].measure_wall_time())?;
    let measurements = runs.iter().zip(times).map(|(run, milliseconds)| {
        Ok(Measurement { milliseconds, mebibytes: run.measure_peak_memory()? })
    });
    measurements.collect()
}

/// Returns the standard output of a command that must succeed. Its errors go to the user.
pub fn capture_stdout(command: &mut Command) -> Result<Vec<u8>> {
    let program = command.get_program().to_owned();
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {}", program.display()))?;
    ensure!(output.status.success(), "{} failed with {}", program.display(), output.status);
    Ok(output.stdout)
}
