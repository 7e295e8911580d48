//! The book's moves are best and its margins right, by search without it.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use sower_core::{Engine, EngineOptions, Game, Pit, Position, Rules, Side, Solution, Variant};

static GO_ON: AtomicBool = AtomicBool::new(false);
const KALAH: Rules = Rules::standard(Variant::Kalah);
const SEARCHED_SEEDS: u8 = 36;

/// Every entry of the book, found by following it against every reply.
fn entries() -> Vec<(Position, Solution)> {
    let (mut engine, mut seen, mut entries) = (Engine::default(), HashSet::new(), Vec::new());
    let start = *Game::new(KALAH, 4).unwrap().position();
    let mut waiting = Side::ALL.map(|side| (start, side)).to_vec();
    while let Some((position, follower)) = waiting.pop() {
        let mover = position.turn();
        let pits = position.geometry().row(mover).chain(position.geometry().row(mover.opponent()));
        let board: Vec<_> = pits.map(|pit| position.seeds(pit)).collect();
        if position.seeds_on_board() <= SEARCHED_SEEDS || !seen.insert((board, mover == follower)) {
            continue;
        }
        let game = Game::from_position(KALAH, position).unwrap();
        let mut moves = game.legal_moves();
        if mover == follower {
            let entry = engine.solve(&game, &GO_ON).unwrap();
            assert_eq!(entry.nodes, 0, "{position} is not in the book");
            entries.push((position, entry));
            moves = vec![entry.pit];
        }
        waiting.extend(moves.into_iter().map(|pit| (*after(&game, pit).position(), follower)));
    }
    assert_eq!(entries.len(), 20_475);
    entries
}

fn after(game: &Game, pit: Pit) -> Game {
    let mut next = game.clone();
    next.play(pit).unwrap();
    next
}

fn solve_again(count: usize, most_seeds: u8, options: EngineOptions) {
    let mut entries = entries();
    entries.retain(|(position, _)| position.seeds_on_board() <= most_seeds);
    let mut engine = Engine::new(options.book(false).cache_dir(env!("CARGO_TARGET_TMPDIR")));
    let sample: Vec<_> = entries.sample(&mut Xoshiro256PlusPlus::seed_from_u64(1), count).collect();
    assert_eq!(sample.len(), count);
    for (position, entry) in sample {
        let game = Game::from_position(KALAH, *position).unwrap();
        let next = after(&game, entry.pit);
        let sign = if next.position().turn() == position.turn() { 1 } else { -1 };
        let best = engine.solve(&game, &GO_ON).unwrap().margin;
        let kept = match next.outcome() {
            Some(_) => next.position().lead(position.turn()),
            None => sign * engine.solve(&next, &GO_ON).unwrap().margin,
        };
        assert_eq!((entry.margin, kept), (best, best), "{} at {position}", entry.pit);
    }
}

#[test]
fn a_sample_of_the_book_is_best() {
    solve_again(60, 42, EngineOptions::default().table_seeds(15));
}

#[test]
#[ignore = "takes minutes"]
fn a_large_sample_of_the_book_is_best() {
    solve_again(2000, 48, EngineOptions::default().table_seeds(20).search_megabytes(500));
}
