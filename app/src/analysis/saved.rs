//! An analysis as it is saved.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use sower_core::{GameFile, Record, Side};

use crate::error::Result;
use crate::game::terms::Seats;
use crate::players::profile::PlayerId;
use crate::storage::collection::{Item, Key};
use crate::storage::format::Format;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedAnalysis {
    pub key: Key,
    pub owner: PlayerId,
    /// When it was last changed, in milliseconds since 1970. It is 0 until then, and is not saved.
    pub changed: u64,
    pub origin: Option<Origin>,
    /// Whose row is nearest.
    pub near: Side,
    /// Whether the engine's findings are on show.
    pub values: bool,
    /// The moves to the position that was on the board at the last change.
    pub at: String,
    pub ogn: String,
}

/// The kept game that an analysis began with, as it stood when it was last looked at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub key: Key,
    pub seats: Seats,
    pub moves: String,
    pub over: bool,
}

impl SavedAnalysis {
    pub fn record(&self) -> Result<Record> {
        Ok(GameFile::from_bytes(self.ogn.as_bytes())?.first()?)
    }
}

impl Item for SavedAnalysis {
    const FOLDER: &'static str = "history/analyses";

    fn key(&self) -> Key {
        self.key
    }

    fn beside(&self) -> Self {
        Self { key: Key { id: self.key.id.wrapping_add(1), ..self.key }, ..self.clone() }
    }
}

impl Format for SavedAnalysis {
    const VERSION: u32 = 2;

    /// The first version of the saves had no analyses.
    fn upgrade(_: &mut Value, _: u32) -> Option<()> {
        None
    }

    fn is_valid(&self) -> bool {
        self.record().is_ok()
    }
}
