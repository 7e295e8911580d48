//! How deep a selective level searches, and how steadily.

use std::fmt;
use std::num::ParseFloatError;
use std::str::FromStr;

use crate::game::Game;

/// The depth during a lapse: most captures are noticed, and few replies.
const LAPSED_DEPTH: i32 = 130;
/// A lapse lasts this many moves, both players' counted. Like a person, a level that has missed a
/// threat goes on missing it.
const SPELL: usize = 16;

/// Written `400`, or `400/75` with lapses. Only tuning needs the fractions.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// In fractional plies: an ordinary move costs about a hundred.
    pub depth: f64,
    /// The percentage of spells in which it sees far less.
    pub lapses: f64,
}

impl Tuning {
    /// The depth for the next move. All the moves of a spell must agree, so chance comes from the
    /// position that began it. The first spell always begins alike, and goes by `luck`.
    pub fn depth_in(self, game: &Game, luck: u64) -> i32 {
        let began = game.moves().len() / SPELL * SPELL;
        let position = game.earlier_positions().get(began).unwrap_or(game.position());
        // Two levels that play each other do not lapse together.
        let mut hash = crc32fast::Hasher::new_with_initial(game.position().turn() as u32);
        hash.update(position.pits());
        let chance = if began == 0 { luck } else { u64::from(hash.finalize()) };
        if chance % 100 < self.lapses.round() as u64 { LAPSED_DEPTH } else { self.depth as i32 }
    }
}

impl FromStr for Tuning {
    type Err = ParseFloatError;

    fn from_str(text: &str) -> Result<Self, ParseFloatError> {
        let (depth, lapses) = text.split_once('/').unwrap_or((text, "0"));
        Ok(Self { depth: depth.parse()?, lapses: lapses.parse()? })
    }
}

impl fmt::Display for Tuning {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:.0}", self.depth)?;
        if self.lapses > 0.0 { write!(formatter, "/{:.0}", self.lapses) } else { Ok(()) }
    }
}
