//! The packed engine's tables, as the [`Context`] of a search.

use std::sync::Arc;

use super::board::{Board, Node};
use super::endgame::Endgame;
use super::large_network::{self, LargeNetwork};
use super::proof_cost::ProofCost;
use super::rank::Rank;
use super::repetition::RepetitionStack;
use super::small_proofs::SmallProofs;
use super::transpositions::{Address, Transpositions};
use super::{PackedModel, PackedRules, assurance, graph_history, majority, parallel};
use crate::engine::answers::EngineError;
use crate::engine::bounds::Bounds;
use crate::engine::journal::Journal;
use crate::engine::limits::{Budget, Stopped};
use crate::engine::options::EngineOptions;
use crate::engine::score::SEED;
use crate::engine::search::{Context, Entry, Kind, Move, Outlook, Pruning};
use crate::games::Rules;

/// Oware keys leave room above this bit for the lead, which matters there.
const OWARE_KEY_BITS: u32 = 41;
/// The table tells only four kinds apart. Oware alone has the fifth, and its keys have this to spare.
const WIN_FIRST_BIT: u64 = 1 << (OWARE_KEY_BITS + u8::BITS);
/// Ayo and Oware are seldom proven with more seeds than this beyond the table.
const AYO_PROOF_SEEDS: i32 = 6;
const OWARE_PROOF_SEEDS: i32 = 24;

pub struct PackedContext {
    rules: Rules,
    pub model: PackedModel,
    pub large_network: Option<Box<LargeNetwork>>,
    pub proof_cost: Option<ProofCost>,
    pub endgame: Endgame,
    /// It stays empty in every game but Oware.
    pub floors: Endgame,
    pub transpositions: Transpositions,
    pub journal: Option<Arc<Journal>>,
    pub(super) small_proofs: SmallProofs,
    pub(super) threads: usize,
}

impl PackedContext {
    /// `None` if the game has no packed form.
    pub fn new(rules: Rules, options: &EngineOptions) -> Result<Option<Self>, EngineError> {
        let Some(model) = PackedModel::new(rules, rules.network()) else { return Ok(None) };
        let small_proofs = SmallProofs::new(options.threads)?;
        let bytes = options.search_bytes.saturating_sub(small_proofs.bytes());
        Ok(Some(Self {
            rules,
            large_network: rules.data().large_network.map(LargeNetwork::read),
            proof_cost: rules.data().proof_cost.map(ProofCost::read),
            endgame: Endgame::new(rules, model.rules, options)?,
            floors: Endgame::of_floors(rules, model.rules, options)?,
            model,
            transpositions: Transpositions::new(bytes)?,
            journal: None,
            small_proofs,
            threads: options.threads,
        }))
    }

    /// The mover's expected gain, as a score, by the best evaluation that the game has.
    #[inline(always)]
    fn evaluate_board(&self, board: Board) -> i32 {
        match &self.large_network {
            Some(network) => large_network::evaluate(network, self.model.rules, board),
            None => self.model.evaluate_board(board),
        }
    }
}

impl Context for PackedContext {
    type Model = PackedModel;
    type Address = Address;

    fn rules(&self) -> Rules {
        self.rules
    }

    fn model(&self) -> &PackedModel {
        &self.model
    }

    #[inline(always)]
    fn evaluate_move(&self, path: &RepetitionStack, node: Node, pit: usize) -> Move<Node> {
        let Self { model, endgame, floors, .. } = self;
        let transition = model.rules.play(node, pit);
        let seeds = transition.board.seeds();
        let may_repeat = model.rules.can_repeat() && seeds == node.board.seeds();
        let repeats = may_repeat && path.is_repeated_by(transition.board);
        let (next, lead) = (transition.taken_from(node), node.lead + transition.gain);
        let bounds = if repeats {
            Bounds::exactly(next.lead + model.rules.repetition_gain(next.board))
        } else if !may_repeat && (1..=endgame.exact_seeds() as i32).contains(&seeds) {
            endgame.bounds(Rank::of(next.board)).plus(next.lead)
        } else if (1..=floors.seeds() as i32).contains(&seeds) {
            assurance::bounds(floors, path, next)
        } else {
            Bounds::open(seeds).plus(next.lead)
        };
        let bounds = bounds.seen_before(transition.again);
        let is_estimated_by_table = endgame.exact_seeds() == 0 && seeds <= endgame.seeds() as i32;
        let score = if bounds.is_exact() {
            bounds.least * SEED
        } else {
            let expected = match is_estimated_by_table {
                true => endgame.timed_gain(transition.board).score(),
                false => self.evaluate_board(transition.board),
            };
            let played_out = lead * SEED + transition.signed(expected);
            bounds.clamp_estimate(match model.rules {
                PackedRules::Oware { majority_ends: true } => {
                    majority::cut_short(lead, seeds, played_out)
                }
                _ => played_out,
            })
        };
        Move {
            pit,
            node: next,
            again: transition.again,
            ends_game: repeats || seeds == 0,
            bounds,
            score,
            is_looked_up: is_estimated_by_table && !may_repeat,
        }
    }

    #[inline(always)]
    fn is_path_independent(&self, path: &RepetitionStack, next: Node) -> bool {
        path.is_irreversible_to(next.board)
    }

    #[inline(always)]
    fn pruning(&self) -> Pruning {
        if self.large_network.is_some() { Pruning::BOLD } else { Pruning::CAUTIOUS }
    }

    fn score_each(
        &self,
        budget: &mut Budget,
        moves: &[Move<Node>],
        score: impl Fn(&Self, &mut Budget, &Move<Node>) -> Result<i32, Stopped> + Sync,
    ) -> Result<Vec<i32>, Stopped> {
        parallel::score_each(self.threads, budget, moves, |budget, next| score(self, budget, next))
    }

    /// Avalanche's chains are too long.
    #[inline(always)]
    fn extends_extra_moves(&self) -> bool {
        self.model.rules != PackedRules::Avalanche
    }

    #[inline(always)]
    fn address(&self, node: Node, kind: Kind) -> Address {
        let mut key = Rank::of(node.board).key();
        if let PackedRules::Oware { .. } = self.model.rules {
            key |= u64::from(node.lead as u8) << OWARE_KEY_BITS;
        }
        match kind {
            Kind::WinFirst => self.transpositions.address(key | WIN_FIRST_BIT, Kind::Estimate),
            _ => self.transpositions.address(key, kind),
        }
    }

    #[inline(always)]
    fn get(&self, address: Address) -> Option<Entry> {
        self.transpositions.get(address)
    }

    #[inline(always)]
    fn put(&self, address: Address, entry: Entry) {
        self.transpositions.put(address, entry);
    }

    fn outlook(&self, node: Node) -> Outlook {
        let seeds = node.board.seeds() - self.table_seeds();
        // Each seed multiplies the nodes of a typical proof by about this much.
        let growing_by = |growth: f64| Outlook::Nodes(growth.powi(seeds));
        match self.model.rules {
            _ if seeds <= 0 => Outlook::InTable,
            rules if rules.never_captures() => growing_by(4.0),
            PackedRules::Kalah { .. } => growing_by(1.7),
            PackedRules::Mangala => growing_by(2.0),
            PackedRules::Avalanche => growing_by(2.2),
            PackedRules::Ayo { .. } if seeds <= AYO_PROOF_SEEDS => Outlook::Bounds,
            PackedRules::Oware { .. } if seeds <= OWARE_PROOF_SEEDS => Outlook::Bounds,
            PackedRules::Ayo { .. } | PackedRules::Oware { .. } => Outlook::OutOfReach,
        }
    }

    fn table_seeds(&self) -> i32 {
        self.endgame.exact_seeds() as i32
    }

    fn is_solvable(&self, node: Node) -> bool {
        !self.model.rules.can_repeat() || node.board.seeds() <= self.table_seeds()
    }

    fn solve(
        &self,
        budget: &mut Budget,
        path: &RepetitionStack,
        next: &Move<Node>,
        target: i32,
    ) -> Result<Bounds, Stopped> {
        let Node { board, lead } = next.node;
        if self.model.rules.can_repeat() {
            return Ok(Bounds::exactly(-lead - graph_history::gain(self, budget, path, board)?));
        }
        let (sign, asked) = if next.again { (1, target) } else { (-1, 1 - target) };
        let margin = lead + parallel::test(self, budget, board, asked - lead)?;
        Ok(next.bounds.and(next.bounds.narrowed(target, sign * margin)))
    }
}
