//! The array of distances of a dense search, and the result that holds it.

use super::state::{MAX_STATE_COUNT, allocate_per_index, check_state_index};
use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

pub const MAX_WEIGHT: usize = 1000;

/// The distance from the nearest start to each state that a [`DenseSearch`](crate::DenseSearch)
/// reached.
///
/// It outlives the search, and several can be held at once. A search reuses the memory of its last
/// result if that was dropped, and otherwise takes O(`state_count`) time to allocate more.
#[derive(Clone)]
pub struct Distances<S, F> {
    pub(super) get_index: Arc<F>,
    pub(super) table: Arc<DistanceTable>,
    pub(super) state_type: PhantomData<S>,
}

impl<S, F: Fn(&S) -> usize> Distances<S, F> {
    /// Returns the distance of `state` in O(1), or `None` if the search did not determine it.
    #[inline]
    pub fn get(&self, state: &S) -> Option<usize> {
        self.table.get_final((self.get_index)(state))
    }
}

/// Prints the distance of each index.
impl<S, F> fmt::Debug for Distances<S, F> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.table.iter()).finish()
    }
}

/// An entry is `offset` plus a distance, and one below `offset` is unvisited. Raising `offset`
/// therefore clears the table, so that a small search is quick among many states.
pub struct DistanceTable {
    entries: Vec<u32>,
    offset: usize,
    /// The largest final distance, once the search has ended.
    pub max_distance: usize,
}

impl DistanceTable {
    #[inline]
    pub fn new(state_count: usize) -> Self {
        // Zeros are free until they are used, but then each page faults twice: when it is read and
        // when it is written. Up to 16 MiB it is quicker to write ones.
        let entries = allocate_per_index(state_count, u32::from(state_count <= 1 << 22));
        DistanceTable { entries, offset: 2, max_distance: 0 }
    }

    /// Returns `None` if an entry could overflow.
    #[inline]
    pub fn into_cleared(mut self) -> Option<Self> {
        // A weighted search that was stopped leaves distances beyond the final ones.
        self.offset += self.max_distance + MAX_WEIGHT + 1;
        (self.offset < MAX_STATE_COUNT).then_some(self)
    }

    /// Records a path of `distance` to `index`. Returns true if no path as short was known.
    #[inline(always)]
    pub fn visit(&mut self, index: usize, distance: usize) -> bool {
        check_state_index(index, self.entries.len());
        let entry = &mut self.entries[index];
        // If `index` is unvisited, the subtraction wraps to more than any distance.
        let is_shorter = distance < (*entry as usize).wrapping_sub(self.offset);
        if is_shorter {
            *entry = (self.offset + distance) as u32;
        }
        is_shorter
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<usize> {
        let entry = self.entries[check_state_index(index, self.entries.len())];
        (entry as usize).checked_sub(self.offset)
    }

    #[inline]
    fn get_final(&self, index: usize) -> Option<usize> {
        self.get(index).filter(|&distance| distance <= self.max_distance)
    }

    pub fn iter(&self) -> impl Iterator<Item = Option<usize>> + '_ {
        (0..self.entries.len()).map(move |index| self.get_final(index))
    }
}

#[test]
fn table_is_reused_until_an_entry_could_overflow() {
    let clear_to_offset = |offset: usize| {
        let mut table = DistanceTable::new(2);
        let tentative_distance = offset - table.offset - 1;
        table.visit(0, tentative_distance);
        table.max_distance = tentative_distance - MAX_WEIGHT;
        table.into_cleared()
    };
    assert!(clear_to_offset(MAX_STATE_COUNT).is_none());
    let mut table = clear_to_offset(MAX_STATE_COUNT - 1).unwrap();
    assert!(table.visit(1, MAX_STATE_COUNT - 1));
    assert_eq!([table.get(0), table.get(1)], [None, Some(MAX_STATE_COUNT - 1)]);
}
