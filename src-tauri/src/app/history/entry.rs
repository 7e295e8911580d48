//! What the list says about one game.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::game::saved::{Helped, Key, Opponent, SavedGame};
use crate::app::game::standing::Standing;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "HistoryEntry")]
pub struct Entry {
    pub key: Key,
    pub opponent: Opponent,
    pub helped: Helped,
    pub standing: Standing,
}

impl Entry {
    /// `None` if the moves cannot be played.
    pub fn new(saved: &SavedGame) -> Option<Self> {
        let standing = Standing::from(&saved.record.game().ok()?);
        Some(Self { key: saved.key(), opponent: saved.opponent, helped: saved.helped, standing })
    }
}
