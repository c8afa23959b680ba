//! Finds golden files and judges a program on them.

use super::checker::run_checker;
use super::process::{Limits, run_with_stdin};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// Names a second directory with the layout of `testdata`.
const EXTRA_CASES_VARIABLE: &str = "GRID_BFS_CASES";

pub struct Case {
    pub problem: String,
    pub name: String,
    pub input_path: PathBuf,
    /// `testdata/<problem>/checker.rs`, which need not exist.
    pub checker_path: PathBuf,
}

/// Returns the cases of `testdata`, and those of the extra directory if one is set.
pub fn discover_cases(root: &Path) -> Vec<Case> {
    let mut cases = list_cases(root, Path::new("testdata"), "");
    if let Some(directory) = env::var_os(EXTRA_CASES_VARIABLE).filter(|value| !value.is_empty()) {
        let extra_cases = list_cases(root, directory.as_ref(), "more/");
        assert!(
            !extra_cases.is_empty(),
            "{EXTRA_CASES_VARIABLE}: {directory:?} has no <problem>/<case>.in"
        );
        cases.extend(extra_cases);
    }
    cases
}

/// A case is listed if either of its files exists, so that it fails without the other.
fn list_cases(root: &Path, directory: &Path, prefix: &str) -> Vec<Case> {
    let problems = list_directory(&root.join(directory)).filter(|path| path.is_dir());
    let files = problems.flat_map(|path| list_directory(&path));
    let files = files.filter(|path| {
        path.extension().is_some_and(|extension| extension == "in" || extension == "out")
    });
    let new_case = |input_path: PathBuf| {
        let problem = get_file_stem(input_path.parent().unwrap());
        let checker_path = root.join("testdata").join(&problem).join("checker.rs");
        Case {
            problem,
            name: format!("{prefix}{}", get_file_stem(&input_path)),
            input_path,
            checker_path,
        }
    };
    files.map(|path| path.with_extension("in")).unique().map(new_case).collect()
}

/// Returns the names of the programs in `src/bin`.
pub fn list_solutions(root: &Path) -> Vec<String> {
    let is_program = |path: &PathBuf| {
        path.extension().is_some_and(|extension| extension == "rs") || path.join("main.rs").exists()
    };
    list_directory(&root.join("src/bin"))
        .filter(is_program)
        .map(|path| get_file_stem(&path))
        .collect()
}

/// Skips hidden files, which editors and file managers create.
fn list_directory(directory: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(directory).unwrap_or_else(|error| panic!("{directory:?}: {error}"));
    entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| !get_file_stem(path).starts_with('.'))
        .sorted()
}

fn get_file_stem(path: &Path) -> String {
    path.file_stem().unwrap().to_string_lossy().into()
}

impl Case {
    pub fn judge(&self, program: &Path) -> Result<(), String> {
        let read_file =
            |path: &Path| fs::read(path).map_err(|error| format!("{}: {error}", path.display()));
        let expected_path = self.input_path.with_extension("out");
        let (input, expected) = (read_file(&self.input_path)?, read_file(&expected_path)?);
        let expected = String::from_utf8(expected)
            .map_err(|_| format!("{}: expected UTF-8 text", expected_path.display()))?;
        let mut limits = Limits::from_environment()?;
        limits.output_bytes = limits.output_bytes.max(2 * expected.len());
        let output = run_with_stdin(&mut Command::new(program), &input, limits)?;
        if !output.status.success() {
            return Err(format!(
                "{}: {:.4000}",
                output.status,
                String::from_utf8_lossy(&output.stderr)
            ));
        }
        if self.checker_path.exists() {
            return run_checker(
                &self.checker_path,
                &self.input_path,
                &output.stdout,
                &expected_path,
            );
        }
        compare_output(&expected, &String::from_utf8_lossy(&output.stdout))
    }
}

/// Ignores a byte-order mark, CRLF and trailing whitespace, and nothing else.
pub fn compare_output(expected: &str, actual: &str) -> Result<(), String> {
    let expected = expected.trim_start_matches('\u{feff}');
    let [expected, actual] =
        [expected, actual].map(|text| text.trim_end().lines().map(str::trim_end));
    let pairs = expected.zip_longest(actual).map(|pair| pair.left_and_right());
    let Some((index, pair)) = pairs.enumerate().find(|(_, (expected, actual))| expected != actual)
    else {
        return Ok(());
    };
    let [expected, actual] = <[_; 2]>::from(pair)
        .map(|line| line.map_or("no more lines".into(), |line| format!("{line:?}")));
    Err(format!("line {} differs\nexpected: {expected}\n  actual: {actual}", index + 1))
}
