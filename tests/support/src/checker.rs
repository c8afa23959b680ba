//! Compiles and runs the checker of a problem that has several right answers.

use super::process::{Limits, run_with_stdin};
use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::{env, fs};

/// Runs `checker INPUT OUTPUT EXPECTED`, which accepts the output by exiting with status 0.
pub fn run_checker(
    source: &Path,
    input_path: &Path,
    output: &[u8],
    expected_path: &Path,
) -> Result<(), String> {
    let output_file = tempfile::NamedTempFile::new().map_err(|error| error.to_string())?;
    fs::write(&output_file, output).map_err(|error| error.to_string())?;
    let mut command = Command::new(compile_checker(source)?);
    command.args([input_path, output_file.path(), expected_path]);
    let result = run_with_stdin(&mut command, b"", Limits::from_environment()?);
    let verdict = result.map_err(|error| format!("checker: {error}"))?;
    let message = [verdict.stdout, verdict.stderr].concat();
    match verdict.status.success() {
        true => Ok(()),
        false => {
            Err(format!("checker: {}: {:.4000}", verdict.status, String::from_utf8_lossy(&message)))
        }
    }
}

/// Compiles each source once per test run.
fn compile_checker(source: &Path) -> Result<PathBuf, String> {
    static RESULTS: Mutex<BTreeMap<PathBuf, Result<PathBuf, String>>> = Mutex::new(BTreeMap::new());
    let compile = || {
        let path_hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(source);
        let test_program = env::current_exe().map_err(|error| error.to_string())?;
        let program = test_program.with_extension(format!("checker-{path_hash:x}{EXE_SUFFIX}"));
        let mut rustc = Command::new(crate::get_rustc_path());
        rustc.args(["--edition=2024", "-Copt-level=1", "-o"]).args([&program, source]);
        match rustc.output().map_err(|error| format!("cannot run rustc: {error}"))? {
            output if output.status.success() => Ok(program),
            output => Err(format!(
                "the checker does not compile:\n{}",
                String::from_utf8_lossy(&output.stderr)
            )),
        }
    };
    RESULTS.lock().unwrap().entry(source.into()).or_insert_with(compile).clone()
}
