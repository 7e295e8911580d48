//! The folder with one file a game.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::play::SavedTable;
use crate::storage::write_by_rename;

const VERSION: u32 = 1;

/// Names a game however often it is saved. Keys sort by age.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[ts(rename = "HistoryKey")]
pub struct Key {
    /// Seconds since 1970.
    #[ts(type = "number")]
    started: u64,
    id: u32,
}

impl Key {
    pub const fn of(table: &SavedTable) -> Self {
        Self { started: table.started, id: table.id }
    }

    fn file_name(self) -> String {
        format!("{}-{}.json", self.started, self.id)
    }

    fn from_file_name(name: &str) -> Option<Self> {
        let (started, id) = name.strip_suffix(".json")?.split_once('-')?;
        Some(Self { started: started.parse().ok()?, id: id.parse().ok()? })
    }
}

/// A file's length and the nanosecond it was written, which tell that it has changed.
pub type Stamp = (u64, u64);

/// Why a file yields no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unread {
    Damaged,
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

pub struct Shelf {
    dir: PathBuf,
}

impl Shelf {
    pub fn new(saves: &Path) -> Self {
        Self { dir: saves.join("history").join("games") }
    }

    pub fn index_path(&self) -> PathBuf {
        self.dir.with_file_name("index")
    }

    pub fn write(&self, table: &SavedTable) -> io::Result<()> {
        fs::create_dir_all(&self.dir)?;
        let bytes = serde_json::to_vec(&Versioned { version: VERSION, data: table })?;
        write_by_rename(&self.path(Key::of(table)), &bytes)
    }

    pub fn read(&self, key: Key) -> Result<SavedTable, Unread> {
        let bytes = fs::read(self.path(key)).map_err(|_| Unread::Damaged)?;
        if serde_json::from_slice(&bytes).is_ok_and(|Header { version }| version > VERSION) {
            return Err(Unread::Newer);
        }
        match serde_json::from_slice(&bytes) {
            Ok(Versioned { version: VERSION, data }) if Key::of(&data) == key => Ok(data),
            _ => Err(Unread::Damaged),
        }
    }

    pub fn remove(&self, key: Key) -> io::Result<()> {
        match fs::remove_file(self.path(key)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }

    /// Every game's file. Other files in the folder are passed over.
    pub fn list(&self) -> io::Result<Vec<(Key, Stamp)>> {
        let files = match fs::read_dir(&self.dir) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            files => files?,
        };
        let stamped = |file: fs::DirEntry| {
            let key = Key::from_file_name(file.file_name().to_str()?)?;
            let metadata = file.metadata().ok()?;
            let written = metadata.modified().ok()?.duration_since(UNIX_EPOCH).unwrap_or_default();
            Some((key, (metadata.len(), u64::try_from(written.as_nanos()).unwrap_or(u64::MAX))))
        };
        Ok(files.flatten().filter_map(stamped).collect())
    }

    fn path(&self, key: Key) -> PathBuf {
        self.dir.join(key.file_name())
    }
}
