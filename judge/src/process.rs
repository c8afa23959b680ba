//! Runs a program under a time limit and an output limit, as a judge does.

use crate::process_group::ProcessGroup;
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
    /// On Linux it is at least what the judge itself had allocated.
    peak_memory_bytes: u64,
    pub stdout: NamedTempFile,
    pub stderr: NamedTempFile,
}

impl Run {
    pub fn get_peak_mebibytes(&self) -> f64 {
        self.peak_memory_bytes as f64 / f64::from(1 << 20)
    }

    pub fn is_success(&self) -> bool {
        matches!(self.termination, Termination::Exited(status) if status.success())
    }
}

/// Returns a file that holds `bytes`, for a program to read.
pub fn write_temporary_file(bytes: &[u8]) -> Result<NamedTempFile> {
    let file = NamedTempFile::new()?;
    std::fs::write(&file, bytes)?;
    Ok(file)
}

/// Gives every later child a judge's stack, as far as the system allows. It is not unlimited, so
/// that endless recursion crashes before it takes all of the memory.
#[cfg(unix)]
fn raise_stack_limit() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    const STACK_BYTES: u64 = 1 << 30;
    let Rlimit { current, maximum } = getrlimit(Resource::Stack);
    let current = current.map(|bytes| bytes.max(STACK_BYTES).min(maximum.unwrap_or(u64::MAX)));
    _ = setrlimit(Resource::Stack, Rlimit { current, maximum });
}

/// Runs `command`, whose standard input the caller sets, and kills it if it exceeds a limit.
pub fn run_with_limits(command: &mut Command, limits: Limits) -> Result<Run> {
    let stdout = NamedTempFile::new()?;
    let stderr = NamedTempFile::new()?;
    command.stdout(stdout.reopen()?).stderr(stderr.reopen()?);
    #[cfg(unix)]
    {
        raise_stack_limit();
        // Setting the group ID makes `spawn` fork. After a `vfork`, the child's peak would include ours.
        std::os::unix::process::CommandExt::gid(command, rustix::process::getegid().as_raw());
    }
    let group = ProcessGroup::create()?;
    // A short program can end before `spawn` returns.
    let start = Instant::now();
    let mut child = group.spawn(command)?;
    loop {
        let result = child.try_wait4()?;
        let time = start.elapsed();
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
