//! Judges a program on one case.

use crate::checker::run_checker;
use crate::compare::compare_files;
use crate::excerpt::format_stderr;
use crate::process::{Limits, Run, Termination, run_with_limits};
use crate::tools::Tool;
use anyhow::{Context, Result};
use std::fs::File;
use std::path::Path;
use std::process::Command;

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
    pub fn judge_program(&self, program: &mut Command) -> Result<Judgement> {
        let open_file =
            |path: &Path| File::open(path).with_context(|| format!("cannot read {path:?}"));
        let mut limits = Limits::from_environment()?;
        limits.output_bytes =
            limits.output_bytes.max(2 * open_file(self.answer)?.metadata()?.len());
        let run = run_with_limits(program.stdin(open_file(self.input)?), limits)?;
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
        match self.checker {
            Some(checker) => run_checker(checker, self.input, output, self.answer),
            None => compare_files(self.answer, output),
        }
    }
}
