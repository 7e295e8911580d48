//! The solver of Kalah, Storehouse and Avalanche: a null-window search to the end of the game.
//!
//! It asks one question, "can the mover gain at least `target`?", and answers with a bound: a
//! gain that is assured if it reaches the target, and otherwise one that cannot be exceeded.

use super::Knowledge;
use super::crew::Crew;
use super::transpositions::{Entry, Kind, Slot};
use crate::engine::board::{Board, ROW};
use crate::engine::bounds::Bounds;
use crate::engine::limits::{Stopped, Watch};
use crate::engine::network::SEED;
use crate::engine::rank::Rank;
use crate::engine::sowing::Step;

// Move ordering, in fractions of a seed, tuned for the fewest nodes. It looks for the cheapest
// proof and not the best move, so it favours whatever empties the board sooner.
const EXTRA_MOVE_BONUS: i32 = 40;
const BONUS_A_SEED_STORED: i32 = 48;
const BONUS_A_PIT_NEARER_STORE: i32 = 22;
const BONUS_AN_EXTRA_MOVE_READY: i32 = 24;

/// A move whose outcome is still open.
#[derive(Clone, Copy, Default)]
struct Child {
    step: Step,
    pit: usize,
    rank: Rank,
    slot: Slot,
    promise: i32,
}

pub struct Solver<'a, 'w> {
    pub knowledge: &'a Knowledge,
    pub watch: &'a mut Watch<'w>,
    pub crew: Option<&'a Crew>,
}

impl Solver<'_, '_> {
    /// Asks whether the mover of an unfinished board can gain `target`.
    pub fn ask(&mut self, board: Board, target: i32) -> Result<i32, Stopped> {
        let rank = Rank::of(board);
        let slot = self.knowledge.transpositions.slot(rank.key(), Kind::Proof);
        self.search(board, slot, target)
    }

    fn search(&mut self, board: Board, slot: Slot, target: i32) -> Result<i32, Stopped> {
        self.watch.count_node()?;
        let entry = self.knowledge.transpositions.get(slot);
        let known = entry.map_or(Bounds::open(board.seeds()), unpack);
        if let Some(answer) = answer(known, target) {
            return Ok(answer);
        }

        let nodes_before = self.watch.nodes;
        let mut best = known.least;
        let mut children = [Child::default(); ROW];
        let open = self.expand(board, target, &mut children, &mut best);
        if best < target {
            let children = &mut children[..open];
            self.order(children);
            match self.crew.filter(|crew| crew.shares(board)) {
                None => self.try_in_turn(children, target, &mut best)?,
                Some(crew) => self.try_with_crew(crew, children, slot, target, &mut best)?,
            }
        }

        let work = 2 * (self.watch.nodes - nodes_before + 1).ilog2() as i32 + 1;
        let weight = work.max(entry.map_or(0, |entry| entry.weight));
        let value = pack(known.narrowed(target, best));
        self.knowledge.transpositions.put(slot, Entry { value, flags: 0, pit: 0, weight });
        Ok(best)
    }

    /// Plays every move and settles those it can without search: by the seeds left, by the
    /// endgame table or by an earlier proof. Returns how many of `children` remain open.
    #[inline(always)]
    fn expand(
        &self,
        board: Board,
        target: i32,
        children: &mut [Child; ROW],
        best: &mut i32,
    ) -> usize {
        let Knowledge { sowing, endgame, transpositions, .. } = self.knowledge;
        let mut played = 0;
        // All the fetches start before any is read, so that they wait for memory together.
        for pit in board.own.occupied() {
            let step = sowing.play_board(board, pit);
            if settle(best, Bounds::open(step.board.seeds()).plus(step.gain), target) {
                if *best >= target {
                    return 0;
                }
                continue;
            }
            let rank = Rank::of(step.board);
            let mut slot = Slot::default();
            if rank.seeds <= endgame.seeds() {
                endgame.prefetch(rank);
            } else {
                slot = transpositions.slot(rank.key(), Kind::Proof);
            }
            children[played] = Child { step, pit, rank, slot, promise: 0 };
            played += 1;
        }

        let mut open = 0;
        for index in 0..played {
            let mut child = children[index];
            let in_endgame = child.rank.seeds <= endgame.seeds();
            let known = match in_endgame {
                true => Some(endgame.bounds(child.rank)),
                false => transpositions.get(child.slot).map(unpack),
            };
            let Step { again, gain, .. } = child.step;
            if known.is_some_and(|it| settle(best, it.seen_before(again).plus(gain), target)) {
                if *best >= target {
                    return 0;
                }
                continue;
            }
            if in_endgame {
                child.slot = transpositions.slot(child.rank.key(), Kind::Proof);
            }
            children[open] = child;
            open += 1;
        }
        open
    }

    #[inline(always)]
    fn order(&self, children: &mut [Child]) {
        if children.len() < 2 {
            return;
        }
        for child in children.iter_mut() {
            let step = child.step;
            let ready = step.board.own.extra_moves() + step.board.other.extra_moves();
            child.promise = step.signed(self.knowledge.network.evaluate(step.board))
                + step.gain * (SEED + BONUS_A_SEED_STORED)
                + i32::from(step.again) * EXTRA_MOVE_BONUS
                + child.pit as i32 * BONUS_A_PIT_NEARER_STORE
                + ready * BONUS_AN_EXTRA_MOVE_READY;
        }
        children.sort_unstable_by_key(|child| -child.promise);
    }

    #[inline(always)]
    fn try_in_turn(
        &mut self,
        children: &[Child],
        target: i32,
        best: &mut i32,
    ) -> Result<(), Stopped> {
        for child in children {
            self.try_move(child, target, best)?;
            if *best >= target {
                break;
            }
        }
        Ok(())
    }

    /// Every thread takes the first move, which most often settles the question. Of the rest,
    /// each puts off those that another thread has in hand (the method known as ABDADA).
    #[inline(never)]
    fn try_with_crew(
        &mut self,
        crew: &Crew,
        children: &[Child],
        slot: Slot,
        target: i32,
        best: &mut i32,
    ) -> Result<(), Stopped> {
        let mut queue: Vec<(&Child, bool)> =
            children.iter().enumerate().map(|(index, child)| (child, index > 0)).collect();
        while !queue.is_empty() && *best < target {
            let (child, may_wait) = queue.remove(0);
            let claim = crew.claim(child.slot);
            if may_wait && claim.is_none() {
                queue.push((child, false));
                continue;
            }
            self.try_move(child, target, best)?;
            let entry = self.knowledge.transpositions.get(slot);
            if let Some(gain) = entry.and_then(|entry| answer(unpack(entry), target)) {
                *best = gain;
                break;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn try_move(&mut self, child: &Child, target: i32, best: &mut i32) -> Result<(), Stopped> {
        let step = child.step;
        let needed = target - step.gain;
        let asked = if step.again { needed } else { 1 - needed };
        let gain = step.gain + step.signed(self.search(step.board, child.slot, asked)?);
        *best = gain.max(*best);
        Ok(())
    }
}

/// Takes in a move whose `bounds` answer the question, and says whether they did.
#[inline(always)]
fn settle(best: &mut i32, bounds: Bounds, target: i32) -> bool {
    answer(bounds, target).map(|gain| *best = gain.max(*best)).is_some()
}

#[inline(always)]
fn answer(known: Bounds, target: i32) -> Option<i32> {
    if known.least >= target {
        Some(known.least)
    } else {
        (known.most < target).then_some(known.most)
    }
}

fn pack(bounds: Bounds) -> u16 {
    u16::from_le_bytes([bounds.least as u8, bounds.most as u8])
}

fn unpack(entry: Entry) -> Bounds {
    let [least, most] = entry.value.to_le_bytes().map(|byte| i32::from(byte as i8));
    Bounds { least, most }
}
