//! Connected regions: their number, their areas, and the region of each cell.

use super::flood_fill::FloodFill;
use crate::grid::direction::{Direction, Moves};
use crate::grid::mask::Mask;
use crate::grid::tile::{ZERO_OFFSET, assert_valid_moves, count_set_bits, iter_set_bits};
use crate::grid::values::Grid;
#[cfg(feature = "show")]
use crate::show::Visualization;
use std::marker::PhantomData;
use std::{array, fmt, slice};

/// A map divided into connected regions, found 64 cells at once.
///
/// `HAS_EDGE_MASKS` records which constructor made it, and is always inferred.
///
/// # Panics
///
/// A constructor panics if `moves` breaks the rules of [`Moves::TABLE`].
///
/// # Complexity
///
/// Each method runs one flood fill, in O(cells × moves).
///
/// # Examples
///
/// ```
/// use grid_bfs::{Input, Neighbours, Regions, Sides};
///
/// let land = Input::from_text("##.\n..#").mask(2, 3, b"#", b".");
/// assert_eq!(Regions::of(land.clone(), Sides).count(), 2);
/// assert_eq!(Regions::of(land, Neighbours).census().largest, 3);
/// ```
#[derive(Clone)]
pub struct Regions<M, const HAS_EDGE_MASKS: bool>(FloodFill<M, HAS_EDGE_MASKS>);

/// The number of regions and the area of the largest, from [`Regions::census`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Census {
    /// The number of regions.
    pub count: usize,
    /// The number of cells in the largest region, or 0 if there is none.
    pub largest: usize,
}

impl<M: Moves> Regions<M, false> {
    /// Creates the regions of `cells`, where any two cells that are one move apart are connected.
    #[track_caller]
    pub fn of(cells: Mask, moves: M) -> Self {
        let _ = moves;
        assert_valid_moves::<M>();
        Regions::new(cells, Vec::new())
    }
}

impl<M: Moves> Regions<M, true> {
    /// Creates the regions of a whole grid, where two cells that are one move apart are connected if
    /// `is_connected(value, direction, neighbour_value)`.
    ///
    /// It is called once per pair, from the cell that comes first in row-major order.
    ///
    /// # Examples
    ///
    /// ```
    /// use grid_bfs::{Grid, Regions, Sides};
    ///
    /// let colours = Grid::from(vec![vec!['r', 'r', 'g', 'r']]);
    /// assert_eq!(Regions::joined(&colours, Sides, |colour, _, other| colour == other).count(), 3);
    /// ```
    #[track_caller]
    pub fn joined<T: Copy>(
        grid: &Grid<T>,
        moves: M,
        is_connected: impl Fn(T, Direction, T) -> bool,
    ) -> Self {
        let _ = moves;
        assert_valid_moves::<M>();
        let mut masks = Vec::new();
        let mut directions = Vec::new();
        for_each_move!(M, direction => if direction > ZERO_OFFSET {
            // A repeated move gets an empty mask.
            let offsets = if directions.contains(&direction) { &[] } else { slice::from_ref(&direction) };
            masks.push(grid.mask_by_offsets(offsets, |value, other| is_connected(value, direction, other)));
            directions.push(direction);
        });
        Regions::new(Mask::full(grid.rows(), grid.cols()), masks)
    }
}

impl<M: Moves, const HAS_EDGE_MASKS: bool> Regions<M, HAS_EDGE_MASKS> {
    #[track_caller]
    fn new(cells: Mask, edge_masks: Vec<Mask>) -> Self {
        let regions = Regions(FloodFill { cells, edge_masks, moves: PhantomData });
        #[cfg(feature = "show")]
        Visualization::draw(|visualization| visualization.draw_regions(&regions.labels()));
        regions
    }

    /// Returns the number of regions.
    pub fn count(&self) -> usize {
        let (filled_count, isolated_cells) = self.0.fill_components(|_| !0, |_, _, _| {});
        filled_count + count_set_bits(isolated_cells)
    }

    /// Returns the number of regions and the area of the largest.
    pub fn census(&self) -> Census {
        let mut current_region = 0;
        let mut current_area = 0;
        let mut largest = 0;
        let accumulate_area = |region, _, cells| {
            current_area =
                if region == current_region { current_area } else { 0 } + count_set_bits([cells]);
            current_region = region;
            largest = current_area.max(largest);
        };
        let (filled_count, isolated_cells) = self.0.fill_components(|_| !0, accumulate_area);
        let isolated_count = count_set_bits(isolated_cells);
        Census { count: filled_count + isolated_count, largest: largest.max(isolated_count.min(1)) }
    }

    /// Returns, for each of `masks`, the number of regions that have no cell in it.
    ///
    /// # Panics
    ///
    /// If a mask differs in size from the map.
    ///
    /// # Examples
    ///
    /// ```
    /// use grid_bfs::{Grid, Regions, Sides};
    ///
    /// let map = Grid::from(vec![b"oo#ox#o".to_vec()]);
    /// let rooms = Regions::of(map.mask(|symbol| symbol != b'#'), Sides);
    /// assert_eq!(rooms.count_avoiding([&map.mask(|symbol| symbol == b'x')]), [2]);
    /// ```
    #[track_caller]
    pub fn count_avoiding<const N: usize>(&self, masks: [&Mask; N]) -> [usize; N] {
        masks.iter().for_each(|mask| self.0.cells.assert_same_size(mask));
        #[cfg(feature = "show")]
        Visualization::draw(|visualization| {
            visualization.draw_disjoint_regions(&self.labels(), &masks)
        });
        let get_seeds = |tile: usize| masks.iter().fold(0, |seeds, mask| seeds | !mask.tiles[tile]);
        let mut intersecting_counts = [0; N];
        let mut last_intersecting = [usize::MAX; N];
        let (filled_count, unvisited) = self.0.fill_components(get_seeds, |region, tile, cells| {
            for index in 0..N {
                let intersects = cells & masks[index].tiles[tile] != 0;
                intersecting_counts[index] +=
                    usize::from(intersects & (region != last_intersecting[index]));
                last_intersecting[index] =
                    if intersects { region } else { last_intersecting[index] };
            }
        });
        array::from_fn(|index| {
            let isolated_cells = unvisited
                .iter()
                .zip(&masks[index].tiles)
                .map(|(cells, excluded)| cells & !excluded);
            filled_count - intersecting_counts[index] + count_set_bits(isolated_cells)
        })
    }

    /// Returns the region of each cell, or `None` for a cell in no region. Regions are numbered from
    /// 0 in row-major order of their first cells.
    ///
    /// # Examples
    ///
    /// ```
    /// use grid_bfs::{Input, Regions, Sides};
    ///
    /// let islands = Regions::of(Input::from_text("#.##").mask(1, 4, b"#", b"."), Sides);
    /// assert_eq!(islands.labels().row(0), [Some(0), None, Some(1), Some(1)]);
    /// assert_eq!(islands.compute_areas(), [1, 2]);
    /// ```
    pub fn labels(&self) -> Grid<Option<usize>> {
        let (row_count, column_count) = self.0.cells.get_size();
        let stride = self.0.cells.stride;
        let mut labels = vec![None; row_count * column_count];
        self.0.fill_in_row_major_order(|region, tile, cells| {
            let tile_labels =
                &mut labels[8 * ((tile / stride - 1) * column_count + tile % stride - 1)..];
            iter_set_bits(cells)
                .for_each(|bit| tile_labels[bit % 8 * column_count + bit / 8] = Some(region));
        });
        Grid::from_values(row_count, column_count, labels)
    }

    /// Returns the number of cells in each region, indexed by the numbers of [`Regions::labels`].
    pub fn compute_areas(&self) -> Vec<usize> {
        let mut areas = Vec::new();
        self.0.fill_in_row_major_order(|region, _, cells| {
            areas.resize(region + 1, 0);
            areas[region] += count_set_bits([cells]);
        });
        areas
    }
}

impl<M: Moves, const HAS_EDGE_MASKS: bool> fmt::Debug for Regions<M, HAS_EDGE_MASKS> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Regions").field("areas", &self.compute_areas()).finish_non_exhaustive()
    }
}
