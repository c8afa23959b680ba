//! Which files are cases, and which solution they belong to.

use crate::{GENERATOR, SOLUTION, assert_xtask, create_project};
use itertools::Itertools;
use judge::suite::list_directory_tests;

pub fn test_namings() {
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

pub fn test_faulty_data() {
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
        "1.ans\" and",
        "1.out\" differ",
        "double::2 passed",
        "3.in\" has no answer",
        "4.ans\" has no input",
        "1 passed, 3 failed",
    ];
    assert_xtask(&project, "test double", false, &parts);
    assert_xtask(&create_project(&[GENERATOR]), "test double", false, &["double::has_cases error"]);
}

/// Returns a line for each test of the files `paths`, each of which holds its own path.
fn describe_tests(paths: &str) -> Vec<String> {
    let project = create_project(&paths.split(' ').map(|path| (path, path)).collect_vec());
    let mut tests =
        list_directory_tests(project.get_root(), "testdata".as_ref(), "", &["double".into()]);
    tests.sort_by(|left, right| left.name.cmp(&right.name));
    let read_file = |path: &std::path::Path| std::fs::read_to_string(path).unwrap();
    let describe_test = |test: &judge::suite::Test| match test.get_files() {
        Ok(files) => files.map(read_file).join(" "),
        Err(error) => error.to_string(),
    };
    tests.iter().map(describe_test).collect()
}

pub fn test_pairing_rule() {
    let patterns = [
        "*/01.txt",
        "*/x.*",
        "test_*/1",
        "*/*1.txt",
        "task.*.1",
        "*1.txt",
        "*_1.dat",
        "task_*0.txt",
        "a/*/b/1.txt",
        "*/way_out.txt",
        "out/in.*",
        "测试*.txt",
    ];
    let words = itertools::iproduct!(["in", "INP", "Input"], ["out", "output", "Ans", "SOL"]);
    for (pattern, (input, answer)) in patterns.iter().cartesian_product(words) {
        let pair = [input, answer].map(|word| pattern.replace('*', word)).join(" ");
        assert_eq!(describe_tests(&pair), [pair]);
    }
    for pairs in [
        &["in.in in.out", "out.in out.out", "sol.in sol.out"][..],
        &["in/1.in in/1.out", "out/1.in out/1.out"],
        &["in/1.txt out/1.txt", "in/10.txt out/10.txt"],
        &["inputs/a.txt outputs/a.txt", "testIn1.txt testOut1.txt"],
        &["inputa.txt outputa.txt", "maIn.iN main.OuT"],
        &["1.in 1.in.a"],
    ] {
        assert_eq!(describe_tests(&pairs.join(" ")), pairs);
    }
    #[cfg(target_os = "linux")]
    assert_eq!(describe_tests("A.in A.out a.in a.out"), ["A.in A.out", "a.in a.out"]);
}

pub fn test_natural_order() {
    let project = create_project(&[]);
    for number in [10, 2, 1] {
        project.write_file(format!("testdata/double/input/input{number}.txt"), "1");
        project.write_file(format!("testdata/double/output/output{number}.txt"), "2");
    }
    let text = assert_xtask(&project, "test double", true, &["3 passed"]);
    let offsets = [1, 2, 10].map(|number| text.find(&format!("input{number}.txt passed")).unwrap());
    assert!(offsets.is_sorted(), "{text}");
}

pub fn test_unpaired_files() {
    for paths in ["1.in 1.inp 1.out", "in/1.txt out/1.txt ans/1.txt", "in/1.in in/1.out out/1.out"]
    {
        let [message] = &describe_tests(paths)[..] else { panic!("{paths}") };
        assert!(message.contains("is ambiguous"), "{message}");
        let message = message.replace("\\\\", "/");
        assert!(paths.split(' ').all(|path| message.contains(path)), "{message}");
    }
    for (paths, expected) in [
        ("in/1.txt", "has no answer file"),
        ("task.in.1", "has no answer file"),
        ("in/1.dat out/1.dat in/2.dat", "has no answer file"),
        ("out/1", "has no input file"),
        ("01.a", "has no input file"),
        ("main.txt maout.txt", "not part of a case"),
        ("sol/correct.cpp input_validators/Makefile", "not part of a case"),
        ("input_validator.py output_validator.py", "not part of a case"),
    ] {
        let message = describe_tests(paths).pop().unwrap();
        assert!(message.contains(expected), "{paths}: {message}");
    }
}

/// Other systems reject such names.
#[cfg(target_os = "linux")]
pub fn test_gbk_names() {
    use std::os::unix::ffi::OsStrExt;

    let project = create_project(&[]);
    for (stem, answer) in [(b"\xb6\xfe", "3"), (b"\xc8\xfd", "2")] {
        let path = std::path::Path::new("testdata/double").join(std::ffi::OsStr::from_bytes(stem));
        project.write_file(path.with_extension("in"), "1");
        project.write_file(path.with_extension("out"), answer);
    }
    let parts =
        [r"double::\xb6\xfe wrong answer", r"double::\xc8\xfd passed", "1 passed, 1 failed"];
    assert_xtask(&project, "test double", false, &parts);
}

pub fn test_renamed_solution() {
    let project = create_project(&[]);
    let target = "[[bin]]\nname = \"contest1-a\"\npath = \"contest/a.rs\"";
    project.write_file("Cargo.toml", &format!("{}\n{target}", crate::MANIFEST));
    project.write_file("contest/a.rs", SOLUTION);
    project.write_file("src/lib.rs", "");
    for (path, text) in [("sample.in", "1"), ("sample.out", "2"), GENERATOR, crate::REFERENCE] {
        project.write_file(format!("testdata/contest1-a/{path}"), text);
    }
    assert_xtask(&project, "test contest1-a", true, &["contest1-a::sample passed"]);
    assert_xtask(&project, "stress 1-a --seeds 2", true, &["2 seeds passed"]);
    assert_xtask(&project, "bundle 1-a", true, &["contest1-a.rs"]);
}
