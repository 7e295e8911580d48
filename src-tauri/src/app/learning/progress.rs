//! The lessons and puzzles that have been done.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use sower_core::{Idea, Position, Variant};
use ts_rs::TS;

use crate::storage::format::Format;
use crate::storage::notice::Subject;
use crate::storage::saved::Document;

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

impl Progress {
    pub fn finish_lesson(&mut self, variant: Variant, idea: Idea) {
        self.lessons.entry(variant).or_default().insert(idea);
    }

    /// A better earlier result is kept.
    pub fn finish_puzzle(&mut self, variant: Variant, start: String, solved: Solved) {
        let best = self.puzzles.entry(variant).or_default().entry(start).or_insert(solved);
        *best = solved.max(*best);
    }
}

impl Format for Progress {
    const VERSION: u32 = 1;

    fn upgrade(_: &mut Value, _: u32) -> Option<()> {
        Some(())
    }

    fn is_valid(&self) -> bool {
        let mut starts = self.puzzles.values().flat_map(BTreeMap::keys);
        starts.all(|start| start.parse::<Position>().is_ok())
    }
}

impl Document for Progress {
    const NAME: &'static str = "progress";
    const SUBJECT: Subject = Subject::Progress;

    fn merge(mut self, later: Self) -> Self {
        for (variant, ideas) in later.lessons {
            ideas.into_iter().for_each(|idea| self.finish_lesson(variant, idea));
        }
        for (variant, results) in later.puzzles {
            results.into_iter().for_each(|(start, how)| self.finish_puzzle(variant, start, how));
        }
        self.daily = self.daily.max(later.daily);
        self.lessons_offered |= later.lessons_offered;
        self
    }
}
