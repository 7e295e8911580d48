//! The best move, and a reason for it that a person can check on the board.

use std::sync::atomic::AtomicBool;

use serde::Serialize;

use super::{PitValue, Value};
use crate::{Engine, EngineError, Game, Limits, MoveSummary, Pit, Position, Side};

/// A capture of fewer seeds explains nothing.
const NOTABLE_CAPTURE: u8 = 2;

/// The plainest thing to be said for a move. It is data, to be worded by whoever shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Reason {
    /// There is no other move.
    OnlyMove,
    /// The turn speaks for itself: it captures, moves again, stores several or ends the game.
    Gains,
    /// The opponent was ready to capture, and afterwards has no capture as large.
    Averts {
        /// How many seeds were at stake.
        seeds: u8,
    },
    /// It sets up a capture that was not there before.
    Threatens {
        /// The pit that would make it.
        pit: Pit,
        /// How many seeds it would take.
        seeds: u8,
    },
    /// Nothing happens at once.
    Quiet {
        /// How much better it ends than the next best move.
        edge: i32,
    },
}

/// The best move in a position, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Hint {
    /// The pit to sow.
    pub pit: Pit,
    /// The margin that it leads to.
    pub value: Value,
    /// Whether it is known to be a best move.
    pub proven: bool,
    /// That move, and the engine's line through the extra moves it earns.
    pub turn: Vec<MoveSummary>,
    /// What to say for it.
    pub reason: Reason,
}

impl Hint {
    /// Thinks about the present position of `game`.
    ///
    /// # Errors
    /// If the game is over or `cancel` is set.
    pub fn find(
        engine: &mut Engine,
        game: &Game,
        limits: Limits,
        cancel: &AtomicBool,
    ) -> Result<Self, EngineError> {
        let analysis = engine.analyse(game, limits, cancel)?;
        let moves: Vec<_> = analysis.moves.iter().map(PitValue::of).collect();
        Self::explain(game, &moves, &analysis.line).ok_or(EngineError::GameOver)
    }

    /// Explains the first move of `line`, given the values of all the legal `moves`.
    pub(super) fn explain(game: &Game, moves: &[PitValue], line: &[Pit]) -> Option<Self> {
        let best = moves.iter().find(|sown| Some(&sown.pit) == line.first())?;
        let PitValue { pit, value } = *best;
        let mut after = game.clone();
        let turn: Vec<_> = (line.iter().take_while(|next| next.side() == pit.side()))
            .map_while(|&next| Some(MoveSummary::new(next, &after.play(next).ok()?)))
            .collect();
        let others = moves.iter().filter(|other| other.pit != pit);
        let reason = match others.map(|other| other.value.margin).max() {
            None => Reason::OnlyMove,
            Some(_) if turn.first().is_some_and(gains) => Reason::Gains,
            Some(next_best) => capture_reason(game, &after, pit.side())
                .unwrap_or(Reason::Quiet { edge: value.margin - next_best }),
        };
        Some(Self { pit, value, proven: best.is_proven_best(moves), turn, reason })
    }
}

fn gains(sown: &MoveSummary) -> bool {
    sown.captured > 0 || sown.extra_move || sown.banked > 1 || sown.outcome.is_some()
}

/// A capture that the move between two positions has stopped or set up.
fn capture_reason(before: &Game, after: &Game, mover: Side) -> Option<Reason> {
    let at_stake = |game, side| largest_capture(game, side).map_or(0, |sown| sown.captured);
    let danger = at_stake(before, mover.opponent());
    if danger > at_stake(after, mover.opponent()) {
        return Some(Reason::Averts { seeds: danger });
    }
    let MoveSummary { pit, captured: seeds, .. } = largest_capture(after, mover)?;
    (seeds > at_stake(before, mover)).then_some(Reason::Threatens { pit, seeds })
}

/// The most that `side` could capture if it were their move.
fn largest_capture(game: &Game, side: Side) -> Option<MoveSummary> {
    let position = Position::new(game.position().pits(), game.position().stores(), side).ok()?;
    let supposed = Game::from_position(game.rules(), position).ok()?;
    let moves = Pit::row(side).filter_map(|pit| supposed.preview(pit).ok());
    moves.filter(|sown| sown.captured >= NOTABLE_CAPTURE).max_by_key(|sown| sown.captured)
}
