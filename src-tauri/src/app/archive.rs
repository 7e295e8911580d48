//! The folder of the history, with one file a game.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use super::game::saved::{Key, SavedGame};
use crate::storage::fault::DiskFault;
use crate::storage::folder::Folder;
use crate::storage::format::{self, Unread};
use crate::storage::rename::write_by_rename;

/// A file's length and the nanosecond it was written, which tell that it has changed.
pub type Stamp = (u64, u64);

pub struct Archive {
    folder: Arc<Folder>,
    dir: PathBuf,
}

impl Archive {
    pub fn new(folder: &Arc<Folder>) -> Self {
        Self { dir: folder.path("history").join("games"), folder: folder.clone() }
    }

    /// Writes a game, in place of an unfinished state of it but of nothing else.
    pub fn keep(&self, game: &SavedGame) -> Result<(), DiskFault> {
        self.folder.claim()?;
        let path = self.path(game.key());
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
        fs::create_dir_all(&self.dir)?;
        let text = serde_json::Value::from(format::envelope(0, game)?).to_string();
        Ok(write_by_rename(&path, text.as_bytes())?)
    }

    pub fn read(&self, key: Key) -> Result<SavedGame, Unread> {
        let game: SavedGame = format::read(&self.path(key))?.value;
        if game.key() == key { Ok(game) } else { Err(Unread::Damaged) }
    }

    pub fn remove(&self, key: Key) -> Result<(), DiskFault> {
        self.folder.claim()?;
        match fs::remove_file(self.path(key)) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error.into()),
            _ => Ok(()),
        }
    }

    /// Every game's file. Other files in the folder are passed over.
    pub fn list(&self) -> Result<Vec<(Key, Stamp)>, DiskFault> {
        let files = match fs::read_dir(&self.dir) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            files => files?,
        };
        let stamped = |file: fs::DirEntry| {
            let key = key_of(file.file_name().to_str()?)?;
            // One whose size and age cannot be had is still listed, to be counted as unreadable.
            Some((key, file.metadata().ok().and_then(|it| stamp(&it)).unwrap_or_default()))
        };
        Ok(files.flatten().filter_map(stamped).collect())
    }

    fn path(&self, Key { started, id }: Key) -> PathBuf {
        self.dir.join(format!("{started}-{id}.json"))
    }
}

fn key_of(file_name: &str) -> Option<Key> {
    let (started, id) = file_name.strip_suffix(".json")?.split_once('-')?;
    Some(Key { started: started.parse().ok()?, id: id.parse().ok()? })
}

fn stamp(metadata: &fs::Metadata) -> Option<Stamp> {
    let written = metadata.modified().ok()?.duration_since(UNIX_EPOCH).unwrap_or_default();
    Some((metadata.len(), u64::try_from(written.as_nanos()).unwrap_or(u64::MAX)))
}
