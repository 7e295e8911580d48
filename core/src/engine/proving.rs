//! A request that spends its budget on a proof, however unlikely, and says how it is going.

use super::backend::{TableFor, with_context};
use super::limits::{Budget, Stopped};
use super::search::{Context, Goal, Root, stages};
use super::{
    Analysis, Cancel, Engine, EngineError, Limits, MoveValue, Proof, ProofOf, finish, move_values,
};
use crate::game::Game;

/// The part of the budget by which each stage must end. The rest is for the best line.
const PRESEARCH_ENDS: f64 = 0.4;
const PROOF_ENDS: f64 = 0.98;
/// Aspiration windows: the margin is first proven to be within each of these of its estimate, which
/// leaves something to show if the whole proof never comes.
const WINDOWS: [i32; 11] = [64, 56, 48, 40, 32, 24, 16, 12, 8, 6, 4];
/// A narrower window adds too much to a proof that is likely to be finished.
const CHEAP_WINDOW: i32 = 16;

impl Engine {
    /// Works on a proof until it is complete or `limits` are reached. `report` hears what is known
    /// of the moves, in pit order, before each step of it.
    ///
    /// [`Engine::analyse`] gives better estimates in the same time, but weaker bounds.
    ///
    /// # Errors
    /// If the game is over, `cancel` is set or the system refuses the memory.
    pub fn prove(
        &mut self,
        game: &Game,
        of: ProofOf,
        limits: Limits,
        cancel: &dyn Cancel,
        mut report: impl FnMut(&[MoveValue]),
    ) -> Result<Proof, EngineError> {
        let mut budget = self.start(game, limits, cancel)?;
        let goal = match of {
            ProofOf::BestMove => Goal::BestMargin,
            ProofOf::EveryMove => Goal::EveryMargin,
        };
        let from_book = self.book_move(game);
        let answer = from_book.filter(|_| of == ProofOf::BestMove);
        let backend = match answer {
            Some(_) => self.backend_for(game.rules(), TableFor::Nothing, &budget)?,
            None => self.backend(game, &mut budget, 1.0)?,
        };
        let proof = with_context!(backend, |context| {
            let mut root = Root::of(context, game);
            from_book.inspect(|&(pit, margin)| root.take_as_best(pit, margin));
            // Running out of budget is a usual end, and what was found stays in `root`.
            let _ = work(&mut root, &mut budget, goal, &mut |root| report(&move_values(root)));
            root.sort();

            budget.release(1.0);
            let (complete, nodes) = (root.has_proven(goal), budget.nodes);
            let line = match answer {
                Some((pit, _)) => vec![pit],
                None => stages::best_line(&root, &mut budget),
            };
            Proof {
                complete,
                analysis: Analysis { moves: move_values(&root), line, depth: root.depth },
                nodes,
            }
        });
        finish(&budget, proof)
    }
}

fn work<C: Context>(
    root: &mut Root<C>,
    budget: &mut Budget,
    goal: Goal,
    report: &mut dyn FnMut(&Root<C>),
) -> Result<(), Stopped> {
    // Where a proof may never come, the estimate may be all that there is to show.
    let wants_estimate = !root.is_solvable() && budget.expected_nodes().is_finite();
    let depth = if wants_estimate { i32::MAX } else { stages::presearch_depth(root) };
    budget.release(PRESEARCH_ENDS);
    let _ = root.estimate(budget, goal, depth);

    budget.release(PROOF_ENDS);
    if root.is_solvable() && !root.has_proven(Goal::BestMargin) {
        let is_likely = stages::proof_ends(root, budget, goal).is_some();
        for window in WINDOWS.into_iter().filter(|&window| window >= CHEAP_WINDOW || !is_likely) {
            report(root);
            let estimate = root.scale.margin(root.moves[0].score);
            root.any_reaches(budget, estimate - window)?;
            root.any_reaches(budget, estimate + window + 1)?;
            root.sort();
        }
    }
    root.prove_and_report(budget, goal, &mut |root| report(root))
}
