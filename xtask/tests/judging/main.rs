//! `cargo xtask test` and `cargo xtask stress`, run on small projects.

mod cases;
mod checkers;
mod runs;
mod stress;

use libtest_mimic::{Arguments, Trial};
use std::process::{Command, ExitCode};
use test_support::project::Project;

const MANIFEST: &str = "[package]\nname = \"example\"\nedition = \"2024\"\n[workspace]";
/// Doubles a number, but gets multiples of 7 wrong, and misbehaves on request.
const SOLUTION: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    (0..500).for_each(|index| eprintln!("log {index}"));
    match text.trim() {
        "panic" => panic!("the cause\nits second line"),
        "loop" => loop { std::thread::park() },
        number => println!("{}", number.parse::<u32>().map(|x| 2 * x + u32::from(x % 7 == 0)).unwrap()),
    }
}"#;
/// Inputs get shorter as the seed grows.
const GENERATOR: (&str, &str) = (
    "generator.rs",
    r#"fn main() { println!("{}", 104 - std::env::args().nth(1).unwrap().parse::<u32>().unwrap() % 100); }"#,
);
const REFERENCE: (&str, &str) = (
    "reference.rs",
    r#"fn main() { println!("{}", 2 * std::io::read_to_string(std::io::stdin()).unwrap().trim().parse::<u32>().unwrap()); }"#,
);

fn main() -> ExitCode {
    let is_installed = |program| {
        Command::new(program).arg("--version").output().is_ok_and(|output| output.status.success())
    };
    let new_trial = |name: &str, test: fn()| {
        Trial::test(name, move || {
            test();
            Ok(())
        })
    };
    let lacks_compilers = !["g++", judge::tools::PYTHON].into_iter().all(is_installed);
    let trials = vec![
        new_trial("every_naming_runs_and_other_files_are_listed", cases::test_namings),
        new_trial("input_words_pair_with_answer_words", cases::test_pairing_rule),
        new_trial("cases_run_in_natural_order", cases::test_natural_order),
        new_trial("ambiguous_and_unpaired_files_are_named", cases::test_unpaired_files),
        #[cfg(target_os = "linux")]
        new_trial("names_need_not_be_utf8", cases::test_gbk_names),
        new_trial("faulty_data_fails_by_name", cases::test_faulty_data),
        new_trial("every_task_finds_a_renamed_solution", cases::test_renamed_solution),
        new_trial("failures_show_their_cause", runs::test_failure_reports),
        #[cfg(unix)]
        new_trial("recursion_may_be_a_million_calls_deep", runs::test_deep_recursion),
        #[cfg(unix)]
        new_trial("timeout_or_signal_leaves_no_process", runs::test_no_process_is_left),
        new_trial("stress_saves_the_shortest_failure", stress::test_stress_failure),
        new_trial("stress_reports_tool_failure", stress::test_faulty_tools),
        new_trial("reference_may_time_out_on_a_hard_case", stress::test_slow_reference),
        new_trial(
            "documented_example_passes_until_a_fault_is_injected",
            stress::test_documented_example,
        ),
        new_trial("tools_may_be_python_or_cpp", stress::test_other_languages)
            .with_ignored_flag(lacks_compilers),
        new_trial("checker_is_tested_before_use", checkers::test_python_checkers)
            .with_ignored_flag(lacks_compilers),
        new_trial("cpp_checker_gets_cpp20_and_flags", checkers::test_cpp_checkers)
            .with_ignored_flag(lacks_compilers),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

/// `files` are in `testdata/double`. The project has a second solution, which does not compile.
fn create_project(files: &[(&str, &str)]) -> Project {
    let project = Project::create_empty();
    project.write_file("Cargo.toml", MANIFEST);
    project.write_file("src/bin/double.rs", SOLUTION);
    project.write_file("src/bin/unfinished.rs", "fn main() {");
    files
        .iter()
        .for_each(|(path, text)| project.write_file(format!("testdata/double/{path}"), text));
    project
}

/// An argument `NAME=value` sets a variable.
fn create_command(project: &Project, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command
        .current_dir(project.get_root())
        .env_remove("CARGO_TARGET_DIR")
        .env_remove("GRID_BFS_CASES");
    for argument in arguments.split(' ') {
        match argument.split_once('=') {
            Some((name, value)) => command.env(name, value),
            None => command.arg(argument),
        };
    }
    command
}

/// Runs xtask, checks its status and that its output has each of `parts`, and returns the output
/// with single spaces.
#[track_caller]
fn assert_xtask(project: &Project, arguments: &str, is_success: bool, parts: &[&str]) -> String {
    let output = create_command(project, arguments).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    let text = itertools::join(text.split(' ').filter(|word| !word.is_empty()), " ");
    assert_eq!(output.status.code(), Some(i32::from(!is_success)), "{text}");
    parts.iter().for_each(|part| assert!(text.contains(part), "{part:?} is not in {text}"));
    text
}
