//! The table of Kalah, Storehouse and Avalanche: how many of a board's seeds the mover gets.
//!
//! A share takes four bits. From sixteen seeds up, those cover the middle of the range, and the
//! lowest and highest codes mean "at most" and "at least".

use super::Layers;
use crate::engine::board::{Board, Row};
use crate::engine::bounds::Bounds;
use crate::engine::limits::{Stopped, Watch};
use crate::engine::memory;
use crate::engine::rank::{self, Rank};
use crate::engine::sowing::Sowing;

/// A table of this many seeds takes 1.4 GB.
pub const MOST_SEEDS: usize = 26;
const TOP_CODE: i32 = 15;
/// Rows are paired this many at a time, so that the boards they lead to stay in the cache.
const BAND: usize = 32;

/// A layer leaves out its last block, where the opponent's row is empty and the game over.
pub fn layer_bytes(seeds: usize) -> usize {
    rank::block_start(seeds, seeds).div_ceil(2)
}

/// The share that code zero stands for. The mover tends to get a little over half.
fn lowest_share(seeds: i32) -> i32 {
    (seeds - TOP_CODE + 1).max(0) / 2
}

fn encode(gain: i32, seeds: i32) -> u8 {
    ((gain + seeds) / 2 - lowest_share(seeds)).clamp(0, TOP_CODE) as u8
}

#[inline(always)]
pub fn bounds(layer: &[u8], rank: Rank) -> Bounds {
    let (index, seeds) = (rank.index as usize, rank.seeds as i32);
    let code = i32::from(layer[index / 2] >> (index % 2 * 4)) & TOP_CODE;
    let gain = 2 * (code + lowest_share(seeds)) - seeds;
    Bounds {
        least: if code == 0 { -seeds } else { gain },
        most: if code == TOP_CODE { seeds } else { gain },
    }
}

/// Fills a layer in one pass.
///
/// A move either stores a seed, and so leads to a finished layer, or advances seeds within the
/// mover's row, which lowers that row's rank. So taking pairs of rows in rank order, each pair
/// with either player to move, meets every board after all that it leads to.
pub struct Builder {
    seeds: usize,
    layer: Box<[u8]>,
    /// The seeds in the smaller row of the pairs in hand.
    fewer: usize,
    /// The next of the larger rows.
    next_row: usize,
}

impl Builder {
    pub fn new(seeds: usize) -> Self {
        Self { seeds, layer: memory::zeroed(layer_bytes(seeds)), fewer: 1, next_row: 0 }
    }

    pub fn finish(
        &mut self,
        sowing: Sowing,
        below: &Layers,
        watch: &Watch,
    ) -> Result<Box<[u8]>, Stopped> {
        while 2 * self.fewer <= self.seeds {
            let more = self.seeds - self.fewer;
            let (larger, smaller) = (rank::rows(more), rank::rows(self.fewer));
            while self.next_row < larger.len() {
                watch.look()?;
                self.fill_band(sowing, below, &larger, &smaller);
                self.next_row += BAND;
            }
            (self.fewer, self.next_row) = (self.fewer + 1, 0);
        }
        Ok(std::mem::take(&mut self.layer))
    }

    fn fill_band(&mut self, sowing: Sowing, below: &Layers, larger: &[Row], smaller: &[Row]) {
        let more = self.seeds - self.fewer;
        let larger_moves = rank::block_start(self.seeds, more);
        let smaller_moves = rank::block_start(self.seeds, self.fewer);
        let band_end = larger.len().min(self.next_row + BAND);
        for (column, &other) in smaller.iter().enumerate() {
            // Rows of equal seeds would otherwise meet twice, the first time too early.
            let first = if more == self.fewer { self.next_row.max(column) } else { self.next_row };
            for (row, &own) in larger[..band_end].iter().enumerate().skip(first) {
                let board = Board { own, other };
                self.fill(sowing, below, board, larger_moves + row * smaller.len() + column);
                self.fill(
                    sowing,
                    below,
                    board.turned(),
                    smaller_moves + column * larger.len() + row,
                );
            }
        }
    }

    #[inline(always)]
    fn fill(&mut self, sowing: Sowing, below: &Layers, board: Board, index: usize) {
        let seeds = self.seeds as i32;
        let mut best = Bounds::exactly(-seeds);
        for pit in board.own.occupied() {
            let step = sowing.play_board(board, pit);
            let after = self.known(below, step.board);
            best = best.or_better(after.seen_before(step.again).plus(step.gain));
        }
        let mut code = encode(best.least, seeds);
        if code != encode(best.most, seeds) {
            code = encode(self.exact(sowing, below, board), seeds);
        }
        self.layer[index / 2] |= code << (index % 2 * 4);
    }

    #[inline(always)]
    fn known(&self, below: &Layers, board: Board) -> Bounds {
        if board == Board::EMPTY {
            return Bounds::exactly(0);
        }
        let rank = Rank::of(board);
        bounds(below.0.get(rank.seeds).unwrap_or(&self.layer), rank)
    }

    /// Searches past the open-ended codes that leave a board's value in doubt.
    #[cold]
    fn exact(&self, sowing: Sowing, below: &Layers, board: Board) -> i32 {
        let outcomes = board.own.occupied().map(|pit| {
            let step = sowing.play_board(board, pit);
            (step, self.known(below, step.board).seen_before(step.again).plus(step.gain))
        });
        let assured = outcomes.clone().map(|(_, known)| known.least).fold(i32::MIN, i32::max);
        outcomes.fold(assured, |best, (step, known)| match known.most > best {
            true => best.max(step.gain + step.signed(self.exact(sowing, below, step.board))),
            false => best,
        })
    }
}
