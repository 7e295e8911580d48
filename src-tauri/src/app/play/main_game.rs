//! The game in progress, which is saved whenever it changes and ends up in the history.
//!
//! A game is written to the history before the save that shows it finished, or replaces it. So
//! whenever the app is killed, the game is in one place or both.

use std::sync::Arc;

use super::open_games::OpenGames;
use crate::app::error::Result;
use crate::app::game::live::LiveGame;
use crate::app::game::saved::{Key, SavedGame};
use crate::app::history::archive::Archive;
use crate::storage::folder::Folder;
use crate::storage::saved::Saved;

pub struct MainGame {
    pub live: Option<LiveGame>,
    saved: Saved<OpenGames>,
    archive: Archive,
    folder: Arc<Folder>,
}

impl MainGame {
    pub fn open(folder: &Arc<Folder>) -> Self {
        let (saved, archive) = (Saved::open(folder), Archive::new(folder));
        let mut main = Self { live: None, saved, archive, folder: folder.clone() };
        main.catch_up();
        main
    }

    pub fn catch_up(&mut self) {
        self.saved.catch_up();
        let open = self.saved.get();
        if self.live.is_none() {
            self.live = open.current.as_ref().and_then(|saved| LiveGame::restore(saved).ok());
        }
        let waiting = open.unarchived.clone();
        let left = self.archive_all(waiting.clone());
        if left.len() < waiting.len() {
            self.saved.change(|open| open.unarchived = left);
        }
    }

    /// Puts `game` in place of the game in progress, which is kept if a person has moved in it.
    pub fn replace(&mut self, game: LiveGame) -> &LiveGame {
        let is_left =
            |old: &LiveGame| old.game().outcome().is_none() && old.undo_target().is_some();
        let left = self.live.take().filter(is_left).map(|old| old.saved());
        self.save_with(game.saved(), left);
        self.live.insert(game)
    }

    /// Saves a change. A second ending, after undo, takes the first one's place in the history.
    pub fn save(&mut self) {
        if let Some(live) = &self.live {
            self.save_with(live.saved(), live.game().outcome().map(|_| live.saved()));
        }
    }

    /// Takes a game out of the history, and out of the queue for it.
    pub fn delete_kept(&mut self, key: Key) -> Result<()> {
        if self.saved.get().unarchived.iter().any(|game| game.key() == key) {
            self.saved.change(|open| open.forget(key));
        }
        Ok(self.archive.remove(key)?)
    }

    fn save_with(&mut self, current: SavedGame, to_keep: Option<SavedGame>) {
        let waiting = self.saved.get().unarchived.iter().cloned().chain(to_keep).collect();
        let unarchived = self.archive_all(waiting);
        self.saved.change(|open| *open = OpenGames { current: Some(current), unarchived });
    }

    /// Writes `games` to the history, and returns those that could not be.
    fn archive_all(&self, mut games: Vec<SavedGame>) -> Vec<SavedGame> {
        let mut result = Ok(());
        games.retain(|game| self.archive.keep(game).inspect_err(|&why| result = Err(why)).is_err());
        self.folder.note_save("history", result);
        games
    }
}
