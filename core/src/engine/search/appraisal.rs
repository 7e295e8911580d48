//! The margin of a move that was chosen to win.
//!
//! The score of that search can be ten seeds from it, since its winner takes any end that is in
//! sight and its loser runs from one. So the move is searched again, alone and for its margin.

use super::{Context, Goal, Root};
use crate::engine::limits::Budget;
use crate::engine::score::Scale;

/// One part in so many of a search goes on the margins of its reports, and as much on its answer's.
pub const PARTS: u32 = 16;
/// Enough to read back from the transposition table what an earlier appraisal found.
const RECALL_NODES: u64 = 500;

/// The appraisals of one search.
pub struct Appraiser {
    /// The most moves ahead that it may search.
    deepest: i32,
    /// A pit and its score.
    latest: Option<(usize, i32)>,
    nodes: u64,
}

impl Appraiser {
    pub const fn new(deepest: i32) -> Self {
        Self { deepest, latest: None, nodes: 0 }
    }

    /// [`Self::score`] for a report, which repeats the last while reports are over their part.
    pub fn score_so_far(&mut self, root: &Root<impl Context>, budget: &mut Budget) -> i32 {
        let (best, nodes) = (root.moves[0], part_of(budget).saturating_sub(self.nodes));
        match self.latest {
            Some((pit, score)) if pit == best.pit && nodes == 0 => {
                best.bounds.clamp_estimate(score)
            }
            _ => self.score(root, budget, nodes),
        }
    }

    /// The score of `root`'s first move by its margin alone, for about so many `nodes` of `budget`.
    pub fn score(&mut self, root: &Root<impl Context>, budget: &mut Budget, nodes: u64) -> i32 {
        if root.scale == Scale::MARGIN_ONLY {
            return root.moves[0].score;
        }
        let (mut alone, before) = (root.first_by_margin(), budget.nodes);
        let recall = &mut Budget::of_nodes(RECALL_NODES);
        let _ = alone.estimate(recall, Goal::BestMargin, self.deepest);
        if nodes > recall.nodes && budget.check().is_ok() {
            budget.stop_after(nodes - recall.nodes);
            let _ = alone.estimate(budget, Goal::BestMargin, self.deepest);
            budget.stop_after(u64::MAX);
        }
        self.nodes += recall.nodes + budget.nodes - before;
        self.latest.insert((alone.moves[0].pit, alone.moves[0].score)).1
    }
}

/// One of the [`PARTS`] of the nodes that have been searched.
pub fn part_of(budget: &Budget) -> u64 {
    budget.nodes / u64::from(PARTS)
}
