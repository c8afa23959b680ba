//! Runs a program under a time limit and an output limit, as a judge does.

use anyhow::{Context, Result};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{env, fmt, thread};
use tempfile::NamedTempFile;
use wait4::Wait4;

const TIME_LIMIT_VARIABLE: &str = "GRID_BFS_TIME_LIMIT";

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// For each of standard output and standard error.
    pub output_bytes: u64,
}

impl Limits {
    pub fn from_environment() -> Result<Limits> {
        let seconds = env::var(TIME_LIMIT_VARIABLE).ok().filter(|text| !text.is_empty());
        let time =
            parse_seconds(seconds.as_deref().unwrap_or("10")).context(TIME_LIMIT_VARIABLE)?;
        Ok(Limits { time, output_bytes: 64 << 20 })
    }
}

pub fn parse_seconds(text: &str) -> Result<Duration> {
    let time = text.trim().parse().ok().and_then(|value| Duration::try_from_secs_f64(value).ok());
    let time = time.filter(|time| !time.is_zero());
    time.with_context(|| format!("expected a positive number of seconds, found {text:?}"))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Termination {
    Exited(ExitStatus),
    TimeLimit(Duration),
    OutputLimit(u64),
}

impl fmt::Display for Termination {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Termination::Exited(status) => write!(f, "{status}"),
            Termination::TimeLimit(time) => {
                write!(f, "still running after {time:?} ({TIME_LIMIT_VARIABLE} sets it in seconds)")
            }
            Termination::OutputLimit(bytes) => write!(f, "more than {} MiB of output", bytes >> 20),
        }
    }
}

/// A finished process. Its output is in files, so that the judge itself stays small.
pub struct Run {
    pub termination: Termination,
    pub time: Duration,
    pub peak_memory_bytes: u64,
    pub stdout: NamedTempFile,
    pub stderr: NamedTempFile,
}

impl Run {
    pub fn is_success(&self) -> bool {
        matches!(self.termination, Termination::Exited(status) if status.success())
    }
}

/// Runs `command`, whose standard input the caller sets, and kills it if it exceeds a limit.
pub fn run_with_limits(command: &mut Command, limits: Limits) -> Result<Run> {
    let (stdout, stderr) = (NamedTempFile::new()?, NamedTempFile::new()?);
    command.stdout(stdout.reopen()?).stderr(stderr.reopen()?);
    // Setting the group makes `spawn` fork. After a `vfork`, the child's peak would include ours.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::gid(command, rustix::process::getegid().as_raw());
    let mut child =
        command.spawn().with_context(|| format!("cannot run {:?}", command.get_program()))?;
    let start = Instant::now();
    loop {
        let (result, time) = (child.try_wait4()?, start.elapsed());
        let length = stdout.as_file().metadata()?.len().max(stderr.as_file().metadata()?.len());
        let termination = match result {
            _ if length > limits.output_bytes => Termination::OutputLimit(limits.output_bytes),
            Some(result) => Termination::Exited(result.status),
            None if time > limits.time => Termination::TimeLimit(limits.time),
            None => {
                thread::sleep(
                    (time / 100).clamp(Duration::from_micros(50), Duration::from_millis(5)),
                );
                continue;
            }
        };
        let result = result.map_or_else(|| child.kill().and_then(|()| child.wait4()), Ok)?;
        return Ok(Run {
            termination,
            time,
            peak_memory_bytes: result.rusage.maxrss,
            stdout,
            stderr,
        });
    }
}
