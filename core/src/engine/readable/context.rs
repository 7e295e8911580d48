//! The readable rules and a transposition table, as the [`Context`] of a search.

use super::ReadableModel;
use super::repetition::History;
use super::transpositions::{Address, Transpositions};
use crate::engine::answers::EngineError;
use crate::engine::bounds::Bounds;
use crate::engine::model::{Model, State};
use crate::engine::options::EngineOptions;
use crate::engine::score::SEED;
use crate::engine::search::{Context, Entry, Kind, Move, Outlook};
use crate::games::Rules;
use crate::rules::{Ending, Position};

/// Little is proven while the leader needs more seeds than this to have half.
const PROOF_NEED: i32 = 12;

pub struct ReadableContext {
    pub model: ReadableModel,
    pub transpositions: Transpositions,
    /// Whether the game can be drawn whatever the stores hold.
    has_threefold: bool,
}

impl ReadableContext {
    pub fn new(rules: Rules, options: &EngineOptions) -> Result<Self, EngineError> {
        Ok(Self {
            model: ReadableModel::new(rules, rules.network()),
            transpositions: Transpositions::new(options.search_bytes)?,
            has_threefold: rules.variant().definition().endings.contains(&Ending::Threefold),
        })
    }
}

impl Context for ReadableContext {
    type Model = ReadableModel;
    type Address = Address;

    fn rules(&self) -> Rules {
        self.model.rules
    }

    fn model(&self) -> &ReadableModel {
        &self.model
    }

    fn evaluate_move(&self, path: &History, node: Position, pit: usize) -> Move<Position> {
        let step = self.model.step(node, pit, |next| path.times_stood(next));
        let (bounds, score) = if step.ends_game {
            (Bounds::exactly(step.lead), step.lead * SEED)
        } else {
            let mut bounds = Bounds::open(State::seeds_on_board(step.next)).plus(step.lead);
            if self.has_threefold {
                bounds = Bounds { least: bounds.least.min(0), most: bounds.most.max(0) };
            }
            let expected = step.lead * SEED + step.signed(self.model.evaluate(step.next));
            (bounds, bounds.clamp_estimate(expected))
        };
        let (node, again, ends_game) = (step.next, step.again, step.ends_game);
        Move { pit, node, again, ends_game, bounds, score, is_looked_up: false }
    }

    /// Whatever can be forced can be forced without passing any position twice. So where only a
    /// third standing draws, earlier positions change no value until one has stood twice.
    fn is_path_independent(&self, path: &History, next: Position) -> bool {
        match self.model.repetition_limit {
            None => true,
            Some(_) if self.has_threefold => !path.has_repetition(&next),
            Some(_) => path.is_irreversible_to(&next),
        }
    }

    fn address(&self, node: Position, kind: Kind) -> Address {
        self.transpositions.address(&node, kind)
    }

    fn get(&self, address: Address) -> Option<Entry> {
        self.transpositions.get(address)
    }

    fn put(&self, address: Address, entry: Entry) {
        self.transpositions.put(address, entry);
    }

    fn outlook(&self, node: Position) -> Outlook {
        let need = (State::seeds_on_board(node) - State::lead(node).abs()) / 2;
        if need <= PROOF_NEED { Outlook::Bounds } else { Outlook::OutOfReach }
    }
}
