//! The tests of a project: one for each case, and one for each file that is not part of a case.

use crate::cases::{FileGroup, group_files};
use crate::compare::compare_files;
use crate::tools;
use crate::verdict::{Case, Judgement};
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};
use walkdir::{DirEntry, WalkDir};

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
    Case {
        input: PathBuf,
        answers: Vec<PathBuf>,
    },
    /// It fails with this message.
    Invalid(String),
    Ignored,
}

impl Test {
    fn new(root: &Path, problem: &str, case: &str, kind: TestKind) -> Test {
        let name = format!("{problem}::{}", crate::excerpt::escape_bytes(case.as_bytes()));
        Test {
            problem: problem.into(),
            name,
            kind,
            tool_directory: root.join("testdata").join(problem),
        }
    }

    /// Returns true for a file of no known naming.
    pub fn is_ignored(&self) -> bool {
        matches!(self.kind, TestKind::Ignored)
    }

    /// An error is a fault of the test data or of a tool.
    pub fn run(&self, get_program: impl FnOnce() -> PathBuf) -> Result<Judgement> {
        let (input, answers) = match &self.kind {
            TestKind::Case { input, answers } => (input, answers),
            TestKind::Invalid(message) => bail!("{message}"),
            TestKind::Ignored => bail!("this file is not part of a case"),
        };
        let answer = answers.first().with_context(|| format!("{input:?} has no answer file"))?;
        for other in &answers[1..] {
            let is_equal =
                compare_files(answer, other)?.is_none() || compare_files(other, answer)?.is_none();
            ensure!(is_equal, "the answer files {answer:?} and {other:?} differ: remove one");
        }
        let checker = tools::find_tool(&self.tool_directory, "checker")?;
        Case { input, answer, checker: checker.as_ref() }.judge_program(&get_program())
    }
}

/// Returns the tests of `testdata`, and those of the extra directory if one is set.
pub fn list_tests(root: &Path) -> Result<Vec<Test>> {
    let solutions = list_solutions(root)?;
    let mut tests = list_directory_tests(root, "testdata".as_ref(), "", &solutions);
    for name in &solutions {
        if !tests.iter().any(|test| test.problem == *name && !test.is_ignored()) {
            let message = format!("add sample.in and sample.out to testdata/{name}");
            tests.push(Test::new(root, name, "has_cases", TestKind::Invalid(message)));
        }
    }
    if let Some(directory) = env::var_os(EXTRA_CASES_VARIABLE).filter(|value| !value.is_empty()) {
        let extra_tests = list_directory_tests(root, directory.as_ref(), "more/", &solutions);
        let has_case =
            extra_tests.iter().any(|test| solutions.contains(&test.problem) && !test.is_ignored());
        ensure!(
            has_case,
            "{EXTRA_CASES_VARIABLE}: {directory:?} has no case in a directory named after a solution"
        );
        tests.extend(extra_tests);
    }
    tests.sort_by(|left, right| left.problem.cmp(&right.problem));
    Ok(tests)
}

/// `prefix` starts the name of each case.
fn list_directory_tests(
    root: &Path,
    directory: &Path,
    prefix: &str,
    solutions: &[String],
) -> Vec<Test> {
    let (directory, mut tests, mut files) = (root.join(directory), Vec::new(), Vec::new());
    let new_test = |path: &Path, kind| {
        let mut parts =
            path.strip_prefix(&directory).unwrap_or(path).iter().map(|part| part.to_string_lossy());
        let first = parts.next().unwrap_or_default();
        let solution = solutions
            .iter()
            .filter(|name| name.eq_ignore_ascii_case(&first))
            .max_by_key(|&name| *name == first);
        let (problem, case) = (solution.map_or(&*first, String::as_str), parts.join("/"));
        let kind = match kind {
            TestKind::Case { .. } if solution.is_none() => {
                TestKind::Invalid(format!("src/bin has no {problem:?}"))
            }
            kind => kind,
        };
        Test::new(root, problem, &format!("{prefix}{case}"), kind)
    };
    let walk = WalkDir::new(&directory).follow_links(true).min_depth(1).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry.path())) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() || is_note(&entry) => {}
            Ok(entry)
                if prefix.is_empty() && entry.depth() == 2 && tools::is_tool(entry.path()) => {}
            Ok(entry) if entry.depth() == 1 => {
                let name = format!("{prefix}{}", entry.file_name().display());
                tests.push(Test::new(root, "", &name, TestKind::Ignored));
            }
            Ok(entry) => files.push(entry.into_path()),
            // The cases behind a link to an ancestor are listed already.
            Err(error)
                if error.loop_ancestor().is_some() || error.path().is_some_and(is_hidden) => {}
            Err(error) => tests.push(new_test(
                error.path().unwrap_or(&directory),
                TestKind::Invalid(error.to_string()),
            )),
        }
    }
    let directories = files.iter().into_group_map_by(|path| path.with_file_name(""));
    for (parent, paths) in directories.into_iter().sorted() {
        let get_name = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
        let paths: BTreeMap<_, _> = paths.into_iter().map(|path| (get_name(path), path)).collect();
        let get_path = |name: &str| paths[name].clone();
        for FileGroup { name, input, answers } in
            group_files(&paths.keys().map(String::as_str).collect_vec())
        {
            let answers = answers.into_iter().map(get_path).collect_vec();
            let kind = match (input, answers.first()) {
                (Some(input), _) => TestKind::Case { input: get_path(input), answers },
                (None, Some(answer)) => TestKind::Invalid(format!("{answer:?} has no input file")),
                (None, None) => TestKind::Ignored,
            };
            tests.push(new_test(&parent.join(name), kind));
        }
    }
    tests
}

/// Editors and file managers create hidden files.
fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn is_note(entry: &DirEntry) -> bool {
    let extension = entry.path().extension().unwrap_or_default();
    NOTE_EXTENSIONS.iter().any(|note| extension.eq_ignore_ascii_case(note))
}

/// Returns the names of the programs in `src/bin`.
pub fn list_solutions(root: &Path) -> Result<Vec<String>> {
    let paths: Vec<_> =
        fs::read_dir(root.join("src/bin"))?.map_ok(|entry| entry.path()).try_collect()?;
    let is_program =
        |path: &&PathBuf| path.extension() == Some("rs".as_ref()) || path.join("main.rs").exists();
    let programs = paths.iter().filter(|path| !is_hidden(path)).filter(is_program);
    Ok(programs.filter_map(|path| Some(path.file_stem()?.to_str()?.into())).sorted().collect())
}
