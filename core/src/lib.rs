#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

mod engine;
mod game;
mod games;
mod notation;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod referee;
mod rules;
mod starts;
mod study;
#[cfg(feature = "borsh")]
mod wire;

#[cfg(feature = "workshop")]
#[doc(hidden)]
pub use engine::workshop;
pub use engine::{
    Aim, Analysis, Cancel, Choice, Engine, EngineError, EngineOptions, Journal, JournalError,
    Level, Limits, MoveValue, Proof, ProofOf, SearchInfo, SearchRequest, Solution, TableCache,
    Wanted,
};
pub use game::{Game, SetupError};
pub use games::{Idea, Rules, RulesError, Variant};
pub use notation::{
    EditError, Evidence, FaultyVariation, FileError, FileFault, FileText, GameFile, GameTree,
    LetterError, Mark, MovesError, NameError, Node, NodeId, Notice, Numbering, ParsePositionError,
    Record, Winner,
};
pub use notation::{GameLink, Leg, Link, LinkError, PuzzleLink};
pub use rules::Passer;
pub use rules::{
    BySide, EndReason, Event, Geometry, HouseRule, HouseRules, MoveError, MoveNotation,
    MoveSummary, Outcome, Pieces, Pit, Place, Position, PositionError, Side, Store, TuzdykBan,
};
pub use starts::FairStart;
pub use study::{
    Accuracy, Consequence, Cost, Difficulty, Grade, Hint, Lesson, LongLine, Mistake, Motif,
    OpeningMove, OpeningTree, PitValue, Prospect, Puzzle, Reason, Refutation, Review, ReviewPass,
    Swing, Tactic, Value, Verdict,
};
