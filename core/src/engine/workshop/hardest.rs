//! Searches for the boards on which Mountain's proof takes longest, to learn how many seeds it can
//! promise. Hard boards lie near each other, so the hardest found so far are varied a few seeds at
//! a time, and those of one size start the search at the next.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

use super::NEEDS_MEMORY;
use super::contest::NEVER_CANCELLED;
use crate::engine::backend::with_context;
use crate::engine::limits::Budget;
use crate::engine::search::{Goal, Root, stages};
use crate::engine::{Engine, EngineOptions};
use crate::{BySide, Game, Position, Rules, Side};

/// How many of the hardest boards are kept to be varied.
const KEPT: usize = 12;
/// The share of each size's tries that are dealt at random, so that the search can leave a local maximum.
const DEALT: f64 = 0.25;
const MOST_SEEDS_MOVED: u32 = 3;

type Pits = Vec<u8>;

/// What was found among the boards of one size.
pub struct Hardest {
    /// The board whose proof took the most nodes.
    pub position: Position,
    /// Those nodes.
    pub nodes: u64,
    /// The time of that proof, from an engine with nothing built or cached.
    pub time: Duration,
    /// The median nodes of the boards that were dealt at random.
    pub usual_nodes: u64,
}

/// Proves `tries` different boards of each size in `seeds`, each with a new engine of the app's,
/// and tells `report` of each size. The same arguments try the same boards.
pub fn find_hardest(
    rules: Rules,
    seeds: RangeInclusive<u8>,
    tries: u32,
    tables: &Path,
    mut report: impl FnMut(Hardest),
) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let cached = EngineOptions::default().book(false).cache_dir(tables);
    let mut kept: Vec<(u64, Pits)> = Vec::new();
    for seeds in seeds {
        let mut smaller: Vec<Pits> =
            kept.drain(..).flat_map(|(_, pits)| [pits.clone(), pits]).collect();
        let (mut tried, mut dealt_nodes) = (HashSet::new(), Vec::new());
        for attempt in 0..tries {
            let is_dealt = kept.is_empty() || f64::from(attempt) < DEALT * f64::from(tries);
            let pits = match is_dealt {
                true => {
                    scattered(vec![0; rules.variant().geometry().pit_count()], seeds, &mut random)
                }
                false => match smaller.pop() {
                    Some(pits) => scattered(pits, 1, &mut random),
                    None => varied(&kept, &mut random),
                },
            };
            let Some(game) = game(rules, &pits).filter(|_| tried.insert(pits.clone())) else {
                continue;
            };
            let nodes = proof_nodes(cached.clone(), &game);
            dealt_nodes.extend(is_dealt.then_some(nodes));
            kept.push((nodes, pits));
            kept.sort_by_key(|&(nodes, _)| Reverse(nodes));
            kept.truncate(KEPT);
        }
        let Some(game) = kept.first().and_then(|(_, pits)| game(rules, pits)) else { continue };
        let clock = Instant::now();
        let nodes = proof_nodes(EngineOptions::default().book(false), &game);
        let time = clock.elapsed();
        dealt_nodes.sort_unstable();
        let usual_nodes = dealt_nodes[dealt_nodes.len() / 2];
        report(Hardest { position: *game.start(), nodes, time, usual_nodes });
    }
}

fn scattered(mut pits: Pits, seeds: u8, random: &mut impl Rng) -> Pits {
    let count = pits.len();
    (0..seeds).for_each(|_| pits[random.random_range(0..count)] += 1);
    pits
}

/// One of the boards `kept`, more likely a harder one, with a few seeds moved.
fn varied(kept: &[(u64, Pits)], random: &mut impl Rng) -> Pits {
    let rank = random.random_range(0..kept.len()).min(random.random_range(0..kept.len()));
    let (mut pits, mut moved) = (kept[rank].1.clone(), 0);
    for _ in 0..random.random_range(1..=MOST_SEEDS_MOVED) {
        let pit = random.random_range(0..pits.len());
        moved += u8::from(pits[pit] > 0);
        pits[pit] = pits[pit].saturating_sub(1);
    }
    scattered(pits, moved, random)
}

/// The stores change no proof's work, so they are left empty.
fn game(rules: Rules, pits: &[u8]) -> Option<Game> {
    let position = Position::new(pits, BySide::default(), Side::Ember).ok()?;
    Game::from_position(rules, position).ok().filter(|game| game.outcome().is_none())
}

/// What Mountain does to keep its promise.
fn proof_nodes(options: EngineOptions, game: &Game) -> u64 {
    let (mut engine, mut budget) = (Engine::new(options), Budget::unlimited(&NEVER_CANCELLED));
    with_context!(engine.backend(game, &mut budget, 1.0).expect(NEEDS_MEMORY), |context| {
        stages::think(&mut Root::of(context, game), &mut budget, Goal::BestMove, f64::INFINITY);
    });
    budget.nodes
}
