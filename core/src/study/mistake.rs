//! A player's own mistake, as a puzzle.

use super::verdict::MISTAKE_LOSS;
use super::{PitValue, Prospect, Value};
use crate::{Game, Pit};

/// A position in which the move played is proven to have changed the result, or to have lost eight
/// seeds or more. Every legal move is proven to be a best one or proven not to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The game as it stood before the move, with either side to move. Of the moves that led
    /// there it keeps only those that could still end it by repetition.
    pub game: Game,
    /// The pit that was sown.
    pub played: Pit,
    /// Every best pit, in sowing order.
    pub answers: Vec<Pit>,
}

impl Mistake {
    /// The move at position `index` of `game`, given the values of all the legal `moves` there.
    pub(super) fn of(game: &Game, index: usize, moves: &[PitValue]) -> Option<Self> {
        let played = *game.moves().get(index)?;
        let least = Value::best_of(moves)?.at_least;
        let most = moves.iter().find(|sown| sown.pit == played)?.value.at_most;
        let is_costly = Prospect::of(most) < Prospect::of(least) || least - most >= MISTAKE_LOSS;
        let (best, worse): (Vec<&PitValue>, _) =
            moves.iter().partition(|sown| sown.is_proven_best(moves));
        if !is_costly || worse.iter().any(|sown| sown.value.at_most >= least) {
            return None;
        }
        let answers = best.iter().map(|sown| sown.pit).collect();
        Some(Self { game: with_short_past(game, index)?, played, answers })
    }
}

/// Position `index` of `game`. Nothing from before the last capture can stand again.
fn with_short_past(game: &Game, index: usize) -> Option<Game> {
    let positions = game.earlier_positions().get(..=index)?;
    let first = if game.rules().variant().ends_on_repetition() {
        positions.iter().position(|earlier| earlier.stores() == positions[index].stores())?
    } else {
        index
    };
    let mut short = Game::from_position(game.rules(), positions[first]).ok()?;
    for &pit in &game.moves()[first..index] {
        short.play(pit).ok()?;
    }
    Some(short)
}
