//! Tunes an evaluation from nothing by self-play. Each round plays games with a shallow search,
//! then teaches the network what that search and the rest of each game found (TD(λ)).

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::{fs, io};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::trainer::Trainer;
use crate::engine::EngineOptions;
use crate::engine::board::{Board, EACH_PIT, Node, Row};
use crate::engine::limits::Budget;
use crate::engine::network::{self, SEED};
use crate::engine::search::{Context, Goal, Root};
use crate::games::Rules;

const SAMPLES_A_ROUND: usize = 100_000;
/// Each round goes over the samples of this many, its own included.
const ROUNDS_REMEMBERED: usize = 6;
const DEPTH: i32 = 5;
/// The solver meets far wilder positions than good play does, so many moves are random.
const RANDOM_MOVES: f64 = 0.15;
/// How much a sample trusts the rest of the game over the search.
const LAMBDA: f32 = 0.7;
const FIRST_RATE: f32 = 0.003;
const LAST_RATE: f32 = 0.000_1;
const TABLE_SEEDS: usize = 12;
const LONGEST_GAME: usize = 160;

/// A board, and what its mover can expect to gain.
type Sample = (Board, f32);

/// Tunes the evaluation of `rules` and writes it into `dir`. `report` hears each round's mean
/// error in seeds. The same arguments give the same file.
///
/// # Errors
/// If the file cannot be written.
pub fn write_network(
    rules: Rules,
    rounds: u16,
    dir: &Path,
    mut report: impl FnMut(f32),
) -> io::Result<()> {
    let never = AtomicBool::new(false);
    let mut budget = Budget::unlimited(&never);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut context = Context::new(rules, &EngineOptions::default().search_megabytes(0))
        .map_err(io::Error::other)?;
    context.packed = context.packed.played_out();
    // Oware's table is itself an estimate, so it is no teacher.
    if context.endgame.is_exact() {
        context.endgame.grow(TABLE_SEEDS, &budget).map_err(io::Error::other)?;
    }

    let (mut trainer, mut samples) = (Trainer::new(&mut random), Vec::new());
    for round in 0..rounds {
        context.adopt(trainer.to_network()).map_err(io::Error::other)?;
        samples.truncate((ROUNDS_REMEMBERED - 1) * SAMPLES_A_ROUND);
        let old = samples.len();
        while samples.len() < old + SAMPLES_A_ROUND {
            samples.extend(play_game(&context, &mut budget, &mut random));
        }
        samples.rotate_left(old);

        let progress = f32::from(round) / f32::from(rounds);
        let rate = FIRST_RATE * (LAST_RATE / FIRST_RATE).powf(progress * progress);
        let mut shuffled = samples.clone();
        shuffled.shuffle(&mut random);
        let errors = shuffled
            .iter()
            .map(|&(board, gain)| trainer.learn(network::counts(board), gain, rate).abs());
        report(errors.sum::<f32>() / samples.len() as f32);
    }
    fs::write(dir.join(rules.name() + ".network"), trainer.to_network().to_file())
}

fn play_game(context: &Context, budget: &mut Budget, random: &mut impl Rng) -> Vec<Sample> {
    let row = Row(u64::from(random.random_range(context.rules.variant().seed_range())) * EACH_PIT);
    let start = Node { board: Board { own: row, other: row }, lead: 0 };
    let mut here = Some(Root::at(context, start));
    // Each position, its margin by search, and how the next one's margin bears on it.
    let mut played = Vec::new();
    while let Some(mut root) = here.filter(|_| played.len() < LONGEST_GAME) {
        let _ = root.estimate(budget, Goal::BestMove, DEPTH);
        let explores = random.random_bool(RANDOM_MOVES);
        let index = if explores { random.random_range(0..root.moves.len()) } else { 0 };
        let (best, next) = (root.moves[0], root.moves[index]);
        let is_followed = index == 0 && !best.bounds.is_exact();
        let sign = is_followed.then_some(if next.again { 1.0 } else { -1.0 });
        played.push((root.node, best.score as f32 / SEED as f32, sign));
        here = root.after(&next);
    }

    let mut later: Option<f32> = None;
    let sample = |(node, searched, sign): (Node, f32, Option<f32>)| {
        let followed = later.zip(sign).map_or(searched, |(later, sign)| later * sign);
        let margin = *later.insert(searched + LAMBDA * (followed - searched));
        (node.board, margin - node.lead as f32)
    };
    played.into_iter().rev().map(sample).collect()
}
