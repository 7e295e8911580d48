//! The table of Ayo and Oware, where play can go round in circles.
//!
//! It takes a circle to gain nothing. That is Ayo's rule. In Oware each player then keeps their
//! own row, wherever the circle happened to close, so there the table is only a good estimate.

use super::Layers;
use crate::engine::board::Board;
use crate::engine::limits::{Stopped, Watch};
use crate::engine::network::SEED;
use crate::engine::rank::{self, Rank};
use crate::engine::sowing::Sowing;

/// Building a table of this many seeds takes about 300 MB.
pub const MOST_SEEDS: usize = 16;
/// More moves than any forced capture takes.
const PATIENCE: i16 = 1024;
const BOARDS_BETWEEN_LOOKS: usize = 4096;

/// A gain and the moves until it starts to come in, in one number that the mover wants high:
/// a gain is better sooner and a loss later.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Outlook(i16);

impl Outlook {
    const WORST: Self = Self(-i16::MAX);

    fn now(gain: i32) -> Self {
        Self(gain as i16 * PATIENCE)
    }

    pub fn gain(self) -> i32 {
        ((self.0 + self.0.signum() * (PATIENCE - 1)) / PATIENCE).into()
    }

    /// The gain as a score, shaded by its distance so that search makes progress toward it.
    pub fn score(self) -> i32 {
        let moves = (self.gain() * i32::from(PATIENCE) - i32::from(self.0)) / 4;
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
    boards(seeds) * size_of::<Outlook>()
}

pub fn outlook(layers: &Layers, rank: Rank) -> Outlook {
    let entry = layers.0[rank.seeds].as_chunks().0.get(rank.index as usize);
    // The layer of no seeds has no entries: nothing is left to gain.
    entry.map_or(Outlook(0), |&bytes| Outlook(i16::from_le_bytes(bytes)))
}

/// A board's moves. The quiet ones capture nothing, and so stay in the layer.
struct Moves {
    best_capture: Outlook,
    quiet: u8,
}

/// Finds a layer's values by starting from zero, the value of going round for ever, and sweeping
/// until nothing changes. A value only moves away from zero when a capture can be forced.
pub struct Builder {
    seeds: usize,
    outlooks: Vec<Outlook>,
    moves: Vec<Moves>,
    /// Where the quiet moves lead, one board after another.
    targets: Vec<u32>,
    /// The sweep in hand: its next board, that board's first target, and whether it changed any.
    sweep: (usize, usize, bool),
}

impl Builder {
    pub fn new(seeds: usize) -> Self {
        // Reserved but untouched memory is free, whereas growing would hold two copies at once.
        let boards = boards(seeds);
        Self {
            seeds,
            outlooks: Vec::with_capacity(boards),
            moves: Vec::with_capacity(boards),
            targets: Vec::with_capacity(4 * boards),
            sweep: (0, 0, false),
        }
    }

    pub fn finish(
        &mut self,
        sowing: Sowing,
        below: &Layers,
        watch: &Watch,
    ) -> Result<Box<[u8]>, Stopped> {
        self.list_moves(sowing, below, watch)?;
        while self.sweep(watch)? {}
        self.targets = Vec::new();
        Ok(self.outlooks.iter().flat_map(|outlook| outlook.0.to_le_bytes()).collect())
    }

    fn list_moves(&mut self, sowing: Sowing, below: &Layers, watch: &Watch) -> Result<(), Stopped> {
        for held in 1..=self.seeds {
            let (rows, others) = (rank::rows(held), rank::rows(self.seeds - held));
            let rows_done =
                (self.outlooks.len() - rank::block_start(self.seeds, held)) / others.len();
            for &own in rows.iter().skip(rows_done) {
                watch.look()?;
                others.iter().for_each(|&other| self.add(sowing, below, Board { own, other }));
            }
        }
        Ok(())
    }

    fn add(&mut self, sowing: Sowing, below: &Layers, board: Board) {
        let (mut capture, mut quiet_moves) = (Outlook::WORST, 0);
        for pit in sowing.moves(board) {
            let step = sowing.play_board(board, pit);
            let rank = Rank::of(step.board);
            if rank.seeds == self.seeds {
                self.targets.push(rank.index as u32);
                quiet_moves += 1;
            } else {
                capture = capture.max(Outlook::now(step.gain - outlook(below, rank).gain()));
            }
        }
        self.moves.push(Moves { best_capture: capture, quiet: quiet_moves });
        self.outlooks.push(capture.max(Outlook(0)));
    }

    /// Says whether the sweep changed anything.
    fn sweep(&mut self, watch: &Watch) -> Result<bool, Stopped> {
        let (done, mut target, mut changed) = self.sweep;
        for chunk in self.moves[done..].chunks(BOARDS_BETWEEN_LOOKS) {
            watch.look()?;
            for (moves, board) in chunk.iter().zip(self.sweep.0..) {
                let targets = &self.targets[target..][..moves.quiet.into()];
                let quiet = targets.iter().map(|&to| self.outlooks[to as usize].before());
                let best = quiet.fold(moves.best_capture, Outlook::max);
                changed |= std::mem::replace(&mut self.outlooks[board], best) != best;
                target += targets.len();
            }
            self.sweep = (self.sweep.0 + chunk.len(), target, changed);
        }
        self.sweep = (0, 0, false);
        Ok(changed)
    }
}
