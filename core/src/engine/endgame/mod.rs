//! Endgame tables: the value of every board with few seeds, built a layer at a time.
//!
//! Building can stop at any moment and goes on from there when next asked, so that a table grows
//! over several moves without holding up any of them.

mod cache;
mod cycles;
mod halves;
mod shares;

use std::path::Path;

use super::board::Board;
use super::bounds::Bounds;
use super::limits::{Budget, Stopped};
use super::memory::{self, Pages};
use super::packed::PackedRules;
use super::rank::Rank;
use crate::rules::Rules;
use cache::Cache;
pub use cycles::TimedGain;

/// The finished layers, by their seeds.
struct Layers(Vec<Pages<u8>>);

/// A layer under construction.
enum Builder {
    Shares(shares::Builder),
    Cycles(cycles::Builder),
}

/// The endgame table of one rule set.
pub struct Endgame {
    packed: PackedRules,
    layers: Layers,
    builder: Option<Builder>,
    cache: Option<Cache>,
}

impl Endgame {
    pub fn new(rules: Rules, cache_dir: Option<&Path>) -> Self {
        Self {
            packed: PackedRules::of(rules).played_out(),
            layers: Layers(vec![Pages::new(0)]),
            builder: None,
            cache: cache_dir.map(|dir| Cache::new(dir, rules)),
        }
    }

    /// The most seeds on any board that the table holds so far.
    pub fn seeds(&self) -> usize {
        self.layers.0.len() - 1
    }

    /// Whether its values are proven. Oware's are estimates: see [`cycles`].
    pub const fn is_exact(&self) -> bool {
        !matches!(self.packed, PackedRules::Oware { .. })
    }

    /// The most seeds on any board whose value in the table is proven.
    pub fn exact_seeds(&self) -> usize {
        if self.is_exact() { self.seeds() } else { 0 }
    }

    pub fn bytes(&self) -> usize {
        self.layers.0.iter().map(|layer| layer.len()).sum()
    }

    /// Loads or builds the layers up to `seeds`, or up to the most that the game's table can hold.
    pub fn grow(&mut self, seeds: usize, budget: &Budget) -> Result<(), Stopped> {
        let most = if self.packed.can_repeat() { cycles::MOST_SEEDS } else { shares::MOST_SEEDS };
        while self.seeds() < seeds.min(most) {
            budget.check()?;
            let layer = self.next_layer(budget)?;
            self.layers.0.push(layer);
        }
        Ok(())
    }

    fn next_layer(&mut self, budget: &Budget) -> Result<Pages<u8>, Stopped> {
        let seeds = self.seeds() + 1;
        let has_cycles = self.packed.can_repeat();
        if let (None, Some(cache)) = (&self.builder, &self.cache) {
            let bytes =
                if has_cycles { cycles::layer_bytes(seeds) } else { shares::layer_bytes(seeds) };
            if let Some(layer) = cache.read(seeds, bytes) {
                return Ok(layer);
            }
        }
        let builder = self.builder.get_or_insert_with(|| match has_cycles {
            true => Builder::Cycles(cycles::Builder::new(seeds)),
            false => Builder::Shares(shares::Builder::new(seeds)),
        });
        let layer = match builder {
            Builder::Shares(builder) => builder.finish(self.packed, &self.layers, budget)?,
            Builder::Cycles(builder) => builder.finish(self.packed, &self.layers, budget)?,
        };
        self.builder = None;
        if let Some(cache) = &self.cache {
            cache.write(seeds, &layer);
        }
        Ok(layer)
    }

    /// The mover's gain from a board within the table. In Ayo it holds only if no earlier
    /// position can come round again.
    #[inline(always)]
    pub fn bounds(&self, rank: Rank) -> Bounds {
        match self.packed {
            PackedRules::Ayo { .. } | PackedRules::Oware { .. } => {
                Bounds::exactly(cycles::timed_gain(&self.layers, rank).gain())
            }
            _ => shares::bounds(&self.layers.0[rank.seeds], rank),
        }
    }

    /// Starts to fetch what [`Self::bounds`] will read, in the games that sow into the stores.
    #[inline(always)]
    pub fn prefetch(&self, rank: Rank) {
        memory::prefetch(&self.layers.0[rank.seeds][rank.index as usize / 2]);
    }

    /// The gain from an Ayo or Oware board within the table, and how soon it comes.
    pub fn timed_gain(&self, board: Board) -> TimedGain {
        cycles::timed_gain(&self.layers, Rank::of(board))
    }
}
