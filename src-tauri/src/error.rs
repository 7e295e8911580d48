//! Every way a command can fail. The page words each `kind` for the player.

use serde::Serialize;
use sower_core::{EngineError, FileError, MoveError};
use thiserror::Error;
use ts_rs::TS;

pub type Result<T, E = AppError> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum AppError {
    #[error("there is no game at that table")]
    NoGame,
    #[error("the game has changed since the request was made")]
    Stale,
    #[error("{reason}")]
    IllegalMove { reason: MoveError },
    #[error("it is the other player's turn")]
    OutOfTurn,
    #[error("there is no move to take back")]
    NothingToUndo,
    #[error("the engine was stopped")]
    Cancelled,
    #[error("that game is not in the history")]
    NotKept,
    #[error("{error}")]
    BadFile {
        #[from]
        error: FileError,
    },
    #[error("{detail}")]
    Invalid { detail: String },
    #[error("{detail}")]
    Failed { detail: String },
}

impl AppError {
    /// Input that makes no sense.
    pub fn invalid(cause: impl ToString) -> Self {
        Self::Invalid { detail: cause.to_string() }
    }

    /// Something that went wrong through no fault of the input.
    pub fn failed(cause: impl ToString) -> Self {
        Self::Failed { detail: cause.to_string() }
    }
}

impl From<MoveError> for AppError {
    fn from(reason: MoveError) -> Self {
        Self::IllegalMove { reason }
    }
}

impl From<EngineError> for AppError {
    fn from(error: EngineError) -> Self {
        match error {
            EngineError::Cancelled => Self::Cancelled,
            EngineError::GameOver => MoveError::GameOver.into(),
            other => Self::failed(other),
        }
    }
}
