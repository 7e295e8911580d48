//! The opening book of standard Kalah: one best move, and its value, for each board that can arise
//! in a four-seed game while Mountain follows the book and more than [`SEARCHED_SEEDS`] remain.

use super::board::Board;
use super::rank::Rank;
use crate::games::{Rules, Variant};

pub const RULES: Rules = Rules::standard(Variant::Kalah);
/// The seeds of the largest game that the book covers.
pub const GAME_SEEDS: i32 =
    RULES.variant().default_seeds() as i32 * RULES.variant().geometry().pit_count() as i32;
/// With this many seeds left the book ends, and Mountain searches until it has a proof.
pub const SEARCHED_SEEDS: i32 = 36;
/// The file's first bytes, ending in its format version. Entries follow, sorted by key.
pub const HEADER: &[u8; 8] = b"SOWBOOK1";

/// The bits of gain and pit, below the key.
pub const KEY_SHIFT: u32 = 2 * u8::BITS;

/// Stored as six bytes of key, one of gain and one of pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub key: u64,
    /// What best play adds to the mover's lead.
    pub gain: i32,
    pub pit: usize,
}

impl Entry {
    pub fn from_bytes(bytes: [u8; 8]) -> Self {
        let [.., gain, pit] = bytes;
        Self {
            key: u64::from_be_bytes(bytes) >> KEY_SHIFT,
            gain: (gain as i8).into(),
            pit: pit.into(),
        }
    }
}

/// The entries of a book file, unless it has another format.
pub fn entries(file: &[u8]) -> Option<&[[u8; 8]]> {
    Some(file.strip_prefix(HEADER)?.as_chunks().0)
}

pub fn look_up(board: Board) -> Option<Entry> {
    let entries = entries(RULES.data().book?)?;
    let key = Rank::of(board).key();
    let found = entries.binary_search_by_key(&key, |&bytes| Entry::from_bytes(bytes).key);
    found.ok().map(|index| Entry::from_bytes(entries[index]))
}
