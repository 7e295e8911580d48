//! Every way a command can fail. The page words each `kind`, so none holds any English.

use std::fmt::Display;

use serde::Serialize;
use sower_core::{
    EditError, EngineError, FileCause, FileError, FileFault, MoveError, ParsePositionError,
    SetupError, Variant,
};
use ts_rs::TS;

use crate::storage::DiskFault;
use crate::storage::format::Unread;

pub type Result<T, E = AppError> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum AppError {
    NoGame,
    /// The game has changed since the request was made.
    Stale,
    IllegalMove {
        reason: MoveError,
    },
    OutOfTurn,
    NothingToUndo,
    NothingToRedo,
    /// Analysis would keep a game from being rated, and the player has not agreed to that.
    WouldUnrate,
    /// The engine was stopped, or the opening of a file.
    Cancelled,
    /// That game is not in the history.
    NotKept,
    BadFile {
        problem: FileProblem,
    },
    BadName {
        fault: NameFault,
    },
    TooManyPlayers {
        most: usize,
    },
    /// The page asked for something that makes no sense.
    BadRequest,
    Disk {
        cause: DiskFault,
    },
    /// A game file could not be written.
    NotSaved {
        cause: DiskFault,
    },
    /// The system would not show a dialog or a menu, or open a link.
    SystemRefused,
    Internal,
}

/// Why a player cannot have a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum NameFault {
    Empty,
    TooLong { most: usize },
    Taken,
}

/// Why a game file, or one of its games, cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum FileProblem {
    Unreadable {
        cause: DiskFault,
    },
    BadPosition {
        line: Option<usize>,
        cause: PositionFault,
    },
    /// Any of the core's faults but the two above, which it explains in English.
    BadText {
        line: Option<usize>,
        #[ts(type = "Exclude<FileFault, { kind: 'unreadable' | 'badPosition' }>")]
        fault: FileFault,
        /// The move at fault as the text numbers it, such as `20... a`.
        written: Option<String>,
        /// The game that the file names, if other programs mean another by that name.
        namesake: Option<Variant>,
    },
}

/// Why some text is not a position that its game can start from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PositionFault {
    FieldCount { found: usize },
    Count { field: usize },
    Turn,
    Seeds { found: u32, least: u8, most: u8 },
}

impl AppError {
    /// Leaves the cause in the log, for whoever has to mend it. It must hold nothing that a
    /// person typed.
    #[must_use]
    pub fn because(self, cause: impl Display) -> Self {
        log::error!("{self:?}: {cause}");
        self
    }
}

impl From<MoveError> for AppError {
    fn from(reason: MoveError) -> Self {
        Self::IllegalMove { reason }
    }
}

impl From<DiskFault> for AppError {
    fn from(cause: DiskFault) -> Self {
        Self::Disk { cause }
    }
}

impl From<Unread> for AppError {
    fn from(why: Unread) -> Self {
        match why {
            Unread::Unreadable(cause) => cause.into(),
            Unread::Missing | Unread::Damaged | Unread::Newer => Self::NotKept,
        }
    }
}

impl From<EditError> for AppError {
    fn from(error: EditError) -> Self {
        match error {
            EditError::Illegal(reason) => reason.into(),
            EditError::TooDeep => FileError::from(FileFault::TooDeep).into(),
            _ => Self::Stale,
        }
    }
}

impl From<EngineError> for AppError {
    fn from(error: EngineError) -> Self {
        match error {
            EngineError::Cancelled => Self::Cancelled,
            EngineError::GameOver => MoveError::GameOver.into(),
            other => Self::Internal.because(other),
        }
    }
}

impl From<FileError> for AppError {
    fn from(error: FileError) -> Self {
        Self::BadFile { problem: error.into() }
    }
}

impl From<FileError> for FileProblem {
    fn from(error: FileError) -> Self {
        let line = error.line;
        let cause = match error.origin() {
            Some(&FileCause::Io(kind)) => return Self::Unreadable { cause: kind.into() },
            Some(FileCause::Position(fault)) => fault.into(),
            Some(&FileCause::Setup(SetupError::TotalSeeds { variant, seeds })) => {
                let (least, most) = variant.total_seeds().into_inner();
                PositionFault::Seeds { found: seeds.into(), least, most }
            }
            origin => {
                let written = error.written_move().map(str::to_owned);
                let namesake = match origin {
                    Some(&FileCause::SharedName(game)) => Some(game),
                    _ => None,
                };
                return Self::BadText { line, fault: error.fault, written, namesake };
            }
        };
        Self::BadPosition { line, cause }
    }
}

impl From<&ParsePositionError> for PositionFault {
    fn from(error: &ParsePositionError) -> Self {
        match *error {
            ParsePositionError::FieldCount { found } => Self::FieldCount { found },
            ParsePositionError::Count { field } => Self::Count { field },
            ParsePositionError::Seeds { seeds } => {
                Self::Seeds { found: seeds, least: 1, most: u8::MAX }
            }
            _ => Self::Turn,
        }
    }
}
