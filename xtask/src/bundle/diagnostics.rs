//! Explains why a solution cannot be bundled, or may not compile at a judge.

use super::rustc::{CheckResult, JUDGE_VERSION, get_byte_range, get_lint_name};
use super::tokens::split_identifiers;
use anyhow::{Result, bail, ensure};
use cargo_metadata::diagnostic::Diagnostic;
use itertools::Itertools;
use std::collections::HashSet;

/// Rejects a bundle that reads the environment or another file while it compiles. The compiler's
/// own record of its inputs shows this, however the macro was named or invoked.
pub fn reject_external_inputs(text: &str, result: &CheckResult) -> Result<()> {
    let has_error = |prefix| result.errors.iter().any(|error| error.message.starts_with(prefix));
    let file_count = result.dep_info.lines().filter(|line| line.ends_with(':')).count();
    let (macros, input): (&[&str], _) =
        if result.dep_info.contains("# env-dep:") || has_error("environment variable") {
            (&["env", "option_env"], "build environment")
        } else if file_count > 1 || has_error("couldn't read") {
            (&["include_str", "include_bytes", "include"], "other files")
        } else {
            return Ok(());
        };
    let names = macros
        .iter()
        .filter(|name| split_identifiers(text).contains(*name))
        .map(|name| format!("`{name}!`"))
        .join(" or ");
    bail!("{names} reads your {input}, which a judge does not have. Write the value in the source")
}

/// Rejects a program that opens standard input through both `Input` and proconio.
pub fn reject_second_reader(function_names: &HashSet<&str>) -> Result<()> {
    let has_both = function_names.is_superset(&["claim_stdin", "lock_global_stdin_source"].into());
    ensure!(!has_both, "it uses `Input::stdin`, but an `input!` lacks `from &mut input`");
    Ok(())
}

pub fn format_compile_errors(solution: &str, result: &CheckResult) -> String {
    let attributes = solution.split("#[").skip(1).filter_map(|rest| rest.split(']').next());
    let names = attributes.flat_map(split_identifiers).collect_vec();
    // An attribute or a derive that is unresolved (E0432, E0433 or no code) is a procedural macro.
    let is_unresolved = |it: &&Diagnostic| matches!(get_lint_name(it), "E0432" | "E0433" | "");
    let spans = result.errors.iter().filter(is_unresolved).flat_map(|error| &error.spans);
    let mut words =
        spans.filter_map(|it| split_identifiers(solution.get(get_byte_range(it))?).last());
    let cause = match words.find(|word| names.contains(word)) {
        Some(name) => format!("`{name}` is a procedural macro, which one file cannot hold"),
        None => "it does not compile".into(),
    };
    format!("{cause}\n\n{}", result.errors.iter().flat_map(|it| &it.rendered).take(3).join(""))
}

/// Warns of each item of `std` in `text` that is too recent for a judge.
pub fn print_version_warnings(solution_name: &str, text: &str, result: Result<CheckResult>) {
    let format_warning = |warning: &Diagnostic| {
        (get_lint_name(warning) == "clippy::incompatible_msrv").then_some(())?;
        let name =
            text.get(get_byte_range(warning.spans.first()?))?.split(['(', '{', '<']).next()?;
        let version = warning.message.rsplit('`').nth(1)?;
        Some(format!(
            "`{}` needs rustc {version}, but some judges have {JUDGE_VERSION}",
            name.trim_end_matches(':')
        ))
    };
    let warnings = match result {
        Ok(result) => result.warnings.iter().filter_map(format_warning).unique().collect(),
        Err(error) => vec![format!("cannot check the versions of std items: {error:#}")],
    };
    warnings.iter().for_each(|warning| eprintln!("warning: {solution_name}: {warning}"));
}
