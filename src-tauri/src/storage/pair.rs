//! Two files written by turns, so that a write cut short leaves the one before it whole.

use std::fs;
use std::path::PathBuf;

use super::fault::DiskFault;
use super::folder::Folder;
use super::format::{self, Contents, Format, Unread};
use super::notice::{SaveNotice, Subject};

pub struct Pair {
    /// The file that the next save goes to, then the one with the latest good save.
    paths: [PathBuf; 2],
    sequence: u64,
}

impl Pair {
    /// Takes the files called `name` into use and returns the latest good save in them, or else
    /// says why they must be left alone.
    pub fn open<T: Format>(
        folder: &Folder,
        name: &str,
        subject: Subject,
    ) -> Result<(Self, Option<T>), SaveNotice> {
        let unreadable = |cause| SaveNotice::Unreadable { cause };
        let mut paths = ["a", "b"].map(|letter| folder.path(format!("{name}-{letter}.json")));
        let (mut good, mut damaged) = (Vec::new(), Vec::new());
        for (index, path) in paths.iter().enumerate() {
            match format::read::<T>(path) {
                Ok(contents) => good.push((index, contents)),
                Err(Unread::Missing) => {}
                Err(Unread::Damaged) => damaged.push(path),
                Err(Unread::Newer) => return Err(SaveNotice::Newer { subject }),
                Err(Unread::Unreadable(cause)) => return Err(unreadable(cause)),
            }
        }
        if good.is_empty() && damaged.is_empty() {
            // In a folder that cannot be had, files may only seem to be missing.
            folder.claim().map_err(|cause| SaveNotice::SaveFailed { cause })?;
        }
        for path in &damaged {
            folder.claim().and_then(|()| Ok(format::set_aside(path)?)).map_err(unreadable)?;
        }
        if !damaged.is_empty() {
            folder.tell(SaveNotice::Damaged { subject, restored: !good.is_empty() });
        }
        Ok(match good.into_iter().max_by_key(|(_, contents)| contents.sequence) {
            Some((index, Contents { sequence, value })) => {
                paths.swap(index, 1);
                (Self { paths, sequence }, Some(value))
            }
            None => (Self { paths, sequence: 0 }, None),
        })
    }

    pub fn write(&mut self, folder: &Folder, value: &impl Format) -> Result<(), DiskFault> {
        folder.write(&self.paths[0], format::envelope(self.sequence + 1, value)?)?;
        // Only after a success: a failed write is tried again in the same file, sparing the good one.
        self.paths.reverse();
        self.sequence += 1;
        Ok(())
    }

    /// Removes the files, the earlier first, so that it is never left to stand for the later.
    pub fn remove(self) {
        for path in self.paths {
            // One that stays is merged again next time, which adds nothing.
            let _ = fs::remove_file(path);
        }
    }
}
