//! Kalah: one lap through the store, then an extra move or a capture.

mod content;

use crate::rules::{
    Definition, Ending, Geometry, HouseRule, Mancala, MoveInProgress, Next, Pieces, Pit, Route,
    Sweep,
};

pub(super) struct Kalah;

impl Mancala for Kalah {
    const DEFINITION: &'static Definition = &Definition {
        id: "kalah",
        title: "Kalah",
        file_name: "Kalah",
        file_aliases: &["Kalaha", "Mancala", "Mankala"],
        guess_rank: 1,
        name_is_shared: false,
        pieces: Pieces::Stones,
        geometry: Geometry::new(6).unwrap(),
        seed_range: 3..=6,
        default_seeds: 4,
        total_seeds: 1..=84,
        house_rule: Some(HouseRule::EmptyCapture),
        max_laps: None,
        endings: &[Ending::RowEmpty(Sweep::Owner)],
    };

    fn sow(play: &mut MoveInProgress, from: Pit, house_rule: Option<HouseRule>) -> Next {
        sow(play, from, house_rule == Some(HouseRule::EmptyCapture))
    }
}

/// If `captures_empty`, a last seed in an empty pit of the mover's is stored with nothing opposite.
pub(super) fn sow(play: &mut MoveInProgress, from: Pit, captures_empty: bool) -> Next {
    let Some(last) = play.lap(from, Route::ThroughOwnStore) else { return Next::Mover };
    if last.side() == from.side() {
        play.capture_opposite(last, captures_empty);
    }
    Next::Opponent
}
