//! Why a game file cannot be read.

use std::{fmt, io};

use serde::Serialize;
use thiserror::Error;

use super::{GameFile, Numbering};
use crate::game::SetupError;
use crate::games::Variant;
use crate::notation::ParsePositionError;
use crate::rules::{MoveError, Pit};

/// A fault in a game file, and where it is.
#[derive(Clone, Debug, Eq, Error, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct FileError {
    /// The line, counting from 1, unless the whole file is at fault.
    pub line: Option<usize>,
    /// What is wrong.
    pub fault: FileFault,
    #[serde(skip)]
    #[cfg_attr(feature = "ts", ts(skip))]
    cause: Option<FileCause>,
    #[serde(skip)]
    #[cfg_attr(feature = "ts", ts(skip))]
    written: Option<Box<str>>,
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        match (&self.fault, &self.written) {
            (FileFault::IllegalMove { reason, .. }, Some(written)) => {
                write!(f, "illegal move {written}: {reason}")?;
            }
            (&FileFault::NumbersDoNotFit { variant, numbering, .. }, Some(written)) => {
                write!(f, "{}{written}", no_fit(variant, numbering))?;
            }
            (fault, _) => fault.fmt(f)?,
        }
        if let Some(FileCause::SharedName(game)) = self.cause {
            let title = game.definition().title;
            write!(f, " (some programs use the name {title} for a game with other rules)")?;
        }
        Ok(())
    }
}

/// What lies behind a fault and is only in its English, for a caller that has words of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileCause {
    /// Behind [`FileFault::Unreadable`]: what the system refused.
    Io(io::ErrorKind),
    /// Behind [`FileFault::BadPosition`]: the text is not a position.
    Position(ParsePositionError),
    /// Behind [`FileFault::BadPosition`]: the game cannot start from that position.
    Setup(SetupError),
    /// Behind a move or a number of seeds that does not fit: the `Variant` tag names this game,
    /// but some programs use that name for another.
    SharedName(Variant),
}

impl FileError {
    /// What the fault's fields leave unsaid, if anything.
    #[must_use]
    pub const fn origin(&self) -> Option<&FileCause> {
        self.cause.as_ref()
    }

    /// The move of [`FileFault::IllegalMove`] or [`FileFault::NumbersDoNotFit`] as the text numbers
    /// it, such as `20... a`, if the text gives it a number.
    #[must_use]
    pub fn written_move(&self) -> Option<&str> {
        self.written.as_deref()
    }

    pub(super) fn written(self, name: Option<String>) -> Self {
        Self { written: name.map(Into::into), ..self }
    }

    pub(super) fn because(self, cause: FileCause) -> Self {
        Self { cause: Some(cause), ..self }
    }

    /// Adds that a file tagged as `game` may be of a namesake, if that would explain the fault.
    pub(super) fn or_namesake_of(self, game: Variant) -> Self {
        use FileFault::{BadSeeds, IllegalMove, NumbersDoNotFit};
        let is_of_rules =
            matches!(self.fault, BadSeeds { .. } | IllegalMove { .. } | NumbersDoNotFit { .. });
        if is_of_rules && game.definition().name_is_shared {
            self.because(FileCause::SharedName(game))
        } else {
            self
        }
    }

    pub(super) fn unreadable(error: io::Error) -> Self {
        Self::from(FileFault::Unreadable { reason: error.to_string() })
            .because(FileCause::Io(error.kind()))
    }
}

/// The rest only restates the fault, so an error equals one that was made from its fault alone.
impl PartialEq for FileError {
    fn eq(&self, other: &Self) -> bool {
        self.line == other.line && self.fault == other.fault
    }
}

/// What is wrong with a game file. Text quoted from the file is cut short.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum FileFault {
    /// The system could not read it.
    #[error("the file cannot be read: {reason}")]
    Unreadable {
        /// The system's words.
        reason: String,
    },
    /// It is over [`GameFile::MAX_BYTES`].
    #[error("the file is too large: over {} MB", GameFile::MAX_BYTES >> 20)]
    TooLarge,
    /// Variations are nested deeper than [`GameFile::MAX_DEPTH`].
    #[error("variations are nested over {} deep", GameFile::MAX_DEPTH)]
    TooDeep,
    /// It is not text, or it starts with neither tags nor moves.
    #[error("this is not a game: it has no tags and no moves")]
    NoGame,
    /// A `[` that starts no tag.
    #[error("a tag is written [Name \"value\"], on one line")]
    BadTag,
    /// A `{` without its `}`.
    #[error("a comment opens with {{ and never closes")]
    OpenComment,
    /// A `(` without its `)`.
    #[error("a variation opens with ( and never closes")]
    OpenVariation,
    /// Something else stands among the moves.
    #[error("{text:?} is not a move")]
    NotAMove {
        /// What stands there.
        text: String,
    },
    /// The `Variant` tag names none of the games.
    #[error("unknown variant {name:?}: the games are {}", titles(Variant::ALL))]
    UnknownVariant {
        /// The tag's value.
        name: String,
    },
    /// The `Rule` tag names no house rule of the game.
    #[error("{name:?} is not a house rule of this game")]
    UnknownRule {
        /// The tag's value.
        name: String,
    },
    /// The `Seeds` tag is not a number that the game can start with.
    #[error("this game does not start with {text:?} seeds a pit")]
    BadSeeds {
        /// The tag's value.
        text: String,
    },
    /// The `FEN` tag is not a position of the game.
    #[error("the FEN tag is wrong: {reason}")]
    BadPosition {
        /// What is wrong with it, in English.
        reason: String,
    },
    /// A pit that may not be sown at that point.
    #[error("illegal move {number}, {pit}: {reason}")]
    IllegalMove {
        /// Which move of the game, counting every sowing from 1.
        number: usize,
        /// The pit.
        pit: Pit,
        /// Why not.
        reason: MoveError,
    },
    /// A game has over [`GameFile::MAX_TAGS`] tags.
    #[error("a game has over {} tags", GameFile::MAX_TAGS)]
    TooManyTags,
    /// The pits are numbers, and every numbering meets an illegal move. The fields are of the
    /// reading that came furthest.
    #[error("{}move {number}, {text}", no_fit(*variant, *numbering))]
    NumbersDoNotFit {
        /// The game it was read as.
        variant: Variant,
        /// The numbering it was read in.
        numbering: Numbering,
        /// Which move of the game failed, counting every sowing from 1.
        number: usize,
        /// That move as it is written.
        text: String,
    },
    /// The pits are numbers that are legal in several games. See [`GameFile::assuming`].
    #[error("the pits are numbered, and the moves are legal in several games: {}", titles(games))]
    AmbiguousGame {
        /// Those games.
        games: Vec<Variant>,
    },
    /// The pits are numbers that are legal, as different moves, in two numberings.
    #[error("the pits are numbered, and can be read as {one} or as {other}")]
    AmbiguousNumbering {
        /// One of them.
        one: Numbering,
        /// Another.
        other: Numbering,
    },
    /// The moves are those of a board with nine pits a side.
    #[error(
        "this is not a game that Sower plays: the pits are numbered as in Togyzqumalaq, nine a side"
    )]
    NinePits,
}

impl FileFault {
    pub(super) const fn at(self, line: usize) -> FileError {
        FileError { line: Some(line), fault: self, cause: None, written: None }
    }
}

impl From<FileFault> for FileError {
    fn from(fault: FileFault) -> Self {
        Self { line: None, fault, cause: None, written: None }
    }
}

fn no_fit(variant: Variant, numbering: Numbering) -> String {
    format!(
        "the pits are numbered, but no numbering makes every move legal: {} with {numbering} comes \
         furthest, and fails at ",
        variant.definition().title
    )
}

/// Games as a list in a sentence.
fn titles(games: &[Variant]) -> String {
    let mut titles: Vec<_> = games.iter().map(|game| game.definition().title).collect();
    let last = titles.pop().unwrap_or_default();
    format!("{} and {last}", titles.join(", "))
}

/// As much of `text` as a message has room for.
pub(super) fn excerpt(text: &str) -> String {
    const ROOM: usize = 40;
    match text.char_indices().nth(ROOM) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
