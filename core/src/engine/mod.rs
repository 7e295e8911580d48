//! The computer player, and the search behind hints and reviews. `docs/engine.md` has the map.

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod aloud;
mod answers;
mod attention;
mod board;
mod book;
mod bounds;
mod endgame;
mod first_turn;
mod foresight;
mod laps;
mod level;
mod limits;
mod memory;
mod network;
mod options;
mod packed;
mod proof_cost;
mod proving;
mod rank;
mod river;
mod search;
mod table_cache;
#[cfg(test)]
mod tests;
mod thinking;
#[cfg(feature = "workshop")]
pub mod workshop;

use std::fmt;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::game::Game;
use crate::games::Rules;
use crate::rules::Side;
pub use answers::{Analysis, Choice, EngineError, MoveValue, Proof, ProofOf, Solution};
use board::{Node, pit_of};
pub use level::Level;
use level::Style;
use limits::Budget;
pub use limits::Limits;
pub use options::EngineOptions;
use packed::PackedRules;
use search::{Context, Goal, Root, margin_of};
pub use table_cache::TableCache;

/// The part of an analysis's budget that goes on the moves; the rest is for the best line.
const VALUES_END: f64 = 0.92;

/// Chooses, values and solves moves in any of the games.
///
/// Making one is instant. It takes its memory when first asked to search, and keeps what it has
/// learnt for as long as the rules stay the same. Setting the `cancel` flag from another thread
/// ends any request within milliseconds; it must stay set until the request returns.
///
/// ```
/// use std::sync::atomic::AtomicBool;
/// use sower_core::{Engine, Game, Level, Limits, Rules, Variant};
///
/// let position = "1-1-2-0-0-0-1-1-0-0-1-1-25-15-S".parse()?;
/// let game = Game::from_position(Rules::standard(Variant::Kalah), position)?;
/// let (mut engine, cancel) = (Engine::default(), AtomicBool::new(false));
///
/// let choice = engine.choose(&game, Level::Mountain, Limits::App, 0, &cancel)?;
/// assert_eq!((choice.pit.letter(), choice.proven), ('C', true));
/// assert_eq!(engine.solve(&game, &cancel)?.margin, 12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Engine {
    options: EngineOptions,
    context: Option<Context>,
}

impl fmt::Debug for Engine {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Engine").field("options", &self.options).finish_non_exhaustive()
    }
}

impl Engine {
    /// An engine that has allocated nothing yet.
    #[must_use]
    pub fn new(options: EngineOptions) -> Self {
        Self { options, context: None }
    }

    /// The move that `level` plays. `random_seed` decides what it overlooks, and between moves
    /// that it finds equal.
    ///
    /// Only Mountain heeds `limits`: the others do a small amount of work that is the same on
    /// every machine. It overruns them rather than break a promise: within
    /// [`Level::proven_seeds`], and from 36 seeds down in standard Kalah with three or four
    /// seeds a pit.
    ///
    /// # Errors
    /// If the game is over, `cancel` is set or the system refuses the memory.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        limits: Limits,
        random_seed: u64,
        cancel: &AtomicBool,
    ) -> Result<Choice, EngineError> {
        self.choose_in(level.style(game.rules().variant()), game, limits, random_seed, cancel)
    }

    fn choose_in(
        &mut self,
        style: Style,
        game: &Game,
        limits: Limits,
        random_seed: u64,
        cancel: &AtomicBool,
    ) -> Result<Choice, EngineError> {
        let mut budget = start(game, limits, cancel)?;
        let (packed, node) = (PackedRules::of(game.rules()), Node::of(game.position()));
        let mut pits: Vec<usize> = packed.moves(node.board).collect();
        let mut random = Xoshiro256PlusPlus::seed_from_u64(random_seed);
        pits.shuffle(&mut random);
        let (pit, proven) = match style {
            _ if pits.len() == 1 => (pits[0], true),
            Style::AnyMove => (pits[0], false),
            Style::TurnAndReply => {
                pits.sort_by_cached_key(|&pit| -river::appeal(packed, node, pit));
                (pits[0], false)
            }
            Style::Foresight { attention, takes_large_captures } => {
                if takes_large_captures {
                    river::insist_on_large_captures(game, &mut pits);
                }
                (foresight::choose(game, pits, attention, random.random(), cancel), false)
            }
            Style::FullSearch => self.mountain(game, &pits, &mut budget)?,
        };
        finish(&budget, Choice { pit: pit_of(game.position().turn(), pit), proven })
    }

    /// The value of every legal move, and the best line. Never overruns `limits`.
    ///
    /// # Errors
    /// If the game is over, `cancel` is set or the system refuses the memory.
    pub fn analyse(
        &mut self,
        game: &Game,
        limits: Limits,
        cancel: &AtomicBool,
    ) -> Result<Analysis, EngineError> {
        let mut budget = start(game, limits, cancel)?;
        let from_book = self.book_entry(game);
        let mut root = self.root(game, &mut budget, VALUES_END)?;
        from_book.inspect(|entry| root.take_in(entry));
        thinking::think(&mut root, &mut budget, Goal::EveryMargin, VALUES_END);

        budget.release(1.0);
        let mover = game.position().turn();
        let line = thinking::best_line(&root, &mut budget, mover);
        finish(&budget, Analysis { moves: move_values(&root, mover), line })
    }

    /// Thinks until a best move and its margin are proven; see [`Limits::UntilProven`].
    ///
    /// # Errors
    /// If the game is over, `cancel` is set or the system refuses the memory.
    pub fn solve(&mut self, game: &Game, cancel: &AtomicBool) -> Result<Solution, EngineError> {
        let mut budget = start(game, Limits::UntilProven, cancel)?;
        let mover = game.position().turn();
        let (pit, margin) = match self.book_entry(game) {
            Some(entry) => (entry.pit, game.position().lead(mover) + entry.gain),
            None => {
                let mut root = self.root(game, &mut budget, f64::INFINITY)?;
                thinking::think(&mut root, &mut budget, Goal::BestMargin, f64::INFINITY);
                (root.moves[0].pit, root.moves[0].bounds.least)
            }
        };
        finish(&budget, Solution { pit: pit_of(mover, pit), margin, nodes: budget.nodes })
    }

    /// Loads or builds the whole endgame table of `rules` now, so that no later request spends
    /// time on it. Returns its size in bytes.
    ///
    /// # Errors
    /// If `cancel` is set or the system refuses the memory.
    pub fn prepare(&mut self, rules: Rules, cancel: &AtomicBool) -> Result<usize, EngineError> {
        let budget = Budget::unlimited(cancel);
        let bytes = self.context_for(rules, usize::from(u8::MAX), &budget)?.endgame.bytes();
        finish(&budget, bytes)
    }

    /// Works for up to `time` on the endgame table that a request about `game` would use. Returns
    /// how much of it is there, from 0 to 1, which is 1 only when it is whole.
    ///
    /// # Errors
    /// If `cancel` is set or the system refuses the memory.
    pub fn grow_table(
        &mut self,
        game: &Game,
        time: Duration,
        cancel: &AtomicBool,
    ) -> Result<f64, EngineError> {
        let budget = Budget::new(Limits::Time(time), game, cancel);
        let seeds = game.position().seeds_on_board().into();
        let wanted = self.options.table_for(PackedRules::of(game.rules()), seeds);
        let endgame = &mut Self::take_up(&mut self.context, game.rules(), &self.options)?.endgame;
        endgame.grow(wanted, &budget)?;
        finish(&budget, endgame.progress(wanted))
    }

    /// Gives back the memory that is quick to get again: that of search, and the endgame table if
    /// the cache has all of it. The next request starts without what search had learnt.
    pub fn rest(&mut self) {
        let kept = self.context.take().filter(|context| !context.endgame.is_cached());
        self.context = kept.and_then(|old| {
            let mut fresh = Context::new(old.rules, &self.options).ok()?;
            fresh.endgame = old.endgame;
            Some(fresh)
        });
    }

    /// Mountain's move and whether it is proven. Ties go to the earlier of `pits`.
    fn mountain(
        &mut self,
        game: &Game,
        pits: &[usize],
        budget: &mut Budget,
    ) -> Result<(usize, bool), EngineError> {
        if let Some(entry) = self.book_entry(game) {
            return Ok((entry.pit, true));
        }
        let until = if is_promised(game) { f64::INFINITY } else { 1.0 };
        let mut root = self.mountains_root(game, pits, budget, until)?;
        thinking::think(&mut root, budget, Goal::BestMove, until);
        Ok(if root.has_proven(Goal::BestMove) {
            (thinking::most_testing_move(&mut root, budget, pits), true)
        } else {
            (root.moves[0].pit, false)
        })
    }

    fn mountains_root(
        &mut self,
        game: &Game,
        pits: &[usize],
        budget: &mut Budget,
        until: f64,
    ) -> Result<Root<'_>, EngineError> {
        // Only Ayo's proofs cannot do without the table.
        let table_until = if game.rules().variant().ends_on_repetition() { until } else { 1.0 };
        let mut root = self.root(game, budget, table_until)?;
        root.moves.sort_by_key(|next| pits.iter().position(|&pit| pit == next.pit));
        Ok(root)
    }

    fn book_entry(&self, game: &Game) -> Option<book::Entry> {
        let applies = self.options.book && game.rules() == book::RULES;
        applies.then(|| book::look_up(Node::of(game.position()).board))?
    }

    /// Sets up the search of a position, in a request that may spend the part `until` of its budget.
    fn root(
        &mut self,
        game: &Game,
        budget: &mut Budget,
        until: f64,
    ) -> Result<Root<'_>, EngineError> {
        budget.release(until * thinking::TABLE_ENDS);
        let seeds = game.position().seeds_on_board().into();
        Ok(Root::of(self.context_for(game.rules(), seeds, budget)?, game))
    }

    /// Begins a request under `rules`, and grows their table for a board of `seeds` while `budget`
    /// allows. Search makes do with a smaller table, and the next request goes on building.
    fn context_for(
        &mut self,
        rules: Rules,
        seeds: usize,
        budget: &Budget,
    ) -> Result<&Context, EngineError> {
        let context = Self::take_up(&mut self.context, rules, &self.options)?;
        context.transpositions.next_generation();
        context.endgame.grow(self.options.table_for(context.packed, seeds), budget)?;
        Ok(context)
    }

    fn take_up<'a>(
        context: &'a mut Option<Context>,
        rules: Rules,
        options: &EngineOptions,
    ) -> Result<&'a mut Context, EngineError> {
        // The old rules' memory is freed before the new rules take theirs.
        let kept = context.take().filter(|context| context.rules == rules);
        Ok(context.insert(kept.map_or_else(|| Context::new(rules, options), Ok)?))
    }
}

/// What is known of each of `root`'s moves, in pit order.
fn move_values(root: &Root, mover: Side) -> Vec<MoveValue> {
    let mut moves = root.moves.clone();
    moves.sort_by_key(|next| next.pit);
    let value = |next: &search::Move| MoveValue {
        pit: pit_of(mover, next.pit),
        margin: margin_of(root.packed(), next.score),
        exact: next.bounds.is_exact(),
        at_least: next.bounds.least,
        at_most: next.bounds.most,
    };
    moves.iter().map(value).collect()
}

/// Whether Mountain must prove its move, however long that takes.
fn is_promised(game: &Game) -> bool {
    let (seeds, total) = (game.position().seeds_on_board(), game.position().total_seeds());
    let follows_book = game.rules() == book::RULES
        && i32::from(total) <= book::GAME_SEEDS
        && i32::from(seeds) <= book::SEARCHED_SEEDS;
    follows_book || Level::proven_seeds(game.rules().variant()).is_some_and(|most| seeds <= most)
}

fn start<'a>(
    game: &Game,
    limits: Limits,
    cancel: &'a AtomicBool,
) -> Result<Budget<'a>, EngineError> {
    match game.outcome() {
        Some(_) => Err(EngineError::GameOver),
        None => Ok(Budget::new(limits, game, cancel)),
    }
}

fn finish<T>(budget: &Budget, answer: T) -> Result<T, EngineError> {
    if budget.is_cancelled() { Err(EngineError::Cancelled) } else { Ok(answer) }
}
