//! All that the app knows and does, with no window. Each feature guards its own state.

pub mod about;
pub mod analysis;
pub mod error;
pub mod files;
pub mod game;
pub mod history;
pub mod learning;
mod paging;
pub mod play;
pub mod settings;
pub mod setup;
pub mod thinking;

use std::path::Path;
use std::sync::Arc;

use sower_core::Record;

use self::analysis::review::Reviews;
use self::error::Result;
use self::files::Files;
use self::files::export::{self, GameSource};
use self::game::view::GameView;
use self::history::History;
use self::learning::Learning;
use self::play::{Play, PlayMode};
use self::settings::{GameChoice, Preferences};
use self::thinking::Thinker;
use crate::storage::folder::Folder;

pub struct App {
    pub files: Arc<Files>,
    pub folder: Arc<Folder>,
    pub history: History,
    pub learning: Learning,
    pub play: Arc<Play>,
    pub preferences: Preferences,
    pub reviews: Reviews,
    pub thinker: Arc<Thinker>,
}

impl App {
    /// Reads what is saved in `folder`. `files` comes from outside, because macOS may hand over a
    /// file before the app is set up.
    pub fn open(folder: Folder, cache: &Path, files: Arc<Files>) -> Self {
        let (folder, thinker) = (Arc::new(folder), Arc::new(Thinker::new(cache)));
        let play = Arc::new(Play::open(&folder, &thinker));
        Self {
            files,
            history: History::new(&folder),
            learning: Learning::open(&folder, &play),
            preferences: Preferences::open(&folder),
            reviews: Reviews::new(&thinker),
            folder,
            play,
            thinker,
        }
    }

    /// Reads whatever could not be read before, and saves whatever could not be saved. It is done
    /// before every command and at exit, and touches no file while all is well.
    pub fn catch_up(&self) {
        self.play.catch_up();
        self.preferences.catch_up();
        self.learning.catch_up();
    }

    /// Starts the game that `choice` asks for, which is remembered for next time.
    pub fn new_game(&self, choice: GameChoice) -> Result<GameView> {
        let game = self.preferences.choose(choice)?;
        Ok(self.play.start(PlayMode::Main, game, choice.opponent))
    }

    /// Any game that the app knows, ready to be saved or copied. `utc_offset` is in minutes east,
    /// and dates the game as its player would.
    pub fn record(&self, source: GameSource, utc_offset: i16) -> Result<Record> {
        match source {
            GameSource::Current => export::record(&self.play.current()?, utc_offset),
            GameSource::Kept { key } => export::record(&self.history.game(key)?, utc_offset),
            GameSource::Opened { index } => self.files.opened()?.record(index),
        }
    }
}
