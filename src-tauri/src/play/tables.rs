//! The two tables, and the rule that the main one is saved whenever it changes.

use serde::Deserialize;
use sower_core::Game;
use ts_rs::TS;

use super::table::SavedTable;
use super::{Opponent, Table};
use crate::error::{AppError, Result};
use crate::history::Keeper;
use crate::storage::{Disk, Vault};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum TableId {
    /// The game in progress.
    Main,
    /// Where lessons, puzzles and second tries are played. It is never saved.
    Practice,
}

pub struct Tables {
    main: Option<Table>,
    practice: Option<Table>,
    vault: Vault<SavedTable>,
    keeper: Keeper,
}

impl Tables {
    pub fn open(disk: &Disk) -> Self {
        let (vault, saved) = Vault::open(disk);
        let main = saved.and_then(|saved| Table::restore(&saved).ok());
        Self { main, practice: None, vault, keeper: Keeper::new(disk) }
    }

    pub const fn get(&self, id: TableId) -> Option<&Table> {
        match id {
            TableId::Main => self.main.as_ref(),
            TableId::Practice => self.practice.as_ref(),
        }
    }

    /// The table, provided that it still stands as the page last saw it.
    pub fn at(&self, id: TableId, revision: u32) -> Result<&Table> {
        let table = self.get(id).ok_or(AppError::NoGame)?;
        if table.revision() == revision { Ok(table) } else { Err(AppError::Stale) }
    }

    /// Puts `game` on a table, in place of whatever was there.
    pub fn start(&mut self, id: TableId, game: Game, opponent: Opponent) -> &Table {
        match id {
            TableId::Main => {
                if let Some(table) = &self.main {
                    self.keeper.before_replacing(table);
                }
                let table = self.main.insert(Table::new(game, opponent));
                self.vault.save(&table.saved());
                table
            }
            TableId::Practice => self.practice.insert(Table::continuing(game, opponent)),
        }
    }

    /// Changes a table that still stands at `revision`, and saves it.
    pub fn change<T>(
        &mut self,
        id: TableId,
        revision: u32,
        change: impl FnOnce(&mut Table) -> Result<T>,
    ) -> Result<T> {
        self.at(id, revision)?;
        let table = match id {
            TableId::Main => self.main.as_mut(),
            TableId::Practice => self.practice.as_mut(),
        };
        let table = table.ok_or(AppError::NoGame)?;
        let answer = change(table)?;
        if id == TableId::Main {
            self.keeper.after_change(table);
            self.vault.save(&table.saved());
        }
        Ok(answer)
    }
}
