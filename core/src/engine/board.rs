//! The board packed in two machine words, always seen by the player to move.

pub(crate) use crate::rules::ROW;
use crate::rules::{Pit, Position, Side};

/// A one in each pit of a row.
pub const EACH_PIT: u64 = 0x0101_0101_0101;

/// Six pits, a byte each, with the pit farthest from the store lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Row(pub u64);

impl Row {
    fn of(position: &Position, side: Side) -> Self {
        Self(Pit::row(side).rev().fold(0, |row, pit| row << 8 | u64::from(position.seeds(pit))))
    }

    pub const fn pit(self, pit: usize) -> usize {
        (self.0 >> (8 * pit)) as u8 as usize
    }

    /// Each byte holds the seeds in that pit and all pits before it.
    pub const fn running_totals(self) -> Self {
        Self(self.0.wrapping_mul(EACH_PIT))
    }

    pub const fn seeds(self) -> i32 {
        self.running_totals().pit(ROW - 1) as i32
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn without(self, pit: usize) -> Self {
        Self(self.0 & !(0xff << (8 * pit)))
    }

    /// How many pits hold just enough seeds to end their first lap in the store.
    pub const fn extra_moves(self) -> i32 {
        let others = Self(self.0 ^ 0x0102_0304_0506).occupied().0 >> 7;
        ROW as i32 - Self(others).seeds()
    }

    pub const fn occupied(self) -> Pits {
        // No pit holds 128 seeds, so adding 127 sets a byte's top bit without carrying.
        Pits((self.0 + 0x7f * EACH_PIT) & (0x80 * EACH_PIT))
    }
}

/// Some pits of one row, yielded nearest the store first.
#[derive(Clone, Copy, Debug)]
pub struct Pits(u64);

impl Pits {
    /// Those of an occupied set whose lap would leave the row.
    pub const fn reaching_across(self, row: Row) -> Self {
        Self(self.0 & (row.0 + 0x7f7e_7d7c_7b7a))
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Pits {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let bit = self.0.checked_ilog2()?;
        self.0 ^= 1 << bit;
        Some(bit as usize / 8)
    }
}

/// The twelve pits. Stores are left out: they never change what the rest of the seeds are worth,
/// except in Oware.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub own: Row,
    pub other: Row,
}

impl Board {
    /// The board of a finished game.
    pub const EMPTY: Self = Self { own: Row(0), other: Row(0) };

    pub fn of(position: &Position) -> Self {
        let mover = position.turn();
        Self { own: Row::of(position, mover), other: Row::of(position, mover.opponent()) }
    }

    /// The same seeds, seen by the other player.
    pub const fn turned(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    pub const fn seeds(self) -> i32 {
        Row(self.own.0 + self.other.0).seeds()
    }
}

/// A board and the mover's lead in the stores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Node {
    pub board: Board,
    pub lead: i32,
}

impl Node {
    pub fn of(position: &Position) -> Self {
        Self { board: Board::of(position), lead: position.lead(position.turn()) }
    }

    pub fn is_over(self) -> bool {
        self.board == Board::EMPTY
    }
}

/// The pit that the packed board counts as `pit` when `side` is to move.
pub fn pit_of(side: Side, pit: usize) -> Pit {
    Pit::row(side).nth(pit).expect("the packed board names only pits of a row")
}
