//! Fail-soft negamax alpha-beta to a fixed depth, in every game, as principal variation search
//! (PVS) with a transposition table and an extension for extra moves.
//!
//! With the network at its horizon it estimates, and adds futility pruning and late move
//! reductions. With the worst case there instead it does neither, and what it finds is a proven
//! bound, which is how Oware and the larger Ayo positions get their proofs.

use super::Context;
use super::repetition::RepetitionStack;
use super::transpositions::{Address, Entry, Kind};
use crate::engine::board::{Node, ROW};
use crate::engine::bounds::Bounds;
use crate::engine::limits::{Budget, Stopped};
use crate::engine::network::SEED;
use crate::engine::packed::PackedRules;
use crate::engine::rank::Rank;

/// Beyond every score.
pub const INFINITY: i32 = 1 << 14;
/// Oware stops at a majority, so a certain win by one must outrank any hoped-for margin.
const OWARE_WIN: i32 = 64 * SEED;
/// Oware keys leave room above this bit for the lead, which matters there.
const OWARE_KEY_BITS: u32 = 41;
/// Futility pruning: a move that looks this much worse than needed, for each move of depth left,
/// is not searched.
const FUTILITY_MARGIN: i32 = SEED * 3 / 4;
const FUTILITY_DEPTH: i32 = 6;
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
    /// Only games without extra moves use the two extremes.
    const fn turned(self) -> Self {
        match self {
            Self::Estimate => Self::Estimate,
            Self::Pessimistic => Self::Optimistic,
            Self::Optimistic => Self::Pessimistic,
        }
    }

    const fn kind(self) -> Kind {
        match self {
            Self::Estimate => Kind::Estimate,
            Self::Pessimistic => Kind::Pessimistic,
            Self::Optimistic => Kind::Optimistic,
        }
    }
}

/// A move, and its static evaluation for the player who makes it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Move {
    pub pit: usize,
    pub node: Node,
    pub again: bool,
    /// The final margin, in seeds.
    pub bounds: Bounds,
    /// The expected final margin, as a score.
    pub score: i32,
    /// Whether the score comes from Oware's table, just after a capture: search would not better it.
    pub is_looked_up: bool,
}

/// The score of a certain final margin.
pub fn score_of(packed: PackedRules, margin: i32) -> i32 {
    let decisive = packed == PackedRules::Oware { majority_ends: true };
    margin * SEED + if decisive { margin.signum() * OWARE_WIN } else { 0 }
}

/// The final margin nearest to a score.
pub fn margin_of(packed: PackedRules, score: i32) -> i32 {
    let won = matches!(packed, PackedRules::Oware { .. }) && score.abs() > OWARE_WIN;
    score.signum() * ((score.abs() - if won { OWARE_WIN } else { 0 } + SEED / 2) / SEED)
}

pub struct AlphaBeta<'a, 'w> {
    pub context: &'a Context,
    pub budget: &'a mut Budget<'w>,
    /// Ends with the board whose moves are being searched.
    pub path: &'a mut RepetitionStack,
}

/// Plays a move from `node`, the latest on `path`, and evaluates it without search.
#[inline(always)]
pub fn evaluate_move(context: &Context, path: &RepetitionStack, node: Node, pit: usize) -> Move {
    let Context { packed, endgame, network, .. } = context;
    let transition = packed.play(node, pit);
    let seeds = transition.board.seeds();
    let may_repeat = packed.can_repeat() && seeds == node.board.seeds();
    let gain = if may_repeat && path.is_repeated_by(transition.board) {
        Bounds::exactly(packed.repetition_gain(transition.board))
    } else if !may_repeat && (1..=endgame.exact_seeds() as i32).contains(&seeds) {
        endgame.bounds(Rank::of(transition.board))
    } else {
        Bounds::open(seeds)
    };
    let lead = node.lead + transition.gain;
    let bounds = gain.seen_before(transition.again).plus(lead);
    let is_estimated_by_table = endgame.exact_seeds() == 0 && seeds <= endgame.seeds() as i32;
    let score = if bounds.is_exact() {
        score_of(*packed, bounds.least)
    } else {
        let expected = match is_estimated_by_table {
            true => endgame.timed_gain(transition.board).score(),
            false => network.evaluate(transition.board),
        };
        let guess = lead * SEED + transition.signed(expected);
        guess.max(bounds.least * SEED).min(bounds.most * SEED)
    };
    let is_looked_up = is_estimated_by_table && !may_repeat;
    Move {
        pit,
        node: transition.taken_from(node),
        again: transition.again,
        bounds,
        score,
        is_looked_up,
    }
}

impl AlphaBeta<'_, '_> {
    /// The score of a move for the player who makes it, looking `depth` moves past it.
    ///
    /// It fails soft. Of the value `v` at that depth and `horizon`, the result `r` says:
    /// - if `r <= alpha`, that `v <= r`;
    /// - if `r >= beta`, that `v >= r`;
    /// - otherwise, that `v == r`.
    #[inline(always)]
    pub fn score(
        &mut self,
        next: &Move,
        horizon: Horizon,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> Result<i32, Stopped> {
        let least = score_of(self.context.packed, next.bounds.least);
        let most = score_of(self.context.packed, next.bounds.most);
        Ok(match horizon {
            _ if least >= beta || least == most => least,
            _ if most <= alpha => most,
            Horizon::Estimate if depth <= 0 || next.is_looked_up => next.score,
            Horizon::Pessimistic if depth <= 0 => least,
            Horizon::Optimistic if depth <= 0 => most,
            _ if next.again => {
                // Extension: an extra move costs no depth, but for Avalanche's long chains.
                let free = i32::from(self.context.packed != PackedRules::Avalanche);
                self.search(next.node, horizon, depth + free, (alpha, beta))?
            }
            _ => -self.search(next.node, horizon.turned(), depth, (-beta, -alpha))?,
        })
    }

    /// The score of an unfinished `node` for its mover, under the contract of [`Self::score`].
    /// The path is left as it was found, even when the search is stopped.
    fn search(
        &mut self,
        node: Node,
        horizon: Horizon,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> Result<i32, Stopped> {
        self.budget.count_node()?;
        let address = (depth > 1).then(|| self.address(node, horizon));
        // A proof may reuse only what owes nothing to the way the position was reached.
        let reusable = horizon == Horizon::Estimate || self.path.is_irreversible_to(node.board);
        self.path.push(node.board);
        let result = match address {
            None => self.search_frontier(node, horizon, beta),
            Some(address) => {
                self.search_interior(node, horizon, depth, (alpha, beta), address, reusable)
            }
        };
        self.path.pop();
        result
    }

    fn address(&self, node: Node, horizon: Horizon) -> Address {
        let mut key = Rank::of(node.board).key();
        if let PackedRules::Oware { .. } = self.context.packed {
            key |= u64::from(node.lead as u8) << OWARE_KEY_BITS;
        }
        self.context.transpositions.address(key, horizon.kind())
    }

    /// One move from the horizon, where ordering moves or probing the table would not pay.
    #[inline(always)]
    fn search_frontier(&mut self, node: Node, horizon: Horizon, beta: i32) -> Result<i32, Stopped> {
        let mut best = -INFINITY;
        for pit in self.context.packed.moves(node.board) {
            let next = evaluate_move(self.context, self.path, node, pit);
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
        node: Node,
        horizon: Horizon,
        depth: i32,
        (alpha, beta): (i32, i32),
        address: Address,
        reusable: bool,
    ) -> Result<i32, Stopped> {
        let (mut moves, mut count) = ([Move::default(); ROW], 0);
        for pit in self.context.packed.moves(node.board) {
            moves[count] = evaluate_move(self.context, self.path, node, pit);
            count += 1;
        }
        // Entries leave out the lead, so that they serve whatever the stores hold.
        let entry = self.context.transpositions.get(address);
        if let Some(entry) = entry.filter(|entry| reusable && entry.weight >= depth) {
            let score = i32::from(entry.value as i16) + node.lead * SEED;
            let high = entry.flags & LOWER_BOUND != 0 && score >= beta;
            let low = entry.flags & UPPER_BOUND != 0 && score <= alpha;
            if high || low || entry.flags == LOWER_BOUND | UPPER_BOUND {
                return Ok(score);
            }
        }
        let hash_move = entry.map_or(ROW, |entry| entry.pit);
        let moves = &mut moves[..count];
        moves.sort_unstable_by_key(
            |next| if next.pit == hash_move { -INFINITY } else { -next.score },
        );

        let (mut best, mut pit) = (-INFINITY, hash_move);
        for (tried, next) in moves.iter().enumerate() {
            let score = self.try_move(next, tried, horizon, depth - 1, (alpha.max(best), beta))?;
            if score > best.max(alpha) {
                pit = next.pit;
            }
            best = best.max(score);
            if best >= beta {
                break;
            }
        }
        let flags =
            if best > alpha { LOWER_BOUND } else { 0 } | if best < beta { UPPER_BOUND } else { 0 };
        let flags = if reusable { flags } else { 0 };
        let value = (best - node.lead * SEED) as u16;
        self.context.transpositions.put(address, Entry { value, flags, pit, weight: depth });
        Ok(best)
    }

    /// [`Self::score`] by PVS: after the first move, a null window asks only whether a move is
    /// better, and one that is gets searched again. `tried` counts the moves before this one.
    #[inline(always)]
    pub fn try_move(
        &mut self,
        next: &Move,
        tried: usize,
        horizon: Horizon,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> Result<i32, Stopped> {
        if tried > 0 {
            let null_window = (alpha, alpha + 1);
            if horizon == Horizon::Estimate {
                // Futility pruning.
                if depth <= FUTILITY_DEPTH && next.score + FUTILITY_MARGIN * depth <= alpha {
                    return Ok(next.score + FUTILITY_MARGIN * depth);
                }
                // Late move reductions.
                if depth >= REDUCTION_DEPTH {
                    let reduction = if tried > 1 && depth >= 2 * REDUCTION_DEPTH { 2 } else { 1 };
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
