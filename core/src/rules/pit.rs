//! Where seeds can lie: the twelve pits and the two stores.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Side;

/// The pits in a row. The rest of the board's geometry follows from it.
pub(crate) const ROW: usize = 6;
pub(crate) const PITS: usize = 2 * ROW;
/// The pits and both stores.
pub(crate) const PLACES: usize = PITS + 2;

/// One of the twelve pits. It serialises as its [index](Pit::index) and displays as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Pit(u8);

impl Pit {
    /// The pit at `index` in sowing order: `A` to `F` are 0 to 5, `a` to `f` are 6 to 11.
    #[must_use]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < PITS { Some(Self(index as u8)) } else { None }
    }

    /// Every pit, in sowing order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..PITS as u8).map(Self)
    }

    /// A player's six pits, in sowing order.
    pub fn row(side: Side) -> impl DoubleEndedIterator<Item = Self> {
        let first = Self::first(side).0;
        (first..first + ROW as u8).map(Self)
    }

    /// The pit's place in sowing order, 0 to 11.
    #[must_use]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The number its owner knows it by, 1 to 6. Pit 6 is next to the store.
    #[must_use]
    pub const fn number(self) -> u8 {
        self.0 % ROW as u8 + 1
    }

    /// The pit's owner.
    #[must_use]
    pub const fn side(self) -> Side {
        if self.index() < ROW { Side::Ember } else { Side::Tide }
    }

    /// The pit that faces this one.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self(PITS as u8 - 1 - self.0)
    }

    pub(super) const fn first(side: Side) -> Self {
        match side {
            Side::Ember => Self(0),
            Side::Tide => Self(ROW as u8),
        }
    }

    pub(super) const fn next(self) -> Self {
        Self((self.0 + 1) % PITS as u8)
    }

    /// How many seeds it takes to sow just past the end of this pit's row.
    pub(super) const fn distance_past_row(self) -> u8 {
        (ROW - self.index() % ROW) as u8
    }
}

impl<'de> Deserialize<'de> for Pit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_index(usize::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom(format!("a pit is a number from 0 to {}", PITS - 1)))
    }
}

/// A pit or a store. It serialises as its [index](Place::index).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(type = "number"))]
pub enum Place {
    /// A pit.
    Pit(Pit),
    /// A player's store.
    Store(Side),
}

impl Place {
    /// The pit's index, or 12 for Ember's store and 13 for Tide's: the order of the notation.
    #[must_use]
    pub const fn index(self) -> usize {
        match self {
            Self::Pit(pit) => pit.index(),
            Self::Store(Side::Ember) => PITS,
            Self::Store(Side::Tide) => PITS + 1,
        }
    }
}

impl Serialize for Place {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.index().serialize(serializer)
    }
}
