//! The crates that a solution can use, from one call of `cargo metadata`.

use anyhow::{Context, Result};
use cargo_metadata::{DependencyKind, MetadataCommand, Package, Target};
use itertools::Itertools;
use std::fs;
use std::path::PathBuf;

#[derive(Clone, Default)]
pub struct Crate {
    pub name: String,
    /// The module that holds it in a bundle. A solution has none.
    pub module_name: String,
    pub root_file: PathBuf,
    pub features: Vec<String>,
    pub dependencies: Vec<String>,
    /// Its name, version, licence and copyright lines.
    pub license_notices: Vec<String>,
}

impl Crate {
    pub fn is_solution(&self) -> bool {
        self.module_name.is_empty()
    }
}

pub struct Workspace {
    /// The project's library first, then everything that it depends on.
    pub crates: Vec<Crate>,
    pub output_directory: PathBuf,
}

impl Workspace {
    pub fn from_current_directory() -> Result<Self> {
        let options = ["--filter-platform=host-tuple".into()];
        let metadata = MetadataCommand::new().other_options(options).verbose(true).exec()?;
        let root = metadata
            .packages
            .iter()
            .find(|package| package.manifest_path == metadata.workspace_root.join("Cargo.toml"));
        let root =
            root.with_context(|| format!("no root package in {}", metadata.workspace_root))?;
        let graph = metadata.resolve.as_ref().context("cargo metadata has no dependency graph")?;
        let mut packages = vec![root];
        let mut crates = Vec::new();
        while let Some(&package) = packages.get(crates.len()) {
            let node = &graph[&package.id];
            let library = find_library(package).context("the package has no library")?;
            let edges = node.deps.iter().filter(|edge| {
                edge.dep_kinds.iter().any(|info| info.kind == DependencyKind::Normal)
            });
            let dependencies = edges
                .map(|edge| &metadata[&edge.pkg])
                .filter(|package| find_library(package).is_some())
                .collect_vec();
            crates.push(Crate {
                name: library.name.clone(),
                module_name: library.name.clone(),
                root_file: library.src_path.clone().into(),
                features: node.features.iter().map(ToString::to_string).collect(),
                dependencies: dependencies
                    .iter()
                    .flat_map(|package| find_library(package))
                    .map(|library| library.name.clone())
                    .collect(),
                license_notices: list_license_notices(package, library),
            });
            packages =
                packages.into_iter().chain(dependencies).unique_by(|package| &package.id).collect();
        }
        Ok(Workspace { crates, output_directory: metadata.target_directory.join("submit").into() })
    }
}

fn find_library(package: &Package) -> Option<&Target> {
    package.targets.iter().find(|target| target.is_lib())
}

fn list_license_notices(package: &Package, library: &Target) -> Vec<String> {
    let license_files =
        ["LICENSE-MIT", "LICENSE"].map(|name| package.manifest_path.with_file_name(name));
    let texts = license_files
        .iter()
        .chain([&library.src_path])
        .filter_map(|path| fs::read_to_string(path).ok())
        .join("\n");
    let copyrights = texts
        .lines()
        .map(|line| line.trim_start_matches(['/', ' ']))
        .filter(|line| line.starts_with("Copyright "));
    let heading = format!(
        "{} {} ({})",
        package.name,
        package.version,
        package.license.as_deref().unwrap_or("see its package")
    );
    [heading].into_iter().chain(copyrights.unique().map_into()).collect()
}
