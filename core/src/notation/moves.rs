//! Moves as pit letters run together: `CFbaE`.

use std::fmt;

use thiserror::Error;

use crate::game::Game;
use crate::rules::{MoveError, PITS, Pit};

const LETTERS: &[u8; PITS] = b"ABCDEFabcdef";

/// A character that names no pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("a move is a letter from A to F or a to f")]
#[non_exhaustive]
pub struct LetterError;

/// The first fault in a list of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum MovesError {
    /// A character that names no pit.
    #[error("move {number}, {}: {LetterError}", letter.escape_debug())]
    NotAPit {
        /// Which move of the list, counting from 1.
        number: usize,
        /// The character.
        letter: char,
    },
    /// A pit that may not be sown at that point.
    #[error("move {number}, {pit}: {reason}")]
    Illegal {
        /// Which move of the list, counting from 1.
        number: usize,
        /// The pit.
        pit: Pit,
        /// Why not.
        reason: MoveError,
    },
}

impl Pit {
    /// `A` to `F` for Ember's pits and `a` to `f` for Tide's.
    #[must_use]
    pub const fn letter(self) -> char {
        LETTERS[self.index()] as char
    }
}

impl TryFrom<char> for Pit {
    type Error = LetterError;

    fn try_from(letter: char) -> Result<Self, LetterError> {
        Self::all().find(|pit| pit.letter() == letter).ok_or(LetterError)
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl Game {
    /// The moves so far, as letters run together.
    #[must_use]
    pub fn letters(&self) -> String {
        self.moves().iter().map(|pit| pit.letter()).collect()
    }

    /// Plays moves written as letters. White space between them is ignored.
    ///
    /// # Errors
    ///
    /// At the first move that is not a pit or not legal, in which case nothing changes.
    pub fn play_letters(&mut self, letters: &str) -> Result<(), MovesError> {
        let mut game = self.clone();
        for (number, letter) in (1..).zip(letters.chars().filter(|letter| !letter.is_whitespace()))
        {
            let pit = Pit::try_from(letter).map_err(|_| MovesError::NotAPit { number, letter })?;
            game.play(pit).map_err(|reason| MovesError::Illegal { number, pit, reason })?;
        }
        *self = game;
        Ok(())
    }
}
