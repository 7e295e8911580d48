//! Every real game, finished or left.
//!
//! Playing only ever writes the one game's own file. The index is brought up to date when the
//! history is looked at, so neither launching nor moving depends on how many games are kept.

pub mod archive;
mod entry;
mod index;
mod tally;

use std::sync::{Arc, Mutex};

use serde::Serialize;
use sower_core::Position;
use ts_rs::TS;

use self::archive::Archive;
use self::entry::Entry;
use self::index::Index;
use self::tally::{Tally, tallies};
use super::error::{AppError, Result};
use super::game::record::GameRecord;
use super::game::saved::{Key, SavedGame};
use super::paging::Page;
use crate::storage::folder::Folder;
use crate::storage::format::Unread;
use crate::sync::lock;

/// A page of the history, newest game first, with the record over all of it.
#[derive(Debug, Serialize, TS)]
pub struct HistoryView {
    games: Page<Entry>,
    tallies: Vec<Tally>,
    /// How many games' files are damaged. They are left as they are.
    damaged: usize,
    /// How many were saved by a newer version.
    newer: usize,
    /// How many the disk would not give up this time.
    unreadable: usize,
}

#[derive(Debug, Serialize, TS)]
pub struct KeptGame {
    record: GameRecord,
    /// The position after the last move.
    position: Position,
}

pub struct History {
    archive: Archive,
    index: Mutex<Index>,
}

impl History {
    pub fn new(folder: &Arc<Folder>) -> Self {
        Self { archive: Archive::new(folder), index: Mutex::new(Index::new(folder)) }
    }

    pub fn view(&self, page: usize) -> Result<HistoryView> {
        let mut index = lock(&self.index);
        let unread = index.refresh(&self.archive)?;
        let entries = index.entries().rev();
        let count = |is_it: fn(&&Unread) -> bool| unread.iter().filter(is_it).count();
        Ok(HistoryView {
            games: Page::new(page, entries.clone().count(), |range| {
                entries.clone().skip(range.start).take(range.len()).copied().collect()
            }),
            tallies: tallies(entries),
            damaged: count(|why| matches!(why, Unread::Damaged)),
            newer: count(|why| matches!(why, Unread::Newer)),
            unreadable: count(|why| matches!(why, Unread::Unreadable(_))),
        })
    }

    pub fn game(&self, key: Key) -> Result<SavedGame> {
        self.archive.read(key).map_err(|why| match why {
            Unread::Unreadable(cause) => cause.into(),
            _ => AppError::NotKept,
        })
    }

    pub fn kept_game(&self, key: Key) -> Result<KeptGame> {
        let record = self.game(key)?.record;
        Ok(KeptGame { position: *record.game()?.position(), record })
    }
}
