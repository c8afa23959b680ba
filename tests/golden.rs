//! A test for each case in `testdata`, named `<problem>::<case>`.

use judge::suite::{Test, list_tests};
use libtest_mimic::{Arguments, Trial};
use std::process::{Command, ExitCode};
use test_support::{get_binary_path, get_project_root, list_program_names};

fn main() -> anyhow::Result<ExitCode> {
    let new_trial = |test: Test| {
        let is_ignored = test.is_ignored();
        let trial = Trial::test(test.name.clone(), move || {
            let judgement = test.run(|| Command::new(get_binary_path(&test.problem)));
            Ok(judgement
                .and_then(|judgement| judgement.ensure_accepted())
                .map_err(|error| format!("{error:#}"))?)
        });
        trial.with_ignored_flag(is_ignored)
    };
    let tests = list_tests(get_project_root(), &list_program_names())?;
    let trials = tests.into_iter().map(new_trial).collect();
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}
