//! A problem's checker, generator and reference solution, each in Rust, C++ or Python.

use crate::excerpt::{format_head, format_stderr};
use crate::process::{Limits, Run, run_with_limits};
use anyhow::{Context, Result, anyhow, ensure};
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
    let (compiler, options) = match source.extension().and_then(OsStr::to_str) {
        Some("rs") => (crate::get_rustc_path(), ["-O", "--edition=2024"]),
        Some("cpp") => (env::var_os("CXX").unwrap_or("g++".into()), ["-O2", "-DONLINE_JUDGE"]),
        _ => {
            return Ok(Tool {
                source: source.into(),
                command_line: vec![PYTHON.into(), source.into()],
            });
        }
    };
    let path_hash =
        BuildHasherDefault::<DefaultHasher>::new().hash_one(std::path::absolute(source)?);
    let program = env::current_exe()?.with_extension(format!("tool-{path_hash:x}{EXE_SUFFIX}"));
    // The compiler's intermediate files must not meet those of a concurrent run.
    let directory = tempfile::tempdir_in(program.with_file_name(""))?;
    let compiled = directory.path().join(format!("tool{EXE_SUFFIX}"));
    let output =
        Command::new(&compiler).args(options).arg(source).arg("-o").arg(&compiled).output();
    let output = output.with_context(|| format!("cannot run {compiler:?}"))?;
    ensure!(output.status.success(), "it does not compile:\n{}", format_head(&output.stderr));
    std::fs::rename(compiled, &program)?;
    Ok(Tool { source: source.into(), command_line: vec![program.into()] })
}

impl Tool {
    pub fn run(&self, arguments: &[&OsStr], stdin: Stdio) -> Result<Run> {
        let mut command = Command::new(&self.command_line[0]);
        command.args(&self.command_line[1..]).args(arguments).stdin(stdin);
        run_with_limits(&mut command, Limits::from_environment()?)
            .with_context(|| self.source.display().to_string())
    }

    /// Describes `run` as the fault of this tool.
    pub fn describe_failure(&self, run: &Run) -> anyhow::Error {
        let stderr = format_stderr(run.stderr.path()).unwrap_or_default();
        anyhow!("{} failed: {}{stderr}", self.source.display(), run.termination)
    }
}
