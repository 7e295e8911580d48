//! A game as it is saved, whether it is in progress or in the history.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sower_core::Game;
use ts_rs::TS;

use super::ending::{Concession, Ending};
use super::record::GameRecord;
use super::series::MatchGame;
use super::terms::Terms;
use crate::host::Env;
use crate::players::profile::FIRST_PLAYER;
use crate::storage::collection::{Clash, Item, Key};
use crate::storage::format::Format;
use rand::RngExt;

/// The help that was taken during a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Helped {
    pub hint: bool,
    pub undo: bool,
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

impl SavedGame {
    pub fn new(game: &Game, terms: Terms, env: &Env) -> Self {
        Self {
            id: env.random(RngExt::random),
            started: env.now() / 1000,
            record: game.into(),
            terms,
            helped: Helped::default(),
            undone: String::new(),
            conceded: None,
            ended: None,
        }
    }

    /// Whether it is unfinished, and holds something that would be missed: a person's move, a
    /// position that was set up, or half of a match.
    pub fn is_worth_keeping(&self) -> bool {
        let Ok(game) = self.record.game() else { return false };
        self.ended.is_none()
            && Ending::of(&game, self.conceded).is_none()
            && (game.moves().iter().any(|pit| self.terms.is_persons(pit.side()))
                || !self.undone.is_empty()
                || (self.terms.fair.is_none() && game.seeds_per_pit().is_none())
                || matches!(self.terms.series, Some(MatchGame::Second { .. })))
    }

    pub fn is_over(&self) -> bool {
        self.record.game().is_ok_and(|game| Ending::of(&game, self.conceded).is_some())
    }
}

impl Item for SavedGame {
    const FOLDER: &'static str = "history/games";

    fn key(&self) -> Key {
        Key { started: self.started, id: self.id }
    }

    fn beside(&self) -> Self {
        Self { id: self.id.wrapping_add(1), ..self.clone() }
    }

    /// A finished game is never replaced.
    fn over(&self, kept: &Self) -> Clash {
        match (kept.is_over(), kept.record.moves.starts_with(&self.record.moves)) {
            (false, _) => Clash::Replace,
            (true, true) => Clash::Skip,
            (true, false) => Clash::KeepBoth,
        }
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
