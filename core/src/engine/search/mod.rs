//! Estimating and proving the values of a position's moves.
//!
//! [`root`] drives the three searches: [`alphabeta`] to a depth, [`solver`] to the end of the
//! game, and [`graph_history`] through Ayo's table.
//!
//! A *gain* is what the mover adds to their lead from here on, a *margin* is the final lead, and a
//! *score* is a margin in fractions of a seed. A search that is stopped returns `Err` and leaves
//! only finished results in the transposition table.

mod alphabeta;
mod graph_history;
mod ordering;
mod parallel;
mod repetition;
mod root;
mod small_proofs;
mod solver;
mod transpositions;

use super::answers::EngineError;
use super::endgame::Endgame;
use super::network::Network;
use super::options::EngineOptions;
use super::packed::PackedRules;
use super::proof_cost::ProofCost;
use crate::games::Rules;
pub use alphabeta::{INFINITY, Move, margin_of, score_of};
pub use repetition::RepetitionStack;
pub use root::{Goal, Root};
use small_proofs::SmallProofs;
use transpositions::Transpositions;

/// The rules, evaluation and tables that every search of one rule set shares.
pub struct Context {
    pub rules: Rules,
    pub packed: PackedRules,
    pub network: Box<Network>,
    pub proof_cost: Option<ProofCost>,
    pub endgame: Endgame,
    pub transpositions: Transpositions,
    small_proofs: SmallProofs,
    threads: usize,
}

impl Context {
    pub fn new(rules: Rules, options: &EngineOptions) -> Result<Self, EngineError> {
        let small_proofs = SmallProofs::new(options.threads)?;
        let bytes = options.search_bytes.saturating_sub(small_proofs.bytes());
        Ok(Self {
            rules,
            packed: PackedRules::of(rules),
            network: rules.data().network.map_or_else(Network::blank, Network::read),
            proof_cost: rules.data().proof_cost.map(ProofCost::read),
            endgame: Endgame::new(rules, options)?,
            transpositions: Transpositions::new(bytes)?,
            small_proofs,
            threads: options.threads,
        })
    }

    /// Changes the evaluation, and forgets what the old one estimated.
    #[cfg(feature = "workshop")]
    pub fn adopt(&mut self, network: Box<Network>) -> Result<(), EngineError> {
        self.network = network;
        self.transpositions = Transpositions::new(0)?;
        Ok(())
    }
}
