//! Ayo: laps until one ends in an empty pit, which may capture.

mod content;

use crate::rules::{
    Definition, Ending, Event, Geometry, HouseRule, Mancala, MoveInProgress, Next, Pieces, Pit,
    Route, Sweep,
};

/// Some relays never end, and their cycles can be millions of laps long. The longest that ended by
/// itself in 46 million random moves took 1,160 laps.
const MAX_LAPS: u32 = 2000;

pub(super) struct Ayo;

impl Mancala for Ayo {
    const DEFINITION: &'static Definition = &Definition {
        id: "ayo",
        title: "Ayo",
        file_name: "Ayo",
        file_aliases: &["Ayoayo"],
        guess_rank: 2,
        name_is_shared: false,
        pieces: Pieces::Seeds,
        geometry: Geometry::new(6).unwrap(),
        seed_range: 4..=4,
        default_seeds: 4,
        total_seeds: 1..=84,
        house_rule: Some(HouseRule::TakeLandingSeed),
        max_laps: Some(MAX_LAPS),
        endings: &[Ending::NoMove(Sweep::Owner), Ending::Repetition(Sweep::Nobody)],
    };

    fn sow(play: &mut MoveInProgress, chosen: Pit, house_rule: Option<HouseRule>) -> Next {
        let mut from = chosen;
        for _ in 0..MAX_LAPS {
            match play.lap(from, Route::PassingOver(chosen)) {
                Some(last) if !play.was_empty(last) => from = last,
                Some(last) if last.side() == chosen.side() => {
                    match house_rule {
                        Some(HouseRule::TakeLandingSeed) => play.capture_opposite(last, false),
                        _ => play.capture([play.opposite(last)]),
                    }
                    return Next::Opponent;
                }
                _ => return Next::Opponent,
            }
        }
        play.record(|| Event::RelayStopped);
        Next::Opponent
    }
}
