//! A move of Avalanche: laps until one ends in the store or an empty pit.

use super::Pit;
use super::sowing::{Next, Route, Sowing};

pub(super) fn sow(sowing: &mut Sowing, mut from: Pit) -> Next {
    // Every circuit leaves a seed in the store, so the relay cannot go on for ever.
    loop {
        match sowing.lap(from, Route::ThroughOwnStore) {
            None => return Next::Mover,
            Some(last) if sowing.was_empty(last) => return Next::Opponent,
            Some(last) => from = last,
        }
    }
}
