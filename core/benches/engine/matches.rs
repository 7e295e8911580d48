//! Matches in which each start is played once from either side, and those against the peers.

use std::collections::{BTreeSet, HashSet};
use std::fmt;
use std::time::{Duration, Instant};

use sower_core::{Engine, EngineOptions, Game, Level, Limits, Pit, Position, Rules, Side, Variant};

use crate::peers::{Aalina, CMancala, Paths};
use crate::{GO_ON, Outcome, scratch};

const OPENINGS: &str = include_str!("openings.txt");
const OPENING_MOVES: usize = 4;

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

    /// The app's engine, book and all. Players of different `series` share no random seed.
    pub fn of_app(level: Level, limits: Limits, series: u32) -> Outcome<Self> {
        let engine = Engine::new(EngineOptions::default().cache_dir(scratch("app")?));
        Ok(Self { engine, level, limits, moves_made: u64::from(series) << 32 })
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

/// The games that the openings of a game and seed count lead to.
pub fn openings(variant: Variant, seeds: u8) -> Outcome<Vec<Game>> {
    let prefix = format!("{variant} {seeds} ");
    let lines = OPENINGS.lines().filter_map(|line| line.strip_prefix(&prefix));
    let play = |opening| {
        let mut game = Game::new(Rules::standard(variant), seeds)?;
        game.play_letters(opening)?;
        Ok(game)
    };
    lines.flat_map(|line| line.split(' ')).map(play).collect()
}

/// How the first player of a match did.
#[derive(Default)]
pub struct Score {
    /// For each start, as Ember and then as Tide.
    points: Vec<[f64; 2]>,
    different_games: HashSet<(Position, Vec<Pit>)>,
    /// Each player's time and moves.
    clocks: [(Duration, u32); 2],
}

impl Score {
    /// The share of the points.
    pub fn mean(&self) -> f64 {
        self.points.as_flattened().iter().sum::<f64>() / (2 * self.points.len()) as f64
    }

    /// The share of the points that went to Ember, whoever that was.
    pub fn embers(&self) -> f64 {
        let points = self.points.iter().map(|[ember, tide]| ember + 1.0 - tide);
        points.sum::<f64>() / (2 * self.points.len()) as f64
    }

    /// The 95% interval takes the two games of a start as one sample, since they are related.
    fn error(&self) -> f64 {
        let (count, mean) = (self.points.len() as f64, self.mean());
        let squares = self.points.iter().map(|[ember, tide]| ((ember + tide) / 2.0 - mean).powi(2));
        1.96 * (squares.sum::<f64>() / (count - 1.0) / count).sqrt()
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let count = |result| self.points.as_flattened().iter().filter(|&&it| it == result).count();
        let [won, drawn, lost] = [1.0, 0.5, 0.0].map(count);
        let [own, other] = self.clocks.map(|(time, moves)| (time / moves).as_millis());
        write!(
            formatter,
            "{:.1}% ± {:.1} (+{won} ={drawn} -{lost}), {} different games, \
             {own} ms a move against {other}",
            100.0 * self.mean(),
            100.0 * self.error(),
            self.different_games.len(),
        )
    }
}

/// Plays on from each of `starts` twice, with the sides swapped.
pub fn play<'a>(
    starts: impl IntoIterator<Item = &'a Game>,
    players: [&mut dyn Player; 2],
) -> Outcome<Score> {
    let (mut score, mut told) = (Score::default(), Instant::now());
    for start in starts {
        let mut points = [0.0; 2];
        for (side, points) in Side::ALL.into_iter().zip(&mut points) {
            let mut game = start.clone();
            players[0].new_game(side == Side::Ember)?;
            players[1].new_game(side != Side::Ember)?;
            while game.outcome().is_none() {
                let (mover, clock) = (usize::from(game.position().turn() != side), Instant::now());
                game.play(players[mover].choose(&game)?)?;
                let (time, moves) = score.clocks[mover];
                score.clocks[mover] = (time + clock.elapsed(), moves + 1);
            }
            *points = f64::from(game.position().lead(side).signum() + 1) / 2.0;
            score.different_games.insert((*game.start(), game.moves().to_vec()));
        }
        score.points.push(points);
        if told.elapsed() > TIME_BETWEEN_REPORTS {
            eprintln!("  so far, {score}");
            told = Instant::now();
        }
    }
    Ok(score)
}

pub fn against_peers(paths: &Paths) -> Outcome {
    let mut mountain = Sower::new(Level::Mountain, Limits::Time(TIME_A_MOVE));
    if let Some(program) = &paths.cmancala {
        let mut peer = CMancala::start(program, &scratch("cmancala")?, TIME_A_MOVE)?;
        mountain.engine.prepare(Rules::standard(Variant::Kalah), &GO_ON)?;
        let score = play(&openings(Variant::Kalah, 6)?, [&mut mountain, &mut peer])?;
        println!("Six-seed Kalah against CMancala: {score}");
    }
    if let Some(program) = &paths.aalina {
        let mut peer = Aalina::start(program, &scratch("aalina")?, TIME_A_MOVE)?;
        mountain.engine.prepare(Rules::standard(Variant::Oware), &GO_ON)?;
        let score = play(&openings(Variant::Oware, 4)?[..50], [&mut mountain, &mut peer])?;
        println!("Oware against Aalina: {score}");
    }
    Ok(())
}
