//! What there is to say about a game that could be read.

use std::fmt;

use serde::Serialize;

use super::{Numbering, Winner};
use crate::games::Variant;

/// Something to know about a game that opened all the same. Text quoted from the file is cut short.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "FileNotice"))]
#[serde(tag = "kind", rename_all = "camelCase")]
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
        /// The game, whose board gives the numbers.
        variant: Variant,
        /// The only numbering in which every move is legal.
        numbering: Numbering,
    },
    /// A comment holds a `{`, so it may lack its `}` and have swallowed moves.
    BraceInComment {
        /// The line on which it opens.
        line: usize,
    },
    /// The file is not whole Unicode, so its accents are a guess.
    Encoding {
        /// What it was read as, such as `windows-1254`.
        name: &'static str,
    },
    /// Text that reads as a tag, moves or a result, or that stands among the moves, was kept only
    /// as a title, a comment or a faulty variation.
    KeptAsText {
        /// Its line.
        line: usize,
        /// The text.
        text: String,
    },
    /// The `Result` tag is in no known form, so it names no winner.
    ResultUnread {
        /// Its line.
        line: usize,
        /// Its value.
        text: String,
    },
    /// What is written with a move is not what the board gives. Only the first of a kind is told.
    MoveDiffers {
        /// Its line.
        line: usize,
        /// What differs.
        about: Evidence,
        /// The move's number, or else the move.
        text: String,
    },
    /// The game has no tags, and was read with the set-up of the last one that has.
    SetupCarried {
        /// Where that one starts.
        line: usize,
        /// The game.
        variant: Variant,
    },
    /// The first number of each line was read as a move number, and not as a pit.
    RowsNumbered {
        /// The first such line.
        line: usize,
    },
    /// Lines of moves that could be several games were read as one.
    LinesJoined {
        /// Where the game starts.
        line: usize,
    },
    /// Nothing plainly parts this game from its neighbour, but they were read as two.
    LinesParted {
        /// Where the game starts.
        line: usize,
    },
}

/// What a file may say of a move that the board can check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Evidence {
    /// Its number.
    Number,
    /// The seeds that it gained, or that the mover's store then held.
    Seeds,
    /// The pit of its last seed.
    Landing,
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
            Self::PitsNumbered { variant, numbering } => {
                write!(f, "the pits are numbered, and were read as {}", numbering.name(*variant))
            }
            Self::Encoding { name } => {
                write!(f, "the file was read as {name}, so some letters may be wrong")
            }
            Self::KeptAsText { line, text } => {
                write!(f, "line {line}: {text:?} was kept as text, and not played")
            }
            Self::ResultUnread { line, text } => {
                write!(f, "line {line}: the result {text:?} cannot be read")
            }
            Self::MoveDiffers { line, about, text } => match about {
                Evidence::Number => write!(
                    f,
                    "line {line}: move number {text} does not follow from the moves before it"
                ),
                Evidence::Seeds => {
                    write!(f, "line {line}: the gain in {text} is not what the board gives")
                }
                Evidence::Landing => {
                    write!(f, "line {line}: {text} does not end in that pit on the board")
                }
            },
            Self::SetupCarried { line, variant } => {
                write!(
                    f,
                    "the game has no tags, so it was read as {variant}, like the one on line {line}"
                )
            }
            Self::RowsNumbered { line } => {
                write!(
                    f,
                    "line {line}: each row's first number was read as a move number, and not as a pit"
                )
            }
            Self::LinesJoined { line } => {
                write!(f, "line {line}: lines that could be several games were read as one")
            }
            Self::LinesParted { line } => {
                write!(
                    f,
                    "line {line}: these moves were read as a game of their own, though no result or tag says so"
                )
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
