//! Several threads on one proof. They share only the transposition table and a list of the boards
//! in hand, and the first to finish answers for all.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;

use super::Knowledge;
use super::solver::Solver;
use super::transpositions::Slot;
use crate::engine::board::Board;
use crate::engine::limits::{Stopped, Watch};

const CLAIMS: usize = 4096;
/// Boards nearer than this to the endgame table are quicker to solve than to share.
const SEEDS_ABOVE_TABLE: i32 = 6;

pub struct Crew {
    in_hand: Box<[AtomicU64]>,
    fewest_seeds: i32,
}

/// A board marked as in hand until this is dropped.
pub struct Claim<'a>(&'a AtomicU64);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

impl Crew {
    pub fn shares(&self, board: Board) -> bool {
        board.seeds() >= self.fewest_seeds
    }

    /// Fails if another thread has the board in hand. A mistake here costs only time.
    pub fn claim(&self, slot: Slot) -> Option<Claim<'_>> {
        let hash = slot.hash();
        let mark = &self.in_hand[(hash >> 2) as usize % CLAIMS];
        (mark.swap(hash, Relaxed) != hash).then(|| Claim(mark))
    }
}

/// [`Solver::ask`] on as many threads as the engine has.
pub fn ask(
    knowledge: &Knowledge,
    watch: &mut Watch,
    board: Board,
    target: i32,
) -> Result<i32, Stopped> {
    let fewest_seeds = knowledge.endgame.seeds() as i32 + SEEDS_ABOVE_TABLE;
    if knowledge.threads < 2 || board.seeds() < fewest_seeds + SEEDS_ABOVE_TABLE {
        return Solver { knowledge, watch, crew: None }.ask(board, target);
    }
    let crew = Crew { in_hand: (0..CLAIMS).map(|_| AtomicU64::new(0)).collect(), fewest_seeds };
    let (answered, nodes) = (AtomicBool::new(false), AtomicU64::new(0));
    let work = || {
        let mut own = watch.racing(&answered);
        let answer = Solver { knowledge, watch: &mut own, crew: Some(&crew) }.ask(board, target);
        answered.store(true, Relaxed);
        nodes.fetch_add(own.nodes - watch.nodes, Relaxed);
        answer
    };
    let answer = thread::scope(|scope| {
        // If the system has no thread to spare, the others do its share.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let others: Vec<_> = (1..knowledge.threads).filter_map(spawn).collect();
        others.into_iter().fold(work(), |answer, other| answer.or(other.join().unwrap_or(answer)))
    });
    watch.nodes += nodes.into_inner();
    answer
}
