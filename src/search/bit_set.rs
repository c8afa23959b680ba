//! The visited set of a dense search that needs no distances. Clearing it takes constant time, so
//! that a small search is quick among many states.

use super::state::check_state_index;

#[derive(Clone)]
pub struct BitSet {
    state_count: usize,
    /// The low half of a word has the bits of 32 indices. The high half counts the searches, so
    /// that a word below `empty_word` is left from an earlier one.
    words: Vec<u64>,
    empty_word: u64,
}

impl BitSet {
    /// The first `clear` allocates the memory.
    pub fn new(state_count: usize) -> Self {
        BitSet { state_count, words: Vec::new(), empty_word: 0 }
    }

    #[inline]
    pub fn clear(&mut self) {
        self.empty_word = self.empty_word.wrapping_add(1 << 32);
        if self.words.is_empty() || self.empty_word == 0 {
            self.words = vec![0; self.state_count / 32 + 1];
        }
    }

    /// Adds `index`, and returns true if it was absent.
    #[inline(always)]
    pub fn insert(&mut self, index: usize) -> bool {
        let word = &mut self.words[check_state_index(index, self.state_count) / 32];
        let bits = self.empty_word.max(*word);
        let is_new = bits >> (index % 32) & 1 == 0;
        if is_new {
            *word = bits | 1 << (index % 32);
        }
        is_new
    }
}

#[test]
fn bit_set_is_empty_after_clear_on_both_sides_of_the_last_search_count() {
    let mut set = BitSet { empty_word: u64::from(u32::MAX - 2) << 32, ..BitSet::new(32) };
    for _ in 0..4 {
        set.clear();
        assert_eq!([set.insert(31), set.insert(31)], [true, false]);
    }
}
