//! A move of Ayo: laps until one ends in an empty pit, which may capture.

use super::laps::{MoveInProgress, Next, Route};
use super::{Event, HouseRule, Pit, Rules};

pub(super) fn sow(rules: Rules, play: &mut MoveInProgress, chosen: Pit) -> Next {
    let mut from = chosen;
    for _ in 0..rules.variant().max_laps().unwrap_or(u32::MAX) {
        match play.lap(from, Route::PassingOver(chosen)) {
            Some(last) if !play.was_empty(last) => from = last,
            Some(last) if last.side() == chosen.side() => {
                capture(rules, play, last);
                return Next::Opponent;
            }
            _ => return Next::Opponent,
        }
    }
    play.events.push(Event::RelayStopped);
    Next::Opponent
}

fn capture(rules: Rules, play: &mut MoveInProgress, last: Pit) {
    let faces_seeds = play.position.seeds(last.opposite()) > 0;
    if faces_seeds && rules.house_rule() == Some(HouseRule::TakeLandingSeed) {
        play.capture([last, last.opposite()]);
    } else {
        play.capture([last.opposite()]);
    }
}
