//! `cargo xtask stress`: generated inputs, until the solution and a reference disagree.

mod tester;

use anyhow::{Context, Result, anyhow};
use itertools::Itertools;
use judge::excerpt::format_head;
use judge::process::parse_seconds;
use judge::solutions::Solutions;
use judge::suite::list_tests;
use judge::tools::find_tool;
use judge::verdict::Failure;
use std::collections::HashSet;
use std::fs::{self, File};
use std::hash::BuildHasher;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::slice;
use std::time::{Duration, Instant};
use tester::{Counterexample, Tester};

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

pub fn stress_solution(options: &Options) -> Result<()> {
    let solutions = Solutions::from_directory(".")?;
    let target = solutions.select_one(slice::from_ref(&options.name))?;
    let name = &target.name;
    let directory = solutions.root.join("testdata").join(name);
    let require_tool = |tool| {
        find_tool(&directory, tool)?.with_context(|| {
            format!("there is no {tool}: add testdata/{name}/{tool}.rs, .cpp or .py")
        })
    };
    let mut tests = list_tests(&solutions.root, &solutions.list_names())?;
    tests.retain(|test| test.problem == *name);
    let tester = Tester {
        generator: require_tool("generator")?,
        reference: require_tool("reference")?,
        checker: find_tool(&directory, "checker")?,
        program: solutions.build_one(target, "release")?,
        tests,
    };
    let budget = match (options.seeds, options.seconds) {
        (None, None) => DEFAULT_BUDGET,
        (seeds, time) => {
            Budget { seed_count: seeds.unwrap_or(u64::MAX), time: time.unwrap_or(Duration::MAX) }
        }
    };
    // A generator with few possible inputs can repeat one for several seeds.
    tester.check_generator(budget.seed_count.clamp(10, 100))?;
    tester.check_reference()?;
    match find_counterexample(&tester, budget)? {
        Some(first) => report_failure(&find_shortest(&tester, first), &directory),
        None => Ok(()),
    }
}

fn find_counterexample(tester: &Tester, budget: Budget) -> Result<Option<Counterexample>> {
    let start = Instant::now();
    let mut next_report_time = Duration::ZERO;
    let mut passed_count = 0;
    let mut input_hashes = HashSet::new();
    for seed in budget.iter_seeds(1) {
        let input = tester.generate_input(seed)?;
        input_hashes.insert(input_hashes.hasher().hash_one(&input));
        if let Some(example) = tester.try_input(seed, input)? {
            eprintln!("Seed {seed}: {}. Looking for a shorter input.", example.failure.verdict);
            return Ok(Some(example));
        }
        passed_count = seed;
        if start.elapsed() >= next_report_time {
            eprintln!("Seed {seed} passed.");
            next_report_time = start.elapsed() + Duration::from_secs(1);
        }
    }
    writeln!(
        io::stdout(),
        "{passed_count} seeds passed in {:.1?}. Distinct inputs: {}.",
        start.elapsed(),
        input_hashes.len()
    )?;
    Ok(None)
}

fn find_shortest(tester: &Tester, mut shortest: Counterexample) -> Counterexample {
    for seed in SHRINK_BUDGET.iter_seeds(shortest.seed + 1) {
        let try_if_shorter = |input: Vec<u8>| match input.len() < shortest.input.len() {
            true => tester.try_input(seed, input),
            false => Ok(None),
        };
        match tester.generate_input(seed).and_then(try_if_shorter) {
            Ok(shorter) => shortest = shorter.unwrap_or(shortest),
            Err(error) => {
                eprintln!("warning: {error:#}");
                break;
            }
        }
    }
    shortest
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
