//! Who won, by the board or by what a file says.

use serde::Serialize;

use super::words;
use crate::game::Game;
use crate::rules::{Outcome, Side};

/// How a game was decided. It serialises as `"ember"`, `"tide"` or `"draw"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Winner {
    /// Ember won: `1-0`.
    Ember,
    /// Tide won: `0-1`.
    Tide,
    /// Neither did: `1/2-1/2`.
    Draw,
}

impl Winner {
    /// By the board if the game is over, or else by its stated `result`.
    pub(super) fn of_game(game: &Game, result: Option<&str>) -> Option<Self> {
        game.outcome().map(Self::of).or_else(|| Self::stated(result?, game.start().total_seeds()))
    }

    const fn of(outcome: Outcome) -> Self {
        match outcome.winner {
            Some(Side::Ember) => Self::Ember,
            Some(Side::Tide) => Self::Tide,
            None => Self::Draw,
        }
    }

    /// Whom `result` names in a game of `seeds` seeds. A score that could still be overturned is
    /// only the score so far.
    pub(super) fn stated(result: &str, seeds: u8) -> Option<Self> {
        if words::is_draw(result) {
            return Some(Self::Draw);
        }
        let (ember, tide) = words::score(result)?;
        let is_points = (ember, tide) != (0, 0) && ember.max(tide) == 1;
        let settles = |store: u8| is_points || store > seeds / 2;
        if ember == tide {
            (is_points || 2 * u16::from(ember) >= seeds.into()).then_some(Self::Draw)
        } else {
            settles(ember.max(tide)).then_some(if ember > tide { Self::Ember } else { Self::Tide })
        }
    }
}
