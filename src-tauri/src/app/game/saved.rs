//! A game as it is saved, whether it is in progress or in the history.

use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sower_core::Game;
use ts_rs::TS;

use super::ending::{Concession, Ending};
use super::record::GameRecord;
use super::terms::Terms;
use crate::app::players::profile::FIRST_PLAYER;
use crate::storage::format::Format;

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
    pub terms: Terms,
    pub helped: Helped,
    /// The moves that were taken back and can be played again, in order.
    pub undone: String,
    pub conceded: Option<Concession>,
    /// When it ended, in milliseconds since 1970. This stays set if the end is taken back, since
    /// the result is in the history all the same.
    pub ended: Option<u64>,
}

pub fn milliseconds_now() -> u64 {
    let since = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    since.as_millis().try_into().unwrap_or(u64::MAX)
}

impl SavedGame {
    pub fn new(game: &Game, terms: Terms) -> Self {
        Self {
            id: rand::random(),
            started: milliseconds_now() / 1000,
            record: game.into(),
            terms,
            helped: Helped::default(),
            undone: String::new(),
            conceded: None,
            ended: None,
        }
    }

    pub const fn key(&self) -> Key {
        Key { started: self.started, id: self.id }
    }

    pub fn is_over(&self) -> bool {
        self.record.game().is_ok_and(|game| Ending::of(&game, self.conceded).is_some())
    }
}

impl Format for SavedGame {
    const VERSION: u32 = 2;

    fn upgrade(data: &mut Value, from: u32) -> Option<()> {
        if from == 1 {
            let game = data.as_object_mut()?;
            let opponent = game.remove("opponent")?;
            let seat = |side: &str| (opponent["person"] == side).then_some(FIRST_PLAYER);
            let seats = json!({"ember": seat("ember"), "tide": seat("tide")});
            let terms = json!({"owner": FIRST_PLAYER, "opponent": opponent, "seats": seats});
            game.extend([("terms".into(), terms), ("undone".into(), json!(""))]);
        }
        Some(())
    }

    fn is_valid(&self) -> bool {
        self.record.game().is_ok_and(|mut game| game.play_letters(&self.undone).is_ok())
    }
}
