//! Game files: opening and pasting them, and saving games as OGN. None touches the game in progress.

pub mod export;
pub mod opened;

use serde::Serialize;
use sower_core::Variant;
use ts_rs::TS;

use self::opened::OpenedFile;
use crate::error::{AppError, FileProblem, Result};
use crate::players::profile::tidy;
use crate::storage::DiskFault;

/// A file that the system asked to have opened.
#[derive(Debug, Serialize, TS)]
pub struct Arrival {
    name: String,
    error: Option<AppError>,
}

#[derive(Default)]
pub struct Files {
    opened: Option<OpenedFile>,
    /// It waits here until the page takes it, because the page may not be loaded yet.
    arrival: Option<Arrival>,
    arrivals: usize,
}

impl Files {
    pub fn opened(&self) -> Result<&OpenedFile> {
        self.opened.as_ref().ok_or(AppError::BadRequest)
    }

    /// A file that cannot be opened leaves the one that is open.
    pub fn open(&mut self, name: &str, bytes: Result<Vec<u8>, DiskFault>) -> Result<()> {
        let problem = |cause| AppError::BadFile { problem: FileProblem::Unreadable { cause } };
        self.opened = Some(OpenedFile::new(Some(tidy(name)), &bytes.map_err(problem)?)?);
        Ok(())
    }

    pub fn paste(&mut self, text: &str) -> Result<()> {
        self.opened = Some(OpenedFile::new(None, text.as_bytes())?);
        Ok(())
    }

    pub fn assume(&mut self, variant: Variant) -> Result<()> {
        self.opened = Some(self.opened()?.assuming(variant));
        Ok(())
    }

    /// Opens a file that the system handed over, and keeps how that went for the page.
    pub fn receive(&mut self, name: &str, bytes: Result<Vec<u8>, DiskFault>) {
        let error = self.open(name, bytes).err();
        self.arrival = Some(Arrival { name: tidy(name), error });
        self.arrivals += 1;
    }

    /// How many files have been handed over.
    pub const fn arrivals(&self) -> usize {
        self.arrivals
    }

    pub const fn take_arrival(&mut self) -> Option<Arrival> {
        self.arrival.take()
    }
}
