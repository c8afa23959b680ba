//! Cells, grids and masks, against nested vectors.

use crate::assert_panics_with;
use fastrand::Rng;
use grid_bfs::*;
use itertools::{Itertools, iproduct};

#[test]
fn grid_and_mask_match_nested_vectors() {
    for mut rng in (0..200).map(Rng::with_seed) {
        let (row_count, column_count) = (rng.usize(1..20), rng.usize(..150));
        let rows = (0..row_count)
            .map(|_| (0..column_count).map(|_| rng.i8(..)).collect_vec())
            .collect_vec();
        let grid = Grid::from(rows.clone());
        let positions = iproduct!(0..row_count, 0..column_count);
        assert!(grid.cells().eq(positions.clone().map(Cell::from)));
        assert!(positions.clone().all(|(row, col)| grid[(row, col)] == rows[row][col]));
        assert_eq!(grid.get(Cell::new(0, column_count)), None);

        let negative_cells =
            positions.filter(|&(row, col)| rows[row][col] < 0).map(Cell::from).collect_vec();
        let mask = grid.mask(|value| value < 0);
        let mut inserted = Mask::empty(row_count, column_count);
        negative_cells.iter().for_each(|&cell| inserted.insert(cell));
        assert_eq!(mask, inserted);
        assert_eq!(grid.find_cells(|value| value < 0).collect_vec(), negative_cells);
        let mut remaining = Mask::full(row_count, column_count);
        negative_cells.iter().chain(&negative_cells).for_each(|&cell| remaining.remove(cell));
        assert_eq!(remaining, grid.mask(|value| value >= 0));
        assert_eq!(
            (mask.count_cells(), mask.iter_cells().collect()),
            (negative_cells.len(), negative_cells)
        );

        let cell = Cell::new(rng.usize(..9), rng.usize(..9));
        let direction = (rng.isize(-9..9), rng.isize(-9..9));
        assert_eq!(cell.get_direction(cell.step(direction)), direction);
    }
}

#[test]
fn iterators_do_not_borrow_their_map() {
    let mut grid = Grid::from_fn(2, 2, |_| 0);
    let mut mask = Mask::full(2, 2);
    for cell in grid.cells() {
        grid[cell] += 1;
    }
    for cell in grid.neighbours(Cell::new(0, 0), Sides) {
        grid[cell] += 10;
    }
    for cell in shortest_route(&mask, Sides, Cell::new(0, 0), Cell::new(1, 1)).unwrap() {
        mask.insert(cell);
        grid[(cell.row, cell.col)] += 100;
    }
    assert_eq!([grid.row(0), grid.row(1)], [[101, 111], [11, 101]]);

    fn iter_cells_of_temporary_maps() -> impl Iterator<Item = Cell> {
        let corner = Cell::new(0, 0);
        let cells = Grid::from_fn(1, 2, |_| 0).cells();
        let neighbours = Grid::from_fn(2, 2, |_| 0).neighbours(corner, Sides);
        let route = shortest_route(&Mask::full(1, 3), Sides, corner, Cell::new(0, 2));
        cells.chain(neighbours).chain(route.unwrap())
    }
    assert_eq!(iter_cells_of_temporary_maps().count(), 2 + 2 + 3);
}

#[test]
fn maps_debug_as_tables() {
    let grid = Grid::from(vec![vec![1, -20], vec![3, 4]]);
    assert_eq!(format!("{grid:?}"), "Grid 2 x 2\n  1 -20\n  3   4");
    let depths = Depths::from_cells(&grid.mask(|value| value > 0), Sides, [Cell::new(0, 0)]);
    assert_eq!(format!("{depths:?}"), "Depths 2 x 2\n 0 -1\n 1  2");
}

#[test]
fn panics_give_the_values() {
    assert_panics_with("row 1 has length 1, but row 0 has length 2", || {
        Grid::from(vec![vec![1, 2], vec![3]])
    });
    assert_panics_with("(0, 3) is out of bounds for a 2 x 3", || {
        Grid::from_fn(2, 3, |_| 0)[(0, 3)]
    });
    assert_panics_with("(2, 0) is out of bounds for a 2 x 3", || {
        Mask::empty(2, 3).insert(Cell::new(2, 0))
    });
    assert_panics_with("(0, -1) is out of bounds for a 2 x 3", || {
        Mask::empty(2, 3).remove(Cell::new(0, 0).step(direction::LEFT))
    });
}

#[test]
fn mask_neighbours_skip_walls_and_the_edge() {
    let open = Input::from_text(".#\n..\n..").mask(3, 2, b".", b"#");
    assert!(open.neighbours(Cell::new(1, 1), Sides).eq([(2, 1), (1, 0)].map(Cell::from)));
}

#[test]
fn maps_differ_in_any_value_or_in_their_shape() {
    let new_grid = |row_count, column_count, last| {
        Grid::from_fn(row_count, column_count, |cell| cell == Cell::new(1, 2) && last)
    };
    assert_ne!(new_grid(2, 3, false), new_grid(2, 3, true));
    assert_ne!(new_grid(2, 3, false), new_grid(3, 2, false));

    let search = |open: &Mask, col| Depths::from_cells(open, Sides, [Cell::new(0, col)]);
    assert_eq!(search(&Mask::full(1, 3), 0), search(&Mask::full(1, 3), 0));
    assert_ne!(search(&Mask::full(1, 3), 0), search(&Mask::full(1, 3), 2));
    assert_ne!(search(&Mask::empty(1, 3), 0), search(&Mask::empty(2, 3), 0));
}

#[test]
fn map_is_formatted_as_it_was_read() {
    assert_eq!(
        Input::from_text("a.#\r\n# a\r\n").symbols(2, 3, b"a.# ").format_symbols(),
        "a.#\n# a"
    );
    assert_eq!(Grid::from(vec![vec!['墙', '.'], vec!['.', 'é']]).format_symbols(), "墙.\n.é");
    assert_eq!(Grid::from(vec![Vec::from("é")]).format_symbols(), "é");
}

#[test]
fn moves_are_formatted_by_their_index_in_the_table() {
    let path = [(1, 1), (0, 1), (0, 2), (1, 2), (1, 1)].map(Cell::from);
    assert_eq!(format_moves(path, Sides, "URDL"), "URDL");
    assert_eq!(format_moves(path.iter().rev(), Sides, "↑→↓←"), "→↑←↓");
    assert_eq!(format_moves(&path[..1], Sides, "URDL"), "");
    assert_panics_with("\"URD\" has 3 letters for 4 moves", || format_moves(path, Sides, "URD"));
    assert_panics_with("from (1, 1) to (0, 2) is not in", || {
        format_moves([path[0], path[2]], Sides, "URDL")
    });
}

#[test]
fn out_of_bounds_cells_are_absent() {
    let grid = Grid::from_fn(8, 16, |_| 0);
    let mask = Mask::full(8, 16);
    assert!(grid.neighbours(Cell::new(7, 15), Sides).eq([(6, 15), (7, 14)].map(Cell::from)));
    let depths = Depths::from_cells(&mask, Sides, [Cell::new(0, 0)]);
    let indices = (0..40).chain([usize::MAX]);
    for cell in iproduct!(indices.clone(), indices).map(Cell::from) {
        let is_inside = cell.row < 8 && cell.col < 16;
        assert_eq!([mask.contains(cell), depths.get(cell).is_some()], [is_inside; 2], "{cell:?}");
    }
}

#[test]
fn every_type_debugs_with_its_contents() {
    let mask = Input::from_text("#.##").mask(1, 4, b"#", b".");
    let mut queue = Bfs::new();
    queue.push(7);
    assert_eq!(format!("{queue:?}"), "Bfs { depth: 0, level: [7] }");
    assert_eq!(format!("{mask:?}"), "Mask 1 x 4\n1 0 1 1");
    assert_eq!(format!("{:?}", Regions::of(mask, Sides)), "Regions { areas: [1, 2], .. }");
    assert_eq!(format!("{:?}", Input::from_text("")), "Input { line_number: 1, .. }");

    let mut search = DenseSearch::for_indices(3);
    let mut texts = vec![format!("{search:?}")];
    search.traverse([0], |_, frontier| texts.push(format!("{frontier:?}")));
    search.traverse_weighted(1, [0], |_, frontier| texts.push(format!("{frontier:?}")));
    let expected = [
        "DenseSearch { state_count: 3, .. }",
        "Frontier { depth: 0, .. }",
        "Frontier { depth: 0, .. }",
    ];
    assert_eq!(texts, expected);
}
