//! Two files written by turns, so that a write cut short leaves the one before it whole.

use super::format::{self, Contents, Format, Unread};
use super::notice::{SaveNotice, Subject};
use super::saves::Saves;
use super::{DiskFault, WriteMode};

pub struct Pair {
    /// The file that the next save goes to, then the one with the latest good save.
    paths: [String; 2],
    sequence: u64,
}

impl Pair {
    /// Takes the files called `name` into use and returns the latest good save in them, or else
    /// says why they must be left alone.
    pub fn open<T: Format>(
        saves: &Saves,
        name: &str,
        subject: Subject,
    ) -> Result<(Self, Option<T>), SaveNotice> {
        let unreadable = |cause| SaveNotice::Unreadable { cause };
        let mut paths = ["a", "b"].map(|letter| format!("{name}-{letter}.json"));
        let (mut good, mut damaged) = (Vec::new(), Vec::new());
        for (index, path) in paths.iter().enumerate() {
            match saves.read::<T>(path) {
                Ok(contents) => good.push((index, contents)),
                Err(Unread::Missing) => {}
                Err(Unread::Damaged) => damaged.push(path),
                Err(Unread::Newer) => return Err(SaveNotice::Newer { subject }),
                Err(Unread::Unreadable(cause)) => return Err(unreadable(cause)),
            }
        }
        if good.is_empty() && damaged.is_empty() {
            // In a folder that cannot be had, files may only seem to be missing.
            saves.claim().map_err(|cause| SaveNotice::SaveFailed { cause })?;
        }
        for path in &damaged {
            saves.set_aside(path).map_err(unreadable)?;
        }
        if !damaged.is_empty() {
            saves.tell(SaveNotice::Damaged { subject, restored: !good.is_empty() });
        }
        Ok(match good.into_iter().max_by_key(|(_, contents)| contents.sequence) {
            Some((index, Contents { sequence, value })) => {
                paths.swap(index, 1);
                (Self { paths, sequence }, Some(value))
            }
            None => (Self { paths, sequence: 0 }, None),
        })
    }

    pub fn write(&mut self, saves: &Saves, value: &impl Format) -> Result<(), DiskFault> {
        let bytes = format::encode(self.sequence + 1, value)?;
        saves.write(&self.paths[0], &bytes, WriteMode::InPlace)?;
        // Only after a success: a failed write is tried again in the same file, sparing the good one.
        self.paths.reverse();
        self.sequence += 1;
        Ok(())
    }

    /// Removes the files, the earlier first, so that it is never left to stand for the later.
    pub fn remove(self, saves: &Saves) {
        // One that stays is merged again next time, which adds nothing.
        let _ = self.paths.iter().try_for_each(|path| saves.remove(path));
    }
}
