//! `cargo xtask bundle`: a solution and the code that it reaches, as one file for a judge.

mod diagnostics;
mod link;
mod load;
mod minify;
mod modules;
mod prune;
mod reachability;
mod references;
mod render;
mod rewrite;
mod rustc;
#[cfg(test)]
mod tests;
mod tokens;
mod tree;

use crate::workspace::{Crate, Workspace};
use anyhow::{Context, Result, ensure};
use cargo_metadata::Target;
use itertools::Itertools;
use rustc::Compiler;
use std::io::{self, Write};
use std::path::Path;
use std::{env, fs, thread};

#[derive(clap::Args)]
pub struct Options {
    /// Solutions to bundle [default: all]
    names: Vec<String>,
    /// Print one bundle instead of writing it to target/submit
    #[arg(long)]
    stdout: bool,
}

pub fn bundle_solutions(options: &Options) -> Result<()> {
    let workspace = Workspace::from_current_directory()?;
    let solutions = workspace.select_solutions(&options.names)?;
    ensure!(!options.stdout || options.names.len() == 1, "--stdout takes one solution's name");
    let bundle_target = |target: &Target| {
        eprintln!("Bundling {}", target.name);
        let compiler = Compiler { name: &target.name, edition: target.edition.as_str() };
        bundle_solution(target.src_path.as_ref(), workspace.crates.clone(), compiler)
            .with_context(|| format!("cannot bundle {}", target.name))
    };
    if options.stdout {
        return Ok(io::stdout().write_all(bundle_target(solutions[0])?.as_bytes())?);
    }

    fs::create_dir_all(&workspace.output_directory)?;
    let write_bundle = |target: &Target| -> Result<()> {
        // The old bundle is removed first, so that a failure leaves none to submit by mistake.
        let path = workspace.output_directory.join(format!("{}.rs", target.name));
        path.exists().then(|| fs::remove_file(&path)).transpose()?;
        let text = bundle_target(target)?;
        fs::write(&path, &text)?;
        let display_path = path.strip_prefix(env::current_dir()?).unwrap_or(&path).display();
        Ok(writeln!(io::stdout(), "{display_path}  {:.1} KiB", text.len() as f64 / 1024.0)?)
    };
    let mut errors = Vec::new();
    for batch in solutions.chunks(thread::available_parallelism()?.get()) {
        thread::scope(|scope| {
            let threads = batch.iter().map(|it| scope.spawn(|| write_bundle(it))).collect_vec();
            errors.extend(threads.into_iter().filter_map(|it| it.join().unwrap().err()));
        });
    }
    errors.iter().for_each(|error| eprintln!("error: {error:#}"));
    ensure!(errors.is_empty(), "{} of {} not bundled", errors.len(), solutions.len());
    Ok(())
}

/// Runs the passes, and returns the text to submit. `crates[0]` is the project's library.
fn bundle_solution(path: &Path, mut crates: Vec<Crate>, compiler: Compiler) -> Result<String> {
    let solution = modules::inline_modules(path, &crates[0].features)?;
    link::choose_module_names(&solution, &mut crates)?;
    let used_crates = link::list_used_crates(&solution, &crates);
    let tree = load::load_crates(&solution, &used_crates, &crates)?;
    prune::prune_and_render(&link::link_crates(&solution, &used_crates, &tree)?, tree, compiler)
}
