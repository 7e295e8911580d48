//! Any text is a position or is refused. A position is written as it is read, and every game
//! either refuses it or plays each move from it without losing a seed.
#![no_main]

use libfuzzer_sys::fuzz_target;
use sower_core::{Game, Position, Rules};

fuzz_target!(|text: &str| {
    let Ok(position) = text.parse::<Position>() else { return };
    assert_eq!(position.to_string().parse(), Ok(position));
    for rules in Rules::all() {
        let started = Game::from_position(rules, position);
        let suits = position.geometry() == rules.variant().geometry()
            && rules.variant().total_seeds().contains(&position.total_seeds());
        assert_eq!(started.is_ok(), suits);
        let Ok(mut game) = started else { continue };
        assert_eq!(game.legal_moves().is_empty(), game.outcome().is_some());
        for pit in game.legal_moves() {
            game.play(pit).expect("a legal move can be played");
            assert_eq!(game.position().total_seeds(), position.total_seeds());
            game.undo();
        }
    }
});
