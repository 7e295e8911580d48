//! Where each pair of games starts.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use sower_core::{EngineError, FairStart, Game, GameFile, Pit, Position};

use super::{MOST_GAMES, Outcome};
use crate::output::warn;

const MOST_PAIRS: usize = MOST_GAMES as usize / 2;
const RANDOM_MOVES: usize = 4;
/// After so many random openings that were all played before, any may come again.
const TRIES: usize = 200;

#[derive(Clone)]
pub enum Source {
    Random,
    Fair,
    None,
    File(PathBuf),
}

impl From<OsString> for Source {
    fn from(word: OsString) -> Self {
        match word.to_str() {
            Some("random") => Self::Random,
            Some("fair") => Self::Fair,
            Some("none") => Self::None,
            _ => Self::File(word.into()),
        }
    }
}

pub fn is_moves(word: &str) -> bool {
    word.chars().all(|letter| letter.is_whitespace() || Pit::try_from(letter).is_ok())
}

pub enum Openings {
    Random { start: Box<Game>, played: HashSet<Position>, random: Xoshiro256PlusPlus },
    Listed { games: Vec<Game>, dealt: usize },
}

impl Openings {
    pub fn new(start: &Game, source: Option<&Source>, random_seed: u64) -> Outcome<Self> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(random_seed);
        let rules = start.rules();
        let usual_seeds = start.seeds_per_pit().filter(|_| start.moves().is_empty());
        let default = match usual_seeds {
            None => Source::None,
            Some(seeds) if rules.first_turn_can_win(seeds) => Source::Fair,
            Some(_) => Source::Random,
        };
        let games = match (source.unwrap_or(&default), usual_seeds) {
            (Source::Random, _) => {
                let (start, played) = (Box::new(start.clone()), HashSet::new());
                return Ok(Self::Random { start, played, random });
            }
            (Source::None, _) => vec![start.clone()],
            (_, None) => {
                return Err("these --openings leave no room for a position or moves".into());
            }
            (Source::Fair, Some(seeds)) => {
                let mut starts = FairStart::all(rules, seeds);
                starts.shuffle(&mut random);
                let game = |start: &FairStart| Game::from_position(rules, *start.position());
                starts.iter().map(game).collect::<Result<_, _>>()?
            }
            (Source::File(path), Some(_)) => read(path, start)
                .map_err(|cause| format!("--openings {}: {cause}", path.display()))?,
        };
        if games.is_empty() {
            return Err("there are no such --openings of this game".into());
        }
        Ok(Self::Listed { games, dealt: 0 })
    }

    pub fn next(&mut self) -> Game {
        match self {
            Self::Listed { games, dealt } => {
                *dealt += 1;
                games[(*dealt - 1) % games.len()].clone()
            }
            Self::Random { start, played, random } => {
                let mut tries = (0..TRIES).map(|_| random_opening(start, random));
                tries.find(|game| played.insert(*game.position())).unwrap_or_else(|| {
                    played.clear();
                    random_opening(start, random)
                })
            }
        }
    }
}

/// It stops short rather than end the game.
fn random_opening(start: &Game, random: &mut Xoshiro256PlusPlus) -> Game {
    let mut game = start.clone();
    for _ in 0..RANDOM_MOVES {
        let pit = game.legal_moves().choose(random).copied();
        if pit.is_some_and(|pit| game.play(pit).is_ok()) && game.outcome().is_some() {
            game.undo();
        }
    }
    game
}

fn read(path: &Path, start: &Game) -> Outcome<Vec<Game>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(GameFile::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let mut games = Vec::new();
    for (number, record) in (1..=MOST_PAIRS).zip(GameFile::openings(&bytes, start)?.records()) {
        let record = record?;
        let fitting = fit(record.game().clone(), start);
        games.push(fitting.map_err(|cause| format!("game {number}: {cause}"))?);
        for notice in record.notices() {
            warn(&format!("--openings {}: game {number}: {notice}", path.display()));
        }
    }
    Ok(games)
}

fn fit(opening: Game, start: &Game) -> Outcome<Game> {
    if opening.rules() != start.rules() {
        Err("it has other rules than --game and --rule say".into())
    } else if opening.position().total_seeds() != start.position().total_seeds() {
        Err("it has another number of seeds than --seeds says".into())
    } else if opening.outcome().is_some() {
        Err(EngineError::GameOver.into())
    } else {
        Ok(opening)
    }
}
