//! The two visited sets of a dense search. Each is cleared in time that does not depend on its
//! size, so that a small search is quick among many states.

use crate::bounds::check_index;

/// Leaves room in a `u32` for an index, or for a distance and its offset.
pub const MAX_STATE_COUNT: usize = 1 << 31;
pub const MAX_WEIGHT: usize = 1000;
/// A table of zeros takes only the pages that a search uses, but each faults twice: when it is read
/// and when it is written. Up to this size a table is filled with ones instead.
const MAX_FILLED_STATE_COUNT: usize = 1 << 22;
const NAMES: &[&str; 2] = &["state index", "state_count"];

pub trait Visited {
    /// Records a path of `distance` to `index`. Returns true if no path as short was known.
    fn visit(&mut self, index: usize, distance: usize) -> bool;
}

pub fn allocate_per_index(state_count: usize, value: u32) -> Vec<u32> {
    assert!(state_count <= MAX_STATE_COUNT, "state_count {} exceeds 2^31", state_count);
    vec![value; state_count]
}

/// The textbook array of distances. Each search adds a larger offset to them than the one before,
/// so that an entry below the offset counts as unvisited.
#[derive(Clone, Debug, Default)]
pub struct DistanceTable {
    entries: Vec<u32>,
    offset: usize,
    /// The largest final distance. Tentative ones exceed it by at most `MAX_WEIGHT`.
    pub max_distance: usize,
}

impl DistanceTable {
    #[inline]
    pub fn clear(&mut self, state_count: usize) {
        self.offset = self.offset.saturating_add(self.max_distance + MAX_WEIGHT + 1);
        self.max_distance = MAX_STATE_COUNT - 1;
        if self.entries.is_empty() || self.offset >= MAX_STATE_COUNT {
            let value = u32::from(state_count <= MAX_FILLED_STATE_COUNT);
            (self.entries, self.offset) = (allocate_per_index(state_count, value), 2);
        }
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<usize> {
        Some(self.get_or_wrap(index)).filter(|&distance| distance <= self.max_distance)
    }

    pub fn iter(&self) -> impl Iterator<Item = Option<usize>> + '_ {
        (0..self.entries.len()).map(move |index| self.get(index))
    }

    /// For an unvisited `index` the subtraction wraps, to more than any distance.
    #[inline]
    fn get_or_wrap(&self, index: usize) -> usize {
        let entry = self.entries[check_index(index, self.entries.len(), NAMES)];
        (entry as usize).wrapping_sub(self.offset)
    }
}

impl Visited for DistanceTable {
    #[inline(always)]
    fn visit(&mut self, index: usize, distance: usize) -> bool {
        let is_shorter = distance < self.get_or_wrap(index);
        if is_shorter {
            self.entries[index] = (self.offset + distance) as u32;
        }
        is_shorter
    }
}

/// One bit for each index, for a search that needs no distances.
#[derive(Clone, Default)]
pub struct BitSet {
    state_count: usize,
    /// The low half of a word has the bits of 32 indices. The high half counts the searches, so
    /// that a word below `empty_word` is left from an earlier one.
    words: Vec<u64>,
    empty_word: u64,
}

impl BitSet {
    #[inline]
    pub fn clear(&mut self, state_count: usize) {
        self.empty_word = self.empty_word.wrapping_add(1 << 32);
        if self.words.is_empty() || self.empty_word == 0 {
            (self.words, self.state_count) = (vec![0; state_count / 32 + 1], state_count);
        }
    }

    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        self.get_word(index) >> (index % 32) & 1 != 0
    }

    #[inline]
    fn get_word(&self, index: usize) -> u64 {
        self.words[check_index(index, self.state_count, NAMES) / 32].max(self.empty_word)
    }
}

impl Visited for BitSet {
    #[inline(always)]
    fn visit(&mut self, index: usize, _: usize) -> bool {
        let is_new = !self.contains(index);
        if is_new {
            self.words[index / 32] = self.get_word(index) | 1 << (index % 32);
        }
        is_new
    }
}

#[test]
fn distance_table_is_empty_after_clear_on_both_sides_of_the_offset_limit() {
    for next_offset in [MAX_STATE_COUNT - 1, MAX_STATE_COUNT] {
        let mut table = DistanceTable::default();
        table.clear(2);
        let tentative_distance = next_offset - table.offset - 1;
        table.visit(0, tentative_distance);
        table.max_distance = tentative_distance - MAX_WEIGHT;
        table.clear(2);
        assert!(table.visit(1, MAX_STATE_COUNT - 1));
        assert!(table.iter().eq([None, Some(MAX_STATE_COUNT - 1)]));
    }
}

#[test]
fn bit_set_is_empty_after_clear_on_both_sides_of_the_last_search_count() {
    let mut set = BitSet { empty_word: u64::from(u32::MAX - 2) << 32, ..BitSet::default() };
    for _ in 0..4 {
        set.clear(32);
        assert_eq!([set.visit(31, 0), set.visit(31, 0)], [true, false]);
    }
}
