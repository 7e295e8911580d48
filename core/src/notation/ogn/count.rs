//! Following a text's own move numbers, to check them and to name a move as its reader would.

use std::fmt::Display;

use crate::rules::Side;

#[derive(Default)]
pub(super) struct Count {
    /// The last move number in the text, and whether it was written `20...`.
    number: Option<(u16, bool)>,
    /// How many turns have begun since, and whose the last is.
    turns: usize,
    mover: Option<Side>,
}

impl Count {
    pub(super) fn number(&mut self, number: u16, second: bool) {
        *self = Self { number: Some((number, second)), turns: 0, mover: None };
    }

    /// Counts a move, legal or not, that is written where `mover` is to move. Returns its number,
    /// if it is the first move after one.
    pub(super) fn step(&mut self, mover: Side) -> Option<u16> {
        let own_number = self.number.filter(|_| self.turns == 0);
        self.turns += usize::from(self.mover.replace(mover) != Some(mover));
        own_number.map(|(number, _)| number)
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

/// The ways in which people number moves, and which of them a text has kept to so far.
pub(super) struct Conventions {
    moves: i32,
    turns: i32,
    mover: Option<Side>,
    /// For each way that still fits, how far the text's numbers run ahead of it.
    offsets: Option<[Option<i32>; 5]>,
}

impl Conventions {
    /// A game from a position of its own may start at any number.
    pub(super) fn new(is_usual_start: bool) -> Self {
        Self { moves: 0, turns: 0, mover: None, offsets: is_usual_start.then_some([Some(0); 5]) }
    }

    /// Counts a move, and returns whether the number before it, if any, can be right.
    pub(super) fn step(&mut self, mover: Side, written: Option<u16>) -> bool {
        self.moves += 1;
        let is_new_turn = self.mover.replace(mover) != Some(mover);
        self.turns += i32::from(is_new_turn);
        let Some(written) = written else {
            // Whoever counts single moves or turns leaves none without its number.
            if let Some([.., by_turn, by_move, _]) = &mut self.offsets {
                (*by_turn, *by_move) = (by_turn.filter(|_| !is_new_turn), None);
            }
            return true;
        };
        let (moves, turns) = (self.moves, self.turns);
        let from_embers_turn = (turns + i32::from(mover == Side::Ember)) / 2;
        let ways = [(turns + 1) / 2, from_embers_turn, turns, moves, (moves + 1) / 2];
        let found = ways.map(|number| Some(i32::from(written) - number));
        let known = self.offsets.unwrap_or(found);
        let kept = std::array::from_fn(|way| found[way].filter(|_| found[way] == known[way]));
        let fits = kept != [None; 5];
        self.offsets = Some(if fits { kept } else { found });
        fits
    }
}
