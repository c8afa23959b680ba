//! The two visited sets of a dense search. Each is cleared in time that does not depend on its
//! size, so that a small search is quick among many states.

use crate::bounds::check_index;
use std::mem;

/// Leaves room in a `u32` for an index, or for a distance and its offset.
pub const MAX_STATE_COUNT: usize = 1 << 31;
const NAMES: &[&str; 2] = &["state index", "state_count"];

pub trait Visited {
    /// Returns true if this is the first visit to `index`, which is then at `distance`.
    fn visit(&mut self, index: usize, distance: usize) -> bool;
}

/// Returns a zero for each index. The system provides only the pages that are later used.
pub fn allocate_per_index(state_count: usize) -> Vec<u32> {
    assert!(state_count <= MAX_STATE_COUNT, "state_count {} exceeds 2^31", state_count);
    vec![0; state_count]
}

/// The textbook array of distances. Each search adds a larger offset to them than the one before,
/// so that an entry below the offset counts as unvisited.
#[derive(Clone, Debug, Default)]
pub struct DistanceTable {
    entries: Vec<u32>,
    offset: u32,
    /// The largest distance of the last search, if it ran to its end.
    pub max_distance: Option<usize>,
}

impl DistanceTable {
    pub fn clear(&mut self, state_count: usize) {
        let offset = self.max_distance.take().map(|distance| self.offset as usize + distance + 1);
        match offset.filter(|&offset| offset < MAX_STATE_COUNT) {
            Some(offset) => self.offset = offset as u32,
            None => (self.entries, self.offset) = (allocate_per_index(state_count), 1),
        }
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<usize> {
        let entry = self.entries[check_index(index, self.entries.len(), NAMES)];
        (entry as usize).checked_sub(self.offset as usize)
    }

    #[inline]
    pub fn set(&mut self, index: usize, distance: usize) {
        self.entries[index] = self.offset + distance as u32;
    }

    pub fn iter(&self) -> impl Iterator<Item = Option<usize>> + '_ {
        (0..self.entries.len()).map(move |index| self.get(index))
    }
}

impl Visited for DistanceTable {
    #[inline(always)]
    fn visit(&mut self, index: usize, distance: usize) -> bool {
        let index = check_index(index, self.entries.len(), NAMES);
        let is_new = self.entries[index] < self.offset;
        if is_new {
            self.set(index, distance);
        }
        is_new
    }
}

/// One bit for each index, for a search that needs no distances.
#[derive(Clone, Default)]
pub struct BitSet {
    state_count: usize,
    words: Vec<u64>,
    /// The index of each word that is not zero.
    used_words: Vec<usize>,
}

impl BitSet {
    pub fn clear(&mut self, state_count: usize) {
        if mem::replace(&mut self.state_count, state_count) != state_count {
            self.words = vec![0; state_count / 64 + 1];
        }
        while let Some(index) = self.used_words.pop() {
            self.words[index] = 0;
        }
    }

    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        self.words[check_index(index, self.state_count, NAMES) / 64] >> (index % 64) & 1 != 0
    }
}

impl Visited for BitSet {
    #[inline]
    fn visit(&mut self, index: usize, _: usize) -> bool {
        let is_new = !self.contains(index);
        if self.words[index / 64] == 0 {
            self.used_words.push(index / 64);
        }
        self.words[index / 64] |= 1 << (index % 64);
        is_new
    }
}

#[test]
fn distance_table_is_empty_after_clear_on_both_sides_of_the_offset_limit() {
    for max_distance in [Some(MAX_STATE_COUNT - 3), Some(MAX_STATE_COUNT - 2), None] {
        let mut table = DistanceTable::default();
        table.clear(2);
        table.set(0, max_distance.unwrap_or(7));
        table.max_distance = max_distance;
        table.clear(2);
        assert!(table.visit(1, MAX_STATE_COUNT - 1));
        assert!(table.iter().eq([None, Some(MAX_STATE_COUNT - 1)]));
    }
}
