//! The lessons and puzzles that one player has done.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use sower_core::{Idea, Position, Variant};
use ts_rs::TS;

use super::streak::Dailies;

/// How a puzzle was solved, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Solved {
    /// After a hint or a wrong move.
    Helped,
    Unaided,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub lessons: BTreeMap<Variant, BTreeSet<Idea>>,
    /// By starting position, which still names a puzzle when the collection is mined again.
    pub puzzles: BTreeMap<Variant, BTreeMap<String, Solved>>,
    pub dailies: Dailies,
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

    pub fn solved(&self, variant: Variant, start: &Position) -> Option<Solved> {
        self.puzzles.get(&variant)?.get(&start.to_string()).copied()
    }

    pub(super) fn is_valid(&self) -> bool {
        let mut starts = self.puzzles.values().flat_map(BTreeMap::keys);
        starts.all(|start| start.parse::<Position>().is_ok())
    }

    pub(super) fn add(&mut self, other: Self) {
        for (variant, ideas) in other.lessons {
            ideas.into_iter().for_each(|idea| self.finish_lesson(variant, idea));
        }
        for (variant, results) in other.puzzles {
            results.into_iter().for_each(|(start, how)| self.finish_puzzle(variant, start, how));
        }
        self.dailies.add(other.dailies);
    }
}
