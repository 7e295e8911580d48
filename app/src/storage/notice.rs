//! What the player must be told about their saves, though no command asked.

use std::collections::BTreeSet;

use serde::Serialize;
use ts_rs::TS;

use super::DiskFault;

/// What a saved file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Subject {
    /// Those that are waiting to reach the history.
    Analyses,
    Game,
    Progress,
    Settings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SaveNotice {
    /// A damaged save was set aside. `restored` says whether an earlier one took its place.
    Damaged { subject: Subject, restored: bool },
    /// A save from a newer version of Sower was left as it is.
    Newer { subject: Subject },
    /// Some saves could not be read. They are left as they are, and open once they can be.
    Unreadable { cause: DiskFault },
    /// Saving has stopped working.
    SaveFailed { cause: DiskFault },
}

/// Notices wait here until the page takes them, because it may not be loaded when they arise.
#[derive(Default)]
pub(super) struct Notices {
    waiting: Vec<SaveNotice>,
    taken: Vec<SaveNotice>,
    /// What has yet to be saved, by name.
    failing: BTreeSet<&'static str>,
}

impl Notices {
    /// Adds a notice unless it has been given already.
    pub fn add(&mut self, notice: SaveNotice) {
        let repeats = |given: &SaveNotice| match (given, notice) {
            (SaveNotice::Unreadable { .. }, SaveNotice::Unreadable { .. }) => true,
            _ => *given == notice,
        };
        if !self.waiting.iter().chain(&self.taken).any(repeats) {
            self.push(notice);
        }
    }

    /// Notes how saving `name` went. One notice stands for every failure until all is saved again.
    pub fn note_save(&mut self, name: &'static str, result: Result<(), DiskFault>) {
        let Err(cause) = result else {
            self.failing.remove(name);
            return;
        };
        if self.failing.is_empty() {
            self.push(SaveNotice::SaveFailed { cause });
        }
        self.failing.insert(name);
    }

    pub const fn waiting(&self) -> usize {
        self.waiting.len()
    }

    fn push(&mut self, notice: SaveNotice) {
        log::warn!("saves: {notice:?}");
        self.waiting.push(notice);
    }

    pub fn take(&mut self) -> Vec<SaveNotice> {
        self.taken.extend(&self.waiting);
        std::mem::take(&mut self.waiting)
    }
}
