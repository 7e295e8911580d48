//! Tunes the [proof cost network](crate::engine::packed::proof_cost) from nothing, by TD(λ), with no search.
//!
//! Costs add up as proof numbers do: where the prover moves, a claim costs what its cheapest move
//! does, and where the opponent moves, the sum of them all. A line that reaches the endgame table
//! ends there, with a penalty for each seed that the evaluation expects the prover to lack. Each
//! round walks down many proof trees by the network's own costs, and teaches it what they add up to.

use std::ops::RangeInclusive;
use std::path::Path;
use std::{fs, io};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, RngExt, SeedableRng};

use super::packed_context;
use super::trainer::Trainer;
use crate::engine::EngineOptions;
use crate::engine::packed::board::{Board, EACH_PIT, ROW, Row};
use crate::engine::packed::proof_cost::{Claim, INPUTS, ProofCost, UNITS};
use crate::engine::packed::{PackedContext, PackedModel};
use crate::engine::score::SEED;
use crate::games::Rules;

const SAMPLES_A_ROUND: usize = 50_000;
const FIRST_RATE: f32 = 0.008;
const LAST_RATE: f32 = 0.000_2;
/// How much a sample trusts the rest of its line over the network.
const LAMBDA: f32 = 0.4;
const MOST_OPENING_MOVES: usize = 10;
/// The share of the prover's moves that are random, so that the dearer ones are learnt too.
const RANDOM_MOVES: f64 = 0.15;
/// The opponent's moves are followed in proportion to this power of their nodes.
const FOCUS: f32 = 0.7;
/// A line starts with from one seed too few to this many to spare.
const MOST_TO_SPARE: f32 = 3.0;

// These costs are in bits, and were tuned for the fewest nodes.
const TABLE_SEEDS: i32 = 16;
const NEED_MET: f32 = -4.0;
const TABLE_PROBE: f32 = -1.5;
const A_SEED_SHORT: f32 = 1.8;
/// The evaluation's doubt, in seeds, over which that penalty sets in.
const DOUBT: f32 = 0.4;

/// A claim, and its cost in bits.
type Sample = (Claim, f32);

/// Tunes the proof cost network of `rules` from their evaluation, and writes it into `dir`.
/// `report` hears each round's mean error in bits. The same arguments give the same file.
///
/// # Errors
/// If the solver does not play `rules`, or the file cannot be written.
pub fn write_proof_cost(
    rules: Rules,
    rounds: u16,
    dir: &Path,
    report: impl FnMut(f32),
) -> io::Result<()> {
    let PackedContext { model, .. } = packed_context(rules, &EngineOptions::default())?;
    let file = tune(&model, rules.variant().seed_range(), rounds, report);
    fs::write(dir.join(rules.name() + ".cost"), file)
}

fn tune(
    model: &PackedModel,
    seeds: RangeInclusive<u8>,
    rounds: u16,
    mut report: impl FnMut(f32),
) -> Vec<u8> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut trainers = [(); 2].map(|()| Trainer::<UNITS>::new(2 * ROW, INPUTS, &mut random));
    for round in 0..rounds {
        let cost = ProofCost::read(&trainers.each_ref().map(Trainer::to_file).concat());
        let (walker, mut samples) = (Walker { model, cost }, Vec::new());
        while samples.len() < SAMPLES_A_ROUND {
            let start = walker.start(seeds.clone(), &mut random);
            walker.walk(start, &mut samples, &mut random);
        }
        samples.shuffle(&mut random);

        let progress = f32::from(round) / f32::from(rounds);
        let rate = FIRST_RATE * (LAST_RATE / FIRST_RATE).powf(progress * progress);
        let errors = samples.iter().map(|&(claim, bits)| {
            trainers[usize::from(claim.prover_moves)].learn(&claim.counts(), bits, rate).abs()
        });
        report(errors.sum::<f32>() / samples.len() as f32);
    }
    trainers.each_ref().map(Trainer::to_file).concat()
}

struct Walker<'a> {
    model: &'a PackedModel,
    cost: ProofCost,
}

impl Walker<'_> {
    /// A claim about an opening that is close to the truth, as those that take long are.
    fn start(&self, seeds: RangeInclusive<u8>, random: &mut impl Rng) -> Claim {
        // The largest games are beyond proof for most of their length, so they are drawn less.
        let seeds = random.random_range(seeds.clone()).min(random.random_range(seeds)).max(4);
        let row = Row(u64::from(seeds) * EACH_PIT);
        let mut board = Board { own: row, other: row };
        for _ in 0..random.random_range(0..MOST_OPENING_MOVES) {
            let Some(pit) = board.own.occupied().choose(random) else { break };
            board = self.model.rules.play_board(board, pit).board;
        }
        let claim = Claim { board, prover_moves: random.random(), need: 0 };
        let need = self.expected_share(claim) - random.random_range(-1.0..MOST_TO_SPARE);
        Claim { need: need.round() as i32, ..claim }
    }

    /// Follows one line of `claim`'s proof tree, and adds a sample for each claim on it. Returns
    /// the cost that the line suggests, unless `claim` needs no search.
    fn walk(&self, claim: Claim, samples: &mut Vec<Sample>, random: &mut impl Rng) -> Option<f32> {
        if self.final_cost(claim).is_some() {
            return None;
        }
        let (mut moves, mut count) = ([Sample::default(); ROW], 0);
        for pit in claim.board.own.occupied() {
            let next = claim.after(self.model.rules.play_board(claim.board, pit));
            let expected = || self.cost.of(next) as f32 / SEED as f32;
            moves[count] = (next, self.final_cost(next).unwrap_or_else(expected));
            count += 1;
        }
        let moves = &mut moves[..count];
        moves.sort_unstable_by(|a, b| a.1.total_cmp(&b.1));

        // `trust` corrects for following a move more often than it bears on the cost.
        let (nodes, (next, expected), trust) = if claim.prover_moves {
            let explores = random.random_bool(RANDOM_MOVES);
            let index = if explores { random.random_range(0..count) } else { 0 };
            (nodes_of(moves[0].1), moves[index], f32::from(index == 0))
        } else {
            let sum = |power: f32| moves.iter().map(|it| nodes_of(it.1 * power)).sum::<f32>();
            let (nodes, focused) = (sum(1.0), sum(FOCUS));
            let mut left = random.random::<f32>() * focused;
            let drawn = moves.iter().rfind(|it| {
                left -= nodes_of(it.1 * FOCUS);
                left < 0.0
            });
            let drawn = *drawn.unwrap_or(&moves[0]);
            (nodes, drawn, (nodes_of(drawn.1 * (1.0 - FOCUS)) * focused / nodes).min(1.0))
        };
        let surprise = self.walk(next, samples, random).map_or(0.0, |found| found - expected);
        let bits = (1.0 + nodes).log2() + LAMBDA * trust * surprise;
        samples.push((claim, bits));
        Some(bits)
    }

    /// The cost of a claim that needs no search. One that has failed is played on to the table,
    /// or giving up early would look cheap.
    fn final_cost(&self, claim: Claim) -> Option<f32> {
        if claim.need <= 0 {
            Some(NEED_MET)
        } else if claim.board == Board::EMPTY {
            Some(A_SEED_SHORT * claim.need as f32)
        } else if claim.board.seeds() <= TABLE_SEEDS {
            let short = claim.need as f32 - 0.5 - self.expected_share(claim);
            let softened = short.max(0.0) + DOUBT * (-short.abs() / DOUBT).exp().ln_1p();
            Some(TABLE_PROBE + A_SEED_SHORT * softened)
        } else {
            None
        }
    }

    fn expected_share(&self, Claim { board, prover_moves, .. }: Claim) -> f32 {
        let gain = self.model.evaluate_board(board) as f32 / SEED as f32;
        (board.seeds() as f32 + if prover_moves { gain } else { -gain }) / 2.0
    }
}

/// The cap keeps an untaught network's wild guesses finite.
fn nodes_of(bits: f32) -> f32 {
    bits.clamp(-100.0, 100.0).exp2()
}
