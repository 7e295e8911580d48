//! The table of Ayo and Oware, where play can go round in circles. It is built by retrograde
//! analysis, as value iteration, and holds a distance to the next capture beside each value.
//!
//! It takes a circle to gain nothing. That is Ayo's rule. In Oware each player then keeps their
//! own row, wherever the circle happened to close, so there the table is only a good estimate.

use super::Layers;
use crate::engine::answers::EngineError;
use crate::engine::limits::{Budget, Stopped};
use crate::engine::memory::Pages;
use crate::engine::packed::board::{Board, ROW};
use crate::engine::packed::moves::PackedRules;
use crate::engine::packed::rank::{self, Rank};
use crate::engine::score::SEED;

/// Building a table of this many seeds takes about 300 MB.
pub const MOST_SEEDS: usize = 16;
/// More moves than any forced capture takes.
const MAX_DISTANCE: i16 = 1024;
const BOARDS_BETWEEN_CHECKS: usize = 4096;

/// A gain and the moves until it starts to come in, in one number that the mover wants high:
/// a gain is better sooner and a loss later. It is `gain * MAX_DISTANCE`, one nearer zero a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct TimedGain(i16);

impl TimedGain {
    const WORST: Self = Self(-i16::MAX);

    fn now(gain: i32) -> Self {
        Self(gain as i16 * MAX_DISTANCE)
    }

    pub fn gain(self) -> i32 {
        ((self.0 + self.0.signum() * (MAX_DISTANCE - 1)) / MAX_DISTANCE).into()
    }

    /// The gain as a score, shaded by its distance so that search makes progress toward it.
    pub fn score(self) -> i32 {
        let moves = (self.gain() * i32::from(MAX_DISTANCE) - i32::from(self.0)) / 4;
        self.gain() * SEED - moves.clamp(1 - SEED / 2, SEED / 2 - 1)
    }

    /// As the other player sees it.
    pub fn turned(self) -> Self {
        Self(-self.0)
    }

    /// As seen one move earlier.
    fn before(self) -> Self {
        Self(self.0.signum() - self.0)
    }
}

fn boards(seeds: usize) -> usize {
    rank::block_start(seeds, seeds) + rank::rows(seeds).len()
}

pub fn layer_bytes(seeds: usize) -> usize {
    boards(seeds) * size_of::<TimedGain>()
}

pub fn timed_gain(layers: &Layers, rank: Rank) -> TimedGain {
    let entry = layers.0[rank.seeds].as_chunks().0.get(rank.index as usize);
    // The layer of no seeds has no entries: nothing is left to gain.
    entry.map_or(TimedGain(0), |&bytes| TimedGain(i16::from_le_bytes(bytes)))
}

/// Finds a layer's values by starting from zero, the value of going round for ever, and sweeping
/// until nothing changes. A value only moves away from zero when a capture can be forced.
pub struct Builder {
    seeds: usize,
    timed_gains: Pages<i16>,
    best_captures: Pages<i16>,
    /// How many of each board's moves capture nothing, and so stay in the layer.
    quiet_moves: Pages<u8>,
    /// Where those moves lead, one board after another.
    targets: Pages<u32>,
    listed: Cursor,
    swept: Cursor,
    sweep_changed: bool,
}

/// The next board, and its first target.
#[derive(Clone, Copy, Default)]
struct Cursor {
    board: usize,
    target: usize,
}

impl Builder {
    pub fn new(seeds: usize) -> Result<Self, EngineError> {
        let boards = boards(seeds);
        Ok(Self {
            seeds,
            timed_gains: Pages::new(boards)?,
            best_captures: Pages::new(boards)?,
            quiet_moves: Pages::new(boards)?,
            targets: Pages::new(ROW * boards)?,
            listed: Cursor::default(),
            swept: Cursor::default(),
            sweep_changed: false,
        })
    }

    pub fn fill(
        &mut self,
        packed: PackedRules,
        below: &Layers,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        self.list_moves(packed, below, budget)?;
        while self.sweep(budget)? {}
        Ok(())
    }

    pub fn into_layer(self) -> Result<Pages<u8>, EngineError> {
        drop(self.targets);
        let mut layer = Pages::new(layer_bytes(self.seeds))?;
        for (bytes, timed_gain) in layer.as_chunks_mut().0.iter_mut().zip(self.timed_gains.iter()) {
            *bytes = timed_gain.to_le_bytes();
        }
        Ok(layer)
    }

    fn list_moves(
        &mut self,
        packed: PackedRules,
        below: &Layers,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        for held in 1..=self.seeds {
            let (rows, others) = (rank::rows(held), rank::rows(self.seeds - held));
            let rows_done =
                (self.listed.board - rank::block_start(self.seeds, held)) / others.len();
            for &own in rows.iter().skip(rows_done) {
                others.iter().for_each(|&other| self.list(packed, below, Board { own, other }));
                budget.check()?;
            }
        }
        Ok(())
    }

    fn list(&mut self, packed: PackedRules, below: &Layers, board: Board) {
        let mut capture = TimedGain::WORST;
        for pit in packed.moves(board) {
            let transition = packed.play_board(board, pit);
            let rank = Rank::of(transition.board);
            if rank.seeds == self.seeds {
                self.targets[self.listed.target] = rank.index as u32;
                self.listed.target += 1;
                self.quiet_moves[self.listed.board] += 1;
            } else {
                capture =
                    capture.max(TimedGain::now(transition.gain - timed_gain(below, rank).gain()));
            }
        }
        self.best_captures[self.listed.board] = capture.0;
        self.listed.board += 1;
    }

    /// Says whether the sweep changed anything.
    fn sweep(&mut self, budget: &Budget) -> Result<bool, Stopped> {
        let (timed_gains, best_captures) = (&mut *self.timed_gains, &*self.best_captures);
        let (quiet_moves, targets) = (&*self.quiet_moves, &*self.targets);
        while self.swept.board < self.listed.board {
            let Cursor { board, target } = self.swept;
            let targets = &targets[target..][..quiet_moves[board].into()];
            let quiet = targets.iter().map(|&to| TimedGain(timed_gains[to as usize]).before());
            let best = quiet.fold(TimedGain(best_captures[board]), TimedGain::max).0;
            self.sweep_changed |= std::mem::replace(&mut timed_gains[board], best) != best;
            self.swept = Cursor { board: board + 1, target: target + targets.len() };
            if self.swept.board.is_multiple_of(BOARDS_BETWEEN_CHECKS) {
                budget.check()?;
            }
        }
        self.swept = Cursor::default();
        Ok(std::mem::take(&mut self.sweep_changed))
    }
}
