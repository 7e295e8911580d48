//! The solver's second transposition table, for the proofs that take only a few nodes.
//!
//! Those are most of its probes, and they are met again soon or not at all. So a table that stays
//! in the processor's cache, and always replaces, loses little of them and spares most of the waits
//! for memory. It also leaves the large table to the proofs that are worth keeping.
//!
//! An entry is one word: sixteen bits of value, under all of the hash that its place does not
//! tell. So here too one board can never be mistaken for another. A word of zero is empty.

use std::sync::atomic::Ordering::Relaxed;

use super::rank::KEY_BITS;
use crate::engine::answers::EngineError;
use crate::engine::memory::{self, AtomicWords, FIBONACCI, Pages};

/// About a megabyte, as a core's own cache is.
const ENTRIES_A_THREAD: usize = 1 << 17;
const MOST_THREADS: usize = 8;
/// The bits of a word that a key leaves unused.
const SPARE_BITS: u32 = u64::BITS - KEY_BITS;
/// Odd, so that multiplying by it loses nothing.
const SCATTER: u64 = FIBONACCI >> SPARE_BITS | 1;

/// Where a board's entry is, if it has one.
#[derive(Clone, Copy, Debug, Default)]
pub struct SmallAddress {
    index: usize,
    tag: u64,
}

pub struct SmallProofs(AtomicWords);

impl SmallProofs {
    pub fn new(threads: usize) -> Result<Self, EngineError> {
        let entries = ENTRIES_A_THREAD * threads.clamp(1, MOST_THREADS).next_power_of_two();
        Ok(Self(Pages::new(entries)?.into()))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.0)
    }

    /// Finds the address of a key, and starts to fetch it.
    #[inline(always)]
    pub fn address(&self, key: u64) -> SmallAddress {
        let hash = key.wrapping_mul(SCATTER) << SPARE_BITS;
        let index = (hash >> (u64::BITS - self.0.len().trailing_zeros())) as usize;
        memory::prefetch(&self.0[index]);
        SmallAddress { index, tag: hash << (u16::BITS - SPARE_BITS) }
    }

    #[inline(always)]
    pub fn get(&self, address: SmallAddress) -> Option<u16> {
        let word = self.0[address.index].load(Relaxed);
        (word != 0 && (word ^ address.tag) >> u16::BITS == 0).then_some(word as u16)
    }

    #[inline(always)]
    pub fn put(&self, address: SmallAddress, value: u16) {
        self.0[address.index].store(address.tag | u64::from(value), Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_bit_of_a_key_is_lost() {
        let table = SmallProofs::new(1).unwrap();
        for key in [1, 12_345, (1 << KEY_BITS) - 1] {
            table.put(table.address(key), 7);
            assert_eq!(table.get(table.address(key)), Some(7));
            for bit in 0..KEY_BITS {
                assert_eq!(table.get(table.address(key ^ 1 << bit)), None, "{key}, bit {bit}");
            }
        }
    }
}
