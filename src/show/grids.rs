//! Pictures of searches on a grid.

use super::screen::{Label, MAX_HEIGHT, Visualization, draw_table};
use crate::grid::cell::Cell;
use crate::grid::mask::Mask;
use crate::grid::values::Grid;
use itertools::Itertools;
use std::collections::HashSet;

type Labels = Grid<Option<usize>>;

impl Visualization {
    pub fn draw_regions(&self, labels: &Labels) {
        let legend = if labels.values.contains(&None) { " (. is in none)" } else { "" };
        self.print_title(format_args!("Regions, each with a label of its own{legend}:"));
        draw_table((labels.rows(), labels.cols()), |cell| match labels[cell] {
            Some(region) => Label {
                text: format_region_label(region),
                colour: Some(select_region_colour(region)),
            },
            None => Label { text: ".".into(), colour: None },
        });
    }

    /// Lists, for each of `masks`, the regions that have no cell in it.
    pub fn draw_disjoint_regions(&self, labels: &Labels, masks: &[&Mask]) {
        for (number, mask) in (1..).zip(masks) {
            let intersecting: HashSet<_> = mask.iter_cells().map(|cell| labels[cell]).collect();
            let disjoint = labels.values.iter().filter(|label| !intersecting.contains(label));
            let mut names = disjoint.flatten().copied().unique().map(format_region_label);
            let shown_names = names.by_ref().take(MAX_HEIGHT / 3).join(" ");
            let suffix = match names.next() {
                Some(_) => " and more",
                None if shown_names.is_empty() => "none",
                None => "",
            };
            self.print_title(format_args!(
                "Regions with no cell in mask {number}: {shown_names}{suffix}"
            ));
        }
    }

    pub fn draw_depths(&self, passable: &Mask, get_depth: impl Fn(Cell) -> Option<usize>) {
        self.print_title("Depths (# is a wall, . was not reached):");
        draw_depth_table(passable, get_depth, &[]);
    }

    /// `route` is empty if there is none.
    pub fn draw_route(
        &self,
        passable: &Mask,
        get_depth: impl Fn(Cell) -> Option<usize>,
        route: &[Cell],
    ) {
        let legend = if route.is_empty() { "there is no route" } else { "* is the route" };
        self.print_title(format_args!("Depths (# is a wall, . was not reached, {legend}):"));
        // The search stops at the level of the goal.
        let is_reached = |&depth: &usize| route.is_empty() || depth < route.len();
        draw_depth_table(passable, |cell| get_depth(cell).filter(is_reached), route);
    }
}

/// Returns A to Z, then AA, as in spreadsheet columns.
fn format_region_label(region: usize) -> String {
    let prefix = (region / 26).checked_sub(1).map(format_region_label).unwrap_or_default();
    format!("{prefix}{}", char::from(b'A' + (region % 26) as u8))
}

/// Cycles through the 125 colours that suit black text, giving consecutive labels distant colours.
fn select_region_colour(region: usize) -> u8 {
    let shade = ((region * 109 + 124) % 125) as u8;
    59 + 36 * (shade / 25) + 6 * (shade / 5 % 5) + shade % 5
}

fn draw_depth_table(passable: &Mask, get_depth: impl Fn(Cell) -> Option<usize>, route: &[Cell]) {
    const YELLOW: u8 = 220;
    const GREY: u8 = 244;
    const BLUES: [u8; 4] = [195, 153, 117, 153];
    draw_table(passable.get_size(), |cell| match get_depth(cell) {
        Some(depth) if route.get(depth) == Some(&cell) => {
            Label { text: format!("*{depth}"), colour: Some(YELLOW) }
        }
        Some(depth) => Label { text: depth.to_string(), colour: Some(BLUES[depth % 4]) },
        None if passable.contains(cell) => Label { text: ".".into(), colour: None },
        None => Label { text: "#".into(), colour: Some(GREY) },
    });
}
