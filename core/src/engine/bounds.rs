//! What has been proven about a value.

use super::score::SEED;

/// A value lies from `least` to `most`, both included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bounds {
    pub least: i32,
    pub most: i32,
}

impl Bounds {
    pub const fn exactly(value: i32) -> Self {
        Self { least: value, most: value }
    }

    /// All that is known of `seeds` not yet played for: either player may get them all.
    pub const fn open(seeds: i32) -> Self {
        Self { least: -seeds, most: seeds }
    }

    pub const fn is_exact(self) -> bool {
        self.least == self.most
    }

    pub const fn plus(self, seeds: i32) -> Self {
        Self { least: self.least + seeds, most: self.most + seeds }
    }

    /// The bounds as the previous mover sees them: unchanged if that player moves `again`.
    pub const fn seen_before(self, again: bool) -> Self {
        if again { self } else { Self { least: -self.most, most: -self.least } }
    }

    pub fn and(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    /// The bounds of a choice between two moves.
    pub fn or_better(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.max(other.most) }
    }

    /// The nearest that an estimated `score` can be to a margin within these bounds.
    pub fn clamp_estimate(self, score: i32) -> i32 {
        score.max(self.least * SEED).min(self.most * SEED)
    }

    /// Takes in the `result` of asking whether the value reaches `target`.
    pub fn narrowed(self, target: i32, result: i32) -> Self {
        if result >= target {
            Self { least: result, ..self }
        } else {
            Self { most: result, ..self }
        }
    }
}
