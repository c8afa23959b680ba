//! `Input` against proconio's fastest source.

use super::{Bench, QUERY_COUNT, compute_checksum};
use crate::maps::generate_matrix;
use anyhow::Result;
use grid_bfs::direction::LEFT;
use grid_bfs::{Bounded, Cell, Input, Side};
use itertools::Itertools;
use proconio::marker::{Bytes, Chars};
use proconio::read_value;
use proconio::source::once::OnceSource;
use std::fmt::Display;

const PEER: &str = "`OnceSource`";

fn format_matrix<T: Display>(
    side: usize,
    separator: &str,
    mut generate: impl FnMut() -> T,
) -> String {
    generate_matrix(side, |_, _| generate())
        .iter()
        .map(|row| row.iter().join(separator) + "\n")
        .collect()
}

pub fn compare_readers(bench: &mut Bench) -> Result<()> {
    let n = bench.side;
    let mut rng = bench.rng.fork();
    let edge_count = n * n / 2;
    let text = &*(0..edge_count)
        .map(|_| format!("{} {}\n", rng.usize(..200_000), rng.usize(..200_000)))
        .join("");
    let read_edges = || read_value!(from OnceSource::from(text), [(usize, usize); edge_count]);
    let run_library = || read_value!(from Input::from_text(text), [(usize, usize); edge_count]);
    bench.compare(["input!", "edges as `usize`", PEER], run_library, read_edges)?;
    type Vertex = Bounded<0, 200_000>;
    let run_library = || read_value!(from Input::from_text(text), [(Vertex, Vertex); edge_count]);
    bench.compare(["input!", "edges as `Bounded`", PEER], run_library, read_edges)?;

    let text =
        &*format!("S{}", &format_matrix(n, "", || rng.choice(['.', '.', '#']).unwrap())[1..]);
    let run_library = || read_value!(from Input::from_text(text), [Chars; n]);
    bench.compare(
        ["input!", "rows as `Chars`", PEER],
        run_library,
        || read_value!(from OnceSource::from(text), [Chars; n]),
    )?;
    let read_map = || {
        let rows = read_value!(from OnceSource::from(text), [Bytes; n]);
        let start = rows.iter().enumerate().find_map(|(row, cells)| {
            Some(Cell::new(row, cells.iter().position(|&symbol| symbol == b'S')?))
        });
        (start.unwrap(), rows.iter().map(|row| row[n - 1] != b'#').collect_vec())
    };
    let run_library = || {
        let (passable, [start]) = Input::from_text(text).maze(n, n, b".", b"#", b"S");
        (start, (0..n).map(|row| passable.contains(Cell::new(row, n - 1))).collect_vec())
    };
    bench.compare(["maze", "noise", PEER], run_library, read_map)?;
    let run_library = || {
        let mut input = Input::from_text(text);
        let map = input.symbols(n, n, b".#S");
        (input.landmark(&map, b'S'), (0..n).map(|row| map[(row, n - 1)] != b'#').collect_vec())
    };
    bench.compare(["symbols", "noise, with `landmark`", PEER], run_library, read_map)?;

    let text =
        &*(0..QUERY_COUNT).map(|_| format!("8\n{}", format_matrix(8, "", || rng.u8(..2)))).join("");
    let run_library = || {
        let mut input = Input::from_text(text);
        compute_checksum((0..QUERY_COUNT).map(|_| {
            let side = read_value!(from &mut input, Side);
            input.mask(side, side, b"1", b"0").contains(Cell::new(3, 5)).into()
        }))
    };
    bench.compare(["mask", "8 × 8, repeated", PEER], run_library, || {
        let mut source = OnceSource::from(text);
        compute_checksum(
            (0..QUERY_COUNT).map(|_| (read_value!(from &mut source, [Bytes])[3][5] == b'1').into()),
        )
    })?;

    let text = &*format_matrix(n, " ", || rng.u32(..1_000_000));
    let run_library = || Input::from_text(text).numbers(n, n, u32::MAX).row(n - 1).to_vec();
    bench.compare(["numbers", "to 10⁶", PEER], run_library, || {
        read_value!(from OnceSource::from(text), [[u32; n]; n]).remove(n - 1)
    })?;
    let text = &*format_matrix(n, " ", || rng.i32(-9999..9999));
    let run_library = || Input::from_text(text).read_grid::<i32>(n, n).row(n - 1).to_vec();
    bench.compare(["read_grid", "signed", PEER], run_library, || {
        read_value!(from OnceSource::from(text), [[i32; n]; n]).remove(n - 1)
    })?;
    let sums = (0..n).map(|_| rng.bool()).collect_vec();
    let text = &*sums
        .iter()
        .map(|&has_walls| vec![if has_walls { 15 } else { 10 }; n].iter().join(" ") + "\n")
        .join("");
    let run_library = || Input::from_text(text).walls(n, n)[(n - 1, 0)].has(LEFT);
    bench.compare(["walls", "rows of rooms", PEER], run_library, || {
        read_value!(from OnceSource::from(text), [[u8; n]; n])[n - 1][0] & 1 != 0
    })
}
