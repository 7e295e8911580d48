//! Bestemshe, which is searched by its readable rules and has no solver.

use std::sync::atomic::AtomicBool;

use sower_core::{EndReason, Game, Hint, Level, Limits, Review, Rules, Side, Variant};

use crate::common::cached_engine;

static GO_ON: AtomicBool = AtomicBool::new(false);
const LIMITS: Limits = Limits::Nodes(2000);

fn played_by(variant: Variant, levels: [Level; 2], seed: u64) -> Game {
    let mut game = Game::new(Rules::standard(variant), variant.default_seeds()).unwrap();
    let mut engine = cached_engine();
    while game.outcome().is_none() {
        let level = levels[usize::from(game.position().turn() == Side::Tide)];
        let choice =
            engine.choose(&game, level, LIMITS, seed << 16 | game.moves().len() as u64, &GO_ON);
        game.play(choice.unwrap().pit).unwrap();
    }
    game
}

#[test]
fn every_level_plays_bestemshe_to_the_end_and_from_brook_up_beats_pebble() {
    for &level in Level::ALL {
        let games = (0..10).map(|seed| played_by(Variant::Bestemshe, [Level::Pebble, level], seed));
        let wins = games.filter(|game| game.outcome().unwrap().winner == Some(Side::Tide)).count();
        assert!(level < Level::Brook || wins >= 8, "{level:?} won {wins}");
    }
}

#[test]
fn a_game_of_bestemshe_is_reviewed_and_hinted_at_every_move() {
    let game = played_by(Variant::Bestemshe, [Level::Reed; 2], 0);
    let (mut engine, mut review) = (cached_engine(), Review::new(game.clone()));
    for index in (0..review.positions()).rev() {
        review.analyse(index, &mut engine, LIMITS, &GO_ON).unwrap();
        let before = game.rewound_to(index);
        assert_eq!(review.pit_values(index).len(), before.legal_moves().len());
        assert_eq!(review.verdict(index).unwrap().pit, game.moves()[index]);
        assert!(
            before.check(Hint::find(&mut engine, &before, LIMITS, &GO_ON).unwrap().pit).is_ok()
        );
    }
    assert!(review.margin(review.positions() - 1, Side::Ember).unwrap().certain.is_some());
}

/// Two seeds chase each other round the board, with Ember two ahead.
#[test]
fn a_third_standing_is_a_draw_whatever_the_stores_hold() {
    let start = "1-0-0-0-0-1-0-0-0-0-25-23-S".parse().unwrap();
    let mut game = Game::from_position(Rules::standard(Variant::Bestemshe), start).unwrap();
    assert_eq!(cached_engine().solve(&game, &GO_ON).unwrap().margin, 0);

    game.play_letters(&"AaBbCcDdEe".repeat(2)).unwrap();
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.winner, outcome.reason), (None, EndReason::Threefold));
    assert_eq!(Review::new(game.clone()).margin(20, Side::Ember).unwrap().margin, 0);

    let last = game.undo().unwrap();
    assert_eq!((game.outcome(), game.preview(last).unwrap().outcome), (None, Some(outcome)));
}
