//! The three computer levels.

use serde::{Deserialize, Serialize};

use crate::rules::Variant;

/// How well the computer plays.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Picks any legal move.
    Pebble,
    /// Looks at its own turn and the reply, and counts the stores.
    #[default]
    River,
    /// Searches deeply and plays the endgame perfectly.
    Mountain,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: &'static [Self] = &[Self::Pebble, Self::River, Self::Mountain];

    /// The level's name on the command line and in files.
    #[must_use]
    pub const fn id(self) -> &'static str {
        match self {
            Self::Pebble => "pebble",
            Self::River => "river",
            Self::Mountain => "mountain",
        }
    }

    /// With up to this many seeds on the board, Mountain's move is always proven best, house
    /// rules included. Oware has no such promise.
    #[must_use]
    pub const fn proven_seeds(variant: Variant) -> Option<u8> {
        variant.definition().proven_seeds
    }
}
