//! Matches from the openings in `openings.txt`, each played once from either side.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use sower_core::{Engine, EngineOptions, Game, Level, Limits, Pit, Rules, Side, Variant};

use crate::peers::{Aalina, CMancala, Paths};
use crate::{GO_ON, Outcome, scratch};

const OPENINGS: &str = include_str!("openings.txt");
const OPENING_MOVES: usize = 4;

const LADDER_NODES: u64 = 20_000;
const TIME_A_MOVE: Duration = Duration::from_millis(100);
const TIME_BETWEEN_REPORTS: Duration = Duration::from_secs(120);

pub trait Player {
    fn new_game(&mut self, _plays_first: bool) -> Outcome {
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Outcome<Pit>;
}

pub struct Sower {
    engine: Engine,
    level: Level,
    limits: Limits,
    moves_made: u64,
}

impl Sower {
    pub fn new(level: Level, limits: Limits) -> Self {
        let engine = Engine::new(EngineOptions::default().book(false));
        Self { engine, level, limits, moves_made: 0 }
    }
}

impl Player for Sower {
    fn choose(&mut self, game: &Game) -> Outcome<Pit> {
        self.moves_made += 1;
        Ok(self.engine.choose(game, self.level, self.limits, self.moves_made, &GO_ON)?.pit)
    }
}

/// A hundred different openings of Pebble's for each game, and for six-seed Kalah.
pub fn draw_openings() -> Outcome {
    println!("# game, seeds a pit, openings. Made by: npm run bench -- draw-openings");
    let usual = Variant::ALL.iter().map(|&variant| (variant, variant.default_seeds()));
    for (variant, seeds) in usual.chain([(Variant::Kalah, 6)]) {
        let mut pebble = Sower::new(Level::Pebble, Limits::App);
        let (mut seen, mut openings) = (BTreeSet::new(), Vec::new());
        while openings.len() < 100 {
            let mut game = Game::new(Rules::standard(variant), seeds)?;
            for _ in 0..OPENING_MOVES {
                game.play(pebble.choose(&game)?)?;
            }
            if seen.insert(game.position().to_string()) {
                openings.push(game.moves().iter().map(|pit| pit.letter()).collect::<String>());
            }
        }
        println!("{variant} {seeds} {}", openings.join(" "));
    }
    Ok(())
}

fn openings(variant: Variant, seeds: u8) -> impl Iterator<Item = &'static str> {
    let prefix = format!("{variant} {seeds} ");
    OPENINGS.lines().filter_map(move |line| line.strip_prefix(&prefix)).flat_map(|it| it.split(' '))
}

/// Plays each opening from both sides, and describes the first player's score.
fn play<'a>(
    variant: Variant,
    seeds: u8,
    openings: impl Iterator<Item = &'a str>,
    players: [&mut dyn Player; 2],
) -> Outcome<String> {
    let (mut points, mut clocks) = (Vec::new(), [(Duration::ZERO, 0); 2]);
    let mut told = Instant::now();
    for opening in openings {
        for side in Side::ALL {
            let mut game = Game::new(Rules::standard(variant), seeds)?;
            game.play_letters(opening)?;
            players[0].new_game(side == Side::Ember)?;
            players[1].new_game(side != Side::Ember)?;
            while game.outcome().is_none() {
                let (mover, clock) = (usize::from(game.position().turn() != side), Instant::now());
                game.play(players[mover].choose(&game)?)?;
                clocks[mover] = (clocks[mover].0 + clock.elapsed(), clocks[mover].1 + 1);
            }
            points.push(f64::from(game.position().lead(side).signum() + 1) / 2.0);
        }
        if told.elapsed() > TIME_BETWEEN_REPORTS {
            eprintln!(
                "  so far, {} points from {} games",
                points.iter().sum::<f64>(),
                points.len()
            );
            told = Instant::now();
        }
    }
    let [won, drawn, lost] = [1.0, 0.5, 0.0].map(|it| points.iter().filter(|&&p| p == it).count());
    let [own, other] = clocks.map(|(time, moves)| (time / moves).as_millis());
    let (score, error) = mean_and_error(&points);
    Ok(format!(
        "{:.1}% ± {:.1} (+{won} ={drawn} -{lost}), {own} ms a move against {other}",
        100.0 * score,
        100.0 * error
    ))
}

/// The 95% interval takes the two games of an opening as one sample, since they are related.
fn mean_and_error(points: &[f64]) -> (f64, f64) {
    let pairs: Vec<f64> = points.chunks(2).map(|pair| pair.iter().sum::<f64>() / 2.0).collect();
    let count = pairs.len() as f64;
    let mean = pairs.iter().sum::<f64>() / count;
    let variance = pairs.iter().map(|pair| (pair - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, 1.96 * (variance / count).sqrt())
}

pub fn ladder() -> Outcome {
    println!("The ladder: 200 games, {LADDER_NODES} nodes a move");
    for &variant in Variant::ALL {
        for (upper, lower) in [(Level::River, Level::Pebble), (Level::Mountain, Level::River)] {
            let [mut a, mut b] =
                [upper, lower].map(|it| Sower::new(it, Limits::Nodes(LADDER_NODES)));
            let seeds = variant.default_seeds();
            let score = play(variant, seeds, openings(variant, seeds), [&mut a, &mut b])?;
            println!("  {:<10} {upper:?} against {lower:?}: {score}", variant.id());
        }
    }
    Ok(())
}

pub fn against_peers(paths: &Paths) -> Outcome {
    let mut mountain = Sower::new(Level::Mountain, Limits::Time(TIME_A_MOVE));
    if let Some(program) = &paths.cmancala {
        let mut peer = CMancala::start(program, &scratch("cmancala")?, TIME_A_MOVE)?;
        mountain.engine.prepare(Rules::standard(Variant::Kalah), &GO_ON)?;
        let score =
            play(Variant::Kalah, 6, openings(Variant::Kalah, 6), [&mut mountain, &mut peer])?;
        println!("Six-seed Kalah against CMancala: {score}");
    }
    if let Some(program) = &paths.aalina {
        let mut peer = Aalina::start(program, &scratch("aalina")?, TIME_A_MOVE)?;
        mountain.engine.prepare(Rules::standard(Variant::Oware), &GO_ON)?;
        let score = play(
            Variant::Oware,
            4,
            openings(Variant::Oware, 4).take(50),
            [&mut mountain, &mut peer],
        )?;
        println!("Oware against Aalina: {score}");
    }
    Ok(())
}
