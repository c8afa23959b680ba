//! Explains why a solution cannot be bundled, or may not compile at a judge, by the lines of the
//! user's own files.

use super::render::Bundle;
use super::rustc::{CheckResult, JUDGE_VERSION, get_code, list_ranges};
use super::tokens::split_identifiers;
use anyhow::{Result, bail};
use cargo_metadata::diagnostic::Diagnostic;
use itertools::Itertools;
use std::{env, fs};

const ENVIRONMENT_MACROS: [&str; 2] = ["option_env", "env"];
const FILE_MACROS: [&str; 3] = ["include_str", "include_bytes", "include"];

/// Rejects a bundle that reads the environment or another file while it compiles. The compiler's
/// own record of its inputs shows this, however the macro was named or invoked.
pub fn reject_external_inputs(bundle: &Bundle, result: &CheckResult) -> Result<()> {
    let text = &bundle.output.text;
    let mut ranges = result.errors.iter().flat_map(list_ranges);
    let file_count = result.dep_info.lines().filter(|line| line.ends_with(':')).count();
    // A file that is missing is not in the record.
    let is_include = |code: &str| FILE_MACROS.iter().any(|name| code.contains(&format!("{name}!")));
    let (macros, input) = if result.dep_info.contains("# env-dep:") {
        (&ENVIRONMENT_MACROS[..], "build environment")
    } else if file_count > 1 || ranges.any(|range| is_include(&text[range])) {
        (&FILE_MACROS[..], "other files")
    } else {
        return Ok(());
    };
    let mut uses = ["!", " as "].into_iter().cartesian_product(macros);
    let first_use =
        uses.find_map(|(suffix, name)| Some((text.find(&format!("{name}{suffix}"))?, *name)));
    let (offset, name) = first_use.unwrap_or((0, macros[0]));
    let cause = format!("`{name}!` reads your {input}, which a judge does not have");
    bail!(format_message(bundle, offset, &cause))
}

pub fn format_compile_errors(bundle: &Bundle, result: &CheckResult) -> String {
    let text = &bundle.output.text;
    let attributes = text.split("#[").skip(1).filter_map(|rest| rest.split(']').next());
    let attribute_names = attributes.flat_map(split_identifiers).collect_vec();
    let format_error = |error: &Diagnostic| {
        let range = list_ranges(error).pop()?;
        // An attribute or a derive that is unresolved is a procedural macro.
        let cause = match (get_code(error), split_identifiers(&text[range.clone()]).last()) {
            ("E0432" | "E0433" | "", Some(name)) if attribute_names.contains(&name) => {
                format!("`{name}` is a procedural macro, which one file cannot hold")
            }
            _ => error.message.clone(),
        };
        Some(format_message(bundle, range.start, &cause))
    };
    let messages = result.errors.iter().filter_map(format_error).unique().take(3);
    let messages = messages.pad_using(1, |_| result.errors[0].message.clone()).join("\n");
    format!("it does not compile as one file\n{messages}")
}

/// Warns of each item of `std` in `bundle` that is too recent for a judge.
pub fn print_version_warnings(bundle: &Bundle, result: Result<CheckResult>) {
    let Ok(CheckResult { warnings, .. }) = result else {
        return eprintln!("note: without clippy, the versions of std items are not checked");
    };
    let format_warning = |warning: &Diagnostic| {
        let range = list_ranges(warning).into_iter().next()?;
        let name =
            bundle.output.text[range.clone()].split(['(', '{', '<']).next()?.trim_end_matches(':');
        // Only the text of the message has the version.
        let version = warning.message.rsplit('`').nth(1)?;
        let cause = format!("`{name}` needs rustc {version}, but some judges have {JUDGE_VERSION}");
        Some(format_message(bundle, range.start, &cause))
    };
    let warnings =
        warnings.iter().filter(|warning| get_code(warning) == "clippy::incompatible_msrv");
    warnings.filter_map(format_warning).unique().for_each(|text| eprintln!("warning: {text}"));
}

/// Returns `cause` with the file, the number and the text of the line that `offset` comes from.
fn format_message(bundle: &Bundle, offset: usize, cause: &str) -> String {
    let Some((file, number)) = bundle.find_origin(offset) else { return cause.into() };
    let source = fs::read_to_string(file).unwrap_or_default();
    let line = source.lines().nth(number - 1).unwrap_or_default().replace(char::is_control, " ");
    let file = file.strip_prefix(env::current_dir().unwrap_or_default()).unwrap_or(file);
    format!("{}:{number}: {cause}\n    {:.200}", file.display(), line.trim())
}
