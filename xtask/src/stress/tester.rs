//! Runs a generator, a reference and a solution on one seed. The tools are tested first, and an
//! error is always the fault of one of them.

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use judge::excerpt::format_head;
use judge::process::{Run, Termination, write_temporary_file};
use judge::suite::Test;
use judge::tools::Tool;
use judge::verdict::{Case, Failure, Judgement};
use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, Stdio};

pub struct Tester {
    pub program: PathBuf,
    pub generator: Tool,
    pub reference: Tool,
    pub checker: Option<Tool>,
    /// The problem's stored cases.
    pub tests: Vec<Test>,
}

pub struct Counterexample {
    pub seed: u64,
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
    pub actual: Vec<u8>,
    pub failure: Failure,
}

impl Tester {
    /// Requires two different inputs among the seeds up to `last_seed`.
    pub fn check_generator(&self, last_seed: u64) -> Result<()> {
        let first_input = self.generate_input(1)?;
        for seed in 2..=last_seed {
            if self.generate_input(seed)? != first_input {
                return Ok(());
            }
        }
        bail!(
            "{} printed the same input for seeds 1 to {last_seed}: it is run as `generator SEED`",
            self.generator.source.display()
        )
    }

    /// Runs the reference on the samples, shortest first, or else on the shortest stored case. A
    /// brute force may time out, but must pass one sample if there is any.
    pub fn check_reference(&self) -> Result<()> {
        let get_size = |test: &Test| Some(test.get_files().ok()?[0].metadata().ok()?.len());
        let cases = self.tests.iter().filter(|test| get_size(test).is_some());
        let cases = cases.sorted_by_cached_key(|test| get_size(test));
        let (mut samples, other_cases): (Vec<_>, Vec<_>) = cases.partition(|test| is_sample(test));
        let mut may_time_out = samples.is_empty();
        samples.extend(other_cases.first().filter(|_| may_time_out));
        for (index, test) in samples.iter().enumerate() {
            let judgement = test.run(|| self.reference.create_command())?;
            match judgement.run.termination {
                Termination::TimeLimit(_) if may_time_out => break,
                Termination::TimeLimit(_) if index + 1 < samples.len() => continue,
                _ => judgement.ensure_accepted().with_context(|| {
                    format!("{} fails {}", self.reference.source.display(), test.name)
                })?,
            }
            may_time_out = true;
        }
        Ok(())
    }

    pub fn generate_input(&self, seed: u64) -> Result<Vec<u8>> {
        let run = run_tool(&self.generator, &[seed.to_string().as_ref()], Stdio::null(), seed)?;
        let input = fs::read(run.stdout)?;
        let generator = self.generator.source.display();
        ensure!(!input.trim_ascii().is_empty(), "seed {seed}: {generator} printed no input");
        Ok(input)
    }

    pub fn try_input(&self, seed: u64, input: Vec<u8>) -> Result<Option<Counterexample>> {
        let file = write_temporary_file(&input)?;
        let answer = run_tool(&self.reference, &[], File::open(&file)?.into(), seed)?.stdout;
        let expected = fs::read(&answer)?;
        let reference = self.reference.source.display();
        let case =
            Case { input: file.path(), answer: answer.path(), checker: self.checker.as_ref() };
        let judgement = case.judge_program(&mut Command::new(&self.program));
        let Judgement { run, failure } =
            judgement.with_context(|| format!("seed {seed}, with the answer of {reference}"))?;
        let Some(failure) = failure else { return Ok(None) };
        ensure!(
            !expected.trim_ascii().is_empty() || self.has_blank_answer(),
            "seed {seed}: {reference} printed nothing for this input:\n{}",
            format_head(&input)
        );
        // After a crash or a timeout, the checker has not seen the answer yet.
        if !run.is_success() {
            case.check_output(answer.path())
                .with_context(|| format!("seed {seed}: {reference}"))?;
        }
        Ok(Some(Counterexample { seed, input, expected, actual: fs::read(&run.stdout)?, failure }))
    }

    fn has_blank_answer(&self) -> bool {
        let answers = self.tests.iter().filter_map(|test| fs::read(test.get_files().ok()?[1]).ok());
        answers.into_iter().any(|answer| answer.trim_ascii().is_empty())
    }
}

fn is_sample(test: &Test) -> bool {
    test.name[test.problem.len()..].to_lowercase().contains("sample")
}

fn run_tool(tool: &Tool, arguments: &[&OsStr], stdin: Stdio, seed: u64) -> Result<Run> {
    let run = tool.run(arguments, stdin)?;
    ensure!(run.is_success(), tool.describe_failure(&run).context(format!("seed {seed}")));
    Ok(run)
}
