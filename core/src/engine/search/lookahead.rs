//! Alpha-beta search to a fixed depth, in every game.
//!
//! With the network at its horizon it estimates. With the worst case there instead, what it finds
//! is a proven bound, which is how Oware and the larger Ayo positions get their proofs.

use super::Knowledge;
use super::trail::Trail;
use super::transpositions::{Entry, Kind, Slot};
use crate::engine::board::{Node, ROW};
use crate::engine::bounds::Bounds;
use crate::engine::limits::{Stopped, Watch};
use crate::engine::network::SEED;
use crate::engine::rank::Rank;
use crate::engine::sowing::Sowing;

/// Beyond every score.
pub const INFINITY: i32 = 1 << 14;
/// Oware stops at a majority, so a certain win by one must outrank any hoped-for margin.
const OWARE_WIN: i32 = 64 * SEED;
/// Oware keys leave room above this bit for the lead, which matters there.
const OWARE_KEY_BITS: u32 = 41;
/// A move that looks this much worse than needed, for each move of depth left, is not searched.
const HOPELESS_A_MOVE: i32 = SEED * 3 / 4;
const HOPELESS_DEPTH: i32 = 6;
/// From this depth, moves after the second are first searched less deeply.
const REDUCED_DEPTH: i32 = 3;
const AT_LEAST: u8 = 1;
const AT_MOST: u8 = 2;

/// What the mover is assumed to get where the search stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Horizon {
    Guess,
    Worst,
    Best,
}

impl Horizon {
    /// Only games without extra moves use the two extremes.
    const fn turned(self) -> Self {
        match self {
            Self::Guess => Self::Guess,
            Self::Worst => Self::Best,
            Self::Best => Self::Worst,
        }
    }

    const fn kind(self) -> Kind {
        match self {
            Self::Guess => Kind::Guess,
            Self::Worst => Kind::Worst,
            Self::Best => Kind::Best,
        }
    }
}

/// A move, and what a glance says of it for the player who makes it.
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
pub fn score_of(sowing: Sowing, margin: i32) -> i32 {
    let decisive = sowing == Sowing::Oware { majority_ends: true };
    margin * SEED + if decisive { margin.signum() * OWARE_WIN } else { 0 }
}

/// The final margin nearest to a score.
pub fn margin_of(sowing: Sowing, score: i32) -> i32 {
    let won = matches!(sowing, Sowing::Oware { .. }) && score.abs() > OWARE_WIN;
    score.signum() * ((score.abs() - if won { OWARE_WIN } else { 0 } + SEED / 2) / SEED)
}

pub struct Lookahead<'a, 'w> {
    pub knowledge: &'a Knowledge,
    pub watch: &'a mut Watch<'w>,
    /// Ends with the board whose moves are being searched.
    pub trail: &'a mut Trail,
}

/// Plays a move from `node`, the latest on `trail`, and sizes it up without search.
#[inline(always)]
pub fn glance(knowledge: &Knowledge, trail: &Trail, node: Node, pit: usize) -> Move {
    let Knowledge { sowing, endgame, network, .. } = knowledge;
    let step = sowing.play(node, pit);
    let seeds = step.board.seeds();
    let may_repeat = sowing.can_repeat() && seeds == node.board.seeds();
    let gain = if may_repeat && trail.is_repeated_by(step.board) {
        Bounds::exactly(sowing.repetition_gain(step.board))
    } else if !may_repeat && (1..=endgame.exact_seeds() as i32).contains(&seeds) {
        endgame.bounds(Rank::of(step.board))
    } else {
        Bounds::open(seeds)
    };
    let lead = node.lead + step.gain;
    let bounds = gain.seen_before(step.again).plus(lead);
    let is_estimated_by_table = endgame.exact_seeds() == 0 && seeds <= endgame.seeds() as i32;
    let score = if bounds.is_exact() {
        score_of(*sowing, bounds.least)
    } else {
        let expected = match is_estimated_by_table {
            true => endgame.outlook(step.board).score(),
            false => network.evaluate(step.board),
        };
        let guess = lead * SEED + step.signed(expected);
        guess.max(bounds.least * SEED).min(bounds.most * SEED)
    };
    let is_looked_up = is_estimated_by_table && !may_repeat;
    Move { pit, node: step.taken_from(node), again: step.again, bounds, score, is_looked_up }
}

impl Lookahead<'_, '_> {
    /// The score of a move for the player who makes it, looking `depth` moves past it.
    #[inline(always)]
    pub fn score(
        &mut self,
        next: &Move,
        horizon: Horizon,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> Result<i32, Stopped> {
        let least = score_of(self.knowledge.sowing, next.bounds.least);
        let most = score_of(self.knowledge.sowing, next.bounds.most);
        Ok(match horizon {
            _ if least >= beta || least == most => least,
            _ if most <= alpha => most,
            Horizon::Guess if depth <= 0 || next.is_looked_up => next.score,
            Horizon::Worst if depth <= 0 => least,
            Horizon::Best if depth <= 0 => most,
            _ if next.again => {
                // An extra move costs no depth, except in Avalanche, whose chains are too long.
                let free = i32::from(self.knowledge.sowing != Sowing::Avalanche);
                self.search(next.node, horizon, depth + free, (alpha, beta))?
            }
            _ => -self.search(next.node, horizon.turned(), depth, (-beta, -alpha))?,
        })
    }

    fn search(
        &mut self,
        node: Node,
        horizon: Horizon,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> Result<i32, Stopped> {
        self.watch.count_node()?;
        let slot = (depth > 1).then(|| self.slot(node, horizon));
        // A proof may reuse only what owes nothing to the way the position was reached.
        let reusable = horizon == Horizon::Guess || self.trail.is_left_behind_by(node.board);
        self.trail.push(node.board);
        let result = match slot {
            None => self.best_last_move(node, horizon, beta),
            Some(slot) => self.best_move(node, horizon, depth, (alpha, beta), slot, reusable),
        };
        self.trail.pop();
        result
    }

    fn slot(&self, node: Node, horizon: Horizon) -> Slot {
        let mut key = Rank::of(node.board).key();
        if let Sowing::Oware { .. } = self.knowledge.sowing {
            key |= u64::from(node.lead as u8) << OWARE_KEY_BITS;
        }
        self.knowledge.transpositions.slot(key, horizon.kind())
    }

    #[inline(always)]
    fn best_last_move(&mut self, node: Node, horizon: Horizon, beta: i32) -> Result<i32, Stopped> {
        let mut best = -INFINITY;
        for pit in self.knowledge.sowing.moves(node.board) {
            let next = glance(self.knowledge, self.trail, node, pit);
            best = best.max(self.score(&next, horizon, 0, (-INFINITY, INFINITY))?);
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }

    #[inline(always)]
    fn best_move(
        &mut self,
        node: Node,
        horizon: Horizon,
        depth: i32,
        (alpha, beta): (i32, i32),
        slot: Slot,
        reusable: bool,
    ) -> Result<i32, Stopped> {
        let (mut moves, mut count) = ([Move::default(); ROW], 0);
        for pit in self.knowledge.sowing.moves(node.board) {
            moves[count] = glance(self.knowledge, self.trail, node, pit);
            count += 1;
        }
        // Entries leave out the lead, so that they serve whatever the stores hold.
        let entry = self.knowledge.transpositions.get(slot);
        if let Some(entry) = entry.filter(|entry| reusable && entry.weight >= depth) {
            let score = i32::from(entry.value as i16) + node.lead * SEED;
            let high = entry.flags & AT_LEAST != 0 && score >= beta;
            let low = entry.flags & AT_MOST != 0 && score <= alpha;
            if high || low || entry.flags == AT_LEAST | AT_MOST {
                return Ok(score);
            }
        }
        let remembered = entry.map_or(ROW, |entry| entry.pit);
        let moves = &mut moves[..count];
        moves.sort_unstable_by_key(
            |next| if next.pit == remembered { -INFINITY } else { -next.score },
        );

        let (mut best, mut pit) = (-INFINITY, remembered);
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
        let flags = if best > alpha { AT_LEAST } else { 0 } | if best < beta { AT_MOST } else { 0 };
        let flags = if reusable { flags } else { 0 };
        let value = (best - node.lead * SEED) as u16;
        self.knowledge.transpositions.put(slot, Entry { value, flags, pit, weight: depth });
        Ok(best)
    }

    /// Principal variation search: after the first move, only asks whether a move is better.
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
            let narrow = (alpha, alpha + 1);
            if horizon == Horizon::Guess {
                if depth <= HOPELESS_DEPTH && next.score + HOPELESS_A_MOVE * depth <= alpha {
                    return Ok(next.score + HOPELESS_A_MOVE * depth);
                }
                if depth >= REDUCED_DEPTH {
                    let reduction = if tried > 1 && depth >= 2 * REDUCED_DEPTH { 2 } else { 1 };
                    let score = self.score(next, horizon, depth - reduction, narrow)?;
                    if score <= alpha {
                        return Ok(score);
                    }
                }
            }
            let score = self.score(next, horizon, depth, narrow)?;
            if score <= alpha || score >= beta {
                return Ok(score);
            }
        }
        self.score(next, horizon, depth, (alpha, beta))
    }
}
