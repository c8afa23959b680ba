//! Runs the compiler on a text, with the configuration of a judge's `rustc -O`.

use anyhow::{Context, Result, ensure};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use std::fs;
use std::ops::Range;
use std::process::Command;

/// The oldest compiler among the judges whose version is known.
pub const JUDGE_VERSION: &str = "1.88";

#[derive(Clone, Copy)]
pub struct Compiler<'a> {
    pub name: &'a str,
    pub edition: &'a str,
}

pub struct CheckResult {
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    /// The files and environment variables that the compiler read, in Makefile syntax.
    pub dep_info: String,
    /// The lines that define a function that `main` can reach. Only `analyze_source` fills it.
    pub function_lines: Vec<usize>,
}

const LINTS: &str = "--force-warn=unused";

impl Compiler<'_> {
    pub fn check_source(self, text: &str) -> Result<CheckResult> {
        self.run_program("rustc", text, &format!("{LINTS} --emit=metadata"))
    }

    /// Also generates LLVM IR, whose debug information lists the instantiated functions.
    pub fn analyze_source(self, text: &str) -> Result<CheckResult> {
        let options = "--emit=llvm-ir=code,dep-info=inputs -Cdebuginfo=line-tables-only -Cno-prepopulate-passes";
        self.run_program("rustc", text, &format!("{LINTS} --cap-lints=warn {options}"))
    }

    /// Warns of each item of the standard library that `JUDGE_VERSION` lacks.
    pub fn check_std_versions(self, text: &str) -> Result<CheckResult> {
        let options =
            "--emit=metadata --cap-lints=warn -Aclippy::all --force-warn=clippy::incompatible_msrv";
        self.run_program("clippy-driver", text, options)
    }

    fn run_program(self, program: &str, text: &str, options: &str) -> Result<CheckResult> {
        let (directory, file) = (tempfile::tempdir()?, format!("{}.rs", self.name));
        fs::write(directory.path().join(&file), text)?;
        let mut command = Command::new(program);
        command.args([&file, "--edition", self.edition, "--error-format=json"]);
        command.arg("-Cdebug-assertions=off").args(options.split(' ')).current_dir(&directory);
        command.env("CLIPPY_CONF_DIR", ".").env("CARGO_PKG_RUST_VERSION", JUDGE_VERSION);
        let output = command.output().with_context(|| format!("cannot run {program}"))?;
        let messages = String::from_utf8_lossy(&output.stderr);
        let diagnostics = messages.lines().filter_map(|line| serde_json::from_str(line).ok());
        let (errors, warnings): (Vec<_>, _) =
            diagnostics.partition(|it: &Diagnostic| it.level == DiagnosticLevel::Error);
        ensure!(output.status.success() || !errors.is_empty(), "{program} failed: {messages}");
        let read_output =
            |name| fs::read_to_string(directory.path().join(name)).unwrap_or_default();
        let function_lines = list_function_lines(&read_output("code"), &file);
        Ok(CheckResult { errors, warnings, dep_info: read_output("inputs"), function_lines })
    }
}

/// Reads `!DISubprogram(..., file: !7, line: 12, ...)` entries, where `!7` is the `DIFile` of `file`.
fn list_function_lines(code: &str, file: &str) -> Vec<usize> {
    let file_entry = format!(" = !DIFile(filename: \"{file}\"");
    let list_lines = |(offset, _): (usize, &str)| {
        let prefix =
            format!("file: {}, line: ", code[..offset].rsplit('\n').next().unwrap_or_default());
        Vec::from_iter(
            code.split(&prefix)
                .skip(1)
                .filter_map(|rest| rest.split([',', ')']).next()?.parse::<usize>().ok()),
        )
    };
    code.match_indices(&file_entry).flat_map(list_lines).collect()
}

pub fn get_lint_name(diagnostic: &Diagnostic) -> &str {
    diagnostic.code.as_ref().map_or("", |code| &code.code)
}

pub fn get_byte_range(span: &DiagnosticSpan) -> Range<usize> {
    span.byte_start as usize..span.byte_end as usize
}
