//! A document kept in two files by turns, so that a write cut short leaves the one before it whole.

use std::marker::PhantomData;
use std::path::PathBuf;

use super::slot::{self, Slot};
use super::{Disk, Document};
use crate::notices::Notice;

pub struct Vault<T> {
    disk: Disk,
    /// The file that the next save goes to, then the one with the latest good save. `None` when no
    /// pair of files may be written.
    paths: Option<[PathBuf; 2]>,
    sequence: u64,
    failing: bool,
    document: PhantomData<T>,
}

impl<T: Document> Vault<T> {
    /// Opens the vault and returns the latest good save in it.
    pub fn open(disk: &Disk) -> (Self, Option<T>) {
        let mut vault = Self {
            disk: disk.clone(),
            paths: None,
            sequence: 0,
            failing: false,
            document: PhantomData,
        };
        // When the usual files must be left alone, this version keeps a pair of its own beside them.
        for name in [T::NAME.to_owned(), format!("{}-v{}", T::NAME, T::VERSION)] {
            match vault.adopt(["a", "b"].map(|slot| disk.dir.join(format!("{name}-{slot}.json")))) {
                Ok(value) => return (vault, value),
                Err(notice) => disk.notices.push(notice),
            }
        }
        (vault, None)
    }

    /// Takes a pair of files into use, or says why they must be left alone.
    fn adopt(&mut self, mut paths: [PathBuf; 2]) -> Result<Option<T>, Notice> {
        let subject = T::SUBJECT;
        let slots = paths.each_ref().map(|path| slot::read::<T>(path));
        if slots.iter().any(|slot| matches!(slot, Slot::Newer)) {
            return Err(Notice::Newer { subject });
        }
        let mut damaged = false;
        let mut latest: Option<(u64, usize, T)> = None;
        for (index, slot) in slots.into_iter().enumerate() {
            match slot {
                Slot::Good { sequence, value } => {
                    if latest.as_ref().is_none_or(|&(best, ..)| sequence > best) {
                        latest = Some((sequence, index, value));
                    }
                }
                Slot::Damaged => {
                    slot::set_aside(&paths[index]).map_err(|_| Notice::Unreadable { subject })?;
                    damaged = true;
                }
                Slot::Missing | Slot::Newer => {}
            }
        }
        if damaged {
            self.disk.notices.push(Notice::Damaged { subject, restored: latest.is_some() });
        }
        let value = latest.map(|(sequence, index, value)| {
            self.sequence = sequence;
            paths.swap(index, 1);
            value
        });
        self.paths = Some(paths);
        Ok(value)
    }

    /// Saves `value`. A failure is told to the player, once until saving works again.
    pub fn save(&mut self, value: &T) {
        let result = self.write(value);
        if let (Err(error), false) = (&result, self.failing) {
            self.disk
                .notices
                .push(Notice::SaveFailed { subject: T::SUBJECT, detail: error.to_string() });
        }
        self.failing = result.is_err();
    }

    fn write(&mut self, value: &T) -> Result<(), Box<dyn std::error::Error>> {
        let paths = self.paths.as_mut().ok_or("the files for it cannot be used")?;
        self.disk.write(&paths[0], slot::entries(self.sequence + 1, value)?)?;
        // Only after a success: a failed write is tried again in the same file, sparing the good one.
        paths.reverse();
        self.sequence += 1;
        Ok(())
    }
}
