//! Positions as `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;
use thiserror::Error;

use crate::rules::{BySide, Geometry, Position, PositionError, Side};

/// The two stores and the player to move.
const FIELDS_AFTER_PITS: usize = 3;

/// Why some text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ParsePositionError {
    /// Its fields are too many or too few for any board.
    #[error(
        "a position is two equal rows of {} to {} pits, 2 stores and S or N, joined by '-', not {found} fields",
        Geometry::ROWS.start(),
        Geometry::ROWS.end()
    )]
    FieldCount {
        /// How many it has.
        found: usize,
    },
    /// The field of a pit or a store is not a number of seeds.
    #[error("field {field} of the position is not a number of seeds")]
    Count {
        /// Which field, counting from 1.
        field: usize,
    },
    /// The last field is neither `S` nor `N`.
    #[error("a position ends with S or N for the player to move")]
    Turn,
    /// It holds no seeds, or more than any game has.
    #[error("{}", PositionError::Seeds { seeds: *seeds })]
    Seeds {
        /// How many it holds.
        seeds: u32,
    },
}

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, ParsePositionError> {
        let found = text.split('-').count();
        let pits = Geometry::with_pits(found.saturating_sub(FIELDS_AFTER_PITS))
            .ok_or(ParsePositionError::FieldCount { found })?
            .pit_count();
        let mut fields = text.split('-').map(str::trim);
        let counts = ((1..found).zip(&mut fields))
            .map(|(field, count)| count.parse().map_err(|_| ParsePositionError::Count { field }))
            .collect::<Result<Vec<u8>, _>>()?;
        let turn = match fields.next() {
            Some("S" | "s") => Side::Ember,
            Some("N" | "n") => Side::Tide,
            _ => return Err(ParsePositionError::Turn),
        };
        let stores = BySide { ember: counts[pits], tide: counts[pits + 1] };
        Self::new(&counts[..pits], stores, turn).map_err(|error| match error {
            PositionError::Pits { .. } => ParsePositionError::FieldCount { found },
            PositionError::Seeds { seeds } => ParsePositionError::Seeds { seeds },
        })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let BySide { ember, tide } = self.stores();
        for count in self.pits().iter().chain(&[ember, tide]) {
            write!(f, "{count}-")?;
        }
        f.write_str(match self.turn() {
            Side::Ember => "S",
            Side::Tide => "N",
        })
    }
}
