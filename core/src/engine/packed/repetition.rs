//! The boards that have stood so far, for noticing repetition in Ayo and Oware.

use super::board::{Board, Node};
use crate::engine::memory::FIBONACCI;
use crate::engine::model::Path;

const HASHES: usize = 2048;

/// The boards on the way to the present one, each as its mover saw it. Turns alternate in these
/// games, so every second board belongs to the same player.
#[derive(Clone)]
pub struct RepetitionStack {
    boards: Vec<Board>,
    /// How many of the boards share each hash, which spares nearly all comparisons (a counting
    /// Bloom filter).
    counts: Box<[u16; HASHES]>,
}

fn hash(board: Board) -> usize {
    let mixed = (board.own.0 ^ board.other.0 << 4).wrapping_mul(FIBONACCI);
    (mixed >> (u64::BITS - HASHES.ilog2())) as usize
}

impl Default for RepetitionStack {
    fn default() -> Self {
        Self { boards: Vec::new(), counts: Box::new([0; HASHES]) }
    }
}

impl Path<Node> for RepetitionStack {
    fn push(&mut self, Node { board, .. }: Node) {
        self.counts[hash(board)] += 1;
        self.boards.push(board);
    }

    fn pop(&mut self) {
        if let Some(board) = self.boards.pop() {
            self.counts[hash(board)] -= 1;
        }
    }
}

impl RepetitionStack {
    /// The boards from the latest back.
    pub fn latest_first(&self) -> impl Iterator<Item = Board> {
        self.boards.iter().rev().copied()
    }

    /// Whether `next`, one move on from the latest board, has stood before.
    #[inline(always)]
    pub fn is_repeated_by(&self, next: Board) -> bool {
        self.counts[hash(next)] > 0 && self.latest_first().skip(1).step_by(2).any(|it| it == next)
    }

    /// Whether `next` follows a capture, so that no board on the path can come round again.
    pub fn is_irreversible_to(&self, next: Board) -> bool {
        self.boards.last().is_none_or(|last| last.seeds() != next.seeds())
    }
}
