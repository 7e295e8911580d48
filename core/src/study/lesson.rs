//! Short positions that each show one idea.

use super::played_out;
use crate::{Game, Idea, Variant};

/// A position in which the learner, as Ember, makes the moves that show one [`Idea`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    idea: Idea,
    solution: Game,
}

impl Lesson {
    /// The lessons of one game, in the order they are taught. No two share an idea.
    #[must_use]
    pub fn all(variant: Variant) -> Vec<Self> {
        let read = |&(idea, start, moves): &_| {
            Some(Self { idea, solution: played_out(variant, start, moves)? })
        };
        variant.lessons().iter().filter_map(read).collect()
    }

    /// What it teaches.
    #[must_use]
    pub const fn idea(&self) -> Idea {
        self.idea
    }

    /// The lesson played out from its start.
    #[must_use]
    pub const fn solution(&self) -> &Game {
        &self.solution
    }
}
