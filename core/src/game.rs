//! A game: its rules, its start and its moves.

use std::collections::HashSet;

use thiserror::Error;

use crate::rules::{
    BySide, Event, MoveError, MoveSummary, Outcome, PITS, Pit, Played, Position, Rules, Side,
    Variant,
};

/// Why a game cannot start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The game is not played with that many seeds a pit.
    #[error("{variant} starts with {} seeds a pit, not {seeds}", allowed_seeds(*variant))]
    SeedsPerPit {
        /// The game asked for.
        variant: Variant,
        /// The seeds asked for.
        seeds: u8,
    },
    /// An Oware position with more or fewer seeds than the game starts with.
    #[error(
        "an oware position holds exactly {} seeds, not {seeds}",
        Variant::Oware.total_seeds().end()
    )]
    OwareSeeds {
        /// How many seeds there were.
        seeds: u8,
    },
}

fn allowed_seeds(variant: Variant) -> String {
    match variant.seed_range().into_inner() {
        (least, most) if least == most => least.to_string(),
        (least, most) => format!("{least} to {most}"),
    }
}

/// A game in progress or finished. Everything else derives from its rules, start and moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    start: Position,
    moves: Vec<Pit>,
    /// The position before each move.
    earlier: Vec<Position>,
    /// The same as a set, in the games that end on repetition.
    stood: HashSet<Position>,
    position: Position,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game from the usual start, with `seeds` in every pit.
    ///
    /// # Errors
    ///
    /// If `seeds` is outside [`Variant::seed_range`].
    pub fn new(rules: Rules, seeds: u8) -> Result<Self, SetupError> {
        let variant = rules.variant();
        let start = Position::new([seeds; PITS], BySide::default(), Side::Ember)
            .ok()
            .filter(|_| variant.seed_range().contains(&seeds))
            .ok_or(SetupError::SeedsPerPit { variant, seeds })?;
        Self::from_position(rules, start)
    }

    /// A game from any position. One that already meets an ending rule is over at once.
    ///
    /// # Errors
    ///
    /// If its seeds are outside [`Variant::total_seeds`], which only in Oware they can be.
    pub fn from_position(rules: Rules, start: Position) -> Result<Self, SetupError> {
        let seeds = start.total_seeds();
        if !rules.variant().total_seeds().contains(&seeds) {
            return Err(SetupError::OwareSeeds { seeds });
        }
        let Played { position, outcome, .. } = rules.settle(start);
        let (moves, earlier, stood) = Default::default();
        Ok(Self { rules, start, moves, earlier, stood, position, outcome })
    }

    /// The rules it is played by.
    #[must_use]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The position it was started from.
    #[must_use]
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// The seeds in each pit at the start, if the game began in the usual way.
    #[must_use]
    pub fn seeds_per_pit(&self) -> Option<u8> {
        let seeds = self.start.pits()[0];
        Self::new(self.rules, seeds).is_ok_and(|usual| usual.start == self.start).then_some(seeds)
    }

    /// The moves played so far.
    #[must_use]
    pub fn moves(&self) -> &[Pit] {
        &self.moves
    }

    /// The position before each of [`Game::moves`].
    #[must_use]
    pub fn earlier_positions(&self) -> &[Position] {
        &self.earlier
    }

    /// The position now. In a finished game the final sweep has been made.
    #[must_use]
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// How the game ended, or `None` while it goes on.
    #[must_use]
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The pits that may be sown, in sowing order. There are none once the game is over.
    #[must_use]
    pub fn legal_moves(&self) -> Vec<Pit> {
        Pit::all().filter(|&pit| self.check(pit).is_ok()).collect()
    }

    /// Whether `pit` may be sown.
    ///
    /// # Errors
    ///
    /// The reason why not.
    pub fn check(&self, pit: Pit) -> Result<(), MoveError> {
        match self.outcome {
            Some(_) => Err(MoveError::GameOver),
            None => self.rules.check(&self.position, pit),
        }
    }

    /// What sowing `pit` would come to, without playing it.
    ///
    /// # Errors
    ///
    /// If the move is illegal.
    pub fn preview(&self, pit: Pit) -> Result<MoveSummary, MoveError> {
        Ok(MoveSummary::new(pit, &self.try_move(pit)?.events))
    }

    /// Sows `pit` and returns what happened.
    ///
    /// # Errors
    ///
    /// If the move is illegal, in which case nothing changes.
    pub fn play(&mut self, pit: Pit) -> Result<Vec<Event>, MoveError> {
        let Played { position, events, outcome } = self.try_move(pit)?;
        if self.rules.variant().ends_on_repetition() {
            self.stood.insert(self.position);
        }
        self.earlier.push(self.position);
        self.moves.push(pit);
        self.position = position;
        self.outcome = outcome;
        Ok(events)
    }

    /// Takes back the last move and returns it, or `None` at the start.
    pub fn undo(&mut self) -> Option<Pit> {
        self.position = self.earlier.pop()?;
        self.stood.remove(&self.position);
        self.outcome = None;
        self.moves.pop()
    }

    /// The game as it stood after its first `moves` moves.
    #[must_use]
    pub fn rewound_to(&self, moves: usize) -> Self {
        let mut game = self.clone();
        while game.moves.len() > moves {
            game.undo();
        }
        game
    }

    /// What each move so far came to.
    #[must_use]
    pub fn summaries(&self) -> Vec<MoveSummary> {
        let mut game = self.rewound_to(0);
        let replay = |&pit: &Pit| Some(MoveSummary::new(pit, &game.play(pit).ok()?));
        self.moves.iter().map_while(replay).collect()
    }

    /// Counts the sequences of exactly `depth` moves from here, the usual check on a rules library.
    #[must_use]
    pub fn perft(&self, depth: u8) -> u64 {
        fn count(game: &mut Game, depth: u8) -> u64 {
            let Some(below) = depth.checked_sub(1) else { return 1 };
            let mut nodes = 0;
            for pit in Pit::row(game.position.turn()) {
                if game.play(pit).is_ok() {
                    nodes += count(game, below);
                    game.undo();
                }
            }
            nodes
        }
        count(&mut self.clone(), depth)
    }

    fn try_move(&self, pit: Pit) -> Result<Played, MoveError> {
        self.check(pit)?;
        Ok(self.rules.play(self.position, pit, |position| self.stood.contains(position)))
    }
}
