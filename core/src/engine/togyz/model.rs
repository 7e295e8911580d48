//! The fast board as a [`Model`].

use super::board::{Board, SEEDS};
use super::evaluation::{self, Network};
use super::majority::stopped_early;
use crate::engine::model::{Model, State, Step};
use crate::engine::readable::History;
use crate::engine::score::Scale;
use crate::games::{Rules, Variant};

/// The seeds in a kazan that win at once.
pub const MAJORITY: i32 = SEEDS as i32 / 2 + 1;

pub struct TogyzModel {
    pub network: Option<Box<Network>>,
    majority: i32,
    scale: Scale,
}

impl TogyzModel {
    /// With the evaluation in the file `network`. `None` for any other game.
    pub fn new(rules: Rules, network: Option<&[u8]>) -> Option<Self> {
        (rules.variant() == Variant::Togyzqumalaq).then(|| Self {
            network: network.map(Network::read),
            majority: MAJORITY,
            scale: Scale::of(rules),
        })
    }

    /// The score to expect of `board`, given that of its game `played_out`.
    #[inline(always)]
    pub fn expected(&self, board: Board, played_out: i32) -> i32 {
        if self.majority == MAJORITY { stopped_early(board, played_out) } else { played_out }
    }

    /// Lets the game go on past a majority, which changes its margin and never its winner.
    #[cfg(feature = "workshop")]
    pub const fn play_out(&mut self) {
        (self.majority, self.scale) = (i32::MAX, Scale::MARGIN_ONLY);
    }
}

impl Model for TogyzModel {
    type State = Board;
    type Path = History<Board>;

    #[inline(always)]
    fn moves(&self, node: Board) -> impl Iterator<Item = usize> {
        node.moves()
    }

    #[inline(always)]
    fn play(&self, node: Board, pit: usize) -> Step<Board> {
        let next = node.play(pit);
        let is_atsyrau = next.own.seeds() == 0;
        Step {
            next,
            lead: if is_atsyrau { next.other.seeds() as i32 } else { 0 } - next.lead(),
            again: false,
            ends_game: is_atsyrau || next.own.kazan().max(next.other.kazan()) >= self.majority,
            relays: 0,
        }
    }

    #[inline(always)]
    fn repetition(&self, path: &History<Board>, next: Board) -> Option<i32> {
        (!next.has_tuzdyk() && path.times_stood(&next) == 2).then_some(0)
    }

    #[inline(always)]
    fn evaluate(&self, node: Board) -> i32 {
        self.network.as_ref().map_or(0, |network| evaluation::evaluate(network, node))
    }

    fn scale(&self) -> Scale {
        self.scale
    }
}
