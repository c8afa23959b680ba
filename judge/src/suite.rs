//! The tests of a project: one for each case, and one for each file that is not part of a case.

use crate::cases::{FileGroup, group_files};
use crate::compare::compare_files;
use crate::excerpt::escape_bytes;
use crate::tools;
use crate::verdict::{Case, Judgement};
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet};
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use walkdir::WalkDir;

/// Names a second directory with the layout of `testdata`.
const EXTRA_CASES_VARIABLE: &str = "GRID_BFS_CASES";
const NOTE_EXTENSIONS: [&str; 5] = ["md", "yaml", "yml", "desc", "hint"];

pub struct Test {
    pub problem: String,
    /// `<problem>::<case>`.
    pub name: String,
    kind: TestKind,
    /// `testdata/<problem>`, where its checker would be.
    tool_directory: PathBuf,
}

enum TestKind {
    /// Neither list is empty.
    Case {
        inputs: Vec<PathBuf>,
        answers: Vec<PathBuf>,
    },
    /// It fails with this message.
    Invalid(String),
    Ignored,
}

impl Test {
    fn new(root: &Path, problem: &str, case: &str, kind: TestKind) -> Test {
        let tool_directory = root.join("testdata").join(problem);
        Test { problem: problem.into(), name: format!("{problem}::{case}"), kind, tool_directory }
    }

    /// Returns true for a file of no known naming.
    pub fn is_ignored(&self) -> bool {
        matches!(self.kind, TestKind::Ignored)
    }

    /// Returns the input file and the answer file. An error is a fault of the test data.
    pub fn get_files(&self) -> Result<[&Path; 2]> {
        let (inputs, answers) = match &self.kind {
            TestKind::Case { inputs, answers } => (inputs, answers),
            TestKind::Invalid(message) => bail!("{message}"),
            TestKind::Ignored => bail!("this file is not part of a case"),
        };
        for [first, second] in inputs.array_windows().chain(answers.array_windows()) {
            ensure!(
                compare_files(first, second)?.is_none() || compare_files(second, first)?.is_none(),
                "{}, since {first:?} and {second:?} differ",
                describe_ambiguity(inputs, answers)
            );
        }
        Ok([&inputs[0], &answers[0]])
    }

    /// An error is a fault of the test data or of a tool.
    pub fn run(&self, create_command: impl FnOnce() -> Command) -> Result<Judgement> {
        let [input, answer] = self.get_files()?;
        let checker = tools::find_tool(&self.tool_directory, "checker")?;
        Case { input, answer, checker: checker.as_ref() }.judge_program(&mut create_command())
    }
}

fn describe_ambiguity(inputs: &[PathBuf], answers: &[PathBuf]) -> String {
    format!("the pairing of {inputs:?} with {answers:?} is ambiguous")
}

/// Returns the tests of `testdata`, and those of the extra directory if one is set. `solutions` are
/// the names of the project's programs.
pub fn list_tests(root: &Path, solutions: &[String]) -> Result<Vec<Test>> {
    let mut tests = list_directory_tests(root, "testdata".as_ref(), "", solutions);
    for name in solutions {
        if !tests.iter().any(|test| test.problem == *name && !test.is_ignored()) {
            let message = format!("add sample.in and sample.out to testdata/{name}");
            tests.push(Test::new(root, name, "has_cases", TestKind::Invalid(message)));
        }
    }
    if let Some(directory) = env::var_os(EXTRA_CASES_VARIABLE).filter(|value| !value.is_empty()) {
        let extra_tests = list_directory_tests(root, directory.as_ref(), "more/", solutions);
        let has_case =
            extra_tests.iter().any(|test| solutions.contains(&test.problem) && !test.is_ignored());
        ensure!(
            has_case,
            "{EXTRA_CASES_VARIABLE}: {directory:?} has no case in a directory named after a solution"
        );
        tests.extend(extra_tests);
    }
    tests.sort_by(|left, right| alphanumeric_sort::compare_str(&left.name, &right.name));
    Ok(tests)
}

/// Returns the tests of `root/directory`, in no order. `prefix` starts the name of each case.
pub fn list_directory_tests(
    root: &Path,
    directory: &Path,
    prefix: &str,
    solutions: &[String],
) -> Vec<Test> {
    let directory = root.join(directory);
    let new_test = |path: &Path, kind| {
        let (first, case) = split_path(path, &directory);
        let first = escape_bytes(first.as_encoded_bytes());
        let solution = solutions
            .iter()
            .filter(|name| name.eq_ignore_ascii_case(&first))
            .max_by_key(|&name| *name == first);
        let kind = match kind {
            TestKind::Case { .. } if solution.is_none() => {
                TestKind::Invalid(format!("there is no solution \"{first}\""))
            }
            kind => kind,
        };
        let case = format!("{prefix}{}", escape_bytes(&case));
        Test::new(root, solution.unwrap_or(&first), &case, kind)
    };
    let mut tests = Vec::new();
    let mut files_by_problem = BTreeMap::<_, Vec<_>>::new();
    let walk = WalkDir::new(&directory).follow_links(true).min_depth(1).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry.path())) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) if has_extension(entry.path(), &NOTE_EXTENSIONS) => {}
            Ok(entry)
                if prefix.is_empty() && entry.depth() == 2 && tools::is_tool(entry.path()) => {}
            Ok(entry) if entry.depth() == 1 => {
                let name = escape_bytes(entry.file_name().as_encoded_bytes());
                tests.push(Test::new(root, "", &format!("{prefix}{name}"), TestKind::Ignored));
            }
            Ok(entry) => {
                let (problem, _) = split_path(entry.path(), &directory);
                files_by_problem.entry(problem).or_default().push(entry.into_path());
            }
            // The cases behind a link to an ancestor are listed already.
            Err(error)
                if error.loop_ancestor().is_some() || error.path().is_some_and(is_hidden) => {}
            Err(error) => tests.push(new_test(
                error.path().unwrap_or(&directory),
                TestKind::Invalid(escape_bytes(error.to_string().as_bytes())),
            )),
        }
    }
    for paths in files_by_problem.values() {
        let relative_paths = paths.iter().map(|path| split_path(path, &directory).1).collect_vec();
        for group in group_files(&relative_paths) {
            let (path, kind) = classify_group(&group, paths);
            tests.push(new_test(&path, kind));
        }
    }
    tests
}

/// Returns the path that names the test of `group`, and its kind.
fn classify_group(group: &FileGroup, paths: &[PathBuf]) -> (PathBuf, TestKind) {
    let list_paths =
        |indices: &BTreeSet<usize>| indices.iter().map(|&index| paths[index].clone()).collect_vec();
    let inputs = list_paths(&group.inputs);
    let answers = list_paths(&group.answers);
    let mut path =
        paths[*group.inputs.iter().chain(&group.files).next().expect("no group is empty")].clone();
    let kind = match (&inputs[..], &answers[..]) {
        ([], []) => return (path, TestKind::Ignored),
        (_, []) => TestKind::Invalid(format!("{path:?} has no answer file")),
        ([], _) => TestKind::Invalid(format!("{path:?} has no input file")),
        _ if group.inputs.is_disjoint(&group.answers) => TestKind::Case { inputs, answers },
        _ => TestKind::Invalid(describe_ambiguity(&inputs, &answers)),
    };
    if has_extension(&path, &["in", "inp", "out"]) {
        path.set_extension("");
    }
    (path, kind)
}

/// Returns the first part of `path` below `directory`, and the other parts joined by `/`.
fn split_path(path: &Path, directory: &Path) -> (OsString, Vec<u8>) {
    let mut parts = path.strip_prefix(directory).unwrap_or(path).iter();
    let first = parts.next().unwrap_or_default().into();
    (first, parts.map(OsStr::as_encoded_bytes).collect_vec().join(&b'/'))
}

/// Editors and file managers create hidden files.
fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    extensions
        .iter()
        .any(|extension| path.extension().unwrap_or_default().eq_ignore_ascii_case(extension))
}
