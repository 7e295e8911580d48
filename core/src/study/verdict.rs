//! How good a move was.

use serde::Serialize;

use super::{PitValue, Prospect, Value};
use crate::Pit;

/// The least loss that earns each grade while the result stands.
const INACCURACY_LOSS: i32 = 3;
pub(super) const MISTAKE_LOSS: i32 = 8;
/// Estimates wobble, so a smaller estimated loss is not said to change the result.
pub(super) const BELIEVABLE_SWING: i32 = 4;

/// How good a move was, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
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
    /// Whether `grade` would be the same whatever the estimates turn out to be. It can be when
    /// `loss` is not proven, and need not be when `swing` is.
    pub certain: bool,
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
        let others: Vec<_> = moves.iter().copied().filter(|sown| sown.pit != pit).collect();
        let (grade, certain) = Value::best_of(&others).map_or((Grade::Forced, true), |other| {
            let grade = Grade::of(before, after);
            (grade, grade.is_certain(after, other))
        });
        Some(Self { pit, best, loss, proven, grade, certain, swing })
    }

    /// The same move, beyond criticism.
    pub(super) fn taken_as_best(self) -> Self {
        let grade = self.grade.min(Grade::Best);
        Self { best: self.pit, loss: 0, proven: true, grade, certain: true, swing: None, ..self }
    }
}

impl Grade {
    /// For a move that is worth `after`, chosen where the best is worth `before`.
    fn of(before: Value, after: Value) -> Self {
        match (Swing::between(before, after), before.margin - after.margin) {
            (Some(Swing { from: Prospect::Win, to: Prospect::Loss, .. }), _)
            | (Some(_), MISTAKE_LOSS..) => Self::Blunder,
            (Some(_), _) | (None, MISTAKE_LOSS..) => Self::Mistake,
            (None, INACCURACY_LOSS..) => Self::Inaccuracy,
            (None, 1..) => Self::Good,
            (None, _) => Self::Best,
        }
    }

    /// Whether every margin that the move `played` and the best `other` may have gives this grade.
    /// A grade only worsens as the one falls and the other rises, so the extremes settle it.
    fn is_certain(self, played: Value, other: Value) -> bool {
        [(played.at_most, other.at_least), (played.at_least, other.at_most)].into_iter().all(
            |(played, other)| {
                Self::of(Value::exactly(played.max(other)), Value::exactly(played)) == self
            },
        )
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
    use crate::Variant;

    /// Judges the first of some moves.
    fn judge(values: &[Value]) -> Verdict {
        let moves: Vec<_> = Variant::Kalah
            .geometry()
            .pits()
            .zip(values)
            .map(|(pit, &value)| PitValue { pit, value })
            .collect();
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
    fn a_grade_is_certain_only_if_no_margin_still_possible_changes_it() {
        let draw_thrown = judge(&[Value::new(-9, -12, -2), Value::exactly(0)]);
        assert!(draw_thrown.swing.unwrap().proven && !draw_thrown.certain);

        let ranges =
            || (-9..=9).flat_map(|least| (least..=9).step_by(2).map(move |most| (least, most)));
        for ((a, b), (c, d)) in
            ranges().flat_map(|played| ranges().map(move |other| (played, other)))
        {
            let verdict = judge(&[Value::new(-3, a, b), Value::new(2, c, d)]);
            let grade =
                |played, other| judge(&[Value::exactly(played), Value::exactly(other)]).grade;
            let holds = (a..=b).all(|played| (c..=d).all(|it| grade(played, it) == verdict.grade));
            assert_eq!(verdict.certain, holds, "{a} to {b} against {c} to {d}");
        }
    }

    #[test]
    fn a_lost_win_can_be_proven_before_its_size() {
        let verdict = judge(&[Value::new(-4, -9, -2), Value::new(5, 2, 9)]);
        assert_eq!((verdict.proven, verdict.swing.unwrap().proven), (false, true));
    }
}
