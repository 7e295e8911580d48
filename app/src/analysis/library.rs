//! The saved analyses, with one file each.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::mem::take;
use std::rc::Rc;

use super::details::AnalysisEntry;
use super::saved::SavedAnalysis;
use crate::error::Result;
use crate::players::profile::PlayerId;
use crate::storage::collection::{Collection, Key};
use crate::storage::saves::Saves;
use crate::storage::{DiskFault, Stamp};

pub struct Library {
    files: Collection<SavedAnalysis>,
    /// What could not be written yet.
    waiting: Vec<SavedAnalysis>,
    /// So that a file is read for the list only when it has changed.
    listed: BTreeMap<Key, (Stamp, AnalysisEntry)>,
}

impl Library {
    pub fn new(saves: &Rc<Saves>) -> Self {
        Self { files: Collection::new(saves), waiting: Vec::new(), listed: BTreeMap::new() }
    }

    /// A failure is told to the player, and the work goes on.
    pub fn keep(&mut self, analysis: SavedAnalysis) {
        self.listed.remove(&analysis.key);
        self.waiting.retain(|earlier| earlier.key != analysis.key);
        self.waiting.push(analysis);
        self.catch_up();
    }

    pub fn catch_up(&mut self) {
        self.files.keep_all(&mut self.waiting);
    }

    pub fn read(&self, key: Key) -> Result<SavedAnalysis> {
        self.waiting(key).cloned().map_or_else(|| Ok(self.files.read(key)?), Ok)
    }

    pub fn remove(&mut self, key: Key) -> Result<(), DiskFault> {
        self.files.remove(key)?;
        self.waiting.retain(|analysis| analysis.key != key);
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
            let read = || Some((stamp, AnalysisEntry::of(&self.files.read(key).ok()?)?));
            if let Some(entry) = unchanged.or_else(read) {
                self.listed.insert(key, entry);
            }
        }
        let written = self.listed.values().filter(|(_, it)| self.waiting(it.key).is_none());
        let waiting = self.waiting.iter().filter_map(AnalysisEntry::of);
        let mut all: Vec<_> = written.map(|(_, entry)| entry.clone()).chain(waiting).collect();
        all.sort_by_key(|entry| Reverse(entry.changed));
        (all, files.map(|files| files.len() - self.listed.len()))
    }

    fn waiting(&self, key: Key) -> Option<&SavedAnalysis> {
        self.waiting.iter().find(|analysis| analysis.key == key)
    }
}
