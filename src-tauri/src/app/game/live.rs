//! A game being played, and its players.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{SystemTime, UNIX_EPOCH};

use sower_core::{Event, Game, Level, MoveSummary, Pit};

use super::saved::{Helped, Opponent, SavedGame};
use crate::app::error::{AppError, Result};

pub struct LiveGame {
    id: u32,
    started: u64,
    game: Game,
    /// Kept beside the game because an Ayo relay can take 2,000 laps to sum up again.
    summaries: Vec<MoveSummary>,
    opponent: Opponent,
    pub helped: Helped,
    /// How many opening moves were given and cannot be taken back.
    given: usize,
    revision: u32,
}

/// A number that no earlier state of any game has had.
fn next_revision() -> u32 {
    static NEXT: AtomicU32 = AtomicU32::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl LiveGame {
    pub fn new(game: Game, opponent: Opponent) -> Self {
        Self {
            id: rand::random(),
            started: SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs(),
            summaries: game.summaries(),
            game,
            opponent,
            helped: Helped::default(),
            given: 0,
            revision: next_revision(),
        }
    }

    /// A game whose moves so far cannot be taken back.
    pub fn continuing(game: Game, opponent: Opponent) -> Self {
        Self { given: game.moves().len(), ..Self::new(game, opponent) }
    }

    pub fn restore(saved: &SavedGame) -> Result<Self> {
        let SavedGame { id, started, opponent, helped, .. } = *saved;
        Ok(Self { id, started, helped, ..Self::new(saved.record.game()?, opponent) })
    }

    pub fn saved(&self) -> SavedGame {
        let Self { id, started, opponent, helped, .. } = *self;
        SavedGame { id, started, record: (&self.game).into(), opponent, helped }
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub fn summaries(&self) -> &[MoveSummary] {
        &self.summaries
    }

    pub const fn opponent(&self) -> Opponent {
        self.opponent
    }

    pub const fn revision(&self) -> u32 {
        self.revision
    }

    /// The computer's level, if it is to move.
    pub fn machine_to_move(&self) -> Option<Level> {
        match self.opponent {
            Opponent::Machine { level, person }
                if self.game.outcome().is_none() && self.game.position().turn() != person =>
            {
                Some(level)
            }
            _ => None,
        }
    }

    pub fn play(&mut self, pit: Pit) -> Result<Vec<Event>> {
        let events = self.game.play(pit)?;
        self.summaries.push(MoveSummary::new(pit, &events));
        self.revision = next_revision();
        Ok(events)
    }

    /// How many moves undo would leave: all before the last one that a person made.
    pub fn undo_target(&self) -> Option<usize> {
        let by_person = |pit: &Pit| match self.opponent {
            Opponent::Friend => true,
            Opponent::Machine { person, .. } => pit.side() == person,
        };
        self.game.moves().iter().rposition(by_person).filter(|&index| index >= self.given)
    }

    pub fn undo(&mut self) -> Result<()> {
        let moves = self.undo_target().ok_or(AppError::NothingToUndo)?;
        self.game = self.game.rewound_to(moves);
        self.summaries.truncate(moves);
        self.helped.undo = true;
        self.revision = next_revision();
        Ok(())
    }
}
