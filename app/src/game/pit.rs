//! A pit as the page names it.

use serde::Deserialize;
use sower_core::{Game, MoveError, Pit};
use ts_rs::TS;

/// A pit's place in sowing order, which means nothing until the board is known.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub struct PitIndex(#[ts(as = "Pit")] usize);

impl PitIndex {
    pub fn on(self, game: &Game) -> Result<Pit, MoveError> {
        game.geometry().pit(self.0).ok_or(MoveError::NoSuchPit)
    }
}
