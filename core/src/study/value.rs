//! What a move or a position is worth, and how much of that is proven.

use serde::Serialize;

use crate::{MoveValue, Pit};

/// A margin: one player's final store less the other's, with best play on both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "borsh", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Value {
    /// Proven if `exact`, and otherwise an estimate.
    pub margin: i32,
    /// Whether `margin` is proven.
    pub exact: bool,
    /// The result, if that is proven. It often is before the margin.
    pub certain: Option<Prospect>,
    #[serde(skip)]
    pub(super) at_least: i32,
    #[serde(skip)]
    pub(super) at_most: i32,
}

/// The result that best play leads to, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "borsh", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Prospect {
    /// The margin is below zero.
    Loss,
    /// The margin is zero.
    Draw,
    /// The margin is above zero.
    Win,
}

/// What sowing a pit is worth to its owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "borsh", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct PitValue {
    /// The pit sown.
    pub pit: Pit,
    /// The margin after sowing it.
    pub value: Value,
}

impl Prospect {
    pub(super) const fn of(margin: i32) -> Self {
        match margin {
            ..0 => Self::Loss,
            0 => Self::Draw,
            1.. => Self::Win,
        }
    }
}

impl Value {
    pub(super) fn new(estimate: i32, at_least: i32, at_most: i32) -> Self {
        let worst = Prospect::of(at_least);
        Self {
            margin: estimate.max(at_least).min(at_most),
            exact: at_least == at_most,
            certain: (worst == Prospect::of(at_most)).then_some(worst),
            at_least,
            at_most,
        }
    }

    pub(super) fn exactly(margin: i32) -> Self {
        Self::new(margin, margin, margin)
    }

    /// The same value as the other player sees it, if `flip`.
    pub(super) fn flipped_if(self, flip: bool) -> Self {
        if flip { Self::new(-self.margin, -self.at_most, -self.at_least) } else { self }
    }

    /// Takes the estimate of a deeper search, and keeps what either has proven.
    pub(super) fn refined_by(self, closer: Self) -> Self {
        let at_least = self.at_least.max(closer.at_least);
        Self::new(closer.margin, at_least, self.at_most.min(closer.at_most))
    }

    /// The value of a choice between `moves`.
    pub(super) fn best_of(moves: &[PitValue]) -> Option<Self> {
        moves.iter().map(|sown| sown.value).reduce(|a, b| {
            Self::new(a.margin.max(b.margin), a.at_least.max(b.at_least), a.at_most.max(b.at_most))
        })
    }
}

impl PitValue {
    pub(super) fn of(found: &MoveValue) -> Self {
        Self { pit: found.pit, value: Value::new(found.margin, found.at_least, found.at_most) }
    }

    /// The best of `moves`. Of equals it takes the better proven, and then `preferred`.
    pub(super) fn best(moves: &[Self], preferred: Option<Pit>) -> Option<Self> {
        let rank = |it: &Self| (it.value.margin, it.value.at_least, Some(it.pit) == preferred);
        moves.iter().copied().max_by_key(rank)
    }

    /// The one of `moves` to play for a win: a sure win before a larger estimate, and any hope
    /// before a sure loss.
    pub(super) fn surest(moves: &[Self]) -> Option<Self> {
        let rank = |Self { value, .. }: &Self| {
            (value.certain.unwrap_or(Prospect::Draw), value.margin, value.at_least)
        };
        moves.iter().copied().max_by_key(rank)
    }

    /// Whether it is proven that none of `moves` is better.
    pub(super) fn is_proven_best(&self, moves: &[Self]) -> bool {
        moves.iter().all(|it| it.pit == self.pit || it.value.at_most <= self.value.at_least)
    }
}
