//! An opening book: one best move, and its value, for each board that can arise from the usual
//! start while Mountain follows the book and more than [`SEARCHED_SEEDS`] remain.

use super::board::Board;
use super::rank::Rank;
use crate::game::Game;
use crate::rules::Pit;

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

pub fn look_up(file: &[u8], board: Board) -> Option<Entry> {
    let entries = entries(file)?;
    let key = Rank::of(board).key();
    let found = entries.binary_search_by_key(&key, |&bytes| Entry::from_bytes(bytes).key);
    found.ok().map(|index| Entry::from_bytes(entries[index]))
}

/// The move and the margin that the game's book has for its present position.
pub fn best_move(game: &Game) -> Option<(Pit, i32)> {
    let (position, mover) = (game.position(), game.position().turn());
    let entry = look_up(game.rules().data().book?, Board::of(position))?;
    Some((game.geometry().pit_in_row(mover, entry.pit), position.lead(mover) + entry.gain))
}

/// Whether `game` is one that its book covers, and has come to where the book ends.
pub fn has_ended(game: &Game) -> bool {
    let (position, rules) = (game.position(), game.rules());
    let usual_seeds = usize::from(rules.variant().default_seeds()) * game.geometry().pit_count();
    rules.data().book.is_some()
        && usize::from(position.total_seeds()) <= usual_seeds
        && i32::from(position.seeds_on_board()) <= SEARCHED_SEEDS
}
