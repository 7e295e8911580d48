//! The lessons and puzzles that have been done.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use sower_core::{Idea, Position, Variant};
use ts_rs::TS;

use crate::error::{AppError, Result};
use crate::notices::Subject;
use crate::storage::{Disk, Document, Vault};

/// How a puzzle was solved, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Solved {
    /// After a hint or a wrong move.
    Helped,
    Unaided,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    pub lessons: BTreeMap<Variant, BTreeSet<Idea>>,
    /// By starting position, which still names a puzzle when the collection is mined again.
    pub puzzles: BTreeMap<Variant, BTreeMap<String, Solved>>,
    /// The day, counted from 1970, whose puzzle was the last to be solved.
    pub daily: Option<u32>,
    pub lessons_offered: bool,
}

impl Document for Progress {
    const NAME: &'static str = "progress";
    const SUBJECT: Subject = Subject::Progress;
    const VERSION: u32 = 1;

    fn validate(&self) -> Result<()> {
        let mut starts = self.puzzles.values().flat_map(BTreeMap::keys);
        starts.try_for_each(|start| start.parse::<Position>().map(drop).map_err(AppError::invalid))
    }
}

/// The player's progress, saved whenever it changes.
pub struct ProgressStore {
    current: Progress,
    vault: Vault<Progress>,
    /// Whether this launch's offer of lessons still stands.
    pub offering: bool,
}

impl ProgressStore {
    pub fn open(disk: &Disk) -> Self {
        let (vault, saved) = Vault::open(disk);
        let current: Progress = saved.unwrap_or_default();
        Self { offering: !current.lessons_offered, current, vault }
    }

    pub const fn current(&self) -> &Progress {
        &self.current
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Progress)) {
        change(&mut self.current);
        self.vault.save(&self.current);
    }
}
