//! How soon a review of four-seed Kalah has proven every verdict, as the app reviews on a desktop.

use std::process;

use sower_core::{Engine, EngineOptions, Game, Level, Limits, Review, ReviewPass, Rules, Variant};

use crate::clock::Clock;
use crate::{GO_ON, Outcome, scratch};

const KALAH: Rules = Rules::standard(Variant::Kalah);
const THREADS: u8 = 2;
const TABLE_SEEDS: u8 = 22;
const SEARCH_MEGABYTES: u16 = 200;
/// The first moves, and who plays on from them. A game is hardest when it leaves the book at once
/// and keeps its seeds on the board.
const GAMES: [(&str, Level); 4] =
    [("", Level::River), ("", Level::Pebble), ("CF", Level::Ridge), ("Aa", Level::Ridge)];

fn engine() -> Outcome<Engine> {
    let options = EngineOptions::default().threads(THREADS).table_seeds(TABLE_SEEDS);
    Ok(Engine::new(options.search_megabytes(SEARCH_MEGABYTES).cache_dir(scratch("sower")?)))
}

fn played(opening: &str, level: Level) -> Outcome<Game> {
    let (mut game, mut engine) = (Game::new(KALAH, 4)?, Engine::default());
    game.play_letters(opening)?;
    while game.outcome().is_none() {
        let seed = game.moves().len() as u64;
        game.play(engine.choose(&game, level, Limits::App, seed, &GO_ON)?.pit)?;
    }
    Ok(game)
}

fn proven(review: &Review) -> usize {
    let verdicts = (0..review.positions()).filter_map(|index| review.verdict(index));
    verdicts.filter(|verdict| verdict.proven).count()
}

pub fn measure() -> Outcome {
    println!(
        "Reviewing four-seed Kalah on {THREADS} threads, with the {TABLE_SEEDS}-seed table cached"
    );
    engine()?.prepare(KALAH, &GO_ON)?;
    for (opening, level) in GAMES {
        let mut review = Review::new(played(opening, level)?);
        let (mut engine, clock) = (engine()?, Clock::start(process::id()));
        let moves = review.positions();
        println!("  {level:?} against itself, {moves} moves: {}", review.game().letters());
        let tell = |stage: &str, review: &Review| {
            let (proven, time) = (proven(review), clock.read());
            println!("    {stage:<12} {proven:>3} proven by {time}");
        };
        for (stage, pass) in
            [("first pass", ReviewPass::First), ("second pass", ReviewPass::Closer)]
        {
            for index in (0..moves).rev() {
                review.analyse(index, &mut engine, review.limits(pass), &GO_ON)?;
            }
            tell(stage, &review);
        }
        while review.left_to_prove() > 0 {
            review.prove_next(&mut engine, &GO_ON)?;
        }
        tell("proofs", &review);
    }
    Ok(())
}
