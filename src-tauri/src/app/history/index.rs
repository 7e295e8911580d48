//! An entry for every kept game. On the disk it is only ever a cache of the games' own files.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use super::entry::Entry;
use crate::app::archive::Archive;
use crate::app::game::saved::{Key, SavedGame};
use crate::app::keyed::Stamp;
use crate::storage::fault::DiskFault;
use crate::storage::folder::Folder;
use crate::storage::format::{Format, Unread};
use crate::storage::rename::write_by_rename;

type Entries = BTreeMap<Key, (Stamp, Entry)>;

pub struct Index {
    folder: Arc<Folder>,
    /// Not loaded until it is first needed.
    entries: Option<Entries>,
}

impl Index {
    pub fn new(folder: &Arc<Folder>) -> Self {
        Self { folder: folder.clone(), entries: None }
    }

    /// Oldest first.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().flat_map(Entries::values).map(|(_, entry)| entry)
    }

    /// Reads the files that are new or changed, and returns why each of the others yields no game.
    pub fn refresh(&mut self, archive: &Archive) -> Result<Vec<Unread>, DiskFault> {
        let files = archive.list()?;
        let known = self.entries.take().or_else(|| self.load()).unwrap_or_default();
        let (mut entries, mut unread) = (Entries::new(), Vec::new());
        for (key, stamp) in files {
            let entry = match known.get(&key) {
                Some(&(seen, entry)) if seen == stamp => Ok(entry),
                _ => archive.read(key).and_then(|game| Entry::new(&game).ok_or(Unread::Damaged)),
            };
            match entry {
                Ok(entry) => drop(entries.insert(key, (stamp, entry))),
                Err(why) => unread.push(why),
            }
        }
        if entries != known {
            // Without it the next launch reads every game again, and nothing else is lost.
            let _ = self.store(&entries);
        }
        self.entries = Some(entries);
        Ok(unread)
    }

    /// Each version of the games has an index of its own, which the others leave alone.
    fn path(&self) -> PathBuf {
        self.folder.path("history").join(format!("index-v{}", SavedGame::VERSION))
    }

    fn load(&self) -> Option<Entries> {
        let text = fs::read_to_string(self.path()).ok()?;
        let (_, body) = text.split_once('\n').filter(|&(first, body)| first == checksum(body))?;
        let rows: Vec<(Stamp, Entry)> = serde_json::from_str(body).ok()?;
        Some(rows.into_iter().map(|row| (row.1.key, row)).collect())
    }

    fn store(&self, entries: &Entries) -> Option<()> {
        self.folder.claim().ok()?;
        let body = serde_json::to_string(&entries.values().collect::<Vec<_>>()).ok()?;
        write_by_rename(&self.path(), format!("{}\n{body}", checksum(&body)).as_bytes()).ok()
    }
}

/// The first line of the file. It catches damage that would still parse.
fn checksum(body: &str) -> String {
    format!("{:08x}", crc32fast::hash(body.as_bytes()))
}
