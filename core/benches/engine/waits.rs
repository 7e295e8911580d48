//! Hunts for the position over which a level below Mountain takes longest.

use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use sower_core::{BySide, Engine, Game, Level, Limits, Position, Rules, Side};

use crate::{GO_ON, Outcome};

const TRIES: usize = 400;
/// The fastest of these runs counts, which leaves out most of what other programs take.
const RUNS: usize = 3;

pub fn measure() -> Outcome {
    println!(
        "The longest move of any level below Mountain, on full boards climbed to in {TRIES} tries"
    );
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for rules in Rules::all() {
        let usual = Game::new(rules, *rules.variant().seed_range().end())?;
        let mut pits = usual.position().pits();
        if rules.variant().total_seeds().contains(&Position::MAX_SEEDS) {
            pits = pits.map(|_| Position::MAX_SEEDS / pits.len() as u8);
        }
        let mut worst = (slowest(&usual)?, *usual.position());
        for _ in 0..TRIES {
            let mut tried = pits;
            for _ in 0..random.random_range(1..=pits.len()) {
                let [from, to] = [(); 2].map(|()| random.random_range(0..pits.len()));
                if tried[from] > 1 {
                    tried[from] -= 1;
                    tried[to] += 1;
                }
            }
            let position = Position::new(tried, BySide::default(), Side::Ember)?;
            let wait = slowest(&Game::from_position(rules, position)?)?;
            if wait.0 > worst.0.0 {
                (worst, pits) = ((wait, position), tried);
            }
        }
        let (((wait, level), position), house_rule) = (worst, rules.house_rule());
        let house_rule = house_rule.map_or("", |rule| rule.id());
        println!(
            "  {:<10} {house_rule:<17} {wait:>7.1?}, {level:?} at {position}",
            rules.variant()
        );
    }
    Ok(())
}

fn slowest(game: &Game) -> Outcome<(Duration, Level)> {
    let mut slowest = (Duration::ZERO, Level::Pebble);
    for &level in Level::ALL.iter().filter(|&&level| level < Level::Mountain) {
        let mut fastest = Duration::MAX;
        for _ in 0..RUNS {
            let clock = Instant::now();
            Engine::default().choose(game, level, Limits::App, 0, &GO_ON)?;
            fastest = fastest.min(clock.elapsed());
        }
        slowest = slowest.max((fastest, level));
    }
    Ok(slowest)
}
