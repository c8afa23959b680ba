//! `cargo xtask bundle`: a solution and the code that it reaches, as one file for a judge.

mod attributes;
mod diagnostics;
mod load;
mod minify;
mod prune;
mod reachability;
mod references;
mod render;
mod rewrite;
mod rustc;
mod source;
#[cfg(test)]
mod tests;
mod tokens;
mod tree;

use crate::workspace::{Crate, Workspace};
use anyhow::{Context, Result, ensure};
use cargo_metadata::Target;
use itertools::Itertools;
use judge::solutions::Solutions;
use std::io::{self, Write};
use std::path::Path;
use std::{env, fs, thread};

/// The smallest source limit among the judges that a bundle can fit.
const MAX_JUDGE_BYTES: usize = 50_000;

#[derive(clap::Args)]
pub struct Options {
    /// Solutions, or parts of their names [default: all]
    names: Vec<String>,
    /// Print one bundle instead of writing it to target/submit
    #[arg(long)]
    stdout: bool,
}

pub fn bundle_solutions(options: &Options) -> Result<()> {
    let workspace = Workspace::from_current_directory()?;
    let solutions = Solutions::from_directory(".")?;
    let bundle_target = |target: &Target| {
        eprintln!("Bundling {}", target.name);
        let name = &target.name;
        let crates = workspace.crates.clone();
        let text = bundle_solution(target.src_path.as_ref(), crates, target.edition.as_str())
            .with_context(|| format!("cannot bundle {name}"))?;
        let size = text.len();
        if size > MAX_JUDGE_BYTES {
            eprintln!("warning: {name} is {size} bytes, but some judges take {MAX_JUDGE_BYTES}");
        }
        anyhow::Ok(text)
    };
    if options.stdout {
        let text = bundle_target(solutions.select_one(&options.names)?)?;
        return Ok(io::stdout().write_all(text.as_bytes())?);
    }
    let solutions = solutions.select(&options.names)?;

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
            let threads =
                batch.iter().map(|target| scope.spawn(|| write_bundle(target))).collect_vec();
            errors.extend(threads.into_iter().filter_map(|thread| thread.join().unwrap().err()));
        });
    }
    errors.iter().for_each(|error| eprintln!("error: {error:#}"));
    ensure!(errors.is_empty(), "{} of {} not bundled", errors.len(), solutions.len());
    Ok(())
}

/// Runs the passes, and returns the text to submit. `crates[0]` is the project's library.
fn bundle_solution(path: &Path, crates: Vec<Crate>, edition: &str) -> Result<String> {
    let Crate { name, features, mut dependencies, .. } = crates[0].clone();
    dependencies.push(name);
    let solution = Crate { root_file: path.into(), features, dependencies, ..Crate::default() };
    prune::prune_and_render(load::load_tree(&solution, crates)?, edition)
}
