//! What there is to say about a game that could be read.

use std::fmt;

use serde::Serialize;

use super::{Numbering, Winner};
use crate::games::Variant;

/// Something to know about a game that opened all the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "FileNotice"))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Notice {
    /// Moves follow the end of the game, and were left out.
    MovesAfterEnd {
        /// The line of the first.
        line: usize,
        /// How many.
        moves: usize,
    },
    /// No tag names the game, so it was told from the moves.
    GameGuessed {
        /// The game they were read as.
        variant: Variant,
    },
    /// The file gives a final score that the moves do not lead to.
    ResultDiffers {
        /// Ember's seeds, according to the file.
        ember: u8,
        /// Tide's seeds, according to the file.
        tide: u8,
    },
    /// The file names another winner than [`GameTree::winner`](crate::GameTree::winner).
    WinnerDiffers {
        /// The winner, according to the file.
        stated: Winner,
    },
    /// The pits are written as numbers.
    PitsNumbered {
        /// The only numbering in which every move is legal.
        numbering: Numbering,
    },
    /// A comment holds a `{`, so it may lack its `}` and have swallowed moves.
    BraceInComment {
        /// The line on which the first such comment opens.
        line: usize,
    },
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MovesAfterEnd { line, moves: 1 } => {
                write!(f, "line {line}: a move after the end of the game was left out")
            }
            Self::MovesAfterEnd { line, moves } => {
                write!(f, "line {line}: {moves} moves after the end of the game were left out")
            }
            Self::GameGuessed { variant } => {
                write!(f, "no Variant tag names the game, so it was read as {variant}")
            }
            Self::ResultDiffers { ember, tide } => {
                write!(f, "the moves do not lead to the stated result, {ember}-{tide}")
            }
            Self::WinnerDiffers { stated } => f.write_str(match stated {
                Winner::Ember => "the file says that Ember won, but the game ends otherwise",
                Winner::Tide => "the file says that Tide won, but the game ends otherwise",
                Winner::Draw => "the file says that it was a draw, but the game ends otherwise",
            }),
            Self::PitsNumbered { numbering } => {
                write!(f, "the pits are numbered, and were read as {numbering}")
            }
            Self::BraceInComment { line } => {
                write!(
                    f,
                    "line {line}: a comment holds a second {{, so it may have swallowed moves"
                )
            }
        }
    }
}
