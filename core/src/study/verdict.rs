//! How good a move was.

use serde::Serialize;

use super::{PitValue, Prospect, Value};
use crate::Pit;

/// The least loss that earns each grade while the result stands.
const INACCURACY_LOSS: i32 = 3;
const MISTAKE_LOSS: i32 = 8;
/// Estimates wobble, so a smaller estimated loss is not said to change the result.
const BELIEVABLE_SWING: i32 = 4;

/// How good a move was, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Grade {
    /// There was no other move.
    Forced,
    /// It lost nothing.
    Best,
    /// It lost a seed or two of margin.
    Good,
    /// It lost a few seeds.
    Inaccuracy,
    /// It lost many seeds, or let a win slip to a draw or a draw to a loss.
    Mistake,
    /// It turned a win into a loss, or changed the result and lost many seeds.
    Blunder,
}

/// A change for the worse in the result that the mover could reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Swing {
    /// The result after the best move.
    pub from: Prospect,
    /// The result after the move played.
    pub to: Prospect,
    /// Whether both are proven.
    pub proven: bool,
}

/// A move of a game, measured against the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Verdict {
    /// The pit that was sown.
    pub pit: Pit,
    /// The best pit, which is `pit` when nothing was lost.
    pub best: Pit,
    /// The seeds of margin given away.
    pub loss: i32,
    /// Whether `best` and `loss` are proven.
    pub proven: bool,
    /// How good the move was.
    pub grade: Grade,
    /// How it changed the result, if it did.
    pub swing: Option<Swing>,
}

impl Verdict {
    /// Judges `pit` among all the legal `moves`.
    pub(super) fn of(pit: Pit, moves: &[PitValue]) -> Option<Self> {
        let played = moves.iter().find(|sown| sown.pit == pit)?;
        let (before, after) = (Value::best_of(moves)?, played.value);
        let loss = before.margin - after.margin;
        let best = if loss == 0 { pit } else { PitValue::best(moves, None)?.pit };
        let proven = (before.exact && after.exact) || played.is_proven_best(moves);
        let swing = Swing::between(before, after);
        let grade = match (swing, loss) {
            _ if moves.len() == 1 => Grade::Forced,
            (Some(Swing { from: Prospect::Win, to: Prospect::Loss, .. }), _)
            | (Some(_), MISTAKE_LOSS..) => Grade::Blunder,
            (Some(_), _) | (None, MISTAKE_LOSS..) => Grade::Mistake,
            (None, INACCURACY_LOSS..) => Grade::Inaccuracy,
            (None, 1..) => Grade::Good,
            (None, _) => Grade::Best,
        };
        Some(Self { pit, best, loss, proven, grade, swing })
    }
}

impl Swing {
    fn between(before: Value, after: Value) -> Option<Self> {
        let (from, to) = (Prospect::of(before.margin), Prospect::of(after.margin));
        let proven = before.certain.is_some() && after.certain.is_some();
        let believable = proven || before.margin - after.margin >= BELIEVABLE_SWING;
        (from != to && believable).then_some(Self { from, to, proven })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Judges the first of some moves.
    fn judge(values: &[Value]) -> Verdict {
        let moves: Vec<_> =
            Pit::all().zip(values).map(|(pit, &value)| PitValue { pit, value }).collect();
        Verdict::of(moves[0].pit, &moves).unwrap()
    }

    #[test]
    fn grades_go_by_seeds_lost_and_by_the_result() {
        for (played, best, grade) in [
            (6, 6, Grade::Best),
            (4, 6, Grade::Good),
            (2, 6, Grade::Inaccuracy),
            (-12, -4, Grade::Mistake),
            (0, 2, Grade::Mistake),
            (-8, 0, Grade::Blunder),
            (-1, 1, Grade::Blunder),
        ] {
            let verdict = judge(&[Value::exactly(played), Value::exactly(best)]);
            assert_eq!((verdict.grade, verdict.loss, verdict.proven), (grade, best - played, true));
        }
        assert_eq!(judge(&[Value::new(3, -9, 9)]).grade, Grade::Forced);
    }

    #[test]
    fn an_estimate_proves_nothing() {
        let verdict = judge(&[Value::exactly(-6), Value::new(6, -20, 20)]);
        assert_eq!((verdict.proven, verdict.swing.unwrap().proven), (false, false));
        assert!(!judge(&[Value::exactly(2), Value::exactly(6), Value::new(0, -9, 9)]).proven);
        assert_eq!(judge(&[Value::new(-1, -9, 9), Value::new(1, -9, 9)]).swing, None);
    }

    #[test]
    fn a_lost_win_can_be_proven_before_its_size() {
        let verdict = judge(&[Value::new(-4, -9, -2), Value::new(5, 2, 9)]);
        assert_eq!((verdict.proven, verdict.swing.unwrap().proven), (false, true));
    }
}
