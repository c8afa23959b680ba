//! The printing functions against `BufWriter` and `writeln!`.

use super::{Bench, QUERY_COUNT};
use anyhow::Result;
use grid_bfs::{Cell, Depths, Grid, Mask, Sides, print, print_lines};
use itertools::Itertools;
use std::io::{self, BufWriter, StdoutLock, Write};

const PEER: &str = "`BufWriter`";

fn write_each<T>(
    values: impl IntoIterator<Item = T>,
    write: impl Fn(&mut BufWriter<StdoutLock>, T) -> io::Result<()>,
) {
    let mut writer = BufWriter::new(io::stdout().lock());
    values.into_iter().for_each(|value| write(&mut writer, value).unwrap());
}

pub fn compare_printers(bench: &mut Bench) -> Result<()> {
    let n = bench.side;
    let mut rng = bench.rng.fork();
    for (input, range) in
        [("to 999", 0..1000), ("to 10⁹", 0..1_000_000_000), ("any `i64`", i64::MIN..i64::MAX)]
    {
        let numbers = (0..n * n / 2).map(|_| rng.i64(range.clone())).collect_vec();
        bench.compare(
            ["print_lines", input, PEER],
            || print_lines(&numbers),
            || write_each(&numbers, |writer, x| writeln!(writer, "{x}")),
        )?;
    }
    let words =
        (0..n * n / 2).map(|_| rng.choice(["Yes", "No", "IMPOSSIBLE"]).unwrap()).collect_vec();
    bench.compare(
        ["print_lines", "words", PEER],
        || print_lines(&words),
        || write_each(&words, |writer, x| writeln!(writer, "{x}")),
    )?;
    let cells = (0..n * n / 2).map(|_| Cell::new(rng.usize(..n), rng.usize(..n))).collect_vec();
    let peer = || write_each(&cells, |writer, cell| writeln!(writer, "{} {}", cell.row, cell.col));
    bench.compare(["print_lines", "cells", PEER], || print_lines(&cells), peer)?;

    let grid = Grid::from_fn(n, n, |cell| cell.row + cell.col);
    let peer = || {
        write_each(grid.cells(), |writer, cell| {
            write!(writer, "{}{}", grid[cell], if cell.col + 1 < n { " " } else { "\n" })
        })
    };
    bench.compare(["print", "a `Grid`", PEER], || print(&grid), peer)?;
    let depths = Depths::from_cells(&Mask::full(n, n), Sides, [Cell::new(0, 0)]);
    bench.compare(["print", "`Depths`", PEER], || print(&depths), peer)?;
    let peer = || (0..QUERY_COUNT).for_each(|number| println!("{number}"));
    bench.compare(
        ["print", "one number, repeated", "`println!`"],
        || (0..QUERY_COUNT).for_each(print),
        peer,
    )
}
