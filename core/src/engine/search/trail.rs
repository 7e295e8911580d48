//! The boards that have stood so far, for noticing repetition in Ayo and Oware.

use crate::engine::board::Board;

const MARKS: usize = 2048;

/// The boards on the way to the present one, each as its mover saw it. Turns alternate in these
/// games, so every second board belongs to the same player.
#[derive(Clone)]
pub struct Trail {
    boards: Vec<Board>,
    /// How many of the boards share each hash, which spares nearly all comparisons.
    marks: Box<[u16; MARKS]>,
}

fn mark(board: Board) -> usize {
    let mixed = (board.own.0 ^ board.other.0 << 4).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed >> (64 - MARKS.ilog2())) as usize
}

impl Trail {
    pub fn new() -> Self {
        Self { boards: Vec::new(), marks: Box::new([0; MARKS]) }
    }

    pub fn push(&mut self, board: Board) {
        self.marks[mark(board)] += 1;
        self.boards.push(board);
    }

    pub fn pop(&mut self) {
        if let Some(board) = self.boards.pop() {
            self.marks[mark(board)] -= 1;
        }
    }

    /// The boards from the latest back.
    pub fn latest_first(&self) -> impl Iterator<Item = Board> {
        self.boards.iter().rev().copied()
    }

    /// Whether `next`, one move on from the latest board, has stood before.
    #[inline(always)]
    pub fn is_repeated_by(&self, next: Board) -> bool {
        self.marks[mark(next)] > 0 && self.latest_first().skip(1).step_by(2).any(|it| it == next)
    }

    /// Whether `next` follows a capture, so that no board on the trail can come round again.
    pub fn is_left_behind_by(&self, next: Board) -> bool {
        self.boards.last().is_none_or(|last| last.seeds() != next.seeds())
    }
}
