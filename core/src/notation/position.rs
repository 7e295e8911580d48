//! Positions as `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use crate::rules::{BySide, PITS, PLACES, Position, SeedCountError, Side};

/// A count for each place, and the player to move.
const FIELDS: usize = PLACES + 1;

/// Why some text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// It does not have fifteen fields.
    #[error(
        "a position has {FIELDS} fields joined by '-' ({PITS} pits, 2 stores, S or N), not {found}"
    )]
    FieldCount {
        /// How many it has.
        found: usize,
    },
    /// One of the first fourteen fields is not a number of seeds.
    #[error("field {field} of the position is not a number from 0 to {}", Position::MAX_SEEDS)]
    Count {
        /// Which field, counting from 1.
        field: usize,
    },
    /// The last field is neither `S` nor `N`.
    #[error("a position ends with S or N for the player to move")]
    Turn,
    /// It holds no seeds, or too many.
    #[error(transparent)]
    Seeds(#[from] SeedCountError),
}

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, ParsePositionError> {
        let found = text.split('-').count();
        if found != FIELDS {
            return Err(ParsePositionError::FieldCount { found });
        }
        let mut fields = text.split('-').map(str::trim);
        let mut counts = [0; PLACES];
        for (index, (count, field)) in counts.iter_mut().zip(&mut fields).enumerate() {
            *count = field.parse().map_err(|_| ParsePositionError::Count { field: index + 1 })?;
        }
        let turn = match fields.next() {
            Some("S" | "s") => Side::Ember,
            Some("N" | "n") => Side::Tide,
            _ => return Err(ParsePositionError::Turn),
        };
        let [pits @ .., ember, tide] = counts;
        Ok(Self::new(pits, BySide { ember, tide }, turn)?)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let BySide { ember, tide } = self.stores();
        for count in self.pits().into_iter().chain([ember, tide]) {
            write!(f, "{count}-")?;
        }
        f.write_str(match self.turn() {
            Side::Ember => "S",
            Side::Tide => "N",
        })
    }
}
