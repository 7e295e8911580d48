//! Putting the main table's games into the history.
//!
//! A game is kept before the table that shows it finished, or replaces it, is saved. So whenever
//! the app is killed, the game is in one place or both.

use std::io;

use super::shelf::{Key, Shelf, Unread};
use crate::notices::{Notice, Notices, Subject};
use crate::play::{SavedTable, Table};
use crate::storage::Disk;

pub struct Keeper {
    shelf: Shelf,
    notices: Notices,
    /// Games that could not be written, oldest first, to be tried again with the next.
    waiting: Vec<SavedTable>,
}

impl Keeper {
    pub fn new(disk: &Disk) -> Self {
        Self { shelf: Shelf::new(&disk.dir), notices: disk.notices.clone(), waiting: Vec::new() }
    }

    /// Keeps a game that has just ended. A second ending, after undo, takes the first one's place.
    pub fn after_change(&mut self, table: &Table) {
        if table.game().outcome().is_some() {
            self.waiting.push(table.saved());
            self.flush();
        }
    }

    /// Keeps a game that is being abandoned, if a person has moved in it.
    pub fn before_replacing(&mut self, table: &Table) {
        if table.game().outcome().is_none() && table.undo_target().is_some() {
            self.waiting.push(table.saved());
        }
        self.flush();
    }

    fn flush(&mut self) {
        let mut failure = None;
        self.waiting.retain(|table| {
            failure = failure.take().or_else(|| keep(&self.shelf, table).err());
            failure.is_some()
        });
        if let Some(error) = failure {
            let detail = error.to_string();
            self.notices.push(Notice::SaveFailed { subject: Subject::History, detail });
        }
    }
}

fn keep(shelf: &Shelf, table: &SavedTable) -> io::Result<()> {
    let is_over =
        |table: &SavedTable| table.record.game().is_ok_and(|game| game.outcome().is_some());
    match shelf.read(Key::of(table)) {
        Err(Unread::Newer) => Ok(()),
        // Undoing the last move and walking away does not erase a result.
        Ok(kept) if is_over(&kept) && !is_over(table) => Ok(()),
        _ => shelf.write(table),
    }
}
