//! The best move, and a reason for it that a person can check on the board.

use serde::Serialize;

use super::{PitValue, Value, turn};
use crate::{Cancel, Engine, EngineError, Game, Limits, MoveSummary, Pit, Side};

/// A capture of fewer seeds explains nothing.
pub(super) const NOTABLE_CAPTURE: u8 = 2;

/// The plainest thing to be said for a move. It is data, to be worded by whoever shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "borsh", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Reason {
    /// There is no other move.
    OnlyMove,
    /// The turn speaks for itself: it captures, makes a tuzdyk, moves again, stores several or
    /// ends the game.
    Gains,
    /// The opponent was ready to capture. Afterwards their whole turn, extra moves included, can
    /// take no more than half as many.
    Averts {
        /// How many seeds were at stake.
        seeds: u8,
    },
    /// It sets up a larger capture than there was before, which not every reply prevents.
    Threatens {
        /// The pit that would make it.
        pit: Pit,
        /// How many seeds it would take.
        seeds: u8,
    },
    /// The opponent was ready to make a tuzdyk, and afterwards cannot.
    AvertsTuzdyk,
    /// It brings a tuzdyk within reach, which not every reply prevents.
    ThreatensTuzdyk {
        /// The pit that would make it.
        pit: Pit,
    },
    /// Nothing happens at once.
    Quiet {
        /// How much better it ends than the next best move: at least this much if the hint is
        /// proven, and otherwise an estimate.
        edge: i32,
    },
}

/// The best move in a position, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "borsh", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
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
        cancel: &dyn Cancel,
    ) -> Result<Self, EngineError> {
        let analysis = engine.analyse(game, limits, cancel)?;
        let moves: Vec<_> = analysis.moves.iter().map(PitValue::of).collect();
        // The games that a majority stops have no extra moves, so one pit is a whole turn.
        let surest = game.rules().variant().majority().and(PitValue::surest(&moves));
        let line = surest.map_or(analysis.line, |surest| vec![surest.pit]);
        Self::explain(game, &moves, &line).ok_or(EngineError::GameOver)
    }

    /// Explains the first move of `line`, given the values of all the legal `moves`.
    pub(super) fn explain(game: &Game, moves: &[PitValue], line: &[Pit]) -> Option<Self> {
        let best = moves.iter().find(|sown| Some(&sown.pit) == line.first())?;
        let PitValue { pit, value } = *best;
        let mut after = game.clone();
        let turn = turn::follow(&mut after, pit.side(), turn::up_to_a_pass(game, line));
        let proven = best.is_proven_best(moves);
        let others: Vec<_> = moves.iter().copied().filter(|other| other.pit != pit).collect();
        let reason = match Value::best_of(&others) {
            None => Reason::OnlyMove,
            Some(_) if turn.first().is_some_and(gains) => Reason::Gains,
            Some(next) => {
                // A sure win may have been put before a larger estimate.
                let edge =
                    if proven { value.at_least - next.at_most } else { value.margin - next.margin };
                // A tuzdyk gathers seeds for the rest of the game, so it comes before a capture.
                averted_tuzdyk(game, &after, pit.side().opponent())
                    .or_else(|| averted(game, &after, pit.side().opponent()))
                    .or_else(|| threatened_tuzdyk(game, &after, pit.side()))
                    .or_else(|| threatened(game, &after, pit.side()))
                    .unwrap_or(Reason::Quiet { edge: edge.max(0) })
            }
        };
        Some(Self { pit, value, proven, turn, reason })
    }
}

fn gains(sown: &MoveSummary) -> bool {
    sown.captured > 0 || sown.extra_move || sown.banked > 1 || sown.outcome.is_some()
}

/// A capture of the opponent's that the move between two positions has stopped.
fn averted(before: &Game, after: &Game, opponent: Side) -> Option<Reason> {
    let seeds = largest_capture(before, opponent)?.captured;
    let remains = turn::can(after, opponent, |_, haul| haul.taken > seeds / 2)?;
    (!remains).then_some(Reason::Averts { seeds })
}

/// A capture that the move between two positions has set up.
fn threatened(before: &Game, after: &Game, mover: Side) -> Option<Reason> {
    let MoveSummary { pit, captured: seeds, .. } = largest_capture(after, mover)?;
    let is_new = largest_capture(before, mover).is_none_or(|sown| sown.captured < seeds);
    let stands = |game: &Game, _| game.preview(pit).is_ok_and(|sown| sown.captured >= seeds);
    (is_new && turn::can(after, mover.opponent(), stands)?)
        .then_some(Reason::Threatens { pit, seeds })
}

fn averted_tuzdyk(before: &Game, after: &Game, opponent: Side) -> Option<Reason> {
    tuzdyk_in_reach(before, opponent)?;
    tuzdyk_in_reach(after, opponent).is_none().then_some(Reason::AvertsTuzdyk)
}

fn threatened_tuzdyk(before: &Game, after: &Game, mover: Side) -> Option<Reason> {
    let pit = tuzdyk_in_reach(after, mover)?.pit;
    let stands = |game: &Game, _| game.preview(pit).is_ok_and(|sown| sown.makes_tuzdyk);
    (tuzdyk_in_reach(before, mover).is_none() && turn::can(after, mover.opponent(), stands)?)
        .then_some(Reason::ThreatensTuzdyk { pit })
}

/// The most that `side` could capture if it were their move.
pub(super) fn largest_capture(game: &Game, side: Side) -> Option<MoveSummary> {
    let captures = supposed_moves(game, side).filter(|sown| sown.captured >= NOTABLE_CAPTURE);
    captures.max_by_key(|sown| sown.captured)
}

/// A move with which `side` could make a tuzdyk if it were their move.
fn tuzdyk_in_reach(game: &Game, side: Side) -> Option<MoveSummary> {
    supposed_moves(game, side).find(|sown| sown.makes_tuzdyk)
}

fn supposed_moves(game: &Game, side: Side) -> impl Iterator<Item = MoveSummary> {
    let supposed = Game::from_position(game.rules(), game.position().with_turn(side)).ok();
    game.geometry().row(side).filter_map(move |pit| supposed.as_ref()?.preview(pit).ok())
}
