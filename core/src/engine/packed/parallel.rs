//! Several threads on one proof, by simplified ABDADA. All search the same tree, and share only
//! the transposition tables and a table of the boards that one of them is busy with. The first to
//! finish answers for all.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;

use super::PackedContext;
use super::board::Board;
use super::rank::Rank;
use super::solver::Solver;
use crate::engine::limits::{Budget, Stopped};
use crate::engine::memory::FIBONACCI;

const BUSY_ENTRIES: usize = 4096;
/// Boards nearer than this to the endgame table are quicker to solve than to share.
const SEEDS_ABOVE_TABLE: i32 = 6;

/// The hashes of the boards being searched.
pub struct BusyTable {
    hashes: Box<[AtomicU64]>,
    fewest_seeds: i32,
}

/// A board marked as busy until this is dropped.
pub struct Claim<'a>(&'a AtomicU64);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

impl BusyTable {
    pub fn shares(&self, board: Board) -> bool {
        board.seeds() >= self.fewest_seeds
    }

    /// Fails if another thread is busy with the board. A mistake here costs only time.
    pub fn claim(&self, rank: Rank) -> Option<Claim<'_>> {
        let hash = rank.key().wrapping_mul(FIBONACCI);
        let mark = &self.hashes[(hash >> u32::BITS) as usize % BUSY_ENTRIES];
        (mark.swap(hash, Relaxed) != hash).then(|| Claim(mark))
    }
}

/// [`Solver::test`] on as many threads as the engine has. Which bound comes back may vary from
/// run to run, but never on which side of `target` it lies.
pub fn test(
    context: &PackedContext,
    budget: &mut Budget,
    board: Board,
    target: i32,
) -> Result<i32, Stopped> {
    let fewest_seeds = context.endgame.seeds() as i32 + SEEDS_ABOVE_TABLE;
    if context.threads < 2 || board.seeds() < fewest_seeds + SEEDS_ABOVE_TABLE {
        return Solver { context, budget, busy: None }.test(board, target);
    }
    let busy =
        BusyTable { hashes: (0..BUSY_ENTRIES).map(|_| AtomicU64::new(0)).collect(), fewest_seeds };
    let (answered, nodes) = (AtomicBool::new(false), AtomicU64::new(0));
    let work = || {
        let mut own = budget.for_thread(&answered);
        let answer = Solver { context, budget: &mut own, busy: Some(&busy) }.test(board, target);
        answered.store(true, Relaxed);
        nodes.fetch_add(own.nodes - budget.nodes, Relaxed);
        answer
    };
    let answer = thread::scope(|scope| {
        // If the system has no thread to spare, the others do its share.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let others: Vec<_> = (1..context.threads).filter_map(spawn).collect();
        others.into_iter().fold(work(), |answer, other| answer.or(other.join().unwrap_or(answer)))
    });
    budget.nodes += nodes.into_inner();
    answer
}
