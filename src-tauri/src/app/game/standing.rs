//! What a list says about a game, without its moves.

use serde::{Deserialize, Serialize};
use sower_core::{BySide, Game, Side, Variant};
use ts_rs::TS;

/// Where a game stands after its last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub variant: Variant,
    pub stores: BySide<u8>,
    pub moves: usize,
    pub over: bool,
    /// `None` in a draw, and until the game is over.
    pub winner: Option<Side>,
    /// Whether it began from a position that somebody set up.
    pub own_start: bool,
}

impl From<&Game> for Standing {
    fn from(game: &Game) -> Self {
        Self {
            variant: game.rules().variant(),
            stores: game.position().stores(),
            moves: game.moves().len(),
            over: game.outcome().is_some(),
            winner: game.outcome().and_then(|outcome| outcome.winner),
            own_start: game.seeds_per_pit().is_none(),
        }
    }
}
