//! The measurements of the programs, as Markdown.

use super::measure::Measurement;
use crate::markdown::{format_heading, format_number, format_row};
use crate::statistics::compute_geometric_mean;
use itertools::Itertools;

pub struct Row {
    pub problem: String,
    pub workload: String,
    /// What the builds are compared with, unless the grid is too large for it.
    pub reference: Option<Measurement>,
    pub builds: Vec<Measurement>,
}

impl Row {
    fn compute_speedup(&self, build: usize) -> Option<f64> {
        Some(self.reference.as_ref()?.milliseconds / self.builds[build].milliseconds)
    }
}

/// Lists the large workloads against `baseline`, and then the means. Higher is better.
pub fn format_baseline_report(rows: &[Row], baseline: &str, builds: &[String]) -> String {
    let problems = rows.chunk_by(|left, right| left.problem == right.problem).collect_vec();
    let compute_mean = |rows: &[Row], build| {
        compute_geometric_mean(rows.iter().map(|row| row.compute_speedup(build)))
    };
    let mut text = format_table(rows, baseline, builds, "speed", |speedup| speedup) + "\n";
    text += &format_heading(&["Geometric mean of speed"], builds.to_vec());
    for rows in &problems {
        text += &format_row(
            &rows[0].problem,
            (0..builds.len()).map(|build| format_number(compute_mean(rows, build))),
        );
    }
    let means = (0..builds.len())
        .map(|build| compute_geometric_mean(problems.iter().map(|rows| compute_mean(rows, build))));
    text + &format_row("**all, weighted equally**", means.map(format_number))
}

/// Lists the small inputs against an empty program. Lower is better.
pub fn format_overhead_report(rows: &[Row], builds: &[String]) -> String {
    format_table(rows, "empty", builds, "× empty", f64::recip)
}

fn format_table(
    rows: &[Row],
    reference: &str,
    builds: &[String],
    ratio_title: &str,
    convert_speedup: fn(f64) -> f64,
) -> String {
    let build_titles =
        builds.iter().flat_map(|build| [format!("{build} ms"), ratio_title.into(), "MiB".into()]);
    let titles = [format!("{reference} ms"), "MiB".into()].into_iter().chain(build_titles);
    let mut text = format_heading(&["Problem", "Workload"], titles.collect());
    for row in rows {
        let format_memory = |measurement: &Measurement| format!("{:.1}", measurement.mebibytes);
        let reference = row.reference.as_ref();
        let mut cells = vec![
            format_number(reference.map(|measurement| measurement.milliseconds)),
            reference.map_or("-".into(), format_memory),
        ];
        for (build, measurement) in row.builds.iter().enumerate() {
            cells.extend(
                [Some(measurement.milliseconds), row.compute_speedup(build).map(convert_speedup)]
                    .map(format_number),
            );
            cells.push(format_memory(measurement));
        }
        text += &format_row(&format!("{} | {}", row.problem, row.workload), cells);
    }
    text
}

#[test]
fn mean_weighs_each_problem_equally() {
    let new_row = |problem: &str, baseline| {
        let new_measurement = |milliseconds| Measurement { milliseconds, mebibytes: 1.0 };
        let reference = Some(new_measurement(baseline));
        let builds = vec![new_measurement(1.0)];
        Row { problem: problem.into(), workload: "any".into(), reference, builds }
    };
    let text = format_baseline_report(
        &[new_row("a", 2.0), new_row("a", 8.0), new_row("b", 9.0)],
        "C++",
        &["dev".into()],
    );
    assert!(text.ends_with("| a | 4.00 |\n| b | 9.00 |\n| **all, weighted equally** | 6.00 |\n"));
}
