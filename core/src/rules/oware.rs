//! A move of Oware: one lap, capturing twos and threes backwards from its last seed.

use super::laps::{MoveInProgress, Next, Route};
use super::{Event, Pit, Position};

pub(super) fn sow(play: &mut MoveInProgress, from: Pit) -> Next {
    let opponent = from.side().opponent();
    let last = play.lap(from, Route::PassingOver(from));
    let position = play.position;
    let taken: Vec<Pit> = Pit::row(opponent)
        .rev()
        .skip_while(|&pit| Some(pit) != last)
        .take_while(|&pit| matches!(position.seeds(pit), 2 | 3))
        .collect();
    let seeds: u8 = taken.iter().map(|&pit| position.seeds(pit)).sum();
    if seeds > 0 && seeds == position.row_seeds(opponent) {
        play.events.push(Event::CaptureSpared);
    } else {
        play.capture(taken);
    }
    Next::Opponent
}

/// Whether sowing `pit` would leave an opponent who has no seeds without any.
pub(super) fn starves(position: &Position, pit: Pit) -> bool {
    position.row_seeds(pit.side().opponent()) == 0 && position.seeds(pit) < pit.distance_past_row()
}
