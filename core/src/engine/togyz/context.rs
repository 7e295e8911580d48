//! The fast board and its tables, as the [`Context`] of a search.

use super::board::Board;
use super::endgame::{self, Endgame, Holes};
use super::{TogyzModel, solver};
use crate::engine::answers::EngineError;
use crate::engine::bounds::Bounds;
use crate::engine::limits::{Budget, Stopped};
use crate::engine::model::{Model, State};
use crate::engine::options::EngineOptions;
use crate::engine::readable::{Address, History, Transpositions};
use crate::engine::score::SEED;
use crate::engine::search::{Context, Entry, Kind, Move, Outlook};
use crate::games::Rules;
use crate::rules::Position;

/// The app's endgame table, of 11 MB.
const APP_TABLE_SEEDS: usize = 10;
/// From a board of more seeds than this, search would seldom reach the table.
const TABLE_IN_SIGHT: usize = 36;
/// The most seeds that the solver takes. It bounds the length of a line, and so the stack.
const SOLVER_SEEDS: i32 = 20;
/// Each seed on the board multiplies the nodes of a typical proof by about this much.
const PROOF_GROWTH: f64 = 2.4;
/// Beyond the solver, little is proven while the leader needs more seeds than this to have half.
const PROOF_NEED: i32 = 16;

pub struct TogyzContext {
    rules: Rules,
    pub model: TogyzModel,
    pub transpositions: Transpositions,
    /// That of the last position with both tuzdyks that was asked about.
    pub endgame: Option<Endgame>,
    table_seeds: usize,
}

impl TogyzContext {
    /// `None` for any other game.
    pub fn new(rules: Rules, options: &EngineOptions) -> Result<Option<Self>, EngineError> {
        let Some(model) = TogyzModel::new(rules, rules.network()) else { return Ok(None) };
        Ok(Some(Self {
            rules,
            model,
            transpositions: Transpositions::new(options.search_bytes)?,
            endgame: None,
            table_seeds: options.table_seeds.unwrap_or(APP_TABLE_SEEDS).min(endgame::MOST_SEEDS),
        }))
    }

    /// Grows the table that `position` has a use for while `budget` allows, and returns how much of
    /// it is there.
    pub fn grow_table(&mut self, position: &Position, budget: &Budget) -> Result<f64, EngineError> {
        let seeds = usize::from(position.seeds_on_board());
        let Some(holes) = Holes::of(Board::of(position)).filter(|_| seeds <= TABLE_IN_SIGHT) else {
            return Ok(1.0);
        };
        let kept = self.endgame.take().filter(|table| table.holes == holes);
        let table = kept.map_or_else(|| Endgame::new(holes, self.table_seeds), Ok)?;
        Ok(self.endgame.insert(table).grow(self.table_seeds.min(seeds), budget))
    }
}

impl Context for TogyzContext {
    type Model = TogyzModel;
    type Address = Address;

    fn rules(&self) -> Rules {
        self.rules
    }

    fn model(&self) -> &TogyzModel {
        &self.model
    }

    #[inline(always)]
    fn evaluate_move(&self, path: &History<Board>, node: Board, pit: usize) -> Move<Board> {
        let step = self.model.play(node, pit);
        let next = step.next;
        let ending =
            if step.ends_game { Some(step.lead) } else { self.model.repetition(path, next) };
        let (bounds, score) = if let Some(margin) = ending {
            (Bounds::exactly(margin), margin * SEED)
        } else if let Some((margin, bounds)) = self.endgame.as_ref().and_then(|it| it.look_up(next))
        {
            // The table's game is played out, so search goes on to find where this one stops.
            (bounds.seen_before(false), -self.model.expected(next, margin * SEED))
        } else {
            // Nobody has a majority, so these always leave room for a draw by repetition.
            let bounds = Bounds::open(next.seeds_on_board()).plus(step.lead);
            let played_out = self.model.evaluate(next) - step.lead * SEED;
            (bounds, bounds.clamp_estimate(-self.model.expected(next, played_out)))
        };
        let ends_game = ending.is_some();
        Move { pit, node: next, again: false, ends_game, bounds, score, is_looked_up: false }
    }

    #[inline(always)]
    fn is_path_independent(&self, path: &History<Board>, next: Board) -> bool {
        !path.has_repetition(&next)
    }

    #[inline(always)]
    fn address(&self, node: Board, kind: Kind) -> Address {
        self.transpositions.address_of(node.key(kind as u8))
    }

    #[inline(always)]
    fn get(&self, address: Address) -> Option<Entry> {
        self.transpositions.get(address)
    }

    #[inline(always)]
    fn put(&self, address: Address, entry: Entry) {
        self.transpositions.put(address, entry);
    }

    fn outlook(&self, node: Board) -> Outlook {
        let seeds = node.seeds_on_board();
        if self.is_solvable(node) {
            Outlook::Nodes(PROOF_GROWTH.powi(seeds))
        } else if (seeds - node.lead().abs()) / 2 <= PROOF_NEED {
            Outlook::Bounds
        } else {
            Outlook::OutOfReach
        }
    }

    fn is_solvable(&self, node: Board) -> bool {
        node.has_tuzdyk() && node.seeds_on_board() <= SOLVER_SEEDS
    }

    fn solve(
        &self,
        budget: &mut Budget,
        _: &History<Board>,
        next: &Move<Board>,
        target: i32,
    ) -> Result<Bounds, Stopped> {
        let margin = -solver::test(self, budget, next.node, 1 - target)?;
        Ok(next.bounds.and(next.bounds.narrowed(target, margin)))
    }
}
