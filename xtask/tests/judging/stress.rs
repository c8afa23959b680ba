//! `cargo xtask stress`, with sound and faulty tools.

use crate::{GENERATOR, REFERENCE, SOLUTION, assert_xtask, create_project};
use std::fs;
use test_support::project::{Project, extract_files};

pub fn test_stress_failure() {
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

    project.write_file(
        "testdata/double/generator.rs",
        "fn main() { println!(\"panic{}\", \" \".repeat(std::env::args().nth(1).unwrap().len())) }",
    );
    project.write_file("testdata/double/reference.rs", "fn main() { println!(\"2\") }");
    assert_xtask(
        &project,
        "stress double",
        false,
        &["runtime error on seed 1", "the cause", "stress_3.in"],
    );
}

pub fn test_faulty_tools() {
    let endless = "fn main() { loop { std::thread::park() } }";
    let failing = "fn main() { panic!(\"why\") }";
    let constant = "fn main() { println!(\"7\") }";
    let [input, answer] = [("sample.in", "1"), ("sample.out", "2")];
    for (files, expected) in [
        (&[REFERENCE][..], "there is no generator"),
        (&[GENERATOR], "there is no reference"),
        (&[GENERATOR, REFERENCE, ("reference.py", "")], "keep one reference"),
        (&[REFERENCE, ("generator.rs", "fn")], "generator.rs: it does not compile"),
        (&[REFERENCE, ("generator.rs", "fn main() {}")], "generator.rs printed no input"),
        (&[REFERENCE, ("generator.rs", endless)], "generator.rs failed: still running"),
        (&[GENERATOR, ("reference.rs", failing)], "reference.rs failed: exit"),
        (&[GENERATOR, REFERENCE, ("checker.rs", failing)], "checker.rs does not accept the answer"),
        (&[REFERENCE, ("generator.rs", constant)], "generator.rs printed the same input"),
        (&[GENERATOR, ("reference.rs", "fn main() {}")], "reference.rs printed nothing"),
        (
            &[GENERATOR, ("reference.rs", constant), input, answer],
            "reference.rs fails double::sample",
        ),
        (
            &[GENERATOR, ("reference.rs", endless), input, answer],
            "reference.rs fails double::sample",
        ),
        (
            &[GENERATOR, ("reference.rs", constant), ("1.in", "1"), ("1.out", "2")],
            "reference.rs fails double::1",
        ),
    ] {
        let project = create_project(files);
        assert_xtask(&project, "GRID_BFS_TIME_LIMIT=2 stress double", false, &[expected]);
        assert_eq!(
            fs::read_dir(project.get_root().join("testdata/double")).unwrap().count(),
            files.len()
        );
    }
}

pub fn test_other_languages() {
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

pub fn test_documented_example() {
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

pub fn test_slow_reference() {
    let files = [GENERATOR, ("reference.rs", SOLUTION), ("hard.in", "loop"), ("hard.out", "0")];
    let project = create_project(&files);
    let arguments = "GRID_BFS_TIME_LIMIT=2 stress double --seeds 3";
    assert_xtask(&project, arguments, true, &["3 seeds passed", "Distinct inputs: 3."]);
    for (name, input) in [("sample1", "loop"), ("sample2", "000001")] {
        project.write_file(format!("testdata/double/{name}.in"), input);
        project.write_file(format!("testdata/double/{name}.out"), "2");
    }
    assert_xtask(&project, arguments, true, &["3 seeds passed"]);
}
