//! A hash set that numbers its states in insertion order. It replaces a `HashMap` beside a `Vec`,
//! which would store each state twice.

use std::hash::{Hash, Hasher};
use std::hint::black_box;

#[derive(Clone, Debug)]
pub struct IndexSet<S> {
    pub states: Vec<S>,
    /// A linear-probing table whose length is a power of two. The low bits of a slot hold an index
    /// into `states` plus one. The other bits hold part of the hash, so that a collision rarely
    /// needs to load a state.
    slots: Vec<u32>,
}

const EMPTY_SLOT: u32 = 0;

impl<S: Eq + Hash> IndexSet<S> {
    pub fn new() -> Self {
        IndexSet { states: Vec::with_capacity(64), slots: vec![EMPTY_SLOT; 256] }
    }

    #[inline]
    pub fn get_index_of(&self, state: &S) -> Option<usize> {
        self.find_slot(state, compute_hash(state)).ok()
    }

    /// Loads the first slot for `hash` into the cache.
    #[inline(always)]
    pub fn prefetch_slot(&self, hash: u32) {
        black_box(self.slots[hash as usize & (self.slots.len() - 1)]);
    }

    /// Adds `state` and returns its index, unless it is present.
    #[inline(always)]
    pub fn insert(&mut self, state: S, hash: u32) -> Option<usize> {
        let position = self.find_slot(&state, hash).err()?;
        self.states.push(state);
        let state_count = self.states.len();
        self.slots[position] = hash & !(self.slots.len() as u32 - 1) | state_count as u32;
        // A sparse table has fewer collisions, and a small one can afford that.
        if state_count > (self.slots.len() / 4).max((self.slots.len() / 2).saturating_sub(1 << 14))
        {
            self.grow_table();
        }
        Some(state_count - 1)
    }

    /// Returns the index of `state`, or else the position of the empty slot where it belongs.
    #[inline(always)]
    fn find_slot(&self, state: &S, hash: u32) -> Result<usize, usize> {
        let mask = self.slots.len() - 1;
        let mut position = hash as usize & mask;
        while self.slots[position] != EMPTY_SLOT {
            // If the hash bits differ, this is out of bounds.
            let index = (self.slots[position] ^ hash & !(mask as u32)).wrapping_sub(1) as usize;
            if self.states.get(index) == Some(state) {
                return Ok(index);
            }
            position = (position + 1) & mask;
        }
        Err(position)
    }

    /// Doubles the table in its own allocation, so that two tables never coexist.
    #[cold]
    fn grow_table(&mut self) {
        let state_count = self.states.len();
        assert!(state_count < 1 << 30, "a search exceeds the limit of 2^30 states");
        let mask = 2 * self.slots.len() - 1;
        self.slots.clear();
        self.slots.resize(mask + 1, EMPTY_SLOT);
        for (index, state) in self.states.iter().enumerate() {
            let hash = compute_hash(state);
            if let Err(position) = self.find_slot(state, hash) {
                self.slots[position] = hash & !(mask as u32) | (index as u32 + 1);
            }
        }
    }
}

#[inline(always)]
pub fn compute_hash(state: &impl Hash) -> u32 {
    let mut hasher = FoldedMultiplyHasher(0);
    state.hash(&mut hasher);
    hasher.finish() as u32
}

/// One multiplication per word. The standard hasher also resists chosen keys, at several times
/// the cost.
struct FoldedMultiplyHasher(u64);

impl Hasher for FoldedMultiplyHasher {
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        let mut words = bytes.chunks_exact(8);
        for word in &mut words {
            self.write_u64(u64::from_le_bytes(std::array::from_fn(|index| word[index])));
        }
        if !words.remainder().is_empty() {
            self.write_u64(
                words.remainder().iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)),
            );
        }
    }

    #[inline(always)]
    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word) * 0x9e37_79b9_7f4a_7c15;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    #[inline(always)]
    fn finish(&self) -> u64 {
        self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32
    }
}
