//! Markdown tables.

use itertools::Itertools;

pub fn format_heading(labels: &[&str], number_titles: Vec<String>) -> String {
    let rule = format_row(
        &vec!["---"; labels.len()].join(" | "),
        vec!["---:".into(); number_titles.len()],
    );
    format_row(&labels.join(" | "), number_titles) + &rule
}

pub fn format_row(labels: &str, numbers: impl IntoIterator<Item = String>) -> String {
    format!("| {labels} | {} |\n", numbers.into_iter().join(" | "))
}

pub fn format_number(value: Option<f64>) -> String {
    value.map_or("-".into(), |value| format!("{value:.2}"))
}
