//! Estimating and proving the values of a position's moves.

mod crew;
mod detour;
mod lookahead;
mod root;
mod solver;
mod trail;
mod transpositions;

use super::data;
use super::endgame::Endgame;
use super::network::Network;
use super::options::EngineOptions;
use super::sowing::Sowing;
use crate::rules::Rules;
pub use lookahead::{Move, margin_of};
pub use root::{Goal, Root};
use transpositions::Transpositions;

/// All that the engine knows about one rule set.
pub struct Knowledge {
    pub rules: Rules,
    pub sowing: Sowing,
    pub network: Box<Network>,
    pub endgame: Endgame,
    pub transpositions: Transpositions,
    threads: usize,
}

impl Knowledge {
    pub fn new(rules: Rules, options: &EngineOptions) -> Self {
        Self {
            rules,
            sowing: Sowing::of(rules),
            network: Network::read(data::network(rules)),
            endgame: Endgame::new(rules, options.cache_dir.as_deref()),
            transpositions: Transpositions::new(options.search_bytes),
            threads: options.threads,
        }
    }

    /// Changes the evaluation, and forgets what the old one estimated.
    #[cfg(feature = "workshop")]
    pub fn adopt(&mut self, network: Box<Network>) {
        self.network = network;
        self.transpositions = Transpositions::new(0);
    }
}
