//! The folder of the history, with one file a game.

use std::sync::Arc;

use super::game::saved::{Key, SavedGame};
use super::keyed::{KeyedFiles, Stamp};
use crate::storage::fault::DiskFault;
use crate::storage::folder::Folder;
use crate::storage::format::{self, Unread};

pub struct Archive(KeyedFiles);

impl Archive {
    pub fn new(folder: &Arc<Folder>) -> Self {
        Self(KeyedFiles::new(folder, "games"))
    }

    /// Writes a game, in place of an unfinished state of it but of nothing else.
    pub fn keep(&self, game: &SavedGame) -> Result<(), DiskFault> {
        self.0.folder.claim()?;
        let path = self.0.path(game.key());
        let beside = || self.keep(&SavedGame { id: game.id.wrapping_add(1), ..game.clone() });
        match self.read(game.key()) {
            Ok(kept) if kept.is_over() => {
                let adds_nothing = kept.record.moves.starts_with(&game.record.moves);
                return if adds_nothing { Ok(()) } else { beside() };
            }
            Ok(_) | Err(Unread::Missing) => {}
            Err(Unread::Damaged) => format::set_aside(&path)?,
            Err(Unread::Unreadable(cause)) => return Err(cause),
            Err(Unread::Newer) => return beside(),
        }
        self.0.write(game.key(), game)
    }

    pub fn read(&self, key: Key) -> Result<SavedGame, Unread> {
        let game: SavedGame = format::read(&self.0.path(key))?.value;
        if game.key() == key { Ok(game) } else { Err(Unread::Damaged) }
    }

    pub fn remove(&self, key: Key) -> Result<(), DiskFault> {
        self.0.remove(key)
    }

    pub fn list(&self) -> Result<Vec<(Key, Stamp)>, DiskFault> {
        self.0.list()
    }
}
