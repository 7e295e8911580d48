//! A player as the command names it: a level or a program.

use std::sync::atomic::Ordering::Relaxed;

use sower_core::referee::{Fault, Player};
use sower_core::{Engine, EngineError, Game, Level, Limits, Pit, SearchRequest};

use super::program::{Program, Terms};
use super::{Outcome, STOP};
use crate::engine;

pub enum Entrant {
    Level(Box<Computer>),
    Program(Box<Program>),
}

impl Entrant {
    pub fn seat(player: &str, terms: Terms, random_seed: u64) -> Outcome<Self> {
        let Some(level) = engine::level(player.trim()) else {
            return Ok(Self::Program(Box::new(Program::start(player, terms)?)));
        };
        if !terms.options.is_empty() {
            return Err(format!("{player} is a level, and only a program has options").into());
        }
        let (engine, limits) = (Engine::new(engine::options()), engine::within(terms.time));
        Ok(Self::Level(Box::new(Computer { engine, level, limits, random_seed })))
    }

    pub fn name(&self) -> String {
        match self {
            Self::Level(computer) => format!("Sower ({})", computer.level.id()),
            Self::Program(program) => program.name().to_owned(),
        }
    }

    pub fn player(&mut self) -> &mut dyn Player {
        match self {
            Self::Level(computer) => computer.as_mut(),
            Self::Program(program) => program.as_mut(),
        }
    }
}

/// Keeps to its time as a program must, where the app would overrun it for a proof.
pub struct Computer {
    engine: Engine,
    level: Level,
    limits: Limits,
    random_seed: u64,
}

impl Player for Computer {
    fn choose(&mut self, game: &Game) -> Result<Pit, Fault> {
        if STOP.load(Relaxed) {
            return Err(EngineError::Cancelled.into());
        }
        self.random_seed = self.random_seed.wrapping_add(1);
        let Self { engine, level, limits, random_seed } = self;
        Ok(if *level == Level::Mountain {
            engine.search(game, &SearchRequest::new(*limits, *random_seed), &STOP, None)?.pit
        } else {
            engine.choose(game, *level, *limits, *random_seed, &STOP)?.pit
        })
    }
}
