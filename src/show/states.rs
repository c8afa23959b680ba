//! Pictures of searches over any kind of state.

use super::screen::{MAX_HEIGHT, Visualization, print_stderr_line};
use anstyle::Style;
use itertools::Itertools;
use std::fmt::Debug;

const MAX_BAR_WIDTH: usize = 50;
const PATH_TITLE: &str = "States from start to goal:";

impl Visualization {
    pub fn draw_path<S: Debug>(&self, path: Option<&[S]>) {
        match path {
            Some(path) => {
                self.print_list(PATH_TITLE, path.iter().enumerate().map(format_path_entry))
            }
            None => self.print_title("No state is a goal."),
        }
    }

    /// Draws a path of `distance` moves whose searched part is `backward_path`, from the goal.
    pub fn draw_path_with_prefix<S: Debug>(
        &self,
        start: &S,
        distance: usize,
        backward_path: Vec<&S>,
    ) {
        let prefix_distance = distance + 1 - backward_path.len();
        let prefix = [
            format_path_entry((0, start)),
            format!("{:>7}  (a prefix of {prefix_distance} moves)", ""),
        ];
        let suffix =
            (prefix_distance..).zip(backward_path.into_iter().rev()).map(format_path_entry);
        self.print_list(PATH_TITLE, prefix.into_iter().take(prefix_distance).chain(suffix));
    }

    /// Draws a histogram of the `depths` of a search that began at the end named `origin`.
    pub fn draw_levels(&self, origin: &str, depths: impl Iterator<Item = usize>) {
        let level_sizes = depths.counts();
        let scale = level_sizes.values().copied().fold(MAX_BAR_WIDTH, usize::max);
        let bars = level_sizes.into_iter().sorted().map(|(depth, size)| {
            let bar = "=".repeat((size * MAX_BAR_WIDTH).div_ceil(scale));
            format!("{depth:>7}  {size:>7} {bar}")
        });
        self.print_list(&format!("States in each level, from the {origin}:"), bars);
    }

    fn print_list(&self, title: &str, mut lines: impl Iterator<Item = String>) {
        let bold = Style::new().bold();
        self.print_title(format_args!("{bold}{title}{bold:#}"));
        lines.by_ref().take(MAX_HEIGHT).for_each(print_stderr_line);
        let line_count = MAX_HEIGHT + lines.count();
        if line_count > MAX_HEIGHT {
            print_stderr_line(format_args!(
                "Cropped to the first {MAX_HEIGHT} of {line_count} lines."
            ));
        }
    }
}

fn format_path_entry((depth, state): (usize, impl Debug)) -> String {
    format!("{depth:>7}  {state:?}")
}
