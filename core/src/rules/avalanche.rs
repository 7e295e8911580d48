//! A move of Avalanche: laps until one ends in the store or an empty pit.

use super::Pit;
use super::laps::{MoveInProgress, Next, Route};

pub(super) fn sow(play: &mut MoveInProgress, mut from: Pit) -> Next {
    // Every circuit leaves a seed in the store, so the relay cannot go on for ever.
    loop {
        match play.lap(from, Route::ThroughOwnStore) {
            None => return Next::Mover,
            Some(last) if play.was_empty(last) => return Next::Opponent,
            Some(last) => from = last,
        }
    }
}
