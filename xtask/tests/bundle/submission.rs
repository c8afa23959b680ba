//! Compiles a bundle outside the workspace, as a judge does, and runs it on golden files.

use judge::{get_rustc_path, solutions::Solutions, suite::list_tests};
use libtest_mimic::Failed;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};
use tempfile::TempDir;

/// Names rustc 1.70. If it is set, portable code is tested on every edition of both compilers.
pub const OLD_RUSTC_VARIABLE: &str = "GRID_BFS_OLD_RUSTC";

/// A compiler and an edition.
pub type Toolchain = (OsString, &'static str);

pub fn list_toolchains() -> Vec<Toolchain> {
    let mut toolchains = vec![(get_rustc_path(), "2015")];
    if let Some(old_rustc) = env::var_os(OLD_RUSTC_VARIABLE) {
        toolchains.extend(["2018", "2021", "2024"].map(|edition| (get_rustc_path(), edition)));
        toolchains.extend(["2015", "2018", "2021"].map(|edition| (old_rustc.clone(), edition)));
    }
    toolchains
}

pub fn run_xtask(root: &Path, arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.args(arguments).current_dir(root).env_remove("CARGO_TARGET_DIR").output().unwrap()
}

pub fn bundle_solution(root: &Path, name: &str) -> Result<String, Failed> {
    let output = run_xtask(root, &["bundle", "--stdout", name]);
    let messages = String::from_utf8(output.stderr)?;
    assert!(output.status.success() && !messages.contains("warning"), "{messages}");
    Ok(String::from_utf8(output.stdout)?)
}

pub struct Program {
    pub path: PathBuf,
    pub warnings: String,
    _directory: TempDir,
}

pub fn compile_bundle(
    text: &str,
    (rustc, edition): &Toolchain,
    options: &[&str],
) -> Result<Program, Failed> {
    let directory = tempfile::tempdir()?;
    fs::write(directory.path().join("main.rs"), text)?;
    let mut command = Command::new(rustc);
    let output = command
        .args(["main.rs", "--edition", edition])
        .args(options)
        .current_dir(&directory)
        .output()?;
    let warnings = String::from_utf8(output.stderr)?;
    assert!(output.status.success(), "{command:?}: {warnings}");
    let path = directory.path().join("main").with_extension(env::consts::EXE_EXTENSION);
    Ok(Program { path, warnings, _directory: directory })
}

pub fn judge_program(root: &Path, problem: &str, program: &Program) -> Result<(), String> {
    let names = Solutions::from_directory(root).unwrap().list_names();
    let mut tests = list_tests(root, &names).map_err(|error| error.to_string())?;
    tests.retain(|test| test.problem == problem && !test.is_ignored());
    assert!(!tests.is_empty(), "{problem} has no cases");
    tests.iter().try_for_each(|test| {
        let judgement = test.run(|| Command::new(&program.path));
        judgement
            .and_then(|judgement| judgement.ensure_accepted())
            .map_err(|error| format!("{}: {error:#}", test.name))
    })
}
