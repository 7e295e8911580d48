//! Fail-soft negamax alpha-beta to a fixed depth, in every game, as principal variation search
//! (PVS) with a transposition table and an extension for extra moves.
//!
//! With the network at its horizon it estimates, and adds futility pruning and late move
//! reductions. With the worst case there instead it does neither, and what it finds is a proven
//! bound, which is how positions that no solver takes get their proofs.

use arrayvec::ArrayVec;

use super::{Context, Entry, Kind, Move, PathOf, Pruning, StateOf};
use crate::engine::limits::{Budget, Stopped};
use crate::engine::model::{Model, Path, State};
use crate::engine::score::{INFINITY, SEED, Scale};
use crate::rules::Geometry;

/// An offset that no pit has.
const NO_MOVE: usize = Geometry::LONGEST_ROW;
/// Late move reductions: from this depth, moves after the first are first searched less deeply.
const REDUCTION_DEPTH: i32 = 3;
/// An entry's flags say which kind of bound its score is. With both it is exact.
const LOWER_BOUND: u8 = 1;
const UPPER_BOUND: u8 = 2;

/// What the mover is assumed to get where the search stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Horizon {
    /// What the network expects.
    Estimate,
    /// None of the seeds left, which makes the result a proven lower bound.
    Pessimistic,
    /// All of them, which makes it a proven upper bound.
    Optimistic,
}

impl Horizon {
    /// The same horizon as the other player sees it.
    const fn turned(self) -> Self {
        match self {
            Self::Estimate => Self::Estimate,
            Self::Pessimistic => Self::Optimistic,
            Self::Optimistic => Self::Pessimistic,
        }
    }

    fn kind(self, scale: Scale) -> Kind {
        match self {
            Self::Estimate if scale == Scale::MARGIN_ONLY => Kind::Estimate,
            Self::Estimate => Kind::WinFirst,
            Self::Pessimistic => Kind::Pessimistic,
            Self::Optimistic => Kind::Optimistic,
        }
    }
}

pub struct AlphaBeta<'a, 'w, C: Context> {
    pub context: &'a C,
    pub budget: &'a mut Budget<'w>,
    /// Ends with the position whose moves are being searched.
    pub path: &'a mut PathOf<C>,
    /// Only an estimate may have any but [`Scale::MARGIN_ONLY`].
    pub scale: Scale,
}

impl<C: Context> AlphaBeta<'_, '_, C> {
    /// The score of a move for the player who makes it, searched `depth` moves past it.
    ///
    /// It fails soft. Of the value `v` at that depth and `horizon`, the result `r` says:
    /// - if `r <= alpha`, that `v <= r`;
    /// - if `r >= beta`, that `v >= r`;
    /// - otherwise, that `v == r`.
    #[inline(always)]
    pub fn score(
        &mut self,
        next: &Move<StateOf<C>>,
        horizon: Horizon,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> Result<i32, Stopped> {
        let least = self.scale.score(next.bounds.least);
        let most = self.scale.score(next.bounds.most);
        Ok(match horizon {
            _ if least >= beta || least == most => least,
            _ if most <= alpha => most,
            Horizon::Estimate if depth <= 0 || next.is_looked_up => next.score,
            Horizon::Pessimistic if depth <= 0 => least,
            Horizon::Optimistic if depth <= 0 => most,
            _ if next.again => {
                let free = i32::from(self.context.extends_extra_moves());
                self.search(next.node, horizon, depth + free, (alpha, beta))?
            }
            _ => -self.search(next.node, horizon.turned(), depth, (-beta, -alpha))?,
        })
    }

    /// The score of an unfinished `node` for its mover, under the contract of [`Self::score`].
    /// The path is left as it was found, even when the search is stopped.
    fn search(
        &mut self,
        node: StateOf<C>,
        horizon: Horizon,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> Result<i32, Stopped> {
        self.budget.count_node()?;
        let address = (depth > 1).then(|| self.context.address(node, horizon.kind(self.scale)));
        // A proof may reuse only what owes nothing to the way the position was reached.
        let reusable =
            horizon == Horizon::Estimate || self.context.is_path_independent(self.path, node);
        self.path.push(node);
        let result = match address {
            None => self.search_frontier(node, horizon, beta),
            Some(address) => {
                self.search_interior(node, horizon, depth, (alpha, beta), address, reusable)
            }
        };
        self.path.pop();
        result
    }

    /// One move from the horizon, where ordering moves or probing the table would not pay.
    #[inline(always)]
    fn search_frontier(
        &mut self,
        node: StateOf<C>,
        horizon: Horizon,
        beta: i32,
    ) -> Result<i32, Stopped> {
        let mut best = -INFINITY;
        for pit in self.context.model().moves(node) {
            let next = self.context.evaluate_move(self.path, node, pit).on(self.scale);
            best = best.max(self.score(&next, horizon, 0, (-INFINITY, INFINITY))?);
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }

    #[inline(always)]
    fn search_interior(
        &mut self,
        node: StateOf<C>,
        horizon: Horizon,
        depth: i32,
        (alpha, beta): (i32, i32),
        address: C::Address,
        reusable: bool,
    ) -> Result<i32, Stopped> {
        // Entries leave out the lead, so that they serve whatever the stores hold.
        let entry = self.context.get(address);
        if let Some(entry) = entry.filter(|entry| reusable && entry.weight >= depth) {
            let score = i32::from(entry.value as i16) + node.lead() * SEED;
            let high = entry.flags & LOWER_BOUND != 0 && score >= beta;
            let low = entry.flags & UPPER_BOUND != 0 && score <= alpha;
            if high || low || entry.flags == LOWER_BOUND | UPPER_BOUND {
                return Ok(score);
            }
        }
        let hash_move = entry.map_or(NO_MOVE, |entry| entry.pit);
        let (mut best, mut pit, mut tried) = (-INFINITY, hash_move, 0);
        // The hash move most often settles the matter, and then the others need no evaluation.
        'moves: for is_hash_move in [true, false] {
            let mut moves = ArrayVec::<_, { Geometry::LONGEST_ROW }>::new();
            for pit in self.context.model().moves(node) {
                if (pit == hash_move) == is_hash_move {
                    moves.push(self.context.evaluate_move(self.path, node, pit).on(self.scale));
                }
            }
            moves.sort_unstable_by_key(|next| -next.score);
            for next in &moves {
                let score =
                    self.try_move(next, tried, horizon, depth - 1, (alpha.max(best), beta))?;
                if score > best.max(alpha) {
                    pit = next.pit;
                }
                (best, tried) = (best.max(score), tried + 1);
                if best >= beta {
                    break 'moves;
                }
            }
        }
        let flags =
            if best > alpha { LOWER_BOUND } else { 0 } | if best < beta { UPPER_BOUND } else { 0 };
        let flags = if reusable { flags } else { 0 };
        let value = (best - node.lead() * SEED) as u16;
        self.context.put(address, Entry { value, flags, pit, weight: depth });
        Ok(best)
    }

    /// [`Self::score`] by PVS: after the first move, a null window asks only whether a move is
    /// better, and one that is gets searched again. `tried` counts the moves before this one.
    #[inline(always)]
    pub fn try_move(
        &mut self,
        next: &Move<StateOf<C>>,
        tried: usize,
        horizon: Horizon,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> Result<i32, Stopped> {
        let Pruning { margin_a_move, futility_depth, surplus_a_move, shortfall_a_reduction } =
            self.context.pruning();
        let may_prune = horizon == Horizon::Estimate && depth <= futility_depth;
        // Reverse futility pruning.
        if may_prune && depth > 0 && next.score - surplus_a_move * depth >= beta {
            return Ok(next.score - surplus_a_move * depth);
        }
        if tried > 0 {
            let null_window = (alpha, alpha + 1);
            if horizon == Horizon::Estimate {
                // Futility pruning.
                if may_prune && next.score + margin_a_move * depth <= alpha {
                    return Ok(next.score + margin_a_move * depth);
                }
                // Late move reductions.
                if depth >= REDUCTION_DEPTH {
                    let late = if tried > 1 && depth >= 2 * REDUCTION_DEPTH { 2 } else { 1 };
                    let short = (alpha - next.score).max(0) / shortfall_a_reduction;
                    let reduction = late + short.min(depth / REDUCTION_DEPTH);
                    let score = self.score(next, horizon, depth - reduction, null_window)?;
                    if score <= alpha {
                        return Ok(score);
                    }
                }
            }
            let score = self.score(next, horizon, depth, null_window)?;
            if score <= alpha || score >= beta {
                return Ok(score);
            }
        }
        self.score(next, horizon, depth, (alpha, beta))
    }
}
