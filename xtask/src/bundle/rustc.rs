//! Runs the compiler on a text, with the configuration of a judge's `rustc -O`.

use anyhow::{Context, Result, ensure};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use std::fs;
use std::ops::Range;
use std::process::Command;

/// The oldest compiler among the judges whose version is known.
pub const JUDGE_VERSION: &str = "1.78";

pub struct CheckResult {
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    /// The files and environment variables that the compiler read, in Makefile syntax.
    pub dep_info: String,
}

pub fn check_source(text: &str, edition: &str) -> Result<CheckResult> {
    let mut rustc = Command::new(judge::get_rustc_path());
    run_compiler(rustc.arg("--force-warn=unused"), text, edition)
}

/// Warns of each item of the standard library that `JUDGE_VERSION` lacks.
pub fn check_std_versions(text: &str, edition: &str) -> Result<CheckResult> {
    let mut clippy = Command::new("clippy-driver");
    clippy.args(["-Aclippy::all", "--force-warn=clippy::incompatible_msrv"]);
    run_compiler(clippy.env("CARGO_PKG_RUST_VERSION", JUDGE_VERSION), text, edition)
}

fn run_compiler(command: &mut Command, text: &str, edition: &str) -> Result<CheckResult> {
    let directory = tempfile::tempdir()?;
    let program = command.get_program().display().to_string();
    let file = directory.path().join("main.rs");
    fs::write(&file, text)?;
    command.args(["--emit=metadata,dep-info", "--error-format=json", "-Cdebug-assertions=off"]);
    command.args(["--edition", edition, "--out-dir"]).args([directory.path(), &file]);
    command.env("CLIPPY_CONF_DIR", directory.path());
    let output = command.output().with_context(|| format!("cannot run {program}"))?;
    let messages = String::from_utf8_lossy(&output.stderr);
    let diagnostics = messages.lines().filter_map(|line| serde_json::from_str(line).ok());
    let (errors, warnings): (Vec<_>, _) =
        diagnostics.partition(|message: &Diagnostic| message.level == DiagnosticLevel::Error);
    ensure!(output.status.success() || !errors.is_empty(), "{program} failed: {messages}");
    let dep_info = fs::read_to_string(file.with_extension("d")).unwrap_or_default();
    Ok(CheckResult { errors, warnings, dep_info })
}

/// Returns the error code or the lint name, which is empty if there is none.
pub fn get_code(diagnostic: &Diagnostic) -> &str {
    diagnostic.code.as_ref().map_or("", |code| &code.code)
}

pub fn get_byte_range(span: &DiagnosticSpan) -> Range<usize> {
    span.byte_start as usize..span.byte_end as usize
}

/// Returns the ranges of the bundle that `diagnostic` is about: its own, and then those of the
/// macro invocations that it comes from.
pub fn list_ranges(diagnostic: &Diagnostic) -> Vec<Range<usize>> {
    let primary = diagnostic.spans.iter().find(|span| span.is_primary);
    let spans = std::iter::successors(primary, |span| Some(&span.expansion.as_ref()?.span));
    spans.filter(|span| span.file_name.ends_with("main.rs")).map(get_byte_range).collect()
}
