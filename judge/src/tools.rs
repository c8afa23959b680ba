//! A problem's checker, generator and reference solution, each in Rust, C++ or Python.

use crate::excerpt::{format_head, format_stderr};
use crate::process::{Limits, Run, run_with_limits};
use crate::process_group::run_in_group;
use anyhow::{Context, Result, anyhow, bail};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::{OsStr, OsString};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;

const NAMES: [&str; 3] = ["checker", "generator", "reference"];
const EXTENSIONS: [&str; 3] = ["rs", "cpp", "py"];
const CPP_STANDARD: &str = "-std=c++20";
pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

#[derive(Clone)]
pub struct Tool {
    pub source: PathBuf,
    /// The program and its first arguments.
    command_line: Vec<OsString>,
}

pub fn is_tool(path: &Path) -> bool {
    let mut file_names = NAMES.iter().cartesian_product(EXTENSIONS);
    file_names.any(|(name, extension)| path.ends_with(format!("{name}.{extension}")))
}

/// Returns the tool `name` of `directory`, if it has one. Each is compiled once per process.
pub fn find_tool(directory: &Path, name: &str) -> Result<Option<Tool>> {
    static RESULTS: Mutex<BTreeMap<PathBuf, Result<Tool, String>>> = Mutex::new(BTreeMap::new());
    let sources = EXTENSIONS.map(|extension| directory.join(name).with_extension(extension));
    let source = sources.into_iter().filter(|source| source.exists()).at_most_one();
    let Some(source) =
        source.map_err(|sources| anyhow!("keep one {name} of {:?}", sources.collect_vec()))?
    else {
        return Ok(None);
    };
    let compile = |source: &PathBuf| {
        compile_tool(source).map_err(|error| format!("{}: {error:#}", source.display()))
    };
    let result = RESULTS.lock().unwrap().entry(source).or_insert_with_key(compile).clone();
    result.map(Some).map_err(anyhow::Error::msg)
}

fn compile_tool(source: &Path) -> Result<Tool> {
    let new_tool = |command_line| Tool { source: source.into(), command_line };
    let attempts = match source.extension().and_then(OsStr::to_str) {
        Some("rs") => {
            let mut rustc = Command::new(crate::get_rustc_path());
            rustc.args(["-O", "--edition=2024"]).arg(source);
            vec![rustc]
        }
        Some("cpp") => list_cpp_commands(source)?,
        _ => return Ok(new_tool(vec![PYTHON.into(), "-B".into(), source.into()])),
    };
    let path_hash =
        BuildHasherDefault::<DefaultHasher>::new().hash_one(std::path::absolute(source)?);
    let program = env::current_exe()?.with_extension(format!("tool-{path_hash:x}{EXE_SUFFIX}"));
    // The compiler's intermediate files must not meet those of a concurrent run.
    let directory = tempfile::tempdir_in(program.with_file_name(""))?;
    let compiled = directory.path().join(format!("tool{EXE_SUFFIX}"));
    let mut errors = Vec::new();
    for mut compiler in attempts {
        let output = run_in_group(compiler.arg("-o").arg(&compiled).stderr(Stdio::piped()))?;
        if output.status.success() {
            std::fs::rename(compiled, &program)?;
            return Ok(new_tool(vec![program.into()]));
        }
        errors.push(format_head(&output.stderr));
    }
    // A compiler that lacks the standard says nothing about the source.
    let error = errors.iter().find_or_last(|error| !error.contains(CPP_STANDARD));
    bail!("it does not compile:\n{}", error.map_or("", String::as_str))
}

/// The second command is for a compiler or a source that is older than `CPP_STANDARD`.
fn list_cpp_commands(source: &Path) -> Result<Vec<Command>> {
    let flags = env::var("CXXFLAGS").unwrap_or_default();
    let flags = shlex::split(&flags).with_context(|| format!("cannot parse CXXFLAGS {flags:?}"))?;
    let new_command = |standard| {
        let mut command = Command::new(env::var_os("CXX").unwrap_or("g++".into()));
        // Without a base, testlib exits with status 0 for zero points.
        command.args(["-O2", "-DONLINE_JUDGE", "-DPC_BASE_EXIT_CODE=50"]);
        command.args(standard).arg(source).args(&flags);
        command
    };
    Ok([Some(CPP_STANDARD), None].map(new_command).into())
}

impl Tool {
    pub fn create_command(&self) -> Command {
        let mut command = Command::new(&self.command_line[0]);
        command.args(&self.command_line[1..]);
        command
    }

    pub fn run(&self, arguments: &[&OsStr], stdin: Stdio) -> Result<Run> {
        let limits = Limits::from_environment()?;
        run_with_limits(self.create_command().args(arguments).stdin(stdin), limits)
            .with_context(|| self.source.display().to_string())
    }

    /// Describes `run` as the fault of this tool.
    pub fn describe_failure(&self, run: &Run) -> anyhow::Error {
        let stderr = format_stderr(run.stderr.path()).unwrap_or_default();
        anyhow!("{} failed: {}{stderr}", self.source.display(), run.termination)
    }
}
