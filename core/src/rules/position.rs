//! The seeds on the board and the player to move.

use serde::Serialize;
use thiserror::Error;

use super::{BySide, PITS, Pit, Place, Side};

/// The seeds in every pit and store, and the player to move.
///
/// It parses from and displays as `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`: pits `A` to `F`, pits `a` to
/// `f`, Ember's store, Tide's store, and `S` (Ember) or `N` (Tide) to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Position {
    #[cfg_attr(feature = "ts", ts(as = "Vec<u8>"))]
    pits: [u8; PITS],
    stores: BySide<u8>,
    turn: Side,
}

/// A position with no seeds, or more than [`Position::MAX_SEEDS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("a position holds 1 to {} seeds, not {seeds}", Position::MAX_SEEDS)]
#[non_exhaustive]
pub struct SeedCountError {
    /// How many seeds there were.
    pub seeds: u32,
}

impl Position {
    /// The most seeds a position may hold, stores included.
    pub const MAX_SEEDS: u8 = 84;

    /// A position with `pits` in sowing order.
    ///
    /// # Errors
    ///
    /// If it holds no seeds or more than [`Position::MAX_SEEDS`].
    pub fn new(pits: [u8; PITS], stores: BySide<u8>, turn: Side) -> Result<Self, SeedCountError> {
        let counts = pits.into_iter().chain([stores.ember, stores.tide]);
        let seeds: u32 = counts.map(u32::from).sum();
        if (1..=u32::from(Self::MAX_SEEDS)).contains(&seeds) {
            Ok(Self { pits, stores, turn })
        } else {
            Err(SeedCountError { seeds })
        }
    }

    /// The seeds in every pit, in sowing order.
    #[must_use]
    pub const fn pits(&self) -> [u8; PITS] {
        self.pits
    }

    /// The seeds in one pit.
    #[must_use]
    pub const fn seeds(&self, pit: Pit) -> u8 {
        self.pits[pit.index()]
    }

    /// The seeds in each store.
    #[must_use]
    pub const fn stores(&self) -> BySide<u8> {
        self.stores
    }

    /// The player to move. It means nothing once the game is over.
    #[must_use]
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// The seeds in all twelve pits.
    #[must_use]
    pub fn seeds_on_board(&self) -> u8 {
        self.pits.iter().sum()
    }

    /// The seeds in the pits and the stores.
    #[must_use]
    pub fn total_seeds(&self) -> u8 {
        self.seeds_on_board() + self.stores.ember + self.stores.tide
    }

    /// A player's store less the opponent's.
    #[must_use]
    pub fn lead(&self, side: Side) -> i32 {
        i32::from(self.stores[side]) - i32::from(self.stores[side.opponent()])
    }

    pub(super) fn row_seeds(&self, side: Side) -> u8 {
        Pit::row(side).map(|pit| self.seeds(pit)).sum()
    }

    pub(super) fn lift(&mut self, pit: Pit) -> u8 {
        std::mem::take(&mut self.pits[pit.index()])
    }

    pub(super) fn put(&mut self, place: Place, seeds: u8) {
        match place {
            Place::Pit(pit) => self.pits[pit.index()] += seeds,
            Place::Store(side) => self.stores[side] += seeds,
        }
    }

    pub(super) fn pass_turn(&mut self) {
        self.turn = self.turn.opponent();
    }
}
