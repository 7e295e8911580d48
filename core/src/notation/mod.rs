//! Reading and writing names, moves and positions.

mod moves;
mod names;
mod position;

pub use moves::{LetterError, MovesError};
pub use names::NameError;
pub use position::ParsePositionError;
