//! Pits that are written as numbers.

use std::fmt;

use serde::Serialize;

use crate::game::Game;
use crate::rules::{MoveSummary, Place};

/// A way to write pits as numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Numbering {
    /// 1 to 6, for the mover's own pits.
    OneToSix,
    /// 1 to 6 for Ember's pits and 8 to 13 for Tide's. 7 is a store.
    OneToThirteen,
    /// 1 to 6 for Ember's pits and 7 to 12 for Tide's.
    OneToTwelve,
    /// Two digits: the pit lifted and the pit of the last seed, each by its owner's numbers. A
    /// store is 7 or 0.
    FromAndTo,
}

impl Numbering {
    pub(super) const ALL: [Self; 4] =
        [Self::OneToSix, Self::OneToThirteen, Self::OneToTwelve, Self::FromAndTo];

    /// The numbers of single moves in a run of digits, and whether each must earn another move.
    pub(super) fn split(self, digits: &str) -> impl Iterator<Item = (&str, bool)> {
        let width = if self == Self::OneToSix { 1 } else { digits.len() };
        // Two digits together are one turn, or every `31` would be two moves as well as one.
        let goes_on = move |at| (width, digits.len(), at) == (1, 2, 0);
        (0..digits.len()).step_by(width).map(move |at| (&digits[at..at + width], goes_on(at)))
    }

    /// Plays the move written `number`, if it is legal.
    pub(super) fn play(self, number: &str, goes_on: bool, game: &mut Game) -> Option<()> {
        let mover = game.position().turn();
        let board = game.geometry();
        let row = usize::from(board.pits_per_row());
        let own = |number: usize| board.row(mover).nth(number.checked_sub(1)?);
        let value: usize = number.parse().ok()?;
        let pit = match self {
            Self::OneToSix => own(value)?,
            Self::OneToThirteen if value == row + 1 => return None,
            Self::OneToThirteen if value > row => board.pit(value - 2)?,
            Self::OneToThirteen | Self::OneToTwelve => board.pit(value.checked_sub(1)?)?,
            Self::FromAndTo => own(value / 10)?,
        };
        let MoveSummary { last, extra_move, .. } = game.preview(pit).ok()?;
        let fits = match (self, last) {
            (Self::FromAndTo, Place::Pit(last)) => value % 10 == usize::from(last.number()),
            (Self::FromAndTo, Place::Store(_)) => [0, row + 1].contains(&(value % 10)),
            _ => extra_move || !goes_on,
        };
        fits.then(|| game.play(pit).ok().map(drop))?
    }
}

impl fmt::Display for Numbering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::OneToSix => "1 to 6 for each player",
            Self::OneToThirteen => "1 to 6 and 8 to 13",
            Self::OneToTwelve => "1 to 12",
            Self::FromAndTo => "the pit lifted and the pit of the last seed",
        })
    }
}

/// Whether a from-and-to game opens as it must with nine pits of nine seeds, one of which stays.
pub(super) fn opens_on_nine_pits(first_move: &str) -> bool {
    ["19", "21", "32", "43", "54", "65", "76", "87", "98"].contains(&first_move)
}
