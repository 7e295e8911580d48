//! Positions from self-play that may be puzzles.

use std::error::Error;
use std::ops::RangeInclusive;

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use sower_core::{BySide, Engine, Game, Level, Limits, Position, Rules, Side, Variant};

use crate::NEVER_CANCELLED;
use crate::line::is_decided;

/// Puzzles are looked for this many moves back from where a game was decided.
const LOOK_BACK: usize = 14;
/// The share of moves played at random, so that the games differ and hold mistakes.
const RANDOM_MOVES: f64 = 0.15;
/// Whole games of Oware funnel into the same few endings, so its games start from so many seeds
/// dealt at random, and stop after a few moves.
const OWARE_DEALT: RangeInclusive<u8> = 5..=9;
const OWARE_MOVES: usize = 5;
/// An Oware move can seldom be proven not to win unless Tide is one capture from 24.
const OWARE_TIDE: RangeInclusive<u8> = 22..=23;

/// Plays one game, and returns its promising positions, each with Ember to move.
pub fn from_self_play(
    engine: &mut Engine,
    rules: Rules,
    random: &mut Xoshiro256PlusPlus,
) -> Result<Vec<Position>, Box<dyn Error>> {
    let (mut game, most_moves) = match rules.variant() {
        Variant::Oware => (Game::from_position(rules, dealt(random)?)?, OWARE_MOVES),
        variant => (Game::new(rules, variant.default_seeds())?, usize::MAX),
    };
    while !is_decided(&game) && game.moves().len() < most_moves {
        let level = if random.random_bool(RANDOM_MOVES) { Level::Pebble } else { Level::River };
        let choice = engine.choose(&game, level, Limits::App, random.random(), &NEVER_CANCELLED)?;
        game.play(choice.pit)?;
    }
    let late = game.earlier_positions().iter().skip(game.moves().len().saturating_sub(LOOK_BACK));
    Ok(late.filter_map(as_ember).collect())
}

/// An Oware endgame in which Ember needs nearly every seed.
fn dealt(random: &mut Xoshiro256PlusPlus) -> Result<Position, Box<dyn Error>> {
    let (seeds, mut pits) =
        (random.random_range(OWARE_DEALT), vec![0; Variant::Oware.geometry().pit_count()]);
    for _ in 0..seeds {
        let index = random.random_range(0..pits.len());
        pits[index] += 1;
    }
    let tide = random.random_range(OWARE_TIDE);
    let ember = Variant::Oware.total_seeds().end() - seeds - tide;
    Ok(Position::new(&pits, BySide { ember, tide }, Side::Ember)?)
}

/// The position with the board turned round, if need be, so that Ember is to move.
fn as_ember(position: &Position) -> Option<Position> {
    let (mover, mut pits, stores) = (position.turn(), position.pits().to_vec(), position.stores());
    if mover == Side::Tide {
        pits.rotate_left(position.geometry().pits_per_row().into());
    }
    let stores = BySide { ember: stores[mover], tide: stores[mover.opponent()] };
    Position::new(&pits, stores, Side::Ember).ok()
}
