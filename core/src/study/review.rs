//! A whole game, judged move by move.

mod lines;
mod proofs;

use std::time::Duration;

pub use self::lines::LongLine;
use super::{Accuracy, Grade, Hint, Mistake, PitValue, Refutation, Value, Verdict};
use crate::{Cancel, EndReason, Engine, EngineError, Game, Limits, Pit, Position, Side};

/// What each pass may take for a whole game, and the least and most for one position.
const FIRST_PASS: Duration = Duration::from_secs(6);
const FIRST_POSITION_TIME: (Duration, Duration) =
    (Duration::from_millis(2), Duration::from_millis(150));
const CLOSER_PASS: Duration = Duration::from_secs(45);
const CLOSER_POSITION_TIME: (Duration, Duration) =
    (Duration::from_millis(10), Duration::from_secs(1));

/// An estimate of fewer moves ahead than this makes no puzzle.
const DEEP: i32 = 8;

/// How deep a review searches. Each pass shares a fixed time among the game's positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ReviewPass {
    /// A few seconds for the whole game.
    First,
    /// Under a minute.
    Closer,
}

/// What the engine has found at one position.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "borsh", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
struct Finding {
    moves: Vec<PitValue>,
    line: Vec<Pit>,
    /// How many moves ahead the estimates have been searched.
    depth: i32,
    /// The values as a shallower search had them, if there was one.
    shallower: Vec<PitValue>,
    long: Option<LongLine>,
    /// The longest that [`Review::prove_next`] has searched it.
    proof_seconds: u8,
}

/// A game and what is known of it so far. Positions are numbered by the moves before them, and are
/// best analysed last first, since what is proven of one carries back to the move that led to it.
///
/// ```
/// use std::sync::atomic::AtomicBool;
/// use sower_core::{Engine, Game, Limits, Review, Rules, Variant};
///
/// let start = "0-0-0-0-2-1-1-0-0-0-0-1-22-21-S".parse()?;
/// let mut game = Game::from_position(Rules::standard(Variant::Kalah), start)?;
/// game.play_letters("F")?;
///
/// let mut review = Review::new(game);
/// review.analyse(0, &mut Engine::default(), Limits::UntilProven, &AtomicBool::new(false))?;
/// assert_eq!(review.verdict(0).map(|verdict| verdict.proven), Some(true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "borsh", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub struct Review {
    game: Game,
    /// The game at the position last analysed, so that a long one is not replayed for each.
    cursor: Game,
    /// One for each position that has a move to make.
    findings: Vec<Option<Finding>>,
}

impl Review {
    /// A review in which nothing has been analysed yet.
    #[must_use]
    pub fn new(game: Game) -> Self {
        let positions = game.moves().len() + usize::from(game.outcome().is_none());
        Self { cursor: game.clone(), game, findings: vec![None; positions] }
    }

    /// A review of `game`, such as a variation, that starts with what this one has found of the
    /// positions that they share.
    #[must_use]
    pub fn branch(&self, game: Game) -> Self {
        let mut branch = Self::new(game);
        if (branch.game.rules(), branch.game.start()) == (self.game.rules(), self.game.start()) {
            let pairs = branch.game.moves().iter().zip(self.game.moves());
            let shared = pairs.take_while(|(ours, theirs)| ours == theirs).count();
            for (new, old) in branch.findings.iter_mut().zip(&self.findings).take(shared + 1) {
                new.clone_from(old);
            }
        }
        branch
    }

    /// The game under review.
    #[must_use]
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// How many positions there are to analyse: one for each move, and the last if play goes on.
    #[must_use]
    pub const fn positions(&self) -> usize {
        self.findings.len()
    }

    /// The time that `pass` gives each position.
    #[must_use]
    pub fn limits(&self, pass: ReviewPass) -> Limits {
        let (whole, (least, most)) = match pass {
            ReviewPass::First => (FIRST_PASS, FIRST_POSITION_TIME),
            ReviewPass::Closer => (CLOSER_PASS, CLOSER_POSITION_TIME),
        };
        Limits::Time(whole.div_f64(self.positions().max(1) as f64).clamp(least, most))
    }

    /// Values every move of position `index`, unless all are exact already. Whatever was proven
    /// before is kept.
    ///
    /// # Errors
    /// If `cancel` is set, or the game was over by `index`.
    pub fn analyse(
        &mut self,
        index: usize,
        engine: &mut Engine,
        limits: Limits,
        cancel: &dyn Cancel,
    ) -> Result<(), EngineError> {
        let known = self.findings.get(index).ok_or(EngineError::GameOver)?;
        if known.as_ref().is_some_and(|known| known.moves.iter().all(|it| it.value.exact)) {
            return Ok(());
        }
        let analysis = engine.analyse(self.game_at(index), limits, cancel)?;
        let mut moves: Vec<_> = analysis.moves.iter().map(PitValue::of).collect();
        for (new, old) in moves.iter_mut().zip(self.pit_values(index)) {
            new.value = old.value.refined_by(new.value);
        }
        let finding = self.findings[index].get_or_insert_default();
        let earlier = std::mem::replace(&mut finding.moves, moves);
        if analysis.depth > finding.depth {
            finding.shallower = earlier;
        }
        (finding.line, finding.depth) = (analysis.line, analysis.depth);
        self.carry_back(index);
        Ok(())
    }

    /// The value of each legal move at position `index`; none until it has been analysed.
    #[must_use]
    pub fn pit_values(&self, index: usize) -> &[PitValue] {
        self.finding(index).map_or(&[], |finding| &finding.moves)
    }

    /// The margin for `side` at position `index`, which may be the end of the game.
    #[must_use]
    pub fn margin(&self, index: usize, side: Side) -> Option<Value> {
        let position = self.position(index)?;
        if let Some(outcome) = self.game.outcome().filter(|_| index == self.positions()) {
            return Some(Value::exactly(outcome.margin(position, side)));
        }
        Some(Value::best_of(self.pit_values(index))?.flipped_if(position.turn() != side))
    }

    /// The judgement on the move made at position `index`.
    #[must_use]
    pub fn verdict(&self, index: usize) -> Option<Verdict> {
        let verdict = Verdict::of(*self.game.moves().get(index)?, self.pit_values(index))?;
        Some(if self.reaches_majority(index) { verdict.taken_as_best() } else { verdict })
    }

    /// The best move at position `index`, and why. It always agrees with [`Review::pit_values`]
    /// and [`Review::verdict`], which [`Hint::find`], being another search, need not.
    #[must_use]
    pub fn hint(&self, index: usize) -> Option<Hint> {
        Hint::explain(&self.game.rewound_to(index), self.pit_values(index), &self.line(index))
    }

    /// The best line from position `index`, as far as it is known: usually the mover's turn and
    /// the reply, and nothing until the position has been analysed. It begins with the hint's pit.
    #[must_use]
    pub fn line(&self, index: usize) -> Vec<Pit> {
        let (mut line, mut found): (Vec<Pit>, &[Pit]) = (Vec::new(), &[]);
        // While the game went the best way, its next position has been searched deeper than the line.
        for index in index..self.positions() {
            let Some(best) = self.best(index) else { break };
            let turns = line.chunk_by(|a, b| a.side() == b.side()).count();
            if turns == 2 && best.side() == line[0].side() {
                return line;
            }
            let own = self.finding(index).map_or(&[][..], |finding| &finding.line);
            found = [own, found].iter().find_map(|it| it.strip_prefix(&[best])).unwrap_or(&[]);
            line.push(best);
            if self.game.moves().get(index) != Some(&best) {
                break;
            }
        }
        line.extend(found);
        line
    }

    /// What is wrong with the move made at position `index`, if it lost something, once the
    /// position after it has been analysed too.
    #[must_use]
    pub fn refutation(&self, index: usize) -> Option<Refutation> {
        self.verdict(index).filter(|verdict| verdict.loss > 0)?;
        let line = self.line(index + 1);
        if line.is_empty() && index + 1 < self.positions() {
            return None;
        }
        Refutation::explain(&self.game.rewound_to(index + 1), &line, &self.line(index))
    }

    /// The move made at position `index` as a puzzle, if it is proven to be a [`Mistake`].
    #[must_use]
    pub fn mistake(&self, index: usize) -> Option<Mistake> {
        Mistake::of(&self.game, index, self.pit_values(index))
            .filter(|_| !self.reaches_majority(index))
    }

    /// The same, if two searches of the position agree that it is one, and the second was deep.
    #[must_use]
    pub fn likely_mistake(&self, index: usize) -> Option<Mistake> {
        let Finding { moves, shallower, .. } = self.finding(index).filter(|it| it.depth >= DEEP)?;
        Mistake::estimated(&self.game, index, moves, shallower)
            .filter(|_| !self.reaches_majority(index))
    }

    /// How well `side` played, by the moves judged so far, unless none of them left a choice.
    #[must_use]
    pub fn accuracy(&self, side: Side) -> Option<Accuracy> {
        let own = self.game.moves().iter().enumerate().filter(|(_, pit)| pit.side() == side);
        Accuracy::of(&own.map(|(index, _)| self.verdict(index)).collect::<Vec<_>>())
    }

    /// The move on which the game turned: the last to change the result, by a player who did not
    /// come out ahead. Failing that, it is their costliest error, if they made one.
    #[must_use]
    pub fn turning_point(&self) -> Option<usize> {
        let end = self.game.moves().len();
        let is_ahead = |side| self.margin(end, side).is_some_and(|value| value.margin > 0);
        let errors: Vec<_> = (0..end)
            .filter_map(|index| Some((index, self.verdict(index)?)))
            .filter(|(_, verdict)| verdict.grade >= Grade::Inaccuracy)
            .filter(|(_, verdict)| !is_ahead(verdict.pit.side()))
            .collect();
        let decisive = errors.iter().rfind(|(_, verdict)| verdict.swing.is_some());
        let costliest = errors.iter().max_by_key(|(_, verdict)| verdict.loss);
        decisive.or(costliest).map(|&(index, _)| index)
    }

    /// Whether the move at position `index` wins by a majority. That is the object of the game, even
    /// where waiting would have won by more.
    fn reaches_majority(&self, index: usize) -> bool {
        let outcome = self.game.outcome().filter(|_| index + 1 == self.game.moves().len());
        outcome.is_some_and(|it| {
            it.reason == EndReason::Majority && it.winner == Some(self.game.moves()[index].side())
        })
    }

    fn game_at(&mut self, index: usize) -> &Game {
        if self.cursor.moves().len() < index {
            self.cursor.clone_from(&self.game);
        }
        while self.cursor.moves().len() > index {
            self.cursor.undo();
        }
        &self.cursor
    }

    /// A move is worth what the position after it is, and that position has been searched deeper.
    fn carry_back(&mut self, from: usize) {
        for index in (0..self.game.moves().len().min(from + 1)).rev() {
            let pit = self.game.moves()[index];
            let after = self.margin(index + 1, pit.side());
            let Some(finding) = &mut self.findings[index] else { break };
            let played = finding.moves.iter_mut().find(|sown| sown.pit == pit);
            if let (Some(played), Some(after)) = (played, after) {
                let before = played.value;
                played.value = before.refined_by(after);
                if index < from && played.value == before {
                    break;
                }
            }
        }
    }

    fn best(&self, index: usize) -> Option<Pit> {
        let Finding { moves, line, .. } = self.finding(index)?;
        match self.verdict(index) {
            Some(verdict) => Some(verdict.best),
            None => Some(PitValue::best(moves, line.first().copied())?.pit),
        }
    }

    fn finding(&self, index: usize) -> Option<&Finding> {
        self.findings.get(index)?.as_ref()
    }

    fn position(&self, index: usize) -> Option<&Position> {
        let last = (index == self.game.moves().len()).then(|| self.game.position());
        self.game.earlier_positions().get(index).or(last)
    }
}
