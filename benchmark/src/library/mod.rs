//! Each function of the library beside what a contestant would use instead, in one process.

mod dense_searches;
mod grid_searches;
mod hashed_searches;
mod printers;
mod readers;
mod weighted_searches;

use crate::Options;
use crate::maps::Shape;
use crate::markdown::{format_heading, format_number, format_row};
use crate::statistics::{compute_geometric_mean, measure_interleaved};
use anyhow::{Result, ensure};
use fastrand::Rng;
use grid_bfs::{Grid, Mask};
use rustix::stdio::dup2_stdout;
use std::fs::{self, File};
use std::hint::black_box;
use std::io::{self, Write};
use std::os::fd::AsFd;
use std::time::Instant;

/// The number of queries in a row that repeats a small input.
const QUERY_COUNT: usize = 4096;

pub struct Bench<'a> {
    options: &'a Options,
    side: usize,
    rng: Rng,
    /// The labels of each row, and the median milliseconds of the peer and of the library.
    rows: Vec<(String, Vec<f64>)>,
}

pub fn compare_with_peers(options: &Options) -> Result<()> {
    let mut report = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    let side = usize::from(options.side).max(8);
    let mut bench = Bench { options, side, rng: Rng::with_seed(options.seed), rows: Vec::new() };
    readers::compare_readers(&mut bench)?;
    printers::compare_printers(&mut bench)?;
    grid_searches::compare_grid_searches(&mut bench)?;
    hashed_searches::compare_hashed_searches(&mut bench)?;
    dense_searches::compare_dense_searches(&mut bench)?;
    weighted_searches::compare_weighted_searches(&mut bench)?;

    ensure!(!bench.rows.is_empty(), "no row matches {:?}", options.names);
    let mut text = format_heading(
        &["Call", "Input", "Peer"],
        ["peer ms", "our ms", "speed"].map(String::from).into(),
    );
    for (labels, times) in &bench.rows {
        text += &format_row(
            labels,
            [times[0], times[1], times[0] / times[1]].map(Some).map(format_number),
        );
    }
    let mean =
        compute_geometric_mean(bench.rows.iter().map(|(_, times)| Some(times[0] / times[1])));
    text += &format_row("**geometric mean** | | ", [None, None, mean].map(format_number));
    Ok(report.write_all(text.as_bytes())?)
}

impl Bench<'_> {
    /// `labels` are the call, the input and the peer. Both sides must return and print the same.
    fn compare<T: PartialEq>(
        &mut self,
        labels: [&str; 3],
        mut run_library: impl FnMut() -> T,
        mut peer: impl FnMut() -> T,
    ) -> Result<()> {
        let labels = format!("`{}` | {} | {}", labels[0], labels[1], labels[2]);
        let names = &self.options.names;
        if !names.is_empty() && !names.iter().any(|name| labels.contains(name)) {
            return Ok(());
        }
        eprintln!("{labels}");
        let sides: [&mut dyn FnMut() -> T; 2] = [&mut peer, &mut run_library];
        let mut capture_result = |index: usize| -> Result<_> {
            let file = tempfile::NamedTempFile::new()?;
            dup2_stdout(&file)?;
            Ok((sides[index](), fs::read(file)?))
        };
        ensure!(capture_result(0)? == capture_result(1)?, "{labels}: the results differ");
        dup2_stdout(File::create("/dev/null")?)?;
        let times = measure_interleaved(2, self.options.runs.into(), |index| {
            let start = Instant::now();
            black_box(sides[index]());
            Ok(start.elapsed().as_secs_f64() * 1000.0)
        })?;
        self.rows.push((labels, times));
        Ok(())
    }
}

fn step_number(x: usize, limit: usize) -> impl Iterator<Item = usize> {
    [x.wrapping_sub(1), x + 1, 2 * x].into_iter().filter(move |&next| next < limit)
}

fn generate_maze(bench: &mut Bench, side: usize) -> Mask {
    Grid::from(Shape::Noise(75).generate_map_with_open_corners(side, &mut bench.rng))
        .mask(|is_open| is_open)
}

/// Reduces a result to a number that depends on the order of its values.
fn compute_checksum(values: impl IntoIterator<Item = usize>) -> usize {
    values.into_iter().fold(0, |sum: usize, value| sum.rotate_left(1).wrapping_add(value))
}
