//! `cargo xtask test` and `cargo xtask stress`, run on small projects.

use libtest_mimic::{Arguments, Trial};
use std::fs;
use std::process::{Command, ExitCode};
use test_support::project::{Project, extract_files};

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
    let trials = vec![
        new_trial("every_naming_runs_and_other_files_are_listed", test_namings),
        new_trial("faulty_data_fails_by_name", test_faulty_data),
        new_trial("failures_show_their_cause", test_failure_reports),
        new_trial("stress_saves_the_shortest_failure", test_stress_failure),
        new_trial("stress_blames_a_faulty_tool", test_faulty_tools),
        new_trial("documented_example_passes_until_a_bug_is_planted", test_documented_example),
        new_trial("tools_may_be_python_or_cpp", test_other_languages)
            .with_ignored_flag(!["g++", judge::tools::PYTHON].into_iter().all(is_installed)),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

/// `files` are in `testdata/double`. The project has a second solution, which does not compile.
fn create_project(files: &[(&str, &str)]) -> Project {
    let project = Project::create_empty();
    project
        .write_file("Cargo.toml", "[package]\nname = \"example\"\nedition = \"2024\"\n[workspace]");
    project.write_file("src/bin/double.rs", SOLUTION);
    project.write_file("src/bin/unfinished.rs", "fn main() {");
    files
        .iter()
        .for_each(|(path, text)| project.write_file(format!("testdata/double/{path}"), text));
    project
}

/// Runs xtask, checks its status and that its output has each of `parts`, and returns the output
/// with single spaces. An argument `NAME=value` sets a variable.
#[track_caller]
fn assert_xtask(project: &Project, arguments: &str, is_success: bool, parts: &[&str]) -> String {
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
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    let text = itertools::join(text.split(' ').filter(|word| !word.is_empty()), " ");
    assert_eq!(output.status.code(), Some(i32::from(!is_success)), "{text}");
    parts.iter().for_each(|part| assert!(text.contains(part), "{part:?} is not in {text}"));
    text
}

fn test_namings() {
    let project = create_project(&[
        ("README.md", ""),
        ("a/problem.yaml", ""),
        (".git/1.in", ""),
        ("data.zip", ""),
        GENERATOR,
    ]);
    let cases = [
        ("sample", "sample.in", "sample.out"),
        ("secret/group1/1", "secret/group1/1.in", "secret/group1/1.ans"),
        ("1.big", "1.big.in", "1.big.sol"),
        ("01", "01", "01.a"),
        ("input1.txt", "input1.txt", "output1.txt"),
        ("I.1", "I.1", "O.1"),
        ("I", "I.in", "I.out"),
        ("O", "O.in", "O.out"),
        ("02/TASK", "02/TASK.INP", "02/TASK.OUT"),
        ("POND2", "POND2.IN", "pond2.Out"),
    ];
    for (index, (_, input, answer)) in cases.iter().enumerate() {
        for directory in ["testdata/double", "elsewhere/DOUBLE"] {
            project.write_file(format!("{directory}/{input}"), &format!("{}", 7 * index + 1));
            project.write_file(format!("{directory}/{answer}"), &format!("{}\r\n", 14 * index + 2));
        }
    }
    let parts = ["double::data.zip ignored", " ms ", " MiB\n", "20 passed, 0 failed, 1 ignored"];
    let text = assert_xtask(&project, "GRID_BFS_CASES=elsewhere test double", true, &parts);
    for (name, _, _) in cases {
        assert!(
            ["", "more/"]
                .iter()
                .all(|prefix| text.contains(&format!("double::{prefix}{name} passed"))),
            "{text}"
        );
    }
    #[cfg(unix)]
    {
        for (target, link) in
            [("../../elsewhere/DOUBLE/secret", "linked"), (".", "cycle"), ("missing", "broken.in")]
        {
            std::os::unix::fs::symlink(
                target,
                project.get_root().join("testdata/double").join(link),
            )
            .unwrap();
        }
        assert_xtask(
            &project,
            "test doub",
            false,
            &["linked/group1/1 passed", "broken.in error", "11 passed, 1 failed"],
        );
    }
    assert_xtask(
        &project,
        "test",
        false,
        &["[\"unfinished\"] did not compile", "double::sample passed"],
    );
    assert_xtask(&project, "test triple", false, &["no solution matches \"triple\""]);
    assert_xtask(&project, "stress triple", false, &["no solution matches \"triple\""]);
    assert_xtask(&project, "GRID_BFS_CASES=elsewhere/DOUBLE test double", false, &["has no case"]);
}

fn test_faulty_data() {
    let project = create_project(&[
        ("1.in", "7"),
        ("1.ans", "14"),
        ("1.out", "15"),
        ("2.in", "1"),
        ("2.ans", "2"),
        ("2.out", "2\r\n"),
        ("3.in", "1"),
        ("4.ans", "1"),
    ]);
    let parts = [
        "1.out\" and",
        "1.ans\" differ",
        "double::2 passed",
        "3.in\" has no answer",
        "4.ans\" has no input",
        "1 passed, 3 failed",
    ];
    assert_xtask(&project, "test double", false, &parts);
    assert_xtask(&create_project(&[GENERATOR]), "test double", false, &["double::has_cases error"]);
}

fn test_failure_reports() {
    let project = create_project(&[
        ("1.in", "7"),
        ("1.out", "14"),
        ("2.in", "panic"),
        ("2.out", ""),
        ("3.in", "loop"),
        ("3.out", ""),
    ]);
    let parts = [
        "double::1 wrong answer",
        "expected: \"14\"\n actual: \"15\"\n end of standard error:\n log 490\n",
        "double::2 runtime error",
        "the cause\n its second line\n",
        "double::3 time limit exceeded",
    ];
    let text = assert_xtask(
        &project,
        "RUST_BACKTRACE=full GRID_BFS_TIME_LIMIT=2 test double",
        false,
        &parts,
    );
    assert!(text.lines().count() < 60, "{text}");
}

fn test_stress_failure() {
    let project =
        create_project(&[GENERATOR, REFERENCE, ("stress_1.in", "1"), ("stress_1.ans", "2")]);
    assert_xtask(&project, "stress double --seeds 5", true, &["5 seeds passed"]);
    for _ in 0..2 {
        let parts =
            ["Seed 6: wrong answer", "Input:\n7\n\nExpected:\n14\n\nActual:\n15\n", "stress_2.in"];
        assert_xtask(&project, "stress double", false, &parts);
    }
    assert_xtask(
        &project,
        "test double",
        false,
        &["stress_1 passed", "stress_2 wrong answer", "1 passed, 1 failed"],
    );

    project.write_file("testdata/double/generator.rs", "fn main() { println!(\"panic\") }");
    project.write_file("testdata/double/reference.rs", "fn main() { println!(\"0\") }");
    assert_xtask(
        &project,
        "stress double",
        false,
        &["runtime error on seed 1", "the cause", "stress_3.in"],
    );
}

fn test_faulty_tools() {
    let (endless, failing) =
        ("fn main() { loop { std::thread::park() } }", "fn main() { panic!(\"why\") }");
    for (files, expected) in [
        (&[REFERENCE][..], "there is no generator"),
        (&[GENERATOR], "there is no reference"),
        (&[GENERATOR, REFERENCE, ("reference.py", "")], "keep one reference"),
        (&[REFERENCE, ("generator.rs", "fn")], "generator.rs: it does not compile"),
        (&[REFERENCE, ("generator.rs", "fn main() {}")], "generator.rs printed no input"),
        (&[REFERENCE, ("generator.rs", endless)], "generator.rs failed: still running"),
        (&[GENERATOR, ("reference.rs", failing)], "reference.rs failed: exit"),
        (&[GENERATOR, REFERENCE, ("checker.rs", failing)], "checker.rs rejects the output of"),
    ] {
        let project = create_project(files);
        assert_xtask(&project, "GRID_BFS_TIME_LIMIT=2 stress double", false, &[expected]);
        assert_eq!(
            fs::read_dir(project.get_root().join("testdata/double")).unwrap().count(),
            files.len()
        );
    }
}

fn test_other_languages() {
    let project = create_project(&[
        ("generator.py", "import sys\nprint(sys.argv[1])"),
        (
            "reference.cpp",
            "#include <iostream>\nint main() { int x; std::cin >> x; std::cout << 2 * x; }",
        ),
    ]);
    assert_xtask(&project, "stress double --seeds 9", false, &["wrong answer on seed 7"]);
    let checker = "import sys\nx, y = (int(open(path).read()) for path in sys.argv[2:])\nsys.exit(abs(x - y) > 1)";
    project.write_file("testdata/double/checker.py", checker);
    assert_xtask(&project, "stress double --seeds 9", true, &["9 seeds passed"]);
}

fn test_documented_example() {
    let files = extract_files("adding-a-problem");
    let project = Project::with_files(&files);
    assert_xtask(&project, "stress eight_puzzle --seeds 50", true, &["50 seeds passed"]);

    // The sample needs no slide to the left.
    let (path, source) = files.iter().find(|(path, _)| path.starts_with("src/bin")).unwrap();
    project.write_file(
        path,
        &source.replace("Sides).map(", "Sides).filter(move |tile| tile.col >= gap % 3).map("),
    );
    assert_xtask(&project, "test eight_puzzle", true, &["2 passed, 0 failed, 0 ignored"]);
    assert_xtask(&project, "stress eight_puzzle", false, &["wrong answer on seed"]);
}
