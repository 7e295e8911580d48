//! Lines that go well beyond the reply. Each move is found by a search of its own, which has
//! whatever the position's long search left in the engine's memory.

use super::Review;
use crate::study::{Consequence, Grade};
use crate::{Aim, Cancel, Engine, EngineError, Game, Limits, Pit, SearchRequest};

/// Long enough for a big house to ripen.
const LENGTH: usize = 40;
/// Starving a row takes longer, so a line goes on while a quarter of the seeds or fewer are in play.
const ENDING_LENGTH: usize = 60;
const ENDING_SHARE: u8 = 4;

/// The best play from a position, for 40 moves, or up to 60 in an ending, or to the end of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "borsh", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub struct LongLine {
    /// It begins with [`Review::line`].
    pub moves: Vec<Pit>,
    /// Whether the position's margin, and every move that was added, is proven.
    pub exact: bool,
    /// That of the position's search, when this was found.
    depth: i32,
}

impl Review {
    /// How many moves ahead position `index` has been searched, unless every value there is exact.
    #[must_use]
    pub fn depth(&self, index: usize) -> Option<i32> {
        let finding = self.finding(index)?;
        finding.moves.iter().any(|sown| !sown.value.exact).then_some(finding.depth)
    }

    /// What [`Review::lengthen`] found, unless the line has since begun otherwise.
    #[must_use]
    pub fn long_line(&self, index: usize) -> Option<&LongLine> {
        let long = self.finding(index)?.long.as_ref();
        long.filter(|long| long.moves.starts_with(&self.line(index)))
    }

    /// What the move made at position `index` leads to, if it is an error, and if the long lines
    /// from there and from the next position show it.
    #[must_use]
    pub fn consequence(&self, index: usize) -> Option<Consequence> {
        let verdict = self.verdict(index).filter(|it| it.grade >= Grade::Inaccuracy)?;
        let after =
            if index + 1 < self.positions() { &self.long_line(index + 1)?.moves[..] } else { &[] };
        let (worse, better) = ([&[verdict.pit], after].concat(), &self.long_line(index)?.moves);
        Consequence::between(&self.game.rewound_to(index), &worse, better, verdict.loss)
    }

    /// Whether position `index` has been analysed, and has no long line as good as that analysis.
    #[must_use]
    pub fn wants_lengthening(&self, index: usize) -> bool {
        let is_stale = |depth| self.long_line(index).is_none_or(|long| long.depth < depth);
        self.finding(index).is_some_and(|finding| is_stale(finding.depth))
    }

    /// Plays on from the best line of position `index`, within `limits` for each move.
    ///
    /// # Errors
    /// If `cancel` is set or the system refuses the memory.
    pub fn lengthen(
        &mut self,
        index: usize,
        engine: &mut Engine,
        limits: Limits,
        cancel: &dyn Cancel,
    ) -> Result<(), EngineError> {
        let Some(best) = self.hint(index) else { return Ok(()) };
        let (mut game, mut exact) = (self.game_at(index).clone(), best.proven && best.value.exact);
        let request = SearchRequest { aim: Aim::Margin, ..SearchRequest::new(limits, 0) };
        let mut known = self.line(index).into_iter();
        while game.outcome().is_none()
            && (known.len() > 0 || game.moves().len() < index + length(&game))
        {
            let pit = match known.next() {
                Some(pit) => pit,
                None => {
                    let found = engine.search(&game, &request, cancel, None)?;
                    exact &= found.proven;
                    (!cancel.is_set()).then_some(found.pit).ok_or(EngineError::Cancelled)?
                }
            };
            game.play(pit).map_err(|_| EngineError::NoLegalMove)?;
        }
        if let Some(finding) = &mut self.findings[index] {
            let moves = game.moves()[index..].to_vec();
            finding.long = Some(LongLine { moves, exact, depth: finding.depth });
        }
        Ok(())
    }
}

/// How long a line is to be, if it has come to where `game` stands.
fn length(game: &Game) -> usize {
    let position = game.position();
    let is_ending = position.seeds_on_board() <= position.total_seeds() / ENDING_SHARE;
    if is_ending { ENDING_LENGTH } else { LENGTH }
}
