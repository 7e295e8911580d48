//! The messages between the app and the engine. They are plain data, and share nothing with the app.

use sower_core::{Game, Hint, Level, Pit, Refutation};

use super::review::Task;
use crate::error::AppError;

/// Work for the [`Thinker`](crate::Thinker).
pub struct Request(pub(crate) Box<Question>);

/// What came of a [`Request`].
pub struct Answer(pub(crate) Result<Finding, AppError>);

impl Answer {
    /// The answer of an engine that crashed.
    #[must_use]
    pub const fn lost() -> Self {
        Self(Err(AppError::Internal))
    }
}

pub enum Question {
    Move {
        game: Game,
        level: Level,
        random_seed: u64,
    },
    Hint {
        game: Game,
    },
    /// What is wrong with the last move, which was made in place of the `better` ones.
    Refutation {
        game: Game,
        better: Vec<Pit>,
    },
    Review(Box<Task>),
    /// A stretch of work on the endgame table that an analysis from `start` uses.
    GrowTable {
        start: Game,
    },
    /// Gives back the memory that analysis took.
    EndAnalysis,
}

pub enum Finding {
    Move(Pit),
    Hint(Hint),
    Refutation(Option<Refutation>),
    /// The task comes back even if it was stopped, with what it had found by then.
    Review(Box<Task>, Result<(), AppError>),
    /// How much of the table is there, from 0 to 1.
    Table(f64),
    Nothing,
}
