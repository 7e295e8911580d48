//! Positions with one winning move at every step.

use serde::Serialize;

use super::{Motif, played_out};
use crate::{Game, Variant};

/// A prime larger than any collection, so that its multiples visit every puzzle before repeating.
const DAILY_STRIDE: usize = 7919;
/// The games that take turns at the daily puzzle. One more would change every day's.
const DAILY_GAMES: usize = 5;

/// Which third of its game's collection a puzzle is in, when they are put in order of the moves
/// to find, the choices at each, and how tempting the wrong ones look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Difficulty {
    /// The first third.
    Easy,
    /// The second.
    Medium,
    /// The last.
    Hard,
}

/// Ember to move and win. At each of Ember's moves one pit is proven to win and every other is
/// proven not to, until the game is over or Ember's store holds more than half of the seeds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    solution: Game,
    difficulty: Difficulty,
}

impl Puzzle {
    /// The puzzles of one game, easiest first.
    #[must_use]
    pub fn all(variant: Variant) -> Vec<Self> {
        let text = variant.data().puzzles;
        let lines: Vec<_> = text.lines().filter(|line| !line.starts_with('#')).collect();
        let read = |(index, line): (usize, &&str)| {
            let (start, moves) = line.split_once(' ')?;
            let thirds = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
            let difficulty = thirds[index * thirds.len() / lines.len()];
            Some(Self { solution: played_out(variant, start, moves)?, difficulty })
        };
        lines.iter().enumerate().filter_map(read).collect()
    }

    /// The game and the place in [`Puzzle::all`] of the puzzle for a `day`, counted from
    /// 1 January 1970. The first five of [`Variant::ALL`] take turns and no later game joins them,
    /// so that a day keeps its puzzle.
    #[must_use]
    pub fn daily(day: u32) -> (Variant, usize) {
        let (day, games) = (day as usize, DAILY_GAMES);
        let variant = Variant::ALL[day % games];
        let count = Self::all(variant).len().max(1);
        (variant, day / games % count * DAILY_STRIDE % count)
    }

    /// The puzzle played out from its start, with Tide's defence.
    #[must_use]
    pub const fn solution(&self) -> &Game {
        &self.solution
    }

    /// What it is about, worked out from its solution.
    #[must_use]
    pub fn motif(&self) -> Motif {
        Motif::of(&self.solution)
    }

    /// How hard it is.
    #[must_use]
    pub const fn difficulty(&self) -> Difficulty {
        self.difficulty
    }
}
