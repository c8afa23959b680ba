//! A set of indices that is cleared in O(1). It replaces a `Vec<bool>` that each query refills.

/// The low half of a word holds 32 members. The high half holds the generation that wrote them.
const GENERATION_STEP: u64 = 1 << 32;

#[derive(Clone)]
pub struct BitSet {
    words: Vec<u64>,
    /// An empty word of the current generation. A smaller word is stale, and counts as empty.
    empty_word: u64,
}

impl BitSet {
    pub fn new(index_count: usize) -> BitSet {
        BitSet { words: vec![0; index_count / 32 + 1], empty_word: 0 }
    }

    pub fn clear(&mut self) {
        self.empty_word = self.empty_word.wrapping_add(GENERATION_STEP);
        if self.empty_word == 0 {
            self.words.fill(0);
        }
    }

    #[inline(always)]
    pub fn contains(&self, index: usize) -> bool {
        self.words[index / 32].max(self.empty_word) >> (index % 32) & 1 != 0
    }

    /// Adds `index`, and returns true if it was absent.
    #[inline(always)]
    pub fn insert(&mut self, index: usize) -> bool {
        let (word, bit) = (&mut self.words[index / 32], 1 << (index % 32));
        let members = self.empty_word.max(*word);
        *word = members | bit;
        members & bit == 0
    }
}

#[test]
fn clear_empties_the_set_when_the_generation_wraps() {
    let mut set = BitSet::new(100);
    set.empty_word = GENERATION_STEP.wrapping_neg();
    assert!(set.insert(70) && !set.insert(70));
    set.clear();
    assert!(!set.contains(70) && set.insert(70) && set.contains(70));
}
