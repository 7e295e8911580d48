//! The saved analyses, with one file each.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::mem::take;
use std::sync::Arc;

use super::details::AnalysisEntry;
use super::saved::SavedAnalysis;
use crate::app::error::{AppError, Result};
use crate::app::game::saved::Key;
use crate::app::keyed::{KeyedFiles, Stamp};
use crate::app::players::profile::PlayerId;
use crate::storage::fault::DiskFault;
use crate::storage::folder::Folder;
use crate::storage::format::{self, Unread};

pub struct Library {
    files: KeyedFiles,
    /// What could not be written yet.
    waiting: BTreeMap<Key, SavedAnalysis>,
    /// So that a file is read for the list only when it has changed.
    listed: BTreeMap<Key, (Stamp, AnalysisEntry)>,
}

impl Library {
    pub fn new(folder: &Arc<Folder>) -> Self {
        let files = KeyedFiles::new(folder, "analyses");
        Self { files, waiting: BTreeMap::new(), listed: BTreeMap::new() }
    }

    /// A failure is told to the player, and the work goes on.
    pub fn keep(&mut self, analysis: SavedAnalysis) {
        self.listed.remove(&analysis.key);
        self.waiting.insert(analysis.key, analysis);
        self.catch_up();
    }

    pub fn catch_up(&mut self) {
        let (mut waiting, mut result) = (take(&mut self.waiting), Ok(()));
        waiting.retain(|_, it| self.write(it).inspect_err(|&why| result = Err(why)).is_err());
        self.waiting = waiting;
        self.files.folder.note_save("analyses", result);
    }

    pub fn read(&self, key: Key) -> Result<SavedAnalysis> {
        match self.waiting.get(&key) {
            Some(analysis) => Ok(analysis.clone()),
            None => self.read_file(key).map_err(|why| match why {
                Unread::Unreadable(cause) => cause.into(),
                _ => AppError::NotKept,
            }),
        }
    }

    pub fn remove(&mut self, key: Key) -> Result<(), DiskFault> {
        self.files.remove(key)?;
        self.waiting.remove(&key);
        Ok(())
    }

    /// The latest work of `owner` on a kept game.
    pub fn on_game(&mut self, game: Key, owner: PlayerId) -> Option<Key> {
        let all = self.entries().0;
        all.iter().find(|it| (it.origin, it.owner) == (Some(game), owner)).map(|it| it.key)
    }

    /// Everybody's, the last to be changed first, and how many files yield none. If the folder
    /// cannot be listed, there are still those that have yet to reach it.
    pub fn entries(&mut self) -> (Vec<AnalysisEntry>, Result<usize, DiskFault>) {
        let (files, mut known) = (self.files.list(), take(&mut self.listed));
        for &(key, stamp) in files.iter().flatten() {
            let unchanged = known.remove(&key).filter(|&(seen, _)| seen == stamp);
            let read = || Some((stamp, AnalysisEntry::of(&self.read_file(key).ok()?)?));
            if let Some(entry) = unchanged.or_else(read) {
                self.listed.insert(key, entry);
            }
        }
        let written = self.listed.values().filter(|(_, it)| !self.waiting.contains_key(&it.key));
        let waiting = self.waiting.values().filter_map(AnalysisEntry::of);
        let mut all: Vec<_> = written.map(|(_, entry)| entry.clone()).chain(waiting).collect();
        all.sort_by_key(|entry| Reverse(entry.changed));
        (all, files.map(|files| files.len() - self.listed.len()))
    }

    fn read_file(&self, key: Key) -> Result<SavedAnalysis, Unread> {
        let analysis: SavedAnalysis = format::read(&self.files.path(key))?.value;
        if analysis.key == key { Ok(analysis) } else { Err(Unread::Damaged) }
    }

    /// Writes in place of an earlier state of the analysis, but of nothing else.
    fn write(&self, analysis: &SavedAnalysis) -> Result<(), DiskFault> {
        self.files.folder.claim()?;
        let key = analysis.key;
        match self.read_file(key) {
            Ok(_) | Err(Unread::Missing) => {}
            Err(Unread::Damaged) => format::set_aside(&self.files.path(key))?,
            Err(Unread::Unreadable(cause)) => return Err(cause),
            Err(Unread::Newer) => {
                let key = Key { id: key.id.wrapping_add(1), ..key };
                return self.write(&SavedAnalysis { key, ..analysis.clone() });
            }
        }
        self.files.write(key, analysis)
    }
}
