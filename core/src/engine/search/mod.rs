//! The one search, which estimates and proves the values of a position's moves in any game.
//!
//! [`root`] drives [`alphabeta`], and the game's solver if it has one. [`stages`] divides a budget
//! between them. A search that is stopped returns `Err`, and leaves only finished results in the
//! transposition table.

mod alphabeta;
pub mod appraisal;
mod entry;
mod pruning;
mod root;
pub mod stages;

use super::bounds::Bounds;
use super::limits::{Budget, Stopped};
use super::model::Model;
use super::score::Scale;
use crate::games::Rules;
pub use entry::{Entry, Kind, MOST_WEIGHT};
pub use pruning::Pruning;
pub use root::{Goal, Root};

pub type StateOf<C> = <<C as Context>::Model as Model>::State;
pub type PathOf<C> = <<C as Context>::Model as Model>::Path;

/// A move, and what is known of it for the player who makes it.
#[derive(Clone, Copy, Debug)]
pub struct Move<S> {
    pub pit: usize,
    pub node: S,
    pub again: bool,
    pub ends_game: bool,
    /// The final margin, in seeds.
    pub bounds: Bounds,
    /// The expected final margin, as a score.
    pub score: i32,
    /// Whether the score is a table's estimate, which search would not better.
    pub is_looked_up: bool,
}

impl<S> Move<S> {
    /// The same move, with its score on `scale`.
    #[inline(always)]
    fn on(self, scale: Scale) -> Self {
        Self { score: self.score + scale.bonus(self.bounds), ..self }
    }
}

/// How a proof of a position is likely to go.
pub enum Outlook {
    /// The endgame table holds the position.
    InTable,
    /// The solver usually takes about so many nodes.
    Nodes(f64),
    /// Search may prove bounds, and now and then the whole margin.
    Bounds,
    OutOfReach,
}

/// The model and the tables that every search of one rule set shares.
pub trait Context {
    type Model: Model;
    /// Where a position's entry is in the transposition table.
    type Address: Copy;

    fn rules(&self) -> Rules;

    fn model(&self) -> &Self::Model;

    /// Plays a move from `node`, the latest on `path`, and values it without search. Its score is
    /// its margin alone.
    fn evaluate_move(
        &self,
        path: &PathOf<Self>,
        node: StateOf<Self>,
        pit: usize,
    ) -> Move<StateOf<Self>>;

    /// Whether the value of `next`, one move on from `path`, owes nothing to how it was reached.
    fn is_path_independent(&self, path: &PathOf<Self>, next: StateOf<Self>) -> bool;

    fn pruning(&self) -> Pruning {
        Pruning::CAUTIOUS
    }

    /// The `score` of each of `moves`, in their order. A context that has threads shares them out.
    fn score_each(
        &self,
        budget: &mut Budget,
        moves: &[Move<StateOf<Self>>],
        score: impl Fn(&Self, &mut Budget, &Move<StateOf<Self>>) -> Result<i32, Stopped> + Sync,
    ) -> Result<Vec<i32>, Stopped> {
        moves.iter().map(|next| score(self, budget, next)).collect()
    }

    /// Whether an extra move costs no depth.
    fn extends_extra_moves(&self) -> bool {
        false
    }

    fn address(&self, node: StateOf<Self>, kind: Kind) -> Self::Address;

    /// What was put there for this very position and kind, if it has not been replaced.
    fn get(&self, address: Self::Address) -> Option<Entry>;

    fn put(&self, address: Self::Address, entry: Entry);

    fn outlook(&self, node: StateOf<Self>) -> Outlook;

    /// The most seeds on any board whose value an endgame table has proven.
    fn table_seeds(&self) -> i32 {
        0
    }

    /// Whether [`Self::solve`] can answer for the moves of `node`. Otherwise proofs are left to
    /// alpha-beta, and may never come.
    fn is_solvable(&self, _node: StateOf<Self>) -> bool {
        false
    }

    /// Narrows the bounds of a move from a solvable position, the latest on `path`, until they
    /// show whether its margin reaches `target`.
    fn solve(
        &self,
        _budget: &mut Budget,
        _path: &PathOf<Self>,
        next: &Move<StateOf<Self>>,
        _target: i32,
    ) -> Result<Bounds, Stopped> {
        Ok(next.bounds)
    }
}
