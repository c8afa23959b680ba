use grid_bfs::{Mask, Regions, Sides};
use itertools::Itertools as _;

pub fn list_areas(land: Mask) -> Vec<usize> {
    let labels = Regions::of(land, Sides).labels();
    labels.cells().filter_map(|cell| labels[cell]).counts().into_values().sorted().collect()
}
