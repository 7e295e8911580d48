//! The game in progress, which is saved whenever it changes and ends up in the history.
//!
//! A game is written to the history before the save that shows it finished, or replaces it. So
//! whenever the app is killed, the game is in one place or both.

use std::rc::Rc;

use super::open_games::OpenGames;
use crate::error::Result;
use crate::game::live::LiveGame;
use crate::game::saved::SavedGame;
use crate::host::Env;
use crate::storage::collection::{Collection, Item, Key};
use crate::storage::saved::Saved;
use crate::storage::saves::Saves;

pub struct MainGame {
    pub live: Option<LiveGame>,
    saved: Saved<OpenGames>,
    archive: Collection<SavedGame>,
    env: Rc<Env>,
}

impl MainGame {
    pub fn open(saves: &Rc<Saves>, env: &Rc<Env>) -> Self {
        let (saved, archive) = (Saved::open(saves), Collection::new(saves));
        let mut main = Self { live: None, saved, archive, env: env.clone() };
        main.catch_up();
        main
    }

    pub fn catch_up(&mut self) {
        self.saved.catch_up();
        let open = self.saved.get();
        if self.live.is_none() {
            self.live =
                open.current.as_ref().and_then(|saved| LiveGame::restore(saved, &self.env).ok());
        }
        let mut left = open.unarchived.clone();
        self.archive.keep_all(&mut left);
        if left.len() < open.unarchived.len() {
            self.saved.change(|open| open.unarchived = left);
        }
    }

    /// The games that belong in the history, and whose files there are missing or out of date.
    /// Of two with one key, the later is the newer.
    pub fn open_games(&self) -> Vec<SavedGame> {
        self.saved.get().unarchived.iter().cloned().chain(self.unfinished()).collect()
    }

    /// Puts `next` in place of the game in progress, which is kept to be continued.
    pub fn replace(&mut self, next: Option<LiveGame>) {
        let left = self.unfinished();
        self.live = next;
        self.save_keeping(Vec::from_iter(left));
    }

    /// Saves a change. A game that it `ended` goes to the history, and with it the next game of
    /// its match, so that whatever is started now the match can be continued.
    pub fn save(&mut self, ended: bool) {
        let finished = self.live.iter().filter(|_| ended);
        let games = finished.flat_map(|live| [Some(live.saved().clone()), live.second_game()]);
        self.save_keeping(games.flatten().collect());
    }

    /// Marks an unfinished game as helped, whether or not it is the one in progress.
    pub fn note_hint(&mut self, mut game: SavedGame) {
        game.helped.hint = true;
        match self.live.as_mut().filter(|live| live.saved().key() == game.key()) {
            Some(live) => {
                live.note_hint();
                self.save(false);
            }
            None => self.save_keeping(vec![game]),
        }
    }

    /// Deletes a game, whether it is in the history, waiting for it or still in progress.
    pub fn delete(&mut self, key: Key) -> Result<()> {
        let is_live = self.unfinished().is_some_and(|game| game.key() == key);
        if is_live || self.saved.get().unarchived.iter().any(|game| game.key() == key) {
            self.live.take_if(|_| is_live);
            self.saved.change(|open| open.forget(key));
        }
        Ok(self.archive.remove(key)?)
    }

    fn unfinished(&self) -> Option<SavedGame> {
        self.live.as_ref().map(LiveGame::saved).filter(|game| game.is_worth_keeping()).cloned()
    }

    fn save_keeping(&mut self, games: Vec<SavedGame>) {
        let mut waiting = self.saved.get().unarchived.clone();
        waiting.retain(|earlier| games.iter().all(|game| game.key() != earlier.key()));
        waiting.extend(games);
        self.archive.keep_all(&mut waiting);
        let current = self.live.as_ref().map(|live| live.saved().clone());
        self.saved.change(|open| *open = OpenGames { current, unarchived: waiting });
    }
}
