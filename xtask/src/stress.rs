//! `cargo xtask stress`: generated inputs, until the solution and a reference disagree.

use crate::solutions::{build_solutions, filter_solutions, find_project_root};
use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::Itertools;
use judge::excerpt::format_head;
use judge::process::{Run, parse_seconds};
use judge::tools::{Tool, find_tool};
use judge::verdict::{Case, Failure, Judgement};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::{Duration, Instant};

const DEFAULT_BUDGET: Budget = Budget { seed_count: 1000, time: Duration::from_secs(30) };
/// For finding a shorter input after the first failure.
const SHRINK_BUDGET: Budget = Budget { seed_count: 200, time: Duration::from_secs(5) };

#[derive(clap::Args)]
pub struct Options {
    /// The solution. Its generator and reference are in testdata/NAME
    name: String,
    /// Stop after this many seeds [default: 1000, unless --seconds is given]
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    seeds: Option<u64>,
    /// Stop after this many seconds [default: 30, unless --seeds is given]
    #[arg(long, value_parser = parse_seconds)]
    seconds: Option<Duration>,
}

struct Budget {
    seed_count: u64,
    time: Duration,
}

impl Budget {
    fn iter_seeds(self, first_seed: u64) -> impl Iterator<Item = u64> {
        let start = Instant::now();
        let seeds = first_seed..first_seed.saturating_add(self.seed_count);
        seeds.take_while(move |&seed| seed == first_seed || start.elapsed() < self.time)
    }
}

struct Counterexample {
    seed: u64,
    input: Vec<u8>,
    expected: Vec<u8>,
    actual: Vec<u8>,
    failure: Failure,
}

struct Tester {
    program: PathBuf,
    generator: Tool,
    reference: Tool,
    checker: Option<Tool>,
}

pub fn stress_solution(options: &Options) -> Result<()> {
    let root = find_project_root()?;
    let names = filter_solutions(&root, &options.name)?;
    let [name] = &names[..] else { bail!("{:?} matches {}", options.name, names.join(", ")) };
    let directory = root.join("testdata").join(name);
    let require_tool = |tool| {
        find_tool(&directory, tool)?.with_context(|| {
            format!("there is no {tool}: add testdata/{name}/{tool}.rs, .cpp or .py")
        })
    };
    let tester = Tester {
        generator: require_tool("generator")?,
        reference: require_tool("reference")?,
        checker: find_tool(&directory, "checker")?,
        program: build_solutions(&root, &names)?
            .remove(name)
            .context("the solution does not compile")?,
    };
    let budget = match (options.seeds, options.seconds) {
        (None, None) => DEFAULT_BUDGET,
        (seeds, time) => {
            Budget { seed_count: seeds.unwrap_or(u64::MAX), time: time.unwrap_or(Duration::MAX) }
        }
    };

    let (start, mut report_count, mut passed_count) = (Instant::now(), 0, 0);
    for seed in budget.iter_seeds(1) {
        if let Some(first) = tester.try_seed(seed, usize::MAX)? {
            eprintln!("Seed {seed}: {}. Looking for a shorter input.", first.failure.verdict);
            return report_failure(&tester.find_shortest(first), &directory);
        }
        passed_count = seed;
        if start.elapsed().as_secs() >= report_count {
            eprintln!("Seed {seed} passed.");
            report_count = start.elapsed().as_secs() + 1;
        }
    }
    Ok(writeln!(io::stdout(), "{passed_count} seeds passed in {:.1?}.", start.elapsed())?)
}

impl Tester {
    /// Skips an input of `max_length` bytes or more. An error is the fault of a tool.
    fn try_seed(&self, seed: u64, max_length: usize) -> Result<Option<Counterexample>> {
        let run_tool = |tool: &Tool, arguments: &[&_], stdin| -> Result<Run> {
            let run = tool.run(arguments, stdin)?;
            ensure!(run.is_success(), tool.describe_failure(&run).context(format!("seed {seed}")));
            Ok(run)
        };
        let generated =
            run_tool(&self.generator, &[seed.to_string().as_ref()], Stdio::null())?.stdout;
        let input = fs::read(&generated)?;
        ensure!(
            !input.trim_ascii().is_empty(),
            "seed {seed}: {} printed no input",
            self.generator.source.display()
        );
        if input.len() >= max_length {
            return Ok(None);
        }
        let answer = run_tool(&self.reference, &[], File::open(&generated)?.into())?.stdout;
        let case =
            Case { input: generated.path(), answer: answer.path(), checker: self.checker.as_ref() };
        let Judgement { run, failure: Some(failure) } = case.judge_program(&self.program)? else {
            return Ok(None);
        };
        let (expected, reference) = (fs::read(&answer)?, self.reference.source.display());
        if let Some((checker, cause)) = self.checker.as_ref().zip(case.check_output(answer.path())?)
        {
            bail!(
                "seed {seed}: {} rejects the output of {reference}: {cause}",
                checker.source.display()
            );
        }
        Ok(Some(Counterexample { seed, input, expected, actual: fs::read(&run.stdout)?, failure }))
    }

    fn find_shortest(&self, mut shortest: Counterexample) -> Counterexample {
        for seed in SHRINK_BUDGET.iter_seeds(shortest.seed + 1) {
            match self.try_seed(seed, shortest.input.len()) {
                Ok(shorter) => shortest = shorter.unwrap_or(shortest),
                Err(error) => {
                    eprintln!("warning: {error:#}");
                    break;
                }
            }
        }
        shortest
    }
}

/// Prints and saves `example`, and returns it as an error.
fn report_failure(example: &Counterexample, directory: &Path) -> Result<()> {
    let Counterexample { seed, input, expected, actual, failure: Failure { verdict, report } } =
        example;
    let path = save_case(example, directory)?;
    let sections = [("Input", input), ("Expected", expected), ("Actual", actual)];
    let text =
        sections.map(|(title, bytes)| format!("{title}:\n{}\n\n", format_head(bytes))).concat();
    writeln!(io::stdout(), "{text}{report}\n\nSaved as {} and its .out.", path.display())?;
    Err(anyhow!("{verdict} on seed {seed}"))
}

/// Returns the path of the input. It reuses an identical case, and overwrites no file.
fn save_case(example: &Counterexample, directory: &Path) -> Result<PathBuf> {
    let stems: Vec<_> =
        fs::read_dir(directory)?.map_ok(|entry| entry.path().with_extension("")).try_collect()?;
    for number in 1.. {
        let stem = directory.join(format!("stress_{number}"));
        let files = [("in", &example.input), ("out", &example.expected)]
            .map(|(extension, bytes)| (stem.with_extension(extension), bytes));
        if !stems.iter().any(|other| other.as_os_str().eq_ignore_ascii_case(&stem)) {
            files.iter().try_for_each(|(path, bytes)| File::create_new(path)?.write_all(bytes))?;
        }
        if files.iter().all(|(path, bytes)| fs::read(path).is_ok_and(|saved| saved == **bytes)) {
            return Ok(stem.with_extension("in"));
        }
    }
    unreachable!("some number is unused")
}
