//! A game as it is saved, whether it is in progress or in the history.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use sower_core::{Level, Side};
use ts_rs::TS;

use super::record::GameRecord;
use crate::storage::format::Format;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Opponent {
    /// Pass & Play: people move both sides.
    Friend,
    /// The computer moves the side that `person` does not.
    Machine { level: Level, person: Side },
}

/// The help that was taken during a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Helped {
    pub hint: bool,
    pub undo: bool,
}

/// Names a game however often it is saved. Keys sort by age.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[ts(rename = "HistoryKey")]
pub struct Key {
    /// Seconds since 1970.
    #[ts(type = "number")]
    pub started: u64,
    pub id: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedGame {
    pub id: u32,
    /// Seconds since 1970.
    pub started: u64,
    pub record: GameRecord,
    pub opponent: Opponent,
    pub helped: Helped,
}

impl SavedGame {
    pub const fn key(&self) -> Key {
        Key { started: self.started, id: self.id }
    }

    pub fn is_over(&self) -> bool {
        self.record.game().is_ok_and(|game| game.outcome().is_some())
    }
}

impl Format for SavedGame {
    const VERSION: u32 = 2;

    /// Version 2 changed only the file of the game in progress, which shares this number.
    fn upgrade(_: &mut Value, _: u32) -> Option<()> {
        Some(())
    }

    fn is_valid(&self) -> bool {
        self.record.game().is_ok()
    }
}
