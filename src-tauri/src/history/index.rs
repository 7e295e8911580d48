//! Reading the history, through an index that is only ever a cache of the games' own files.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde::Serialize;
use ts_rs::TS;

use super::entry::Entry;
use super::shelf::{Key, Shelf, Stamp, Unread};
use super::tally::{Tally, tallies};
use crate::error::{AppError, Result};
use crate::paging::Page;
use crate::play::SavedTable;
use crate::storage::write_by_rename;

const VERSION: u32 = 1;

type Index = BTreeMap<Key, (Stamp, Entry)>;

/// A page of the history, newest game first, with the record over all of it.
#[derive(Debug, Serialize, TS)]
pub struct HistoryView {
    games: Page<Entry>,
    tallies: Vec<Tally>,
    /// How many games' files cannot be read. They are left as they are.
    damaged: usize,
    /// How many were saved by a newer version.
    newer: usize,
}

pub struct History {
    shelf: Shelf,
    /// Not loaded until the history is first looked at.
    index: Option<Index>,
}

impl History {
    pub fn new(saves: &Path) -> Self {
        Self { shelf: Shelf::new(saves), index: None }
    }

    pub fn view(&mut self, page: usize) -> Result<HistoryView> {
        let unread = self.refresh()?;
        let entries = || self.index.iter().flat_map(Index::values).map(|(_, entry)| entry).rev();
        let count = |why| unread.iter().filter(|&&other| other == why).count();
        Ok(HistoryView {
            games: Page::new(page, entries().count(), |range| {
                entries().skip(range.start).take(range.len()).copied().collect()
            }),
            tallies: tallies(entries()),
            damaged: count(Unread::Damaged),
            newer: count(Unread::Newer),
        })
    }

    pub fn game(&self, key: Key) -> Result<SavedTable> {
        self.shelf.read(key).map_err(|_| AppError::NotKept)
    }

    pub fn delete(&self, key: Key) -> Result<()> {
        self.shelf.remove(key).map_err(AppError::failed)
    }

    /// Reads the files that are new or changed, and returns why each of the others yields no game.
    fn refresh(&mut self) -> Result<Vec<Unread>> {
        let files = self.shelf.list().map_err(AppError::failed)?;
        let path = self.shelf.index_path();
        let known = self.index.take().or_else(|| load(&path)).unwrap_or_default();
        let (mut index, mut unread) = (Index::new(), Vec::new());
        for (key, stamp) in files {
            let entry = match known.get(&key) {
                Some(&(seen, entry)) if seen == stamp => Ok(entry),
                _ => self.shelf.read(key).and_then(|game| Entry::new(&game).ok_or(Unread::Damaged)),
            };
            match entry {
                Ok(entry) => drop(index.insert(key, (stamp, entry))),
                Err(why) => unread.push(why),
            }
        }
        if index != known {
            // Without it the next launch reads every game again, and nothing else is lost.
            let _ = store(&path, &index);
        }
        self.index = Some(index);
        Ok(unread)
    }
}

/// The first line of the index. The checksum catches damage that would still parse.
fn header(body: &str) -> String {
    format!("{VERSION} {:08x}", crc32fast::hash(body.as_bytes()))
}

fn load(path: &Path) -> Option<Index> {
    let text = fs::read_to_string(path).ok()?;
    let (_, body) = text.split_once('\n').filter(|&(first, body)| first == header(body))?;
    let rows: Vec<(Stamp, Entry)> = serde_json::from_str(body).ok()?;
    Some(rows.into_iter().map(|row| (row.1.key, row)).collect())
}

fn store(path: &Path, index: &Index) -> std::io::Result<()> {
    let body = serde_json::to_string(&index.values().collect::<Vec<_>>())?;
    write_by_rename(path, format!("{}\n{body}", header(&body)).as_bytes())
}
