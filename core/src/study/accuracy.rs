//! How well a player played, in one number.

use serde::Serialize;

use super::{Grade, Verdict};

/// A move's score halves with every so many seeds that it loses.
const HALVING_LOSS: f64 = 4.0;

/// The mean score of a player's moves, forced ones left out. A move scores 100, halved for every
/// four seeds that it loses, and once more if it changes the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Accuracy {
    /// Rounded down, so that 100 means that nothing was lost.
    pub percent: u8,
    /// Whether every one of the moves has been judged, and its loss proven.
    pub proven: bool,
}

impl Accuracy {
    /// Of a player's moves, some of which may not have been judged yet.
    pub(super) fn of(verdicts: &[Option<Verdict>]) -> Option<Self> {
        let score = |verdict: &Verdict| {
            let swing = f64::from(u8::from(verdict.swing.is_some()));
            100.0 * (-f64::from(verdict.loss) / HALVING_LOSS - swing).exp2()
        };
        let chosen = verdicts.iter().flatten().filter(|verdict| verdict.grade != Grade::Forced);
        let scores: Vec<f64> = chosen.map(score).collect();
        (!scores.is_empty()).then(|| Self {
            percent: (scores.iter().sum::<f64>() / scores.len() as f64) as u8,
            proven: verdicts.iter().all(|verdict| verdict.is_some_and(|it| it.proven)),
        })
    }
}
