//! Judges a program on one case.

use crate::compare::compare_files;
use crate::excerpt::{format_head, format_stderr};
use crate::process::{Limits, Run, Termination, run_with_limits};
use crate::tools::Tool;
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

/// The status with which a testlib checker reports a fault of its own or of the answer file.
const TESTLIB_FAILURE: i32 = 3;

pub struct Case<'a> {
    pub input: &'a Path,
    pub answer: &'a Path,
    pub checker: Option<&'a Tool>,
}

pub struct Judgement {
    pub run: Run,
    /// `None` if the output was accepted.
    pub failure: Option<Failure>,
}

pub struct Failure {
    pub verdict: &'static str,
    /// The cause, and the end of standard error.
    pub report: String,
}

impl Judgement {
    /// Makes a failure an error, for a test.
    pub fn ensure_accepted(self) -> Result<()> {
        self.failure
            .map_or(Ok(()), |Failure { verdict, report }| anyhow::bail!("{verdict}: {report}"))
    }
}

impl Case<'_> {
    /// An error is not the fault of `program`.
    pub fn judge_program(&self, program: &Path) -> Result<Judgement> {
        let open_file =
            |path: &Path| File::open(path).with_context(|| format!("cannot read {path:?}"));
        let mut limits = Limits::from_environment()?;
        limits.output_bytes =
            limits.output_bytes.max(2 * open_file(self.answer)?.metadata()?.len());
        let run = run_with_limits(Command::new(program).stdin(open_file(self.input)?), limits)?;
        let termination = Some(run.termination.to_string());
        let (verdict, cause) = match run.termination {
            Termination::TimeLimit(_) => ("time limit exceeded", termination),
            Termination::OutputLimit(_) => ("output limit exceeded", termination),
            _ if !run.is_success() => ("runtime error", termination),
            _ => ("wrong answer", self.check_output(run.stdout.path())?),
        };
        let Some(cause) = cause else { return Ok(Judgement { run, failure: None }) };
        let report = cause + &format_stderr(run.stderr.path())?;
        Ok(Judgement { run, failure: Some(Failure { verdict, report }) })
    }

    /// Returns what is wrong with the file `output`, if anything.
    pub fn check_output(&self, output: &Path) -> Result<Option<String>> {
        let Some(checker) = self.checker else { return compare_files(self.answer, output) };
        let run =
            checker.run(&[self.input, output, self.answer].map(Path::as_os_str), Stdio::null())?;
        match run.termination {
            _ if run.is_success() => Ok(None),
            Termination::Exited(status)
                if status.code().is_some_and(|code| code != TESTLIB_FAILURE) =>
            {
                let message = [fs::read(&run.stdout)?, fs::read(&run.stderr)?].concat();
                Ok(Some(format!("checker: {status}: {}", format_head(&message))))
            }
            _ => Err(checker.describe_failure(&run)),
        }
    }
}
