//! Why a game file cannot be read.

use std::fmt;

use serde::Serialize;
use thiserror::Error;

use super::{GameFile, Numbering};
use crate::game::SetupError;
use crate::games::Variant;
use crate::notation::ParsePositionError;
use crate::rules::MoveError;

/// A fault in a game file, and where it is.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct FileError {
    /// The line, counting from 1, unless the whole file is at fault.
    pub line: Option<usize>,
    /// What is wrong.
    pub fault: FileFault,
    /// The game that the file names, if some programs use that name for another, which would
    /// explain the fault.
    pub namesake: Option<Variant>,
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.fault.fmt(f)?;
        if let Some(title) = self.namesake.map(|game| game.definition().title) {
            write!(f, " (some programs use the name {title} for a game with other rules)")?;
        }
        Ok(())
    }
}

impl FileError {
    pub(super) fn or_namesake_of(self, named: Option<Variant>) -> Self {
        use FileFault::{BadSeeds, IllegalMove, NumbersDoNotFit};
        let is_of_rules =
            matches!(self.fault, BadSeeds { .. } | IllegalMove { .. } | NumbersDoNotFit { .. });
        Self { namesake: named.filter(|it| is_of_rules && it.definition().name_is_shared), ..self }
    }
}

/// What is wrong with a game file. Text quoted from the file is cut short.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum FileFault {
    /// [`GameFile::open`] could not read it.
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
    /// A game takes over [`GameFile::MAX_LAPS`] to play.
    #[error("a game takes over {} laps to play, with its variations", GameFile::MAX_LAPS)]
    TooLong,
    /// The games before this one took over [`GameFile::MAX_RELAYED`] in long relays.
    #[error("the file's relays take over {} laps to play", GameFile::MAX_RELAYED)]
    TooManyRelays,
    /// It has neither tags nor moves.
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
    /// The `FEN` tag is not a position.
    #[error("the FEN tag is wrong: {cause}")]
    BadPosition {
        /// Why not.
        cause: ParsePositionError,
    },
    /// The `FEN` tag is a position that the game cannot start from.
    #[error("the FEN tag is wrong: {cause}")]
    BadStart {
        /// Why not.
        cause: SetupError,
    },
    /// A pit that may not be sown at that point.
    #[error("illegal move {}: {reason}", written.clone().unwrap_or(format!("{number}, {letter}")))]
    IllegalMove {
        /// Which move of the game, counting every sowing from 1.
        number: usize,
        /// The pit.
        letter: char,
        /// The move as the text numbers it, such as `20... a`, if the text gives it a number.
        written: Option<String>,
        /// Why not.
        reason: MoveError,
    },
    /// A game has over [`GameFile::MAX_TAGS`] tags.
    #[error("a game has over {} tags", GameFile::MAX_TAGS)]
    TooManyTags,
    /// The pits are numbers, and every numbering meets an illegal move. The fields are of the
    /// reading that came furthest.
    #[error(
        "the pits are numbered, but no numbering makes every move legal: {} with {} comes furthest, and fails at {}",
        variant.definition().title,
        numbering.name(*variant),
        written.clone().unwrap_or(format!("move {number}, {text}"))
    )]
    NumbersDoNotFit {
        /// The game it was read as.
        variant: Variant,
        /// The numbering it was read in.
        numbering: Numbering,
        /// Which move of the game failed, counting every sowing from 1.
        number: usize,
        /// That move as it is written.
        text: String,
        /// The same with its number, if the text gives it one.
        written: Option<String>,
    },
    /// The pits are numbers that are legal in several games. See [`GameFile::assuming`].
    #[error("the pits are numbered, and the moves are legal in several games: {}", titles(games))]
    AmbiguousGame {
        /// Those games.
        games: Vec<Variant>,
    },
    /// The pits are numbers that are legal, as different moves, in two numberings.
    #[error("the pits are numbered, and can be read as {} or as {}", one.name(*variant), other.name(*variant))]
    AmbiguousNumbering {
        /// The game they are legal in.
        variant: Variant,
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
    pub(super) const fn at(self, line: u32) -> FileError {
        FileError { line: Some(line as usize), fault: self, namesake: None }
    }
}

impl From<FileFault> for FileError {
    fn from(fault: FileFault) -> Self {
        Self { line: None, fault, namesake: None }
    }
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
