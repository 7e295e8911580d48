//! The computer player, and the search behind hints and reviews. `docs/engine.md` has the map.

mod answers;
mod backend;
mod bounds;
mod cancel;
mod first_turn;
mod journal;
mod levels;
mod limits;
mod memory;
mod model;
mod mountain;
mod network;
mod options;
mod packed;
mod proving;
mod readable;
mod score;
mod search;
mod speed;
mod table_cache;
mod togyz;
mod vectors;
#[cfg(feature = "workshop")]
pub mod workshop;

use std::fmt;
use std::time::Duration;

use crate::game::Game;
use crate::games::Rules;
use crate::rules::Pit;
pub use answers::{Analysis, Choice, EngineError, MoveValue, Proof, ProofOf, Solution};
use backend::{Backend, TableFor, with_context};
pub use cancel::Cancel;
pub use journal::{Journal, JournalError};
pub use levels::Level;
use levels::Style;
use limits::Budget;
pub use limits::Limits;
pub use mountain::{Aim, SearchInfo, SearchRequest, Wanted};
pub use options::EngineOptions;
use search::{Context, Goal, Move, Root, stages};
use speed::Speed;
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
    backend: Option<Backend>,
    speed: Speed,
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
        Self { options, ..Self::default() }
    }

    /// The move that `level` plays. `random_seed` decides what it overlooks, and between moves
    /// that it finds equal.
    ///
    /// Only Mountain heeds `limits`: the others do a small amount of work that is the same on
    /// every machine. It overruns them rather than break a promise: within
    /// [`Level::proven_seeds`] or [`Level::assured_seeds`], and from 36 seeds down in standard Kalah with three or four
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
        cancel: &dyn Cancel,
    ) -> Result<Choice, EngineError> {
        self.choose_in(level.style(game.rules().variant()), game, limits, random_seed, cancel)
    }

    fn choose_in(
        &mut self,
        style: Style,
        game: &Game,
        limits: Limits,
        random_seed: u64,
        cancel: &dyn Cancel,
    ) -> Result<Choice, EngineError> {
        let budget = self.start(game, limits, cancel)?;
        let (pits, luck) = levels::shuffle(game, random_seed);
        let pit = |offset| game.geometry().pit_in_row(game.position().turn(), offset);
        let (pit, proven) = match style {
            _ if pits.len() == 1 => (pit(pits[0]), true),
            Style::AnyMove => (pit(pits[0]), false),
            Style::TurnAndReply | Style::Selective { .. } => {
                (pit(levels::choose(style, game, &pits, luck, cancel)), false)
            }
            Style::FullSearch => {
                let request = SearchRequest {
                    keeps_promises: true,
                    ..SearchRequest::new(limits, random_seed)
                };
                let info = self.search(game, &request, cancel, None)?;
                (info.pit, info.proven)
            }
        };
        finish(&budget, Choice { pit, proven })
    }

    /// The value of every legal move, and the best line. Never overruns `limits`.
    ///
    /// # Errors
    /// If the game is over, `cancel` is set or the system refuses the memory.
    pub fn analyse(
        &mut self,
        game: &Game,
        limits: Limits,
        cancel: &dyn Cancel,
    ) -> Result<Analysis, EngineError> {
        let mut budget = self.start(game, limits, cancel)?;
        let from_book = self.book_move(game);
        let analysis = with_context!(self.backend(game, &mut budget, VALUES_END)?, |context| {
            let mut root = Root::of(context, game);
            from_book.inspect(|&(pit, margin)| root.take_as_best(pit, margin));
            stages::think(&mut root, &mut budget, Goal::EveryMargin, VALUES_END);
            budget.release(1.0);
            let line = stages::best_line(&root, &mut budget);
            Analysis { moves: move_values(&root), line, depth: root.depth }
        });
        finish(&budget, analysis)
    }

    /// The value of every legal move by a search `depth` moves ahead. It tries no proof, and
    /// the line holds only the best move.
    ///
    /// # Errors
    /// If the game is over, `cancel` is set or the system refuses the memory.
    pub fn estimate(
        &mut self,
        game: &Game,
        depth: u8,
        cancel: &dyn Cancel,
    ) -> Result<Analysis, EngineError> {
        let mut budget = self.start(game, Limits::UntilProven, cancel)?;
        let analysis = with_context!(self.backend(game, &mut budget, 1.0)?, |context| {
            let mut root = Root::of(context, game);
            // Only cancelling stops it, and that is reported below.
            let _ = root.estimate(&mut budget, Goal::EveryMargin, depth.into());
            let line = vec![root.pit(root.moves[0].pit)];
            Analysis { moves: move_values(&root), line, depth: root.depth }
        });
        finish(&budget, analysis)
    }

    /// Thinks until a best move and its margin are proven; see [`Limits::UntilProven`].
    ///
    /// # Errors
    /// If the game is over, `cancel` is set or the system refuses the memory.
    pub fn solve(&mut self, game: &Game, cancel: &dyn Cancel) -> Result<Solution, EngineError> {
        let mut budget = self.start(game, Limits::UntilProven, cancel)?;
        let (pit, margin) = match self.book_move(game) {
            Some(answer) => answer,
            None => with_context!(self.backend(game, &mut budget, f64::INFINITY)?, |context| {
                let mut root = Root::of(context, game);
                stages::think(&mut root, &mut budget, Goal::BestMargin, f64::INFINITY);
                (root.pit(root.moves[0].pit), root.moves[0].bounds.least)
            }),
        };
        finish(&budget, Solution { pit, margin, nodes: budget.nodes })
    }

    /// Loads or builds the whole endgame table of `rules` now, so that no later request spends
    /// time on it. Returns its size in bytes, which is 0 in a game that has none. Togyzqumalaq's
    /// table depends on the tuzdyks, so only [`Self::grow_table`] builds it beforehand.
    ///
    /// # Errors
    /// If `cancel` is set or the system refuses the memory.
    pub fn prepare(&mut self, rules: Rules, cancel: &dyn Cancel) -> Result<usize, EngineError> {
        let budget = Budget::unlimited(cancel);
        let bytes = self.backend_for(rules, TableFor::Any, &budget)?.table_bytes();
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
        cancel: &dyn Cancel,
    ) -> Result<f64, EngineError> {
        let budget = Budget::new(Limits::Time(time), game, cancel);
        let wanted = TableFor::Position(game.position());
        let backend = Self::take_up(&mut self.backend, game.rules(), &self.options)?;
        finish(&budget, backend.grow_table(wanted, &self.options, &budget)?)
    }

    /// Gives back the memory that is quick to get again: that of search, and the endgame table if
    /// the cache has all of it. The next request starts without what search had learnt.
    pub fn rest(&mut self) {
        self.backend = self.backend.take().and_then(|backend| backend.at_rest(&self.options));
    }

    fn start<'a>(
        &self,
        game: &Game,
        limits: Limits,
        cancel: &'a dyn Cancel,
    ) -> Result<Budget<'a>, EngineError> {
        match game.outcome() {
            Some(_) => Err(EngineError::GameOver),
            None => Ok(Budget::new(limits, game, cancel).at(&self.speed)),
        }
    }

    /// A best move and its margin, if the book has the position.
    fn book_move(&self, game: &Game) -> Option<(Pit, i32)> {
        self.options.book.then(|| packed::book::best_move(game))?
    }

    /// Begins a request about `game` that may spend the part `until` of its budget.
    fn backend(
        &mut self,
        game: &Game,
        budget: &mut Budget,
        until: f64,
    ) -> Result<&Backend, EngineError> {
        budget.release(until * stages::TABLE_ENDS);
        self.backend_for(game.rules(), TableFor::Position(game.position()), budget)
    }

    /// Begins a request under `rules`, and grows the table that is `wanted` while `budget`
    /// allows. Search makes do with a smaller table, and the next request goes on building.
    fn backend_for(
        &mut self,
        rules: Rules,
        wanted: TableFor,
        budget: &Budget,
    ) -> Result<&Backend, EngineError> {
        let backend = Self::take_up(&mut self.backend, rules, &self.options)?;
        backend.next_generation();
        backend.grow_table(wanted, &self.options, budget)?;
        Ok(backend)
    }

    fn take_up<'a>(
        backend: &'a mut Option<Backend>,
        rules: Rules,
        options: &EngineOptions,
    ) -> Result<&'a mut Backend, EngineError> {
        let rules = rules.unmirrored();
        // The old rules' memory is freed before the new rules take theirs.
        let kept = backend.take().filter(|backend| backend.rules() == rules);
        Ok(backend.insert(kept.map_or_else(|| Backend::new(rules, options), Ok)?))
    }
}

/// What is known of each of `root`'s moves, in pit order.
fn move_values(root: &Root<impl Context>) -> Vec<MoveValue> {
    let mut moves = root.moves.clone();
    moves.sort_by_key(|next| next.pit);
    let value = |next: &Move<_>| MoveValue {
        pit: root.pit(next.pit),
        margin: root.scale.margin(next.score),
        exact: next.bounds.is_exact(),
        at_least: next.bounds.least,
        at_most: next.bounds.most,
    };
    moves.iter().map(value).collect()
}

fn finish<T>(budget: &Budget, answer: T) -> Result<T, EngineError> {
    if budget.is_cancelled() { Err(EngineError::Cancelled) } else { Ok(answer) }
}
