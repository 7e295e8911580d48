//! The games that are not, or not yet, in the history.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::game::saved::SavedGame;
use crate::storage::collection::Item;
use crate::storage::format::Format;
use crate::storage::notice::Subject;
use crate::storage::saved::Document;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct OpenGames {
    pub current: Option<SavedGame>,
    /// Games that belong in the history but could not be written there, oldest first.
    pub unarchived: Vec<SavedGame>,
}

impl Format for OpenGames {
    /// It holds nothing but games, so it has their version and their migrations.
    const VERSION: u32 = SavedGame::VERSION;

    fn upgrade(data: &mut Value, from: u32) -> Option<()> {
        if from == 1 {
            *data = json!({"current": data.take(), "unarchived": []});
        }
        if let Some(current) = data.get_mut("current").filter(|game| !game.is_null()) {
            SavedGame::upgrade(current, from)?;
        }
        let mut unarchived = data.get_mut("unarchived")?.as_array_mut()?.iter_mut();
        unarchived.try_for_each(|game| SavedGame::upgrade(game, from))
    }

    fn is_valid(&self) -> bool {
        self.current.iter().chain(&self.unarchived).all(SavedGame::is_valid)
    }
}

impl Document for OpenGames {
    const NAME: &'static str = "game";
    const SUBJECT: Subject = Subject::Game;

    /// The later game stays in progress, and the one that it displaces goes to the history.
    fn merge(mut self, later: Self) -> Self {
        if let Some(current) = later.current {
            let key = current.key();
            let displaced = self.current.replace(current).filter(|game| game.key() != key);
            self.unarchived.extend(displaced.as_ref().and_then(SavedGame::to_continue));
        }
        self.unarchived.extend(later.unarchived);
        self
    }
}
