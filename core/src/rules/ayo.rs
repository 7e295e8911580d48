//! A move of Ayo: laps until one ends in an empty pit, which may capture.

use super::sowing::{Next, Route, Sowing};
use super::{Event, HouseRule, Pit, Rules};

/// Some relays never end, and their cycles can be millions of laps long. The longest that ended by
/// itself in 46 million random moves took 1,160 laps.
const MAX_LAPS: u32 = 2000;

pub(super) fn sow(rules: Rules, sowing: &mut Sowing, chosen: Pit) -> Next {
    let mut from = chosen;
    for _ in 0..MAX_LAPS {
        match sowing.lap(from, Route::PassingOver(chosen)) {
            Some(last) if !sowing.was_empty(last) => from = last,
            Some(last) if last.side() == chosen.side() => {
                capture(rules, sowing, last);
                return Next::Opponent;
            }
            _ => return Next::Opponent,
        }
    }
    sowing.events.push(Event::RelayStopped);
    Next::Opponent
}

fn capture(rules: Rules, sowing: &mut Sowing, last: Pit) {
    let faces_seeds = sowing.position.seeds(last.opposite()) > 0;
    if faces_seeds && rules.house_rule() == Some(HouseRule::TakeLandingSeed) {
        sowing.capture([last, last.opposite()]);
    } else {
        sowing.capture([last.opposite()]);
    }
}
