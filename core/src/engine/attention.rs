//! How far a level between Pebble, River and Mountain looks, and how steadily.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use crate::game::Game;

/// The sight during a lapse: most captures are noticed, and few replies.
const LAPSED_SIGHT: u16 = 130;
/// A lapse lasts this many moves, both players' counted. Like a person, a level that has missed a
/// threat goes on missing it.
const SPELL: usize = 12;

/// Written `400`, or `400/75` with lapses.
#[derive(Clone, Copy, Debug)]
pub struct Attention {
    /// How far it follows a line: about a hundred for each ordinary move.
    pub sight: u16,
    /// The percentage of spells in which it sees far less.
    pub lapses: u8,
}

impl Attention {
    pub const NONE: Self = Self { sight: 0, lapses: 0 };

    /// The sight for the next move. All the moves of a spell must agree, so chance comes from the
    /// position that began it. The first spell always begins alike, and goes by `luck`.
    pub fn sight_in(self, game: &Game, luck: u64) -> u16 {
        let began = game.moves().len() / SPELL * SPELL;
        let position = game.earlier_positions().get(began).unwrap_or(game.position());
        // Two levels that play each other do not lapse together.
        let mut hash = crc32fast::Hasher::new_with_initial(game.position().turn() as u32);
        hash.update(&position.pits());
        let chance = if began == 0 { luck } else { u64::from(hash.finalize()) };
        if chance % 100 < u64::from(self.lapses) { LAPSED_SIGHT } else { self.sight }
    }
}

impl FromStr for Attention {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        let (sight, lapses) = text.split_once('/').unwrap_or((text, "0"));
        Ok(Self { sight: sight.parse()?, lapses: lapses.parse()? })
    }
}

impl fmt::Display for Attention {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.lapses {
            0 => write!(formatter, "{}", self.sight),
            lapses => write!(formatter, "{}/{lapses}", self.sight),
        }
    }
}
