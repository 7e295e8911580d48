//! The levels between Pebble, River and Mountain: a player who follows a line of play only as far
//! as its sight lasts.
//!
//! Each move of a line uses some sight up, a long lap or a relay more than a short one. A move
//! that is too much for what is left may be overlooked, and the player then supposes that it
//! changes nothing. The player always makes the move that looks best.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::attention::Attention;
use super::board::{Board, Node, ROW};
use super::limits::Stopped;
use super::network::{Network, SEED};
use super::packed::PackedRules;
use super::search::{INFINITY, RepetitionStack, score_of};
use crate::game::Game;

// The sight that following a move uses up.
const EFFORT_A_MOVE: i32 = 70;
const EFFORT_A_SEED: i32 = 8;
const EFFORT_A_RELAY: i32 = 15;
const MOST_EFFORT: i32 = 250;
/// Up to this sight a player is a beginner, who counts only the stores.
const BEGINNER: i32 = 250;
/// This much more makes an expert. Skill counts from nought to this.
const EXPERT: i32 = 500;
/// A judgement of a board is off by up to this much at the least skill and the most, so that
/// games vary.
const MISJUDGEMENT: (i32, i32) = (SEED / 2, SEED / 16);
/// What an extra move is worth to a beginner.
const EXTRA_MOVE: i32 = SEED / 2;
/// Iterative deepening adds this much sight at a time.
const DEEPENING: usize = 200;
/// Futility pruning: a line is not expected to gain more than a seed for this much sight.
const SIGHT_A_SEED: i32 = 133;
/// Late move reduction: with this much sight left, a later move first gets that much less.
const REDUCTIONS: [(i32, i32); 2] = [(250, 100), (500, 200)];
/// The bound on a search. It counts laps, since one Ayo move can cost as much as hundreds.
const MOST_LAPS: u32 = 1_000_000;

/// The one of `pits` that looks best, or the earliest of several. `luck` decides what is overlooked.
pub fn choose(
    game: &Game,
    mut pits: Vec<usize>,
    attention: Attention,
    luck: u64,
    cancel: &AtomicBool,
) -> usize {
    let skill = |sight: i32| (sight - BEGINNER).clamp(0, EXPERT);
    let (sight, judgement) = (attention.sight_in(game, luck), skill(attention.sight as i32));
    let mut player = Player {
        packed: PackedRules::of(game.rules()),
        network: game.rules().data().network.filter(|_| judgement > 0).map(Network::read),
        judgement,
        care: skill(sight),
        luck,
        path: RepetitionStack::before(game),
        laps: 0,
        cancel,
    };
    let node = Node::of(game.position());
    player.path.push(node.board);
    let unchanged = player.judge(node, false);
    for short_by in (0..(sight - BEGINNER).max(1)).step_by(DEEPENING).rev() {
        let mut best = -INFINITY;
        for tried in 0..pits.len() {
            let score = match player.follow(node, pits[tried], sight - short_by) {
                Some(line) => player.score(&line, best, INFINITY),
                None => Ok(unchanged),
            };
            let Ok(score) = score else { return pits[0] };
            if score > best {
                best = score;
                pits[..=tried].rotate_right(1);
            }
        }
    }
    pits[0]
}

struct Player<'a> {
    packed: PackedRules,
    network: Option<Box<Network>>,
    /// The skill with which it weighs the seeds on the board.
    judgement: i32,
    /// The skill with which it notices the moves within its sight.
    care: i32,
    luck: u64,
    /// Ends with the board whose moves are being followed.
    path: RepetitionStack,
    laps: u32,
    cancel: &'a AtomicBool,
}

/// A move that was noticed.
#[derive(Clone, Copy, Default)]
struct Line {
    next: Node,
    again: bool,
    /// How `next` looks to the player who made the move.
    score: i32,
    /// What is left for the moves after it.
    sight: i32,
}

impl Player<'_> {
    /// Plays a move, unless it is overlooked. A beginner with just the sight for its effort
    /// overlooks it half the time, and with twice that never.
    fn follow(&mut self, node: Node, pit: usize, sight: i32) -> Option<Line> {
        let transition = self.packed.play(node, pit);
        self.laps += 1 + u32::from(transition.relays);
        let counting = EFFORT_A_SEED * node.board.own.pit(pit) as i32
            + EFFORT_A_RELAY * i32::from(transition.relays);
        let effort = (EFFORT_A_MOVE + counting).min(MOST_EFFORT);
        if sight <= self.chance(node.board, pit, 2 * effort * (EXPERT - self.care) / EXPERT) {
            return None;
        }
        let (next, again) = (transition.taken_from(node), transition.again);
        if next.is_over() || self.packed.can_repeat() && self.path.is_repeated_by(next.board) {
            let margin = transition.signed(next.lead + self.packed.repetition_gain(next.board));
            return Some(Line { next, again, score: score_of(self.packed, margin), sight: 0 });
        }
        let score = transition.signed(self.judge(next, again));
        Some(Line { next, again, score, sight: sight - effort })
    }

    /// Alpha-beta: the score of a move for the player who makes it, or a bound on it that lies
    /// outside the window.
    fn score(&mut self, line: &Line, alpha: i32, beta: i32) -> Result<i32, Stopped> {
        if line.sight <= 0 {
            return Ok(line.score);
        }
        if self.laps > MOST_LAPS || self.cancel.load(Relaxed) {
            return Err(Stopped);
        }
        self.path.push(line.next.board);
        let score = match line.again {
            true => self.best_move(line, line.score, alpha, beta),
            false => self.best_move(line, -line.score, -beta, -alpha).map(|score| -score),
        };
        self.path.pop();
        score
    }

    /// The best score for whoever moves after `line`. An overlooked move scores as `unchanged`.
    fn best_move(
        &mut self,
        line: &Line,
        unchanged: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        let (mut lines, mut count, mut best) = ([Line::default(); ROW], 0, -INFINITY);
        for pit in self.packed.moves(line.next.board) {
            match self.follow(line.next, pit, line.sight) {
                Some(next) if next.sight > 0 => {
                    lines[count] = next;
                    count += 1;
                }
                last => best = best.max(last.map_or(unchanged, |last| last.score)),
            }
            if best >= beta {
                return Ok(best);
            }
        }
        lines[..count].sort_by_key(|next| Reverse(next.score));
        for (tried, next) in lines[..count].iter().enumerate() {
            best = best.max(self.try_move(next, tried, alpha.max(best), beta)?);
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }

    /// A player with judgement spends less on the moves that look worse.
    fn try_move(
        &mut self,
        line: &Line,
        tried: usize,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        if tried > 0 && self.network.is_some() {
            let hope = line.score + SEED / 2 + SEED * line.sight / SIGHT_A_SEED;
            if hope <= alpha {
                return Ok(hope);
            }
            let reduction = REDUCTIONS.iter().take(tried).rfind(|(from, _)| line.sight >= *from);
            let sight = line.sight - reduction.map_or(0, |&(_, less)| less);
            let score = self.score(&Line { sight, ..*line }, alpha, alpha + 1)?;
            if score <= alpha || reduction.is_none() && score >= beta {
                return Ok(score);
            }
        }
        self.score(line, alpha, beta)
    }

    /// How a position looks to its mover, who may be moving `again`.
    fn judge(&self, node: Node, again: bool) -> i32 {
        let by_skill = |least: i32, most: i32| least + (most - least) * self.judgement / EXPERT;
        let counted = i32::from(again) * EXTRA_MOVE;
        let outlook = self.network.as_ref().map_or(counted, |network| {
            let (seeds, off) =
                (node.board.seeds() * SEED, by_skill(MISJUDGEMENT.0, MISJUDGEMENT.1));
            let error = self.chance(node.board, ROW, 2 * off + 1) - off;
            by_skill(counted, network.evaluate(node.board).clamp(-seeds, seeds)) + error
        });
        node.lead * SEED + outlook
    }

    /// A number below `limit` that is always the same for one `question` about one board, so that
    /// a second look overlooks what the first did. The mixing is SplitMix64's.
    fn chance(&self, board: Board, question: usize, limit: i32) -> i32 {
        let mix = |bits: u64| (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let own = mix(self.luck ^ board.own.0 ^ (question as u64) << 56);
        let bits = mix(mix(own ^ board.other.0)) >> 32;
        ((bits * limit as u64) >> 32) as i32
    }
}
