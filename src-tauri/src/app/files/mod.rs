//! Game files: opening and pasting them, and saving games as OGN. None touches the game in progress.

pub mod export;
pub mod opened;

use std::path::Path;
use std::sync::{Arc, Mutex};

use serde::Serialize;
use sower_core::Variant;
use ts_rs::TS;

use self::opened::{OpenedFile, file_name};
use super::error::{AppError, Result};
use crate::sync::lock;

/// A file that the system asked to have opened.
#[derive(Debug, Serialize, TS)]
pub struct Arrival {
    name: String,
    error: Option<AppError>,
}

#[derive(Default)]
pub struct Files {
    /// Shared, so that playing a page of its games holds no lock.
    opened: Mutex<Option<Arc<OpenedFile>>>,
    /// It waits here until the page takes it, because the page may not be loaded yet.
    arrival: Mutex<Option<Arrival>>,
}

impl Files {
    pub fn opened(&self) -> Result<Arc<OpenedFile>> {
        lock(&self.opened).clone().ok_or(AppError::BadRequest)
    }

    pub fn open(&self, path: &Path) -> Result<()> {
        OpenedFile::read(path).map(|file| self.show(file))
    }

    pub fn paste(&self, text: &str) -> Result<()> {
        OpenedFile::pasted(text).map(|file| self.show(file))
    }

    pub fn assume(&self, variant: Variant) -> Result<()> {
        self.opened().map(|file| self.show(file.assuming(variant)))
    }

    /// Opens a file that the system handed over, and keeps how that went for the page.
    pub fn receive(&self, path: &Path) {
        let error = self.open(path).err();
        *lock(&self.arrival) = Some(Arrival { name: file_name(path), error });
    }

    pub fn take_arrival(&self) -> Option<Arrival> {
        lock(&self.arrival).take()
    }

    fn show(&self, file: OpenedFile) {
        *lock(&self.opened) = Some(Arc::new(file));
    }
}
