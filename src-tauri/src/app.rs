//! The state that commands share.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tauri::{AppHandle, Runtime};

use crate::history::History;
use crate::notices::Notices;
use crate::play::Tables;
use crate::settings::SettingsStore;
use crate::storage::Disk;
use crate::study::{ProgressStore, Reviewer};
use crate::thinker::Thinker;

pub struct App {
    pub history: Mutex<History>,
    pub notices: Notices,
    pub progress: Mutex<ProgressStore>,
    pub reviewer: Mutex<Reviewer>,
    pub settings: Mutex<SettingsStore>,
    pub tables: Mutex<Tables>,
    pub thinker: Thinker,
}

impl App {
    /// Reads what is saved in `dir`. Whatever cannot be read becomes a notice, never a failure.
    pub fn open<R: Runtime>(handle: &AppHandle<R>, dir: PathBuf, cache: PathBuf) -> Self {
        let notices = Notices::new(handle);
        let disk = Disk::new(handle, dir, notices.clone());
        Self {
            history: Mutex::new(History::new(&disk.dir)),
            notices,
            progress: Mutex::new(ProgressStore::open(&disk)),
            reviewer: Mutex::default(),
            settings: Mutex::new(SettingsStore::open(&disk)),
            tables: Mutex::new(Tables::open(&disk)),
            thinker: Thinker::new(cache),
        }
    }
}

/// Locks a mutex even if a thread panicked with it, so that one fault does not end the game.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
