//! A move of Kalah or Storehouse: one lap, then an extra move or a capture.

use super::sowing::{Next, Route, Sowing};
use super::{Pit, Rules};

pub(super) fn sow(rules: Rules, sowing: &mut Sowing, from: Pit) -> Next {
    let Some(last) = sowing.lap(from, Route::ThroughOwnStore) else {
        return Next::Mover;
    };
    let faces_seeds = sowing.position.seeds(last.opposite()) > 0;
    if last.side() == from.side()
        && sowing.was_empty(last)
        && (faces_seeds || rules.captures_empty())
    {
        sowing.capture([last, last.opposite()]);
    }
    Next::Opponent
}
