//! A move of Kalah or Storehouse: one lap, then an extra move or a capture.

use super::laps::{MoveInProgress, Next, Route};
use super::{Pit, Rules};

pub(super) fn sow(rules: Rules, play: &mut MoveInProgress, from: Pit) -> Next {
    let Some(last) = play.lap(from, Route::ThroughOwnStore) else {
        return Next::Mover;
    };
    let faces_seeds = play.position.seeds(last.opposite()) > 0;
    if last.side() == from.side() && play.was_empty(last) && (faces_seeds || rules.captures_empty())
    {
        play.capture([last, last.opposite()]);
    }
    Next::Opponent
}
