//! The queue of the weighted search, by Dial's algorithm: a state waits in the bucket of its
//! distance. Only a distance that has a state gets a bucket, so unused distances cost nothing.

use super::distances::MAX_WEIGHT;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;

/// Queued distances differ by at most `MAX_WEIGHT`, so no two are equal modulo this.
const RING_LENGTH: usize = (MAX_WEIGHT + 1).next_power_of_two();
const NO_BUCKET: u16 = u16::MAX;

pub struct Buckets<S> {
    buckets: Vec<Vec<S>>,
    /// By distance modulo `RING_LENGTH`: an index into `buckets`, or `NO_BUCKET`.
    ring: [u16; RING_LENGTH],
    /// The distances that have a bucket.
    distances: BinaryHeap<Reverse<usize>>,
    unused_indices: Vec<u16>,
}

impl<S> Buckets<S> {
    pub fn new() -> Self {
        Buckets {
            buckets: Vec::new(),
            ring: [NO_BUCKET; RING_LENGTH],
            distances: BinaryHeap::new(),
            unused_indices: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn push(&mut self, state: S, distance: usize) {
        let bucket = match self.buckets.get_mut(usize::from(self.ring[distance % RING_LENGTH])) {
            Some(bucket) => bucket,
            None => self.open_bucket(distance),
        };
        bucket.push(state);
    }

    // Inlined, it would make the loop over moves too large to unroll.
    #[inline(never)]
    fn open_bucket(&mut self, distance: usize) -> &mut Vec<S> {
        let index = self.unused_indices.pop().unwrap_or_else(|| {
            self.buckets.push(Vec::new());
            self.buckets.len() as u16 - 1
        });
        self.ring[distance % RING_LENGTH] = index;
        self.distances.push(Reverse(distance));
        &mut self.buckets[usize::from(index)]
    }

    /// Moves the nearest states to the empty `level`, and returns their distance. Their bucket stays
    /// open until the next call, since moves of weight 0 refill it.
    #[inline]
    pub fn pop_level(&mut self, level: &mut Vec<S>) -> Option<usize> {
        loop {
            let Reverse(distance) = *self.distances.peek()?;
            let index = &mut self.ring[distance % RING_LENGTH];
            mem::swap(level, &mut self.buckets[usize::from(*index)]);
            if !level.is_empty() {
                return Some(distance);
            }
            self.unused_indices.push(mem::replace(index, NO_BUCKET));
            self.distances.pop();
        }
    }
}
