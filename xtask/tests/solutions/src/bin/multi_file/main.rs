//! The areas of a map's islands, smallest first.

mod reading;
mod shapes;

fn main() {
    grid_bfs::print(shapes::list_areas(reading::read_land()));
}
