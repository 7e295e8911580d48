//! The solver of the games that sow into the stores: a null-window search to the end of the game.
//!
//! It is the memory-enhanced test that MTD(f) calls, and asks one question: can the mover gain at
//! least `target`? It prunes only by what is proven: the seeds left (futility bounds), the endgame
//! table, and its children's entries (enhanced transposition cut-offs).

use super::board::{Board, ROW};
use super::moves::Transition;
use super::parallel::BusyTable;
use super::proof_cost::Claim;
use super::rank::Rank;
use super::small_proofs::SmallAddress;
use super::transpositions::Address;
use super::{PackedContext, ordering};
use crate::engine::bounds::Bounds;
use crate::engine::journal::Lemma;
use crate::engine::limits::{Budget, Stopped};
use crate::engine::search::{Entry, Kind};

/// A proof is expected to be small this near the endgame table, or once a player needs no more
/// seeds than this.
const SMALL_SEEDS_ABOVE_TABLE: usize = 7;
const SMALL_NEED: i32 = 5;
/// A proof of fewer nodes is not worth a place in a journal.
const JOURNAL_NODES: u64 = 1 << 12;

/// Which table has a board's bounds, and where. One board may be in both, under different targets.
#[derive(Clone, Copy)]
enum Place {
    Small(SmallAddress),
    Large(Address),
}

impl Default for Place {
    fn default() -> Self {
        Self::Small(SmallAddress::default())
    }
}

/// A move whose outcome is still open.
#[derive(Clone, Copy, Default)]
struct Child {
    transition: Transition,
    pit: usize,
    rank: Rank,
    place: Place,
    cost: i32,
}

pub struct Solver<'a, 'w> {
    pub context: &'a PackedContext,
    pub budget: &'a mut Budget<'w>,
    pub busy: Option<&'a BusyTable>,
}

impl Solver<'_, '_> {
    /// Tests whether the mover of an unfinished board can gain `target`. No position of the game
    /// may be able to repeat.
    ///
    /// It fails soft. Of the gain `g` with best play, the result `r` proves:
    /// - if `r >= target`, that `g >= r`;
    /// - if `r < target`, that `g <= r`.
    pub fn test(&mut self, board: Board, target: i32) -> Result<i32, Stopped> {
        self.search(board, self.place(Rank::of(board), target), target)
    }

    /// [`Self::test`], given the place of `board`.
    fn search(&mut self, board: Board, place: Place, target: i32) -> Result<i32, Stopped> {
        self.budget.count_node()?;
        let entry = self.get(place);
        let known = entry.map_or(Bounds::open(board.seeds()), unpack);
        if let Some(answer) = answer(known, target) {
            return Ok(answer);
        }

        let nodes_before = self.budget.nodes;
        let mut best = known.least;
        let mut children = [Child::default(); ROW];
        let open = self.expand(board, target, &mut children, &mut best);
        if best < target {
            let children = &mut children[..open];
            self.order(Claim::of(board, target), children);
            match self.busy.filter(|busy| busy.shares(board)) {
                None => self.try_in_turn(children, target, &mut best)?,
                Some(busy) => self.try_in_parallel(busy, children, place, target, &mut best)?,
            }
        }

        let bounds = known.narrowed(target, best);
        let value = pack(bounds);
        match place {
            Place::Small(address) => self.context.small_proofs.put(address, value),
            Place::Large(address) => {
                let nodes = self.budget.nodes - nodes_before + 1;
                let work = 2 * nodes.ilog2() as i32 + 1;
                let weight = work.max(entry.map_or(0, |entry| entry.weight));
                self.context.transpositions.put(address, Entry { value, flags: 0, pit: 0, weight });
                if nodes >= JOURNAL_NODES
                    && let Some(journal) = &self.context.journal
                {
                    journal.add(Lemma { key: Rank::of(board).key(), bounds, weight });
                }
            }
        }
        Ok(best)
    }

    /// Finds the place of a board that is asked for `target`, and starts to fetch it.
    #[inline(always)]
    fn place(&self, rank: Rank, target: i32) -> Place {
        let PackedContext { endgame, small_proofs, transpositions, .. } = self.context;
        let least_need = (rank.seeds as i32 - target.abs()) / 2;
        if rank.seeds <= endgame.seeds() + SMALL_SEEDS_ABOVE_TABLE || least_need <= SMALL_NEED {
            Place::Small(small_proofs.address(rank.key()))
        } else {
            Place::Large(transpositions.address(rank.key(), Kind::Proof))
        }
    }

    #[inline(always)]
    fn get(&self, place: Place) -> Option<Entry> {
        match place {
            Place::Small(address) => {
                let value = self.context.small_proofs.get(address)?;
                Some(Entry { value, flags: 0, pit: 0, weight: 0 })
            }
            Place::Large(address) => self.context.transpositions.get(address),
        }
    }

    /// Plays every move and settles those it can without search: by the seeds left, by the
    /// endgame table or by an earlier proof (an enhanced transposition cut-off). Raises `best` by
    /// those, and returns how many of `children` remain open.
    #[inline(always)]
    fn expand(
        &self,
        board: Board,
        target: i32,
        children: &mut [Child; ROW],
        best: &mut i32,
    ) -> usize {
        let PackedContext { model, endgame, .. } = self.context;
        let mut played = 0;
        // All the fetches start before any is read, so that they wait for memory together.
        for pit in board.own.occupied() {
            let transition = model.rules.play_board(board, pit);
            if settle(best, Bounds::open(transition.board.seeds()).plus(transition.gain), target) {
                if *best >= target {
                    return 0;
                }
                continue;
            }
            let rank = Rank::of(transition.board);
            let mut place = Place::default();
            if rank.seeds <= endgame.seeds() {
                endgame.prefetch(rank);
            } else {
                place = self.place(rank, target_after(transition, target));
            }
            children[played] = Child { transition, pit, rank, place, cost: 0 };
            played += 1;
        }

        let mut open = 0;
        for index in 0..played {
            let mut child = children[index];
            let in_endgame = child.rank.seeds <= endgame.seeds();
            let known = match in_endgame {
                true => Some(endgame.bounds(child.rank)),
                false => self.get(child.place).map(unpack),
            };
            let Transition { again, gain, .. } = child.transition;
            if known.is_some_and(|it| settle(best, it.seen_before(again).plus(gain), target)) {
                if *best >= target {
                    return 0;
                }
                continue;
            }
            if in_endgame {
                child.place = self.place(child.rank, target_after(child.transition, target));
            }
            children[open] = child;
            open += 1;
        }
        open
    }

    /// Puts first the moves that look cheapest to prove `claim` with.
    #[inline(always)]
    fn order(&self, claim: Claim, children: &mut [Child]) {
        if children.len() < 2 {
            return;
        }
        for child in children.iter_mut() {
            child.cost = ordering::cost(self.context, claim, child.pit, child.transition);
        }
        children.sort_unstable_by_key(|child| child.cost);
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

    /// ABDADA: every thread takes the first move, which most often settles the question. Of the
    /// rest, each defers those that another thread is busy with.
    #[inline(never)]
    fn try_in_parallel(
        &mut self,
        busy: &BusyTable,
        children: &[Child],
        place: Place,
        target: i32,
        best: &mut i32,
    ) -> Result<(), Stopped> {
        let mut queue: Vec<(&Child, bool)> =
            children.iter().enumerate().map(|(index, child)| (child, index > 0)).collect();
        while !queue.is_empty() && *best < target {
            let (child, may_wait) = queue.remove(0);
            let claim = busy.claim(child.rank);
            if may_wait && claim.is_none() {
                queue.push((child, false));
                continue;
            }
            self.try_move(child, target, best)?;
            if let Some(gain) = self.get(place).and_then(|entry| answer(unpack(entry), target)) {
                *best = gain;
                break;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn try_move(&mut self, child: &Child, target: i32, best: &mut i32) -> Result<(), Stopped> {
        let transition = child.transition;
        let after = self.search(transition.board, child.place, target_after(transition, target))?;
        let gain = transition.gain + transition.signed(after);
        *best = gain.max(*best);
        Ok(())
    }
}

impl PackedContext {
    /// Takes in what an earlier run of the solver has proven.
    pub(in crate::engine) fn recall(&self, Lemma { key, bounds, weight }: Lemma) {
        let address = self.transpositions.address(key, Kind::Proof);
        let bounds = self.transpositions.get(address).map_or(bounds, |it| bounds.and(unpack(it)));
        self.transpositions.put(address, Entry { value: pack(bounds), flags: 0, pit: 0, weight });
    }
}

/// What to ask of the next mover, to learn whether a move gains `target`.
#[inline(always)]
const fn target_after(transition: Transition, target: i32) -> i32 {
    let needed = target - transition.gain;
    if transition.again { needed } else { 1 - needed }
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

/// An entry's value holds both bounds, as signed bytes: the lower in the low byte.
fn pack(bounds: Bounds) -> u16 {
    u16::from_le_bytes([bounds.least as u8, bounds.most as u8])
}

fn unpack(entry: Entry) -> Bounds {
    let [least, most] = entry.value.to_le_bytes().map(|byte| i32::from(byte as i8));
    Bounds { least, most }
}
