//! Growing an opening tree, one position at a time.

use std::sync::atomic::AtomicBool;

use super::{Fork, OpeningMove, OpeningTree, usual_start};
use crate::{Aim, Engine, EngineError, EngineOptions, Game, Limits, Pit, SearchRequest, Wanted};

/// The best move leads one step from the start, the second best two, and none more than this. The
/// nearest positions are taken first, so good lines run deep and poor ones still get an answer.
const LONGEST_STEP: usize = 4;

impl OpeningTree {
    /// Adds the nearest position that it lacks, with a search of `nodes` after each move there.
    /// Each has a new engine, so a tree is the same whether or not it was grown in one run.
    ///
    /// # Errors
    /// If the system refuses the memory, or the tree has the whole game.
    #[doc(hidden)]
    pub fn grow(&mut self, options: &EngineOptions, nodes: u64) -> Result<(), EngineError> {
        let game = self.nearest_missing().ok_or(EngineError::GameOver)?;
        self.forks.push(Fork::search(game, &mut Engine::new(options.clone()), nodes)?);
        // A position that two lines reach can come before one of those that lead to it.
        for _ in 0..self.positions() {
            if !self.carry_back() {
                break;
            }
        }
        Ok(())
    }

    fn nearest_missing(&self) -> Option<Game> {
        if self.forks.is_empty() {
            return usual_start(self.variant);
        }
        let (mut distances, mut missing) = (vec![usize::MAX; self.positions()], Vec::new());
        distances[0] = 0;
        for (place, fork) in self.forks.iter().enumerate() {
            for (rank, next) in fork.best_first().iter().enumerate() {
                let distance = distances[place].saturating_add(LONGEST_STEP.min(rank + 1));
                let game = after(&fork.game, next.pit);
                match self.place_of(&game) {
                    Some(known) => distances[known] = distances[known].min(distance),
                    None if game.outcome().is_none() => missing.push((distance, game)),
                    None => {}
                }
            }
        }
        missing.into_iter().min_by_key(|(distance, _)| *distance).map(|(_, game)| game)
    }

    /// Gives each estimated move the value of the position that it leads to, which has been
    /// searched further. Returns whether any changed.
    fn carry_back(&mut self) -> bool {
        let mut has_changed = false;
        for place in (0..self.positions()).rev() {
            let mut fork = self.forks[place].clone();
            for sown in fork.moves.iter_mut().filter(|sown| !sown.exact) {
                let game = after(&fork.game, sown.pit);
                if let Some(best) = self.moves(&game).first() {
                    sown.tenths = best.tenths * sign(sown.pit, &game);
                    sown.exact = best.proven_best;
                }
            }
            fork.heed_proofs();
            has_changed |= fork.moves != self.forks[place].moves;
            self.forks[place] = fork;
        }
        has_changed
    }
}

impl Fork {
    fn search(game: Game, engine: &mut Engine, nodes: u64) -> Result<Self, EngineError> {
        let request = SearchRequest {
            wanted: Wanted::Margin,
            aim: Aim::Margin,
            ..SearchRequest::new(Limits::Nodes(nodes), 0)
        };
        let mut search = |game: &Game| engine.search(game, &request, &AtomicBool::new(false), None);
        let best = search(&game)?;
        let value = |pit: Pit| {
            let (game, proven_best) = (after(&game, pit), best.exact && pit == best.pit);
            let (hundredths, exact) = match game.outcome() {
                _ if proven_best => (best.hundredths, true),
                Some(outcome) => (100 * outcome.margin(game.position(), pit.side()), true),
                None => search(&game).map(|it| (it.hundredths * sign(pit, &game), it.exact))?,
            };
            let tenths = (f64::from(hundredths) / 10.0).round() as i32;
            Ok(OpeningMove { pit, tenths, exact, proven_best })
        };
        let moves = game.legal_moves().into_iter().map(value).collect::<Result<_, _>>()?;
        Ok(Self { game, moves })
    }

    /// No estimate is above a move that is proven best, and what is proven equal to that is best too.
    fn heed_proofs(&mut self) {
        let are_all_exact = self.moves.iter().all(|it| it.exact);
        let best = self.moves.iter().filter(|it| it.proven_best || are_all_exact);
        let Some(most) = best.map(|it| it.tenths).max() else { return };
        for sown in &mut self.moves {
            sown.tenths = sown.tenths.min(most);
            sown.proven_best = sown.exact && sown.tenths == most;
        }
    }
}

fn after(game: &Game, pit: Pit) -> Game {
    let mut game = game.clone();
    game.play(pit).expect("a tree holds only legal moves");
    game
}

/// Turns a value for whoever moves `after` a `pit` is sown into one for its owner.
fn sign(pit: Pit, after: &Game) -> i32 {
    if after.position().turn() == pit.side() { 1 } else { -1 }
}
