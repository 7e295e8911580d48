#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

mod engine;
mod game;
mod notation;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod referee;
mod rules;
mod starts;
mod study;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use engine::aloud;
#[cfg(feature = "workshop")]
#[doc(hidden)]
pub use engine::workshop;
pub use engine::{
    Analysis, Choice, Engine, EngineError, EngineOptions, Level, Limits, MoveValue, Proof, ProofOf,
    Solution, TableCache,
};
pub use game::{Game, SetupError};
pub use notation::{
    EditError, FaultyVariation, FileCause, FileError, FileFault, GameFile, GameTree, LetterError,
    Mark, MovesError, NameError, Node, NodeId, Notice, Numbering, ParsePositionError, Record,
    Winner,
};
pub use rules::{
    BySide, EndReason, Event, HouseRule, MoveError, MoveSummary, Outcome, Pieces, Pit, Place,
    Position, Rules, RulesError, SeedCountError, Side, Variant,
};
pub use starts::FairStart;
pub use study::{
    Accuracy, Cost, Difficulty, Grade, Hint, Idea, Lesson, Mistake, Motif, PitValue, Prospect,
    Puzzle, Reason, Refutation, Review, ReviewPass, Swing, Value, Verdict,
};
