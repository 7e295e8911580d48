//! What a transposition table keeps of a position.

/// The highest weight, and so the deepest search.
pub const MOST_WEIGHT: i32 = 63;

/// Which search an entry belongs to.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Proof,
    Estimate,
    Pessimistic,
    Optimistic,
    /// An estimate in which a certain win outranks any margin.
    WinFirst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Sixteen bits for the search to use as it likes.
    pub value: u16,
    /// Two more.
    pub flags: u8,
    /// The best move. An offset beyond the row stands for none.
    pub pit: usize,
    /// The work that the entry saves, from 1 to [`MOST_WEIGHT`]. The lightest is replaced first.
    pub weight: i32,
}
