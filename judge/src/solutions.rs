//! Asks cargo for the solutions, selects them by name, and builds them.

use crate::process_group::run_in_group;
use anyhow::{Context, Result, anyhow, ensure};
use cargo_metadata::{Message, MetadataCommand, Target};
use itertools::Itertools;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The programs of the package at the root of a workspace.
pub struct Solutions {
    /// Empty for the current directory, so that paths in messages are short.
    pub root: PathBuf,
    targets: Vec<Target>,
}

impl Solutions {
    /// `directory` is anywhere in the workspace.
    pub fn from_directory(directory: impl AsRef<Path>) -> Result<Solutions> {
        let mut cargo = MetadataCommand::new();
        let metadata = cargo.current_dir(directory.as_ref()).no_deps().verbose(true).exec()?;
        let root = &metadata.workspace_root;
        let package = metadata.root_package().with_context(|| format!("{root} has no package"))?;
        let targets = package.targets.iter().filter(|target| target.is_bin()).cloned().collect();
        let root = if *root == std::env::current_dir()? { PathBuf::new() } else { root.into() };
        Ok(Solutions { root, targets })
    }

    pub fn list_names(&self) -> Vec<String> {
        self.targets.iter().map(|target| target.name.clone()).collect()
    }

    /// A filter selects the solution of that name, or else each whose name contains it. No filter
    /// selects all.
    pub fn select(&self, filters: &[String]) -> Result<Vec<&Target>> {
        let mut selection = Vec::from_iter(self.targets.iter().filter(|_| filters.is_empty()));
        for filter in filters {
            let matches = self.targets.iter().filter(|target| target.name.contains(filter));
            let matches = matches.max_set_by_key(|target| target.name == *filter);
            let names = self.list_names().join(", ");
            ensure!(!matches.is_empty(), "no solution matches {filter:?}; there are {names}");
            selection.extend(matches);
        }
        Ok(selection.into_iter().unique().collect())
    }

    pub fn select_one(&self, filters: &[String]) -> Result<&Target> {
        self.select(filters)?.into_iter().exactly_one().map_err(|matches| {
            let names = matches.map(|target| &target.name).join(", ");
            anyhow!("expected one solution, but {filters:?} matches {names}")
        })
    }

    /// Returns, by name, each of `targets` that compiles. Compile errors go to the user.
    pub fn build(&self, targets: &[&Target], profile: &str) -> Result<HashMap<String, PathBuf>> {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--keep-going", "--message-format=json-render-diagnostics"]);
        cargo.args(["--profile", profile, "--manifest-path"]).arg(self.root.join("Cargo.toml"));
        cargo.args(targets.iter().flat_map(|target| ["--bin", &target.name]));
        let messages = run_in_group(cargo.stdout(Stdio::piped()))?.stdout;
        let get_program = |message| match message {
            Ok(Message::CompilerArtifact(artifact)) => {
                Some((artifact.target.name, artifact.executable?.into()))
            }
            _ => None,
        };
        Ok(Message::parse_stream(&messages[..]).filter_map(get_program).collect())
    }

    pub fn build_one(&self, target: &Target, profile: &str) -> Result<PathBuf> {
        let program = self.build(&[target], profile)?.remove(&target.name);
        program.with_context(|| format!("{} does not compile", target.name))
    }
}
