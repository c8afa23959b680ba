//! Selects and builds the solutions that `test` and `stress` run.

use anyhow::{Result, ensure};
use cargo_metadata::{Message, MetadataCommand};
use itertools::Itertools;
use judge::suite::list_solutions;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub fn find_project_root() -> Result<PathBuf> {
    let root = MetadataCommand::new().no_deps().verbose(true).exec()?.workspace_root.into();
    // Paths in messages are then short.
    Ok(if root == std::env::current_dir()? { PathBuf::new() } else { root })
}

/// Returns the solution named `filter`, or else every solution whose name contains it.
pub fn filter_solutions(root: &Path, filter: &str) -> Result<Vec<String>> {
    let names = list_solutions(root)?;
    let matches = names.iter().filter(|name| name.contains(filter)).cloned();
    let matches = matches.max_set_by_key(|name| name == filter);
    ensure!(!matches.is_empty(), "no solution matches {filter:?}; there are {}", names.join(", "));
    Ok(matches)
}

/// Returns the release build of each of `names` that compiles. Compile errors go to the user.
pub fn build_solutions(root: &Path, names: &[String]) -> Result<HashMap<String, PathBuf>> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--keep-going", "--message-format=json-render-diagnostics"]);
    cargo.arg("--manifest-path").arg(root.join("Cargo.toml"));
    cargo.args(names.iter().flat_map(|name| ["--bin", name]));
    let messages = cargo.stderr(Stdio::inherit()).output()?.stdout;
    let get_program = |message| match message {
        Ok(Message::CompilerArtifact(built)) => Some((built.target.name, built.executable?.into())),
        _ => None,
    };
    Ok(Message::parse_stream(&messages[..]).filter_map(get_program).collect())
}
