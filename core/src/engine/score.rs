//! Scores, in which search compares positions.
//!
//! A *gain* is what the mover adds to their lead from here on, a *margin* is the final lead, and a
//! *score* is a margin in fractions of a seed.

use super::bounds::Bounds;
use crate::games::Rules;

/// The score of one seed.
pub const SEED: i32 = 32;
/// Beyond every score.
pub const INFINITY: i32 = 1 << 14;

/// Turns a game's margins into scores, and back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    win_bonus: i32,
}

impl Scale {
    pub const MARGIN_ONLY: Self = Self { win_bonus: 0 };

    /// That of one who plays to win. Where a majority stops the game, a certain win by one must
    /// then outrank any hoped-for margin.
    pub fn of(rules: Rules) -> Self {
        let seeds = u32::from(*rules.variant().total_seeds().end());
        let win_bonus = seeds.next_power_of_two() as i32 * SEED;
        rules.variant().majority().map_or(Self::MARGIN_ONLY, |_| Self { win_bonus })
    }

    /// The score of a certain final margin.
    #[inline(always)]
    pub const fn score(self, margin: i32) -> i32 {
        margin * SEED + margin.signum() * self.win_bonus
    }

    /// What a margin within `bounds` adds to its score. Where they prove who wins, it ranks with
    /// the certain margins.
    #[inline(always)]
    pub fn bonus(self, bounds: Bounds) -> i32 {
        (i32::from(bounds.least > 0) - i32::from(bounds.most < 0)) * self.win_bonus
    }

    /// The final margin nearest to a score.
    pub const fn margin(self, score: i32) -> i32 {
        score.signum() * ((self.without_bonus(score).abs() + SEED / 2) / SEED)
    }

    /// The margin that a score stands for, still in fractions of a seed.
    pub const fn without_bonus(self, score: i32) -> i32 {
        if score.abs() > self.win_bonus { score - score.signum() * self.win_bonus } else { score }
    }
}
