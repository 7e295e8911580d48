//! Reading and writing names, moves, positions and game files.

mod moves;
mod names;
mod ogn;
mod position;

pub use moves::{LetterError, MovesError};
pub use names::NameError;
pub use ogn::{FileCause, FileError, FileFault, GameFile, Notice, Record};
pub use position::ParsePositionError;
