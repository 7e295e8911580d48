//! The saves as a folder of files. It is the only code that touches tauri-plugin-store.

use std::cell::OnceCell;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use sower_app::storage::{DiskFault, Stamp, Storage, WriteMode};
use tauri::{AppHandle, Runtime};
use tauri_plugin_store::StoreBuilder;

use crate::platform::rename::{remove_if_leftover, write_by_rename};

const LOCK_FILE: &str = "lock";
/// Listing a folder clears away what a kill left in it. The games are listed for the main menu,
/// and these, which might never be, as the saves are claimed.
const SELDOM_LISTED: [&str; 2] = ["history", "history/analyses"];

pub struct FolderStorage<R: Runtime> {
    dir: PathBuf,
    handle: AppHandle<R>,
    /// The system releases its lock however the app ends.
    lock: OnceCell<File>,
}

impl<R: Runtime> FolderStorage<R> {
    pub const fn new(dir: PathBuf, handle: AppHandle<R>) -> Self {
        Self { dir, handle, lock: OnceCell::new() }
    }

    /// The plugin ignores load errors, drops auto-save errors, rewrites every open store at exit
    /// and never syncs. So a store is opened only to be written, without loading, and closed at once.
    /// It can deadlock two threads, and only the app's comes here.
    fn write_store(&self, path: &Path, json: &[u8]) -> io::Result<()> {
        let store = StoreBuilder::new(&self.handle, path)
            .defaults(serde_json::from_slice(json)?)
            .create_new()
            .disable_auto_save()
            .build()
            .map_err(io_error)?;
        let saved = store.save();
        store.close_resource();
        saved.map_err(io_error)?;
        // The next save overwrites the other copy, so this one must be on the disk by then.
        File::options().write(true).open(path)?.sync_all()
    }
}

impl<R: Runtime> Storage for FolderStorage<R> {
    fn claim(&self) -> Result<(), DiskFault> {
        if self.lock.get().is_none() {
            fs::create_dir_all(&self.dir)?;
            let path = self.dir.join(LOCK_FILE);
            let file = File::options().append(true).read(true).create(true).open(path)?;
            // Where the file system has no locks, saving matters more than being alone.
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                return Err(DiskFault::InUse);
            }
            self.lock.get_or_init(|| file);
            SELDOM_LISTED.iter().for_each(|folder| drop(self.list(folder)));
        }
        Ok(())
    }

    fn read(&self, name: &str) -> Result<Vec<u8>, DiskFault> {
        let path = self.dir.join(name);
        fs::read(&path).map_err(|error| match error.kind() {
            ErrorKind::NotADirectory => DiskFault::Missing,
            _ => fault_at(&path, error),
        })
    }

    fn write(&self, name: &str, bytes: &[u8], mode: WriteMode) -> Result<(), DiskFault> {
        let path = self.dir.join(name);
        let written = match mode {
            WriteMode::InPlace => self.write_store(&path, bytes),
            WriteMode::Atomic => {
                path.parent().map_or(Ok(()), fs::create_dir_all)?;
                write_by_rename(&path, bytes)
            }
        };
        written.map_err(|error| fault_at(&path, error))
    }

    fn list(&self, folder: &str) -> Result<Vec<(String, Stamp)>, DiskFault> {
        let files = match fs::read_dir(self.dir.join(folder)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            files => files?,
        };
        // One whose size and age cannot be had is still listed, to be counted as unreadable.
        let stamped = |file: fs::DirEntry| {
            Some((file.file_name().into_string().ok()?, stamp(&file).unwrap_or_default()))
        };
        let stays = |file: &fs::DirEntry| self.lock.get().is_none() || !remove_if_leftover(file);
        Ok(files.flatten().filter(stays).filter_map(stamped).collect())
    }

    fn remove(&self, name: &str) -> Result<(), DiskFault> {
        match fs::remove_file(self.dir.join(name)) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error.into()),
            _ => Ok(()),
        }
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), DiskFault> {
        Ok(fs::rename(self.dir.join(from), self.dir.join(to))?)
    }
}

fn stamp(file: &fs::DirEntry) -> Option<Stamp> {
    let metadata = file.metadata().ok()?;
    let written = metadata.modified().ok()?.duration_since(UNIX_EPOCH).unwrap_or_default();
    Some((metadata.len(), u64::try_from(written.as_nanos()).unwrap_or(u64::MAX)))
}

/// Why the file at `path` was refused. Of a folder in its place, Windows says only "denied".
fn fault_at(path: &Path, error: io::Error) -> DiskFault {
    if path.is_dir() { DiskFault::NotAFile } else { error.into() }
}

fn io_error(error: tauri_plugin_store::Error) -> io::Error {
    match error {
        tauri_plugin_store::Error::Io(error) => error,
        other => io::Error::other(other),
    }
}
