//! Tunes an evaluation from nothing by self-play. Each round plays games with a shallow search,
//! then teaches the network what that search and the rest of each game found (TD(λ)).

use std::path::Path;
use std::{fs, io};

use arrayvec::ArrayVec;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::contest::NEVER_CANCELLED;
use super::trainer::Trainer;
use crate::engine::backend::Backend;
use crate::engine::limits::Budget;
use crate::engine::model::State;
use crate::engine::network::{COUNTS, HIDDEN, Layers};
use crate::engine::packed::board::ROW;
use crate::engine::packed::{PackedContext, large_network};
use crate::engine::readable::{ReadableContext, ReadableModel};
use crate::engine::score::{SEED, Scale};
use crate::engine::search::{Context, Goal, Root, StateOf};
use crate::engine::togyz::{TogyzContext, evaluation};
use crate::engine::{EngineOptions, vectors};
use crate::{Game, Position, Rules};

const SAMPLES_A_ROUND: usize = 100_000;
const TABLE_SEEDS: usize = 12;

/// How a network is taught.
struct Recipe {
    /// How deep the searches of the first round are, and of the last.
    depths: (i32, i32),
    /// Each round goes over the samples of this many, its own included.
    rounds_remembered: usize,
    /// A game is left when it has no more seeds on the board than this.
    fewest_seeds: i32,
    /// The share of the moves that are played at random.
    random_moves: f64,
    longest_game: usize,
    /// How much a sample trusts the rest of the game over the search.
    lambda: f32,
    /// The learning rate of the first round, and of the last.
    rates: (f32, f32),
    /// The seeds that one unit of the network's output stands for.
    seeds_a_unit: f32,
}

/// The solver meets far wilder positions than good play does, so many moves are random.
const USUAL: Recipe = Recipe {
    depths: (5, 5),
    rounds_remembered: 6,
    fewest_seeds: 0,
    random_moves: 0.15,
    longest_game: 160,
    lambda: 0.7,
    rates: (0.003, 0.000_1),
    seeds_a_unit: 1.0,
};

/// Its games are long, and one random move can decide them.
const TOGYZ: Recipe = Recipe {
    depths: (3, 3),
    random_moves: 0.05,
    longest_game: 500,
    lambda: 0.8,
    rates: (0.000_6, 0.000_02),
    seeds_a_unit: evaluation::SEEDS_A_UNIT as f32,
    ..USUAL
};

/// It serves only good play, and only above the endgame table.
const LARGE: Recipe = Recipe {
    depths: (4, 8),
    rounds_remembered: 4,
    fewest_seeds: 9,
    random_moves: 0.08,
    longest_game: 200,
    lambda: 0.7,
    rates: (0.001_5, 0.000_02),
    seeds_a_unit: 1.0,
};

/// Which of a rule set's evaluations to tune.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NetworkSize {
    /// The one that every game may have, for all its levels.
    Usual,
    /// The large one, for the full search of Oware or Kalah.
    Large,
}

/// A context whose evaluation can be tuned.
trait Tunable: Context {
    /// The evaluation's input.
    fn counts(&self, node: StateOf<Self>) -> impl AsRef<[usize]>;

    /// Changes the evaluation, and forgets what the old one estimated.
    fn adopt(&mut self, network: &[u8]) -> io::Result<()>;
}

impl Tunable for PackedContext {
    fn counts(&self, node: StateOf<Self>) -> impl AsRef<[usize]> {
        let inputs = large_network::inputs(self.model.rules, node.board);
        let used = if self.large_network.is_some() { inputs.len() } else { 2 * ROW };
        inputs.into_iter().take(used).collect::<ArrayVec<_, { large_network::INPUTS }>>()
    }

    fn adopt(&mut self, network: &[u8]) -> io::Result<()> {
        match &mut self.large_network {
            Some(large) => *large = Layers::read(network),
            None => self.model.network = Some(Layers::read(network)),
        }
        self.transpositions.clear().map_err(io::Error::other)
    }
}

impl Tunable for TogyzContext {
    fn counts(&self, node: StateOf<Self>) -> impl AsRef<[usize]> {
        evaluation::inputs(node).map(usize::from)
    }

    fn adopt(&mut self, network: &[u8]) -> io::Result<()> {
        self.model.network = Some(Layers::read(network));
        self.transpositions.clear().map_err(io::Error::other)
    }
}

impl Tunable for ReadableContext {
    fn counts(&self, node: Position) -> impl AsRef<[usize]> {
        ReadableModel::counts(&node)
    }

    fn adopt(&mut self, network: &[u8]) -> io::Result<()> {
        self.model.network = Some(Layers::read(network));
        self.transpositions.clear().map_err(io::Error::other)
    }
}

/// Tunes the evaluation of `rules` and writes it into `dir`. `report` hears each round's mean
/// error in seeds. The same arguments give the same file.
///
/// # Errors
/// If the file cannot be written, or a large network is asked for a game that is not packed.
pub fn write_network(
    rules: Rules,
    size: NetworkSize,
    rounds: u16,
    dir: &Path,
    report: impl FnMut(f32),
) -> io::Result<()> {
    let budget = &mut Budget::unlimited(&NEVER_CANCELLED);
    let options = EngineOptions::default().search_megabytes(0);
    let file = match Backend::new(rules, &options).map_err(io::Error::other)? {
        Backend::Packed(mut context) => {
            // These networks know only the pits, so they value the game played out to its end.
            context.model.rules = context.model.rules.played_out();
            context.model.scale = Scale::MARGIN_ONLY;
            // Oware's table is itself an estimate, so it teaches only the network that leads up to it.
            if context.endgame.is_exact() || size == NetworkSize::Large {
                context.endgame.grow(TABLE_SEEDS, budget).map_err(io::Error::other)?;
            }
            context.large_network = (size == NetworkSize::Large).then(Layers::blank);
            match size {
                NetworkSize::Usual => {
                    tune::<_, HIDDEN, COUNTS>(*context, &USUAL, rounds, budget, report)?
                }
                NetworkSize::Large => {
                    use large_network::UNITS;
                    tune::<_, UNITS, COUNTS>(*context, &LARGE, rounds, budget, report)?
                }
            }
        }
        _ if size == NetworkSize::Large => {
            return Err(io::Error::other(format!("{} is not a packed game", rules.variant())));
        }
        Backend::Togyz(mut context) => {
            use evaluation::{COUNTS, UNITS};
            context.model.play_out();
            tune::<_, UNITS, COUNTS>(*context, &TOGYZ, rounds, budget, report)?
        }
        Backend::Readable(context) => {
            tune::<_, HIDDEN, COUNTS>(context, &USUAL, rounds, budget, report)?
        }
    };
    let suffix = if size == NetworkSize::Large { "-large.network" } else { ".network" };
    fs::write(dir.join(rules.name() + suffix), file)
}

fn tune<C: Tunable, const UNITS: usize, const RANGE: usize>(
    mut context: C,
    recipe: &Recipe,
    rounds: u16,
    budget: &mut Budget,
    mut report: impl FnMut(f32),
) -> io::Result<Vec<u8>> {
    let (rules, mut random) = (context.rules(), Xoshiro256PlusPlus::seed_from_u64(0));
    let start = |seeds| Game::new(rules, seeds).map_err(io::Error::other);
    let usual = start(rules.variant().default_seeds())?;
    let inputs = context.counts(State::of(usual.position())).as_ref().len();
    let mut trainer =
        Trainer::<UNITS, RANGE>::new(usual.geometry().pit_count(), inputs, &mut random);
    let mut samples = Vec::new();
    for round in 0..rounds {
        context.adopt(&trainer.to_file())?;
        samples.truncate((recipe.rounds_remembered - 1) * SAMPLES_A_ROUND);
        let (old, progress) = (samples.len(), f32::from(round) / f32::from(rounds));
        let (first_depth, last_depth) = recipe.depths;
        let depth = first_depth + (progress * (last_depth + 1 - first_depth) as f32) as i32;
        while samples.len() < old + SAMPLES_A_ROUND {
            let game = start(random.random_range(rules.variant().seed_range()))?;
            let start = Root::to_win(&context, &game);
            samples.extend(play_game(start, depth, recipe, budget, &mut random));
        }
        samples.rotate_left(old);

        let (first_rate, last_rate) = recipe.rates;
        let rate = first_rate * (last_rate / first_rate).powf(progress * progress);
        let mut shuffled = samples.clone();
        shuffled.shuffle(&mut random);
        let errors = shuffled.iter().map(|&(node, gain)| {
            let (counts, wanted) = (context.counts(node), gain / recipe.seeds_a_unit);
            vectors::widest(
                #[inline(always)]
                || trainer.learn(counts.as_ref(), wanted, rate),
            )
            .abs()
        });
        report(recipe.seeds_a_unit * errors.sum::<f32>() / samples.len() as f32);
    }
    Ok(trainer.to_file())
}

/// Plays on from `start`. Returns each position, and what its mover can expect to gain.
fn play_game<C: Context>(
    start: Root<C>,
    depth: i32,
    recipe: &Recipe,
    budget: &mut Budget,
    random: &mut impl Rng,
) -> Vec<(StateOf<C>, f32)> {
    let mut here = Some(start);
    // Each position, its margin by search, and how the next one's margin bears on it.
    let mut played = Vec::new();
    while let Some(mut root) = here.filter(|root| {
        played.len() < recipe.longest_game && root.node.seeds_on_board() > recipe.fewest_seeds
    }) {
        let _ = root.estimate(budget, Goal::BestMove, depth);
        let explores = random.random_bool(recipe.random_moves);
        let index = if explores { random.random_range(0..root.moves.len()) } else { 0 };
        let (best, next) = (root.moves[0], root.moves[index]);
        let is_followed = index == 0 && !best.bounds.is_exact();
        let sign = is_followed.then_some(if next.again { 1.0 } else { -1.0 });
        played.push((root.node, root.scale.without_bonus(best.score) as f32 / SEED as f32, sign));
        here = root.after(&next);
    }

    let mut later: Option<f32> = None;
    let sample = |(node, searched, sign): (StateOf<C>, f32, Option<f32>)| {
        let followed = later.zip(sign).map_or(searched, |(later, sign)| later * sign);
        let margin = *later.insert(searched + recipe.lambda * (followed - searched));
        (node, margin - node.lead() as f32)
    };
    played.into_iter().rev().map(sample).collect()
}
