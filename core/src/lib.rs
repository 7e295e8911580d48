//! The rules, notation and engine of five mancala games: Kalah, Storehouse, Ayo, Oware and
//! Avalanche.
//!
//! A [`Game`] is its [`Rules`], its start and its moves. Playing a move returns what happened, as
//! a list of [`Event`]s.
//!
//! ```
//! use sower_core::{Event, Game, Pit, Rules, Side, Variant};
//!
//! let mut game = Game::new(Rules::standard(Variant::Kalah), 4)?;
//! let events = game.play(Pit::try_from('C')?)?;
//!
//! // The fourth stone falls in Ember's store, so Ember moves again.
//! assert_eq!(events.last(), Some(&Event::ExtraMove));
//! assert_eq!(game.position().turn(), Side::Ember);
//! assert_eq!(game.position().to_string(), "4-4-0-5-5-5-4-4-4-4-4-4-1-0-S");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Positions and moves read and write the notation of the Oware programs Aualé and Aalina.
//!
//! ```
//! use sower_core::{EndReason, Game, Rules, Variant};
//!
//! let start = "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S".parse()?;
//! let mut game = Game::from_position(Rules::standard(Variant::Oware), start)?;
//! game.play_letters("FfAaBbCcDdEe")?;
//!
//! assert_eq!(game.outcome().map(|outcome| outcome.reason), Some(EndReason::Repetition));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(missing_docs)]

mod engine;
mod game;
mod notation;
mod rules;

#[cfg(feature = "workshop")]
#[doc(hidden)]
pub use engine::workshop;
pub use engine::{
    Analysis, Choice, Engine, EngineError, EngineOptions, Level, Limits, MoveValue, Solution,
};
pub use game::{Game, SetupError};
pub use notation::{
    FileError, FileFault, GameFile, LetterError, MovesError, NameError, Notice, ParsePositionError,
    Record,
};
pub use rules::{
    BySide, EndReason, Event, HouseRule, MoveError, MoveSummary, Outcome, Pit, Place, Position,
    Rules, RulesError, SeedCountError, Side, Variant,
};
