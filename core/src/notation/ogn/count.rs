//! Following a text's own move numbers, to name a move as its reader would look for it.

use std::fmt::Display;

use crate::rules::Side;

#[derive(Default)]
pub(super) struct Count {
    /// The last move number in the text, and whether it was written `20...`.
    number: Option<(usize, bool)>,
    /// How many turns have begun since, and whose the last is.
    turns: usize,
    mover: Option<Side>,
}

impl Count {
    pub(super) fn number(&mut self, number: usize, second: bool) {
        *self = Self { number: Some((number, second)), turns: 0, mover: None };
    }

    /// Whether `number` can be the next move number, or the last one over again.
    pub(super) fn expects(&self, number: usize) -> bool {
        let last = self.number.map_or(0, |(last, _)| last);
        number > 0 && matches!(number.checked_sub(last), Some(0 | 1))
    }

    pub(super) const fn awaits_move(&self) -> bool {
        self.number.is_some() && self.turns == 0
    }

    /// Counts a move, legal or not, that is written where `mover` is to move.
    pub(super) fn step(&mut self, mover: Side) {
        self.turns += usize::from(self.mover.replace(mover) != Some(mover));
    }

    /// The move counted last, as in `20... a`, unless the text gives it no number.
    pub(super) fn name(&self, written: impl Display) -> Option<String> {
        let (number, second) = self.number?;
        let dots = match self.turns + usize::from(second) {
            1 => ".",
            2 => "...",
            _ => return None,
        };
        Some(format!("{number}{dots} {written}"))
    }
}
