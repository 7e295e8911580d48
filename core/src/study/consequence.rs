//! What an error leads to later on. The engine's line after it and the line after the best move are
//! both played out, and only seeds that fall in one and not in the other are spoken of.

mod tactic;

use serde::Serialize;

pub use self::tactic::Tactic;
use self::tactic::Taking;
use super::hint::NOTABLE_CAPTURE;
use crate::{Game, Pit};

/// Seeds that are won back within so many turns were only an exchange.
const LASTING_TURNS: usize = 4;
/// A line grows less sure as it goes on. Seeds count for half as much after so many turns.
const HALF_WEIGHT_TURNS: usize = 6;
/// Any two lines differ by a small capture in the end. So seeds that fall after so many turns must
/// come to half of what the error lost.
const DISTANT_TURNS: usize = 12;

/// Seeds that an error gives the opponent, or keeps from the player who made it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Consequence {
    /// Whether the player would have taken them after the best move. Otherwise the opponent takes
    /// them after the error.
    pub missed: bool,
    /// Why they fall.
    pub tactic: Tactic,
    /// How many.
    pub seeds: u8,
    /// How many they take in the same way or place in the other line. It is at least 2 fewer.
    pub otherwise: u8,
    /// From the position before the error, up to and with the move that takes them. It begins with
    /// the best move if they were `missed`, and otherwise with the error.
    pub line: Vec<Pit>,
}

/// A line that has been played out, a turn at a time.
struct Course<'a> {
    moves: &'a [Pit],
    /// After each whole turn, the lead of the player who moved first.
    leads: Vec<i32>,
    takings: Vec<Taking>,
    ends_game: bool,
}

impl Consequence {
    /// Compares two lines from the present position of `game`: one that begins with an error of so
    /// much `loss`, and one that begins with the best move.
    pub(super) fn between(game: &Game, worse: &[Pit], better: &[Pit], loss: i32) -> Option<Self> {
        let (worse, better) = (Course::of(game, worse)?, Course::of(game, better)?);
        let turns = 0..worse.leads.len().max(better.leads.len());
        let deficits: Vec<_> =
            turns.map_while(|turn| Some(better.lead(turn)? - worse.lead(turn)?)).collect();
        // Lines that bear the error out neither as a whole nor by their end cannot explain it.
        if deficits.iter().sum::<i32>() <= 0 && *deficits.last()? < NOTABLE_CAPTURE.into() {
            return None;
        }
        let mut candidates = Vec::new();
        for (missed, course, other) in [(false, &worse, &better), (true, &better, &worse)] {
            let is_taker = |it: &&Taking| (it.side == game.position().turn()) == missed;
            for taking in course.takings.iter().filter(is_taker) {
                let &Taking { tactic, seeds, turn, moves, .. } = taking;
                let otherwise = other.most_like(taking);
                let lasting = deficits.iter().skip(turn).take(LASTING_TURNS + 1).min();
                let telling =
                    lasting.map_or(0, |&it| it.min(seeds.saturating_sub(otherwise).into()));
                let is_enough = turn <= DISTANT_TURNS || 2 * telling >= loss;
                if telling >= NOTABLE_CAPTURE.into() && is_enough {
                    let weight = f64::from(telling) / (turn + HALF_WEIGHT_TURNS) as f64;
                    let line = course.moves[..moves].to_vec();
                    candidates.push((weight, Self { missed, tactic, seeds, otherwise, line }));
                }
            }
        }
        candidates.into_iter().max_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, it)| it)
    }
}

impl<'a> Course<'a> {
    fn of(start: &Game, moves: &'a [Pit]) -> Option<Self> {
        let (mut game, mut leads, mut takings) = (start.clone(), Vec::new(), Vec::new());
        for turn in moves.chunk_by(|a, b| a.side() == b.side()) {
            let taken = Taking::play(&mut game, start.moves().len(), leads.len(), turn)?;
            if game.outcome().is_some() || game.position().turn() != turn[0].side() {
                takings.extend(taken);
                leads.push(game.position().lead(start.position().turn()));
            }
        }
        Some(Self { moves, leads, takings, ends_game: game.outcome().is_some() })
    }

    fn lead(&self, turn: usize) -> Option<i32> {
        self.leads.get(turn).or(self.leads.last().filter(|_| self.ends_game)).copied()
    }

    /// The most seeds that fall here much as they do in a `taking` of the other line.
    fn most_like(&self, taking: &Taking) -> u8 {
        let is_near = |own: &&Taking| {
            !taking.tactic.is_common() || own.turn.abs_diff(taking.turn) <= LASTING_TURNS
        };
        let alike = self.takings.iter().filter(is_near).filter(|own| own.is_like(taking));
        alike.map(|own| own.seeds).max().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Idea, Lesson, Variant};

    #[test]
    fn a_tuzdyk_is_told_only_of_the_line_that_lacks_it() {
        let lessons = Lesson::all(Variant::Togyzqumalaq);
        let solution = lessons.iter().find(|it| it.idea() == Idea::Tuzdyk).unwrap().solution();
        let (game, best) = (solution.rewound_to(0), solution.moves()[0]);
        let is_idle = |pit: &Pit| game.preview(*pit).is_ok_and(|it| it.captured + it.banked == 0);
        let idle = game.legal_moves().into_iter().find(is_idle).unwrap();

        let missed = Consequence {
            missed: true,
            tactic: Tactic::Tuzdyk,
            seeds: 3,
            otherwise: 0,
            line: vec![best],
        };
        assert_eq!(Consequence::between(&game, &[idle], &[best], 3), Some(missed));
        assert_eq!(Consequence::between(&game, &[best], &[best], 3), None);
        assert_eq!(Consequence::between(&game, &[best], &[idle], 3), None);
    }
}
