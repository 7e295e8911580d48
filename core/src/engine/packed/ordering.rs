//! The order in which the solver tries moves. It looks for the cheapest proof and not the best move.

use super::PackedContext;
use super::moves::Transition;
use super::proof_cost::Claim;
use crate::engine::score::SEED;

// For a game with no proof cost network: in fractions of a seed, and tuned for the fewest nodes.
// They favour whatever empties the board sooner.
const EXTRA_MOVE_BONUS: i32 = 40;
const BONUS_A_SEED_STORED: i32 = 48;
const BONUS_A_PIT_NEARER_STORE: i32 = 22;
const BONUS_AN_EXTRA_MOVE_READY: i32 = 24;

/// How dear it looks to prove `claim` by sowing `pit`. Only the moves of one board compare.
#[inline(always)]
pub fn cost(context: &PackedContext, claim: Claim, pit: usize, transition: Transition) -> i32 {
    if let Some(proof_cost) = &context.proof_cost {
        return proof_cost.of(claim.after(transition));
    }
    let ready = |row| context.model.rules.handfuls(row).extra_moves();
    let ready = ready(transition.board.own) + ready(transition.board.other);
    -(transition.signed(context.model.evaluate_board(transition.board))
        + transition.gain * (SEED + BONUS_A_SEED_STORED)
        + i32::from(transition.again) * EXTRA_MOVE_BONUS
        + pit as i32 * BONUS_A_PIT_NEARER_STORE
        + ready * BONUS_AN_EXTRA_MOVE_READY)
}
