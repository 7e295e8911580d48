//! Endgame tables: the value of every board with few seeds, built a layer at a time.
//!
//! Building can stop at any moment and goes on from there when next asked, so that a table grows
//! over several moves without holding up any of them.

mod ayo;
mod cache;
mod halves;
mod shares;

use std::path::Path;

use super::board::Board;
use super::bounds::Bounds;
use super::limits::{Stopped, Watch};
use super::memory;
use super::rank::Rank;
use super::sowing::Sowing;
use crate::rules::Rules;
pub use ayo::Outlook;
use cache::Cache;

/// The finished layers, by their seeds.
#[derive(Default)]
struct Layers(Vec<Box<[u8]>>);

/// A layer under construction.
enum Builder {
    Shares(shares::Builder),
    Ayo(ayo::Builder),
}

/// The endgame table of one rule set.
pub struct Endgame {
    sowing: Sowing,
    layers: Layers,
    builder: Option<Builder>,
    cache: Option<Cache>,
}

impl Endgame {
    pub fn new(rules: Rules, cache_dir: Option<&Path>) -> Self {
        Self {
            sowing: Sowing::of(rules),
            layers: Layers(vec![Box::default()]),
            builder: None,
            cache: cache_dir.map(|dir| Cache::new(dir, rules)),
        }
    }

    /// The most seeds on any board that the table holds so far.
    pub fn seeds(&self) -> usize {
        self.layers.0.len() - 1
    }

    pub fn bytes(&self) -> usize {
        self.layers.0.iter().map(|layer| layer.len()).sum()
    }

    /// Loads or builds the layers up to `seeds`, or up to the most that the game's table can hold.
    pub fn grow(&mut self, seeds: usize, watch: &Watch) -> Result<(), Stopped> {
        let most = match self.sowing {
            Sowing::Kalah { .. } | Sowing::Avalanche => shares::MOST_SEEDS,
            Sowing::Ayo { .. } => ayo::MOST_SEEDS,
            // A repetition's score depends on where the cycle was entered, which no table knows.
            Sowing::Oware { .. } => 0,
        };
        while self.seeds() < seeds.min(most) {
            watch.look()?;
            let layer = self.next_layer(watch)?;
            self.layers.0.push(layer);
        }
        Ok(())
    }

    fn next_layer(&mut self, watch: &Watch) -> Result<Box<[u8]>, Stopped> {
        let seeds = self.seeds() + 1;
        let is_ayo = self.sowing.can_repeat();
        if let (None, Some(cache)) = (&self.builder, &self.cache) {
            let bytes = if is_ayo { ayo::layer_bytes(seeds) } else { shares::layer_bytes(seeds) };
            if let Some(layer) = cache.read(seeds, bytes) {
                return Ok(layer);
            }
        }
        let builder = self.builder.get_or_insert_with(|| match is_ayo {
            true => Builder::Ayo(ayo::Builder::new(seeds)),
            false => Builder::Shares(shares::Builder::new(seeds)),
        });
        let layer = match builder {
            Builder::Shares(builder) => builder.finish(self.sowing, &self.layers, watch)?,
            Builder::Ayo(builder) => builder.finish(self.sowing, &self.layers, watch)?,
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
        match self.sowing {
            Sowing::Ayo { .. } => Bounds::exactly(ayo::outlook(&self.layers, rank).gain()),
            _ => shares::bounds(&self.layers.0[rank.seeds], rank),
        }
    }

    /// Starts to fetch what [`Self::bounds`] will read, in the games that sow into the stores.
    #[inline(always)]
    pub fn prefetch(&self, rank: Rank) {
        memory::prefetch(&self.layers.0[rank.seeds][rank.index as usize / 2]);
    }

    /// The gain from an Ayo board within the table, and how soon it comes.
    pub fn outlook(&self, board: Board) -> Outlook {
        ayo::outlook(&self.layers, Rank::of(board))
    }
}
